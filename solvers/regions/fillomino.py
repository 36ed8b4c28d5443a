"""Fillomino."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Set
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.genre import (
    MARKS,
    Answer,
    Departure,
    Genre,
    Model,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    overlays,
    removable,
    stock,
)
from cspuz.genre.facts import puzzle_fact
from cspuz.genre.layouts import Piece, grown
from cspuz.rules.regions import (
    REGION_AT,
    REGIONS,
    WALLS_PART_REGIONS,
    region_size,
)
from cspuz.vocabulary.regions.region_sizes import region_sizes
from solvers.regions._fillomino_techniques import techniques
from solvers.regions._pieces_drafts import from_regions
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.fillomino import FORMAT
from urlcodecs.geometry import Board, Cell
from urlcodecs.puzzle import Layer, Marks

if TYPE_CHECKING:
    from random import Random


@puzzle_fact
def given_sizes(puzzle: Puzzle) -> Layer:
    return {cell: size for cell, size in puzzle["number"].items() if size != UNKNOWN}


def written_sizes(puzzle: Puzzle, marks: Marks) -> Layer:
    """The clues, and the numbers that a player's file holds besides its walls."""
    written = {cell: size for cell, size in marks.get("number", {}).items() if size and size != UNKNOWN}
    return {**written, **given_sizes(puzzle)}


def wrong_sizes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    region_at = answer.view(REGION_AT)
    for cell, number in written_sizes(puzzle, answer).items():
        if number != len(region_at[cell]):
            yield Violation("A number is not the size of its region.", region_at[cell])


def equal_neighbours(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    region_at = answer.view(REGION_AT)
    for a, b in puzzle.board.edges:
        if region_at[a] is not region_at[b] and len(region_at[a]) == len(region_at[b]):
            yield Violation("Two regions of one size share a side.", region_at[a] + region_at[b])


def large_regions(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for region in answer.view(REGIONS):
        if len(region) > 3:
            yield Violation("A region has more than 3 cells.", region)


NEIGHBOURS_DIFFER = Rule(
    "neighbours-differ-in-size",
    "Regions of one size never share a side.",
    "同じマス数のブロックどうしは、辺で接してはいけません。",
    constrain=lambda m, puzzle: region_sizes(m.view(REGIONS), {}, neighbors_differ=True),
    check=equal_neighbours,
    assumes=[WALLS_PART_REGIONS],
)
SIZES = replace(region_size(), check=wrong_sizes).worded(
    "A number tells how large its region is. Numbers may share a region, and some regions have none.",
    "数字はそのブロックのマス数です。1つのブロックに数字がいくつ入っても、入らなくてもかまいません。",
)
AT_MOST_THREE = Rule(
    "at-most-3-cells",
    "No region has more than 3 cells.",
    "どのブロックも3マス以下です。",
    constrain=lambda m, puzzle: region_sizes(m.view(REGIONS), {}, largest=3),
    check=large_regions,
    assumes=[WALLS_PART_REGIONS],
)


def sized_regions(m: Model, puzzle: Puzzle) -> None:
    """One size for each cell serves all the rules."""
    region_sizes(
        m.view(REGIONS),
        given_sizes(puzzle) if m.holds(SIZES) else {},
        largest=3 if m.holds(AT_MOST_THREE) else None,
        neighbors_differ=m.holds(NEIGHBOURS_DIFFER),
    )


def walls_between_numbers(puzzle: Puzzle, marks: Marks) -> Layer:
    """A player who writes the sizes need not draw the walls between different ones."""
    sizes = written_sizes(puzzle, marks)
    parted = [(a, b) for a, b in puzzle.board.edges if a in sizes and b in sizes and sizes[a] != sizes[b]]
    return {**marks["wall"], **dict.fromkeys(parted, True)}


def unlike_its_neighbours(
    board: Board, random: Random, cell: Cell, free: Set[Cell], laid: Mapping[Cell, Piece]
) -> Piece | None:
    for size in random.choices(range(1, 10), (8, 10, 12, 12, 10, 8, 4, 3, 2), k=6):
        cells = grown(board, cell, size, free, random)
        if all(len(laid.get(other, ())) != len(cells) for at in cells for other in board.neighbors[at]):
            return dict.fromkeys(cells)
    return None


def some_sizes(region: Piece, random: Random) -> Mapping[str, Mapping[Cell, int]]:
    return {
        "number": dict.fromkeys(
            random.sample(list(region), (len(region) + 2) // 2 - (len(region) == 2)), len(region)
        )
    }


GENRE = Genre(
    FORMAT,
    name="Fillomino",
    name_ja="フィルオミノ",
    rules=[
        WALLS_PART_REGIONS,
        MARKS.worded("Given walls stay.", "最初からある線は、そのまま境界線になります。"),
        NEIGHBOURS_DIFFER,
        SIZES,
        AT_MOST_THREE.when("t"),
    ],
    shortcuts=[
        Shortcut(
            sized_regions, replaces=[WALLS_PART_REGIONS], includes=[NEIGHBOURS_DIFFER, SIZES, AT_MOST_THREE]
        )
    ],
    techniques=techniques,
    example="https://puzz.link/p?fillomino/5/5/h25k43h4g32g4i12g",
    clues=[stock.number_clues(1, stock.area, removable), replace(stock.ROOM_WALLS, loosen=removable)],
    answer=[replace(stock.walls(stock.on_clues(True, "wall")), tidy=walls_between_numbers)],
    overlays=[overlays.region_sizes],
    departures=[
        Departure(
            "No region has 0 cells. puzz.link, whose editor offers no 0, lets one pass.",
            we_reject=["region-size"],
            where=lambda puzzle, _: 0 in puzzle["number"].values(),
        ),
    ],
    recipe=Recipe(
        0.39,
        range(1, 10),
        drafting=from_regions(unlike_its_neighbours, some_sizes),
        planted=True,
        fewest=0.38,
    ),
)
