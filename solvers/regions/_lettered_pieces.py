"""Rules and layers for pieces of one size, whose shapes may be named by letters."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from cspuz.checking.regions import shape_of, walls_between
from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Departure,
    Model,
    Rule,
    Shortcut,
    View,
    Violation,
    removable,
    stock,
)
from cspuz.genre.glyph import Look
from cspuz.rules.clue_cells import known_numbers
from cspuz.rules.regions import GIVEN_WALLS, REGION_AT, REGIONS, WALLS_PART_REGIONS
from cspuz.rules.tilings import cells_per_region
from cspuz.vocabulary.layers import ValueLayer
from cspuz.vocabulary.regions.stencils import Contacts
from cspuz.vocabulary.shapes import Polyomino
from solvers.regions._named_tilings import differ_across_walls, tile_by_name
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer, Marks


def written_letters(puzzle: Puzzle, marks: Marks) -> Layer:
    """The clues, and the letters that a player's file holds besides its walls."""
    return {**marks.get("number", {}), **known_numbers(puzzle)}


def lettered_rules(shapes: Iterable[Polyomino], noun: str) -> tuple[list[Rule], list[Shortcut]]:
    """For all the shapes of one size, each of which is a `noun`. A letter is its shape's index."""
    by_letter = dict(enumerate(shapes))
    letter_of = {shape_of(shape.cells): letter for letter, shape in by_letter.items()}
    size = len(by_letter[0])

    def read_letters(puzzle: Puzzle, answer: Answer) -> dict[Cell, int]:
        letters: dict[Cell, int] = {}
        for region in answer.view(REGIONS):
            if len(region) == size:
                letters.update(dict.fromkeys(region, letter_of[shape_of(region)]))
        return letters

    def place_pieces(m: Model, puzzle: Puzzle) -> ValueLayer:
        contacts = Contacts(unlike=True) if m.presolves(unlike) else None
        return tile_by_name(m.view(REGIONS), by_letter, m.known("letters"), contacts=contacts)

    # Its variables also make every piece one of the shapes.
    letter_at = View("letters", place_pieces, read_letters)

    def wrong_letters(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        for cell, letter in written_letters(puzzle, answer).items():
            if answer.view(letter_at).get(cell, letter) != letter:
                yield Violation("A letter is not the shape of its piece.", answer.view(REGION_AT)[cell])

    sized = cells_per_region(size, "piece", "ピース")
    given_letters = Rule(
        "letters",
        f"A piece over a letter must be that letter's {noun}.",
        "文字は、そのマスを含むピースの形を表します。",
        prepare=lambda m, puzzle: m.know(letter_at.name, known_numbers(puzzle)),
        constrain=lambda m, puzzle: m.view(letter_at),
        check=wrong_letters,
        assumes=[WALLS_PART_REGIONS, sized],
    )
    unlike = unlike_neighbours(
        "neighbours-differ-in-shape",
        "Pieces that share a side differ in shape, even when turned or flipped.",
        "回転や裏返しで重なる形のピースどうしは、辺で接してはいけません。",
        letter_at,
        sized,
    )
    tiling = Shortcut(lambda m, puzzle: m.view(letter_at), replaces=[WALLS_PART_REGIONS, sized])
    return [WALLS_PART_PIECES, GIVEN_WALLS, sized, unlike, given_letters], [tiling]


def unlike_neighbours(
    name: str, text: str, text_ja: str, shape_at: View[ValueLayer, dict[Cell, Any]], sized: Rule
) -> Rule:
    """Pieces that share a side differ in a view, which needs the rule that they are `sized`."""

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        shapes, region_at = answer.view(shape_at), answer.view(REGION_AT)
        for a, b in puzzle.board.edges:
            if a in shapes and shapes[a] == shapes.get(b) and region_at[a] is not region_at[b]:
                yield Violation("Two pieces of one shape share a side.", region_at[a] + region_at[b])

    return Rule(
        name,
        text,
        text_ja,
        constrain=lambda m, puzzle: differ_across_walls(m.view(REGIONS), m.view(shape_at)),
        check=check,
        assumes=[sized],
    )


def letter_clues(count: int, look: Look, *, unknown: bool = False) -> list[ClueLayer]:
    letters = stock.number_clues(0, count - 1, removable, look=look, unknown=unknown)
    return [letters, stock.HOLES, replace(stock.ROOM_WALLS, loosen=removable)]


def piece_walls(rules: Iterable[Rule]) -> AnswerLayer:
    """For the `lettered_rules`. A player need not draw the walls between different letters."""
    (letters,) = [rule for rule in rules if rule.name == "letters"]
    return replace(
        stock.walls(lambda puzzle: {**stock.beside_clues(True, "hole")(puzzle), **puzzle["wall"]}),
        tidy=walls_between(written_letters),
        tidy_reads={"number": letters},
    )


WALLS_PART_PIECES = WALLS_PART_REGIONS.worded(
    "Cut the board into pieces. Every wall parts two different pieces.",
    "盤面をピースに切り分けます。境界線の両側は必ず別のピースです。",
)
WALL_BESIDE_HOLE = Departure(
    "puzz.link fails on a given wall beside a hole.",
    we_accept=["crash"],
    where=lambda puzzle, _: any(cell in puzzle["hole"] for wall in puzzle["wall"] for cell in wall),
)
THREE_CELLS = replace(
    cells_per_region(3, "piece", "ピース"), essential=True, offers=[REGIONS], assumes=()
).worded(
    "Cut the board into pieces of 3 cells. Holes belong to no piece.",
    "盤面を3マスのピースに切り分けます。穴はどのピースにも入りません。",
)
"""So small a piece has no room for a wall inside it."""
