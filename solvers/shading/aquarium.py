"""Aquarium."""

from collections.abc import Iterable, Iterator
from itertools import filterfalse, pairwise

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
from urlcodecs.geometry import Cell


def pour(m: Model, pairs: Iterable[tuple[Cell, Cell]]) -> None:
    """Water passes from the first cell of each pair to the second, and back if they are in one row."""
    water = m.view(SHADED).literals
    for a, b in pairs:
        m.formula.clauses.append((-water[a], water[b]))
        if a[0] == b[0]:
            m.formula.clauses.append((water[a], -water[b]))


def leaks(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    water, walls = answer.view(SHADED), set(puzzle["wall"])
    for a, b in filterfalse(walls.__contains__, puzzle.grid.edges):
        if (a in water) != (b in water) and (a in water or a[0] == b[0]):
            yield Violation("Water would flow into an empty cell.", (a, b) if a in water else (b, a))


def level_pools(m: Model, puzzle: Puzzle) -> None:
    """Cells of a row are alike if they are joined through that row and lower ones."""
    water, walls = m.view(SHADED).literals, set(puzzle["wall"])
    vessel: dict[Cell, list[Cell]] = {}
    for row, below in zip(reversed(puzzle.grid.rows), [(), *reversed(puzzle.grid.rows)]):
        vessel.update({cell: [cell] for cell in row})
        for a, b in filterfalse(walls.__contains__, (*pairwise(row), *zip(row, below))):
            if (own := vessel[a]) is not (other := vessel[b]):
                smaller, larger = (own, other) if len(own) < len(other) else (other, own)
                larger += smaller
                for cell in smaller:
                    vessel[cell] = larger
        first: dict[Cell, int] = {}
        for cell in row:
            if (level := first.setdefault(vessel[cell][0], water[cell])) != water[cell]:
                m.formula.clauses += ((-level, water[cell]), (level, -water[cell]))


def uneven_pools(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    water, walls = answer.view(SHADED), puzzle["wall"]
    for pool in puzzle.grid.rooms(walls, answer.view(UNSHADED)):
        top = min(pool)[0]
        if any(y > top and (y - 1, x) not in water and ((y - 1, x), (y, x)) not in walls for y, x in pool):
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
    constrain=lambda m, puzzle: pour(m, filterfalse(set(puzzle["wall"]).__contains__, puzzle.grid.edges)),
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
