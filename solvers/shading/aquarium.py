"""Aquarium."""

from collections.abc import Iterable, Iterator
from itertools import pairwise, product

from cspuz.genre import (
    Answer,
    Genre,
    Model,
    Recipe,
    Rule,
    Violation,
    keeps_down,
    stock,
)
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.line_counts import line_count, line_numbers, on_a_single_line
from cspuz.rules.shading import SHADED, SOME_SHADED, UNSHADED
from urlcodecs import Puzzle
from urlcodecs.formats.aquarium import FORMAT
from urlcodecs.geometry import DOWN, LEFT, RIGHT, UP, Cell


def pour(m: Model, pairs: Iterable[tuple[Cell, Cell]]) -> None:
    """Water passes from the first cell of each pair to the second, and back if they are in one row."""
    water = m.view(SHADED).literals
    for a, b in pairs:
        m.formula.clauses.append((-water[a], water[b]))
        if a[0] == b[0]:
            m.formula.clauses.append((water[a], -water[b]))


def leaks(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    water = answer.view(SHADED)
    for cell, way in product(sorted(water), (LEFT, RIGHT, DOWN)):
        other = way.step(cell)
        if other in puzzle.grid and other not in water and way.edge(cell) not in puzzle["wall"]:
            yield Violation("Water would flow into an empty cell.", (cell, other))


def level_pools(m: Model, puzzle: Puzzle) -> None:
    """Cells of a row are alike if they are joined through that row and lower ones."""
    water, walls = m.view(SHADED).literals, puzzle["wall"]
    vessel: dict[Cell, list[Cell]] = {}
    for row in reversed(puzzle.grid.rows):
        vessel.update({cell: [cell] for cell in row})
        for cell, way in product(row, (RIGHT, DOWN)):
            own, other = vessel[cell], vessel.get(way.step(cell))
            if other and other is not own and way.edge(cell) not in walls:
                smaller, larger = sorted((own, other), key=len)
                larger += smaller
                vessel.update(dict.fromkeys(smaller, larger))
        first: dict[Cell, int] = {}
        for cell in row:
            if (level := first.setdefault(vessel[cell][0], water[cell])) != water[cell]:
                m.formula.clauses += ((-level, water[cell]), (level, -water[cell]))


def uneven_pools(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    water, walls = answer.view(SHADED), puzzle["wall"]
    for pool in puzzle.grid.rooms(walls, answer.view(UNSHADED)):
        top = min(pool)[0]
        if any(cell[0] > top and UP.step(cell) not in water and UP.edge(cell) not in walls for cell in pool):
            yield Violation("One body of water has two levels.", pool)


def level_tanks(m: Model, puzzle: Puzzle) -> None:
    for tank in rooms(puzzle):
        pour(m, pairwise(sorted(tank)))


def uneven_tanks(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    water = answer.view(SHADED)
    for tank in rooms(puzzle):
        top = min((y for y, _ in water.intersection(tank)), default=puzzle.grid.height)
        if any(cell[0] >= top and cell not in water for cell in tank):
            yield Violation("A tank is not filled evenly up to one level.", tank)


FLOW = Rule(
    "water-flows",
    "Water also fills the cells beside and below it, unless a wall is in the way.",
    "水のあるマスの左右と下のマスにも、壁でさえぎられないかぎり水が入ります。",
    constrain=lambda m, puzzle: pour(m, (edge for edge in puzzle.grid.edges if edge not in puzzle["wall"])),
    check=leaks,
)
POOLS = Rule(
    "level-pools",
    "Water that hangs together has all its open surfaces at one height, with no water above that.",
    "ひとつながりの水は、どの水面も同じ高さになり、それより上には届きません。",
    constrain=level_pools,
    check=uneven_pools,
    assumes=[FLOW],
)
TANKS = Rule(
    "level-tanks",
    "Each tank is filled up to one level throughout, even where its water does not hang together.",
    "1つの水槽の水は、つながっていなくても、全体で同じ高さまで入ります。",
    constrain=level_tanks,
    check=uneven_tanks,
)

GENRE = Genre(
    FORMAT,
    name="Aquarium",
    name_ja="アクアプレース",
    rules=[
        SOME_SHADED.worded(
            "The board is a side view of tanks. Shade at least one cell, to fill it with water.",
            "盤面は水槽を横から見た図です。1つ以上のマスを塗って、水を入れます。",
        ),
        FLOW,
        POOLS.unless("r"),
        TANKS.when("r"),
        line_count(SHADED, "shaded cells", "黒マス"),
    ],
    example="https://puzz.link/p?aquarium/6/6/22099300po1s/g12h3g2h6g",
    clues=[stock.ROOM_WALLS, line_numbers()],
    answer=[stock.shading()],
    symmetric=keeps_down,
    departures=[on_a_single_line("exShadeNe")],
    recipe=Recipe(0.15, layer="outside", layout=ragged_rooms(4)),
)
