"""Pentominous."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Set
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.checking.regions import shape_of
from cspuz.genre import (
    MARKS,
    Answer,
    Departure,
    Genre,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    looks,
    removable,
    stock,
)
from cspuz.genre.layouts import Piece, grown
from cspuz.polyomino import PENTOMINOES
from cspuz.rules.regions import (
    REGION_AT,
    REGIONS,
    WALLS_PART_REGIONS,
)
from cspuz.rules.tilings import cells_per_region
from solvers.regions._pentominous_tiling import differ_across_walls, tile_by_name
from solvers.regions._pieces_drafts import from_regions
from urlcodecs import Puzzle
from urlcodecs.formats.pentominous import FORMAT
from urlcodecs.geometry import Board, Cell
from urlcodecs.puzzle import Layer

if TYPE_CHECKING:
    from random import Random

SHAPES = dict(enumerate(PENTOMINOES.values()))
LETTERS = {shape_of(shape.cells): letter for letter, shape in SHAPES.items()}


def given_walls(puzzle: Puzzle) -> Layer:
    return {**stock.beside_clues(True, "hole")(puzzle), **puzzle["wall"]}


def read_letters(puzzle: Puzzle, answer: Answer) -> dict[Cell, int]:
    letters: dict[Cell, int] = {}
    for region in answer.view(REGIONS):
        if len(region) == 5:
            letters.update(dict.fromkeys(region, LETTERS[shape_of(region)]))
    return letters


LETTER_AT = View(
    "letters", lambda m, puzzle: tile_by_name(m.view(REGIONS), SHAPES, m.known("letters")), read_letters
)
"""The letter of each cell's pentomino. Its variables make every piece one."""


def equal_neighbours(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    letters, region_at = answer.view(LETTER_AT), answer.view(REGION_AT)
    for a, b in puzzle.board.edges:
        if a in letters and letters[a] == letters.get(b) and region_at[a] is not region_at[b]:
            yield Violation("Two pieces of one shape share a side.", region_at[a] + region_at[b])


def wrong_letters(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, letter in puzzle["number"].items():
        if answer.view(LETTER_AT).get(cell, letter) != letter:
            yield Violation("A letter is not the shape of its piece.", answer.view(REGION_AT)[cell])


FIVE_CELLS = cells_per_region(5, "piece", "ピース")
NEIGHBOURS_DIFFER = Rule(
    "neighbours-differ-in-shape",
    "Pieces that share a side differ in shape, even when turned or flipped.",
    "回転や裏返しで重なる形のピースどうしは、辺で接してはいけません。",
    constrain=lambda m, puzzle: differ_across_walls(m.view(REGIONS), m.view(LETTER_AT)),
    check=equal_neighbours,
    assumes=[WALLS_PART_REGIONS, FIVE_CELLS],
)
GIVEN_LETTERS = Rule(
    "letters",
    "A piece over a letter must be that letter's pentomino.",
    "文字は、そのマスを含むピースの形を表します。",
    prepare=lambda m, puzzle: m.know(LETTER_AT.name, puzzle["number"]),
    constrain=lambda m, puzzle: m.view(LETTER_AT),
    check=wrong_letters,
    assumes=[WALLS_PART_REGIONS, FIVE_CELLS],
)


def unlike_its_neighbours(
    board: Board, random: Random, cell: Cell, free: Set[Cell], laid: Mapping[Cell, Piece]
) -> Piece | None:
    cells = grown(board, cell, 5, free, random)
    beside = {laid[other][other] for at in cells for other in board.neighbors[at] if other in laid}
    letter = LETTERS.get(shape_of(cells))
    return None if letter is None or letter in beside else dict.fromkeys(cells, letter)


def its_letter(piece: Piece, random: Random) -> Mapping[str, Mapping[Cell, int]]:
    return {"number": dict(random.sample(list(piece.items()), random.randint(1, 2)))}


GENRE = Genre(
    FORMAT,
    name="Pentominous",
    name_ja="ペントミナス",
    rules=[
        WALLS_PART_REGIONS.worded(
            "Cut the board into pieces. Every wall parts two different pieces.",
            "盤面をピースに切り分けます。境界線の両側は必ず別のピースです。",
        ),
        MARKS.worded("Given walls stay.", "最初からある線は、そのまま境界線になります。"),
        FIVE_CELLS,
        NEIGHBOURS_DIFFER,
        GIVEN_LETTERS,
    ],
    shortcuts=[Shortcut(lambda m, puzzle: m.view(LETTER_AT), replaces=[WALLS_PART_REGIONS, FIVE_CELLS])],
    example="https://puzz.link/p?pentominous/5/5/1iaw5h",
    clues=[
        stock.number_clues(0, 11, removable, look=looks.pentomino, unknown=False),
        stock.HOLES,
        replace(stock.ROOM_WALLS, loosen=removable),
    ],
    answer=[stock.walls(given_walls)],
    departures=[
        Departure(
            "puzz.link fails on a given wall beside a hole.",
            we_accept=["crash"],
            where=lambda puzzle, _: any(cell in puzzle["hole"] for wall in puzzle["wall"] for cell in wall),
        ),
    ],
    recipe=Recipe(0.17, drafting=from_regions(unlike_its_neighbours, its_letter), planted=True, fewest=0.17),
)
