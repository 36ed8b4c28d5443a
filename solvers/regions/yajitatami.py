"""Yajitatami."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    ClueLayer,
    Departure,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Trait,
    Violation,
    domains,
    looks,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.rules.arrow_clues import Arrow, cells_ahead
from cspuz.rules.counting import counting
from cspuz.rules.rectangles import NO_CROSSROADS, STRIPS, runs_through
from cspuz.rules.regions import GIVEN_WALLS, REGION_AT, REGIONS, WALLS_PART_REGIONS
from cspuz.vocabulary.layers import Bools
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.yajitatami import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Edge, edge_between


def no_lone_cells(m: Model, puzzle: Puzzle) -> None:
    for edges in puzzle.grid.edges_of.values():
        m.not_all(m.view(REGIONS).wall.at(edges))


@puzzle_fact
def edges_ahead(puzzle: Puzzle) -> dict[Cell, list[Edge]]:
    return {
        cell: [edge_between(*step) for step in pairwise((cell, *ray))]
        for cell, ray in cells_ahead(puzzle).items()
    }


@puzzle_fact
def pointing(puzzle: Puzzle) -> list[Cell]:
    """The clues that have both a number and an arrow."""
    return [cell for cell, (way, number) in puzzle["arrow"].items() if way and number != UNKNOWN]


def walls_in_front(m: Model, puzzle: Puzzle) -> None:
    for cell in pointing(puzzle):
        m.any_of(m.view(REGIONS).wall.at(edges_ahead(puzzle)[cell][:1]))


def open_fronts(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell in pointing(puzzle):
        if not answer["wall"].get(puzzle["arrow"][cell][0].edge(cell)):
            yield Violation("An arrow does not point at another region next to it.", [cell])


def require_counts(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    row, column = runs_through(m, cell)
    m.exactly(count, Bools(list({**row, **column}.values())), when=when)
    if cell in edges_ahead(puzzle):
        m.exactly(count, m.view(REGIONS).wall.at(edges_ahead(puzzle)[cell]), when=when)


def common_count(puzzle: Puzzle, answer: Answer, cell: Cell) -> int:
    size, ahead = len(answer.view(REGION_AT)[cell]), edges_ahead(puzzle).get(cell)
    return size if ahead is None or size == sum(map(answer["wall"].__getitem__, ahead)) else -1


def shown_number(clue: Arrow) -> int | None:
    return clue[1] if isinstance(clue[1], int) else None


COUNTS = counting(
    "size-and-walls-ahead",
    "A number is the size of its region, and also counts the walls between it and the frame along its arrow.",
    "数字はそのブロックのマス数です。また、矢印の向きに外枠の手前までに並ぶ境界線の数でもあります。",
    layer="arrow",
    number=shown_number,
    require=require_counts,
    measure=common_count,
    most=lambda puzzle, cell: stock.longer_side(puzzle),
    fault="A number is not both the size of its region and the count of walls ahead.",
    assumes=[STRIPS],
    traits=Trait.JOINT,
)


def arrows(puzzle: Puzzle, cell: Cell) -> list[Arrow]:
    return [(way, count) for way in DIRECTIONS for count in range(2, len(puzzle.grid.ray(cell, way)) + 1)]


def shares_a_region(puzzle: Puzzle, answer: Answer) -> bool:
    regions = puzzle.grid.rooms(filter(answer["wall"].get, answer["wall"]))
    return any(len(puzzle["arrow"].keys() & region) > 1 for region in regions)


GENRE = Genre(
    FORMAT,
    name="Yajitatami",
    name_ja="ヤジタタミ",
    rules=[
        WALLS_PART_REGIONS,
        GIVEN_WALLS,
        STRIPS,
        Rule(
            "no-single-cells",
            "Every region has two cells or more.",
            "どのブロックも2マス以上です。",
            constrain=no_lone_cells,
            check=lambda puzzle, answer: [region for region in answer.view(REGIONS) if len(region) == 1],
            assumes=[WALLS_PART_REGIONS],
        ),
        NO_CROSSROADS,
        Rule(
            "wall-ahead",
            "A number's cell has a wall, and not the frame, on the side that its arrow points to.",
            "数字のマスの、矢印が指す側の辺には、外枠ではない境界線があります。",
            constrain=walls_in_front,
            check=open_fronts,
        ),
        COUNTS,
    ],
    example="https://puzz.link/p?yajitatami/5/5/e44a22h12b12b32b",
    clues=[
        ClueLayer("arrow", Place.CELL, looks.arrow, arrows, removable, legal=domains.arrows()),
        replace(stock.ROOM_WALLS, loosen=removable),
    ],
    answer=[stock.walls(stock.on_clues(True, "wall"))],
    recipe=Recipe(0.12),
    departures=[
        Departure(
            "Of several clues in one region, puzz.link compares only one with its size.",
            we_reject=[COUNTS.name],
            where=shares_a_region,
        ),
    ],
)
