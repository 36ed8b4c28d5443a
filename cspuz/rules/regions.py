"""Rules about the regions into which an answer's walls cut the board."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from typing import Any

from cspuz.checking.regions import stray_walls
from cspuz.expr import BoolExprLike
from cspuz.genre import MARKS, Answer, Model, Rule, View, Violation
from cspuz.genre.facts import puzzle_fact
from cspuz.rules.counting import counting, plain_number
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.membership import require_size, size_tally
from cspuz.vocabulary.regions.territories import any_region, territories
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

__all__ = ["REGIONS", "REGION_AT", "WALLS_AROUND", "WALLS_PART_REGIONS", "one_clue_per_region", "region_size"]


@puzzle_fact
def _holes(puzzle: Puzzle) -> Collection[Cell]:
    return puzzle.clues.get("hole", {})


def _drawn_walls(answer: Answer) -> Iterator[Any]:
    return filter(answer["wall"].get, answer["wall"])


REGIONS: View[Division, list[list[Cell]]] = View(
    "regions",
    lambda m, puzzle: Division(m.bools("wall"), _holes(puzzle)),
    lambda puzzle, answer: puzzle.board.rooms(_drawn_walls(answer), _holes(puzzle)),
)
"""A genre that offers this has an essential rule by which no wall stands inside a region."""
REGION_AT: View[None, dict[Cell, list[Cell]]] = View(
    "regions by cell",
    read=lambda puzzle, answer: {cell: region for region in answer.view(REGIONS) for cell in region},
)

WALLS_PART_REGIONS = Rule(
    "walls-part-regions",
    "Cut the board into regions. Every wall parts two different regions.",
    "盤面をブロックに切り分けます。境界線の両側は必ず別のブロックです。",
    constrain=lambda m, puzzle: m.view(REGIONS).no_stray_walls(),
    check=lambda puzzle, answer: stray_walls(answer.view(REGIONS), _drawn_walls(answer)),
    essential=True,
    offers=[REGIONS],
)
GIVEN_WALLS = MARKS.worded("Given walls stay.", "最初からある線は、そのまま境界線になります。")


def one_clue_per_region(layer: str = "number", noun: str = "clue", noun_ja: str = "ヒント") -> Rule:
    """Each region holds one clue of this layer, which is a `noun`."""

    def constrain(m: Model, puzzle: Puzzle) -> None:
        division = m.view(REGIONS)
        free = division.spot.keys() - puzzle[layer]
        territories(division, {home: any_region(division, [home], free) for home in puzzle[layer]})

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        is_clue = puzzle[layer].__contains__
        for region in answer.view(REGIONS):
            if sum(map(is_clue, region)) != 1:
                yield Violation(f"A region does not hold exactly one {noun}.", region)

    return Rule(
        "one-clue-per-region",
        f"Every region holds exactly one {noun}.",
        f"どのブロックにも{noun_ja}がちょうど1つ入ります。",
        constrain=constrain,
        check=check,
        assumes=[WALLS_PART_REGIONS],
    )


def region_size(noun: str = "region", number: Callable[[Any], int | None] = plain_number) -> Rule:
    """A number is the size of its region, which is a `noun`. For boards with no number on a hole."""
    return counting(
        "region-size",
        f"A number tells how many cells its {noun} has; ? leaves that open.",
        "数字はそのブロックのマス数です。?は何マスでもかまいません。",
        require=lambda m, puzzle, cell, size, when: require_size(m.view(REGIONS), cell, size, when),
        measure=lambda puzzle, answer, cell: len(answer.view(REGION_AT)[cell]),
        number=number,
        tally=lambda m, puzzle, cell: size_tally(m.view(REGIONS), cell),
        fault=f"A number is not the size of its {noun}.",
        cells=lambda puzzle, answer, cell: answer.view(REGION_AT)[cell],
    )


def _require_walls(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    if cell not in _holes(puzzle):
        m.exactly(4 - count, ~m.view(REGIONS).wall.at(puzzle.board.edges_of[cell]), when=when)


def _count_walls(puzzle: Puzzle, answer: Answer, cell: Cell) -> int | None:
    edges = puzzle.board.edges_of[cell]
    return None if cell in _holes(puzzle) else 4 - len(edges) + sum(map(answer["wall"].__getitem__, edges))


WALLS_AROUND = counting(
    "walls-around",
    "A number counts the sides of its cell that lie on a wall, on the frame or next to a hole.",
    "数字は、そのマスの4辺のうち境界線・外枠・穴に接している辺の数です。",
    require=_require_walls,
    measure=_count_walls,
    most=4,
    fault="A number is not the count of walls round its cell.",
)
"""For genres whose answer layer gives the walls beside holes."""
