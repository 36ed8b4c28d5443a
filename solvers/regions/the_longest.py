"""The Longest."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    View,
    Violation,
    looks,
    stock,
)
from cspuz.genre.layouts import Piece
from cspuz.rules.regions import (
    REGIONS,
    WALLS_PART_REGIONS,
)
from solvers.regions._pieces_drafts import any_shape, from_regions
from solvers.regions._the_longest_sides import longest_sides
from urlcodecs import Puzzle
from urlcodecs.formats.the_longest import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Edge, edge_between
from urlcodecs.puzzle import Layer

if TYPE_CHECKING:
    from random import Random


def given_inner_walls(puzzle: Puzzle) -> Layer:
    return {(a, b): True for a, b in puzzle["wall"] if a in puzzle.board and b in puzzle.board}


def sides_of(region: list[Cell]) -> Iterator[list[Edge]]:
    cells = set(region)
    for outwards in DIRECTIONS:
        dy, dx = outwards.dy, outwards.dx
        facing = {(y, x): beyond for y, x in region if (beyond := (y + dy, x + dx)) not in cells}
        for y, x in facing:
            if (y - dx, x - dy) not in facing:
                side = []
                while (y, x) in facing:
                    side.append(edge_between((y, x), facing[y, x]))
                    y, x = y + dx, x + dy
                yield side


def read_longest(puzzle: Puzzle, answer: Answer) -> list[list[Edge]]:
    """For each block, the edges of its longest sides."""
    found = []
    for region in answer.view(REGIONS):
        sides = list(sides_of(region))
        greatest = max(map(len, sides))
        found.append([edge for side in sides if len(side) == greatest for edge in side])
    return found


LONGEST = View(
    "longest sides", lambda m, puzzle: longest_sides(m.view(REGIONS), puzzle["wall"]), read_longest
)
"""Its variables keep the longest sides to the given edges."""


def sides_not_given(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for region, longest in zip(answer.view(REGIONS), answer.view(LONGEST)):
        if not all(map(puzzle["wall"].__contains__, longest)):
            yield Violation("A longest side of a block is not wholly given.", region)


def use_given_edges(m: Model, puzzle: Puzzle) -> None:
    m.formula.clauses += [sides.literals for sides in m.view(LONGEST).values()]


def unused_edges(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for edge in set(puzzle["wall"]).difference(*answer.view(LONGEST)):
        yield Violation(
            "A given edge is in no longest side.", [cell for cell in edge if cell in puzzle.board]
        )


LONGEST_GIVEN = Rule(
    "longest-sides-given",
    "The longest straight sides of each block, all of them if they tie, consist of given edges.",
    "各ブロックのいちばん長い辺は、同じ長さのものもすべて、最初からある線だけでできています。",
    constrain=lambda m, puzzle: m.view(LONGEST),
    check=sides_not_given,
    assumes=[WALLS_PART_REGIONS],
)
GIVEN_LONGEST = Rule(
    "given-edges-longest",
    "Every given edge is part of a longest side of a block next to it.",
    "最初からある線はどれも、接するブロックのいちばん長い辺の一部になります。",
    constrain=use_given_edges,
    check=unused_edges,
    assumes=[WALLS_PART_REGIONS, LONGEST_GIVEN],
)


def longest_walls(block: Piece, _: Random) -> Mapping[str, Mapping[Edge, bool]]:
    sides = list(sides_of(list(block)))
    return {
        "wall": {edge: True for side in sorted(sides) if len(side) == max(map(len, sides)) for edge in side}
    }


GENRE = Genre(
    FORMAT,
    name="The Longest",
    name_ja="短辺消失",
    rules=[
        WALLS_PART_REGIONS.worded(
            "Cut the board into blocks. Every wall parts two different blocks.", WALLS_PART_REGIONS.text_ja
        ),
        MARKS.worded(
            "The given edges, on the frame too, are walls.",
            "最初からある線は、外枠の上のものも含めて境界線です。",
        ),
        LONGEST_GIVEN,
        GIVEN_LONGEST,
    ],
    example="https://puzz.link/p?longest/4/4/04jg0cv0",
    clues=[ClueLayer("wall", Place.SIDE, looks.wall, (True,))],
    answer=[stock.walls(given_inner_walls)],
    recipe=Recipe(0.7, drafting=from_regions(any_shape(range(2, 7)), longest_walls, Place.SIDE)),
)
