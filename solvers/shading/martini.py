"""Martini."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from cspuz.clauses import FALSE
from cspuz.genre import Genre, Model, Recipe, Shortcut, View, looks, puzzle_fact, stock
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.blocks import UNSHADED_BLOCKS, by_cell
from cspuz.rules.counting import counting, nonzero
from cspuz.vocabulary.layers import Bools
from solvers.shading._chains import ONE_CHAIN
from solvers.shading._circled_shading import CIRCLES_GIVE_COLOURS, drawn_shading
from solvers.shading._island_rules import APART, AT_MOST_ONE_ISLAND
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.martini import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random


@puzzle_fact
def white_circles(puzzle: Puzzle) -> list[Cell]:
    return [cell for cell, clue in puzzle["number"].items() if clue != 0]


def circles_met(m: Model, puzzle: Puzzle) -> Callable[[Cell], Bools]:
    return cache(lambda cell: m.view(UNSHADED_BLOCKS).holding(cell).at(white_circles(puzzle)))


MET: View[Callable[[Cell], Bools], None] = View("circles met", circles_met)
"""For a cell, whether each white circle lies in its area."""
AREA_AT = by_cell(UNSHADED_BLOCKS)

CIRCLE_COUNTS = counting(
    "circles-in-area",
    "Unshaded cells that share sides form areas, across walls too. A number counts the white circles of its "
    "area, its own included.",
    "辺でつながった白マスは、境界線をこえて1つの領域になります。数字は、その領域にある白丸の数（自分を含む）です。",
    number=nonzero,
    require=lambda m, puzzle, cell, count, when: m.exactly(count, m.view(MET)(cell), when=when),
    measure=lambda puzzle, answer, cell: len(
        set(white_circles(puzzle)).intersection(answer.view(AREA_AT).get(cell, ()))
    ),
    most=lambda puzzle, cell: len(white_circles(puzzle)),
    fault="A number is not the count of white circles in its area.",
    cells=lambda puzzle, answer, cell: answer.view(AREA_AT)[cell],
)


def keep_to_equals(m: Model, puzzle: Puzzle) -> None:
    """Circles meet each other or not, and only where their numbers agree."""
    numbers = puzzle["number"]
    met = {
        cell: dict(zip(white_circles(puzzle), m.view(MET)(cell).literals))
        for cell in numbers
        if nonzero(numbers[cell])
    }
    m.formula.clauses += [
        (-met[a][b], met[b][a] if numbers[a] == numbers[b] else FALSE) for a in met for b in met if a != b
    ]


def rooms_and_white_circles(blank: Puzzle, random: Random) -> Puzzle:
    """Numbers need circles to count."""
    cells, walls = blank.board.cells, ragged_rooms(4)(blank, random)["wall"]
    return replace(
        blank, clues={"wall": walls, "number": dict.fromkeys(random.sample(cells, len(cells) // 5), UNKNOWN)}
    )


GENRE = Genre(
    FORMAT,
    name="Martini",
    name_ja="マティーニ",
    rules=[CIRCLES_GIVE_COLOURS, AT_MOST_ONE_ISLAND, APART, ONE_CHAIN, CIRCLE_COUNTS],
    shortcuts=[Shortcut(keep_to_equals, assumes=[CIRCLE_COUNTS])],
    example="https://puzz.link/p?martini/5/5/8jpp0ide.h0.j.g0l1h2.h",
    clues=[
        stock.ROOM_WALLS,
        stock.number_clues(
            0,
            stock.area,
            lambda clue: None if clue == 0 else UNKNOWN,
            look=lambda clue: looks.circle("black") if clue == 0 else looks.circled_number(clue),
        ),
    ],
    answer=[drawn_shading(lambda puzzle: {cell: clue == 0 for cell, clue in puzzle["number"].items()})],
    recipe=Recipe(0.3, range(7), layer="number", layout=rooms_and_white_circles),
)
