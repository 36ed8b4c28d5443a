"""Yosenabe.

Its URLs have room for `?` in a circle or a pot, but puzz.link's checker gives that no sensible meaning.
It is refused.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    ClueLayer,
    Drafting,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    domains,
    looks,
    removable,
    stock,
)
from cspuz.genre.facts import puzzle_fact, tinted_areas
from cspuz.rules.counting import counting
from cspuz.rules.rooms import every_room
from solvers.lines._moving import DESTINATIONS, RESTING, SOME_MOVE, ending_on_grey
from solvers.lines._sliding import STOPS, slid_back, slides
from urlcodecs import Puzzle
from urlcodecs.formats.yosenabe import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from random import Random

_DRAFTED_NUMBERS = range(1, 7)


@puzzle_fact
def pot_at(puzzle: Puzzle) -> dict[Cell, list[Cell]]:
    return {cell: pot for pot in tinted_areas(puzzle) for cell in pot}


@puzzle_fact
def misplaced_totals(puzzle: Puzzle) -> list[Cell]:
    totals = puzzle["total"]
    return [cell for cell in totals if len(totals.keys() & pot_at(puzzle).get(cell, ())) != 1]


def require_total(m: Model, puzzle: Puzzle, cell: Cell, total: int, when: BoolExprLike) -> None:
    """A circle is listed as often as its number, or once more than the total if that is less."""
    units = []
    for start, stops in m.view(STOPS).items():
        if inside := [stops[end] for end in pot_at(puzzle).get(cell, ()) if end in stops]:
            units += [m.formula.any_of(inside)] * min(puzzle["number"][start], total + 1)
    m.formula.exactly(units, total, m.unless(when))


def total_in(puzzle: Puzzle, answer: Answer, cell: Cell) -> int:
    resting = answer.view(RESTING)
    return sum(puzzle["number"][resting[end]] for end in pot_at(puzzle).get(cell, ()) if end in resting)


INTO_POTS = ending_on_grey(
    "circles-in-pots",
    "Every circle ends up in a pot: a connected area of grey cells.",
    "すべての丸を鍋（ひとつながりの灰色のマス）に入れます。",
    fault="A circle ends up outside the pots.",
)
EVERY_POT = every_room(
    RESTING, "circle", "丸", fault="A pot gets no circle.", among=lambda puzzle: tinted_areas(puzzle)
).worded("Every pot gets a circle.", "どの鍋にも丸が1つ以上入ります。")
TOTALS = counting(
    "pot-totals",
    "A number without a circle is the sum of the circles that end up in its pot.",
    "丸のない数字は、その鍋に入る丸の数字の合計です。",
    layer="total",
    require=require_total,
    measure=total_in,
    most=lambda puzzle, _: sum(puzzle["number"].values()),
    fault="A pot's circles do not add up to its number.",
)
ONE_TOTAL = Rule(
    "one-total-per-pot",
    "Such a number stands in a pot, and no pot has two.",
    "丸のない数字は鍋の中にあり、1つの鍋に1つまでです。",
    constrain=lambda m, puzzle: m.ensure(not misplaced_totals(puzzle)),
    check=lambda puzzle, answer: [[cell] for cell in misplaced_totals(puzzle)],
)


def random_pots(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    board, free = blank.board, set(blank.board.cells)
    pots: list[list[Cell]] = []
    for seed in random.sample(board.cells, len(board.cells)):
        if seed in free and 2 * len(pots) < wanted:
            pots.append(
                pot := [seed, *[c for c in board.neighbors[seed] if c in free and random.random() < 0.6]]
            )
            free.difference_update(pot, *[board.neighbors[cell] for cell in pot])
    tint = {cell: True for pot in pots for cell in pot}
    tracks = slid_back(blank.grid, [cell for cell in tint if random.random() < 0.75], random)
    values = {end: random.choice(_DRAFTED_NUMBERS) for end, cells in tracks.items() if cells[-1] not in tint}
    pots = [pot for pot in pots if values.keys() & pot]
    clues: Marks = {
        "tint": {cell: True for pot in pots for cell in pot},
        "total": {pot[0]: sum(values.get(cell, 0) for cell in pot) for pot in pots},
        "number": {tracks[end][-1]: value for end, value in values.items()},
    }
    return replace(blank, clues=clues)


GENRE = Genre(
    FORMAT,
    name="Yosenabe",
    name_ja="よせなべ",
    rules=[slides("circle", "丸"), INTO_POTS, EVERY_POT, TOTALS, ONE_TOTAL, SOME_MOVE],
    example="https://puzz.link/p?yosenabe/5/5/q2110k1o64k5i8j22p",
    clues=[
        ClueLayer("number", Place.CELL, looks.circled_number, range(1, 10), legal=domains.numbers(1, 255)),
        ClueLayer(
            "total",
            Place.CELL,
            looks.number,
            range(1, 31),
            removable,
            legal=domains.numbers(1, 255),
            name_ja="合計",
        ),
        ClueLayer("tint", Place.CELL, looks.grey, (True,), name_ja="鍋"),
    ],
    answer=[stock.links()],
    overlays=[DESTINATIONS],
    recipe=Recipe(0.2, drafting=Drafting(random_pots)),
)
