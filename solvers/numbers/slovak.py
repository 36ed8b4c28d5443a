"""Slovak Sums."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import TYPE_CHECKING, Any

from cspuz.drawing.figures import Figure, Stamp
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    ClueLayer,
    Departure,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    domains,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.rules.counting import counting
from solvers.numbers._once_per_line import once_per_line
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.slovak import FORMAT, PLAIN
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random

Clue = tuple[int | str, int | str]


@puzzle_fact
def digits(puzzle: Puzzle) -> range:
    return range(1, puzzle["digits"].get(0, 1) + 1)


@puzzle_fact
def white_neighbours(puzzle: Puzzle) -> dict[Cell, list[Cell]]:
    clues = puzzle["sum"]
    return {cell: [other for other in puzzle.board.neighbors[cell] if other not in clues] for cell in clues}


def sum_of(clue: Clue) -> int | None:
    return clue[0] if isinstance(clue[0], int) else None


def add_up(m: Model, puzzle: Puzzle, cell: Cell, total: int, when: BoolExprLike) -> None:
    numbers = m.values("number")
    m.any_of(sum(numbers[other] for other in white_neighbours(puzzle)[cell]) == total, when=when)


def fill_beside_dots(m: Model, puzzle: Puzzle) -> None:
    filled = ~m.values("number").where(0)
    for cell, (_, dots) in puzzle["sum"].items():
        if dots != UNKNOWN:
            m.exactly(dots, filled.at(white_neighbours(puzzle)[cell]))


def wrong_dots(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, (_, dots) in puzzle["sum"].items():
        if dots not in (
            UNKNOWN,
            sum(bool(answer["number"][other]) for other in puzzle.board.neighbors[cell]),
        ):
            yield Violation("The dots of a clue are not as many as the numbers beside it.", [cell])


def _paint_dots(count: int, stamp: Stamp) -> None:
    for i in range(count):
        stamp.pen.at(0.22 * (i - (count - 1) / 2), 0.3).disc(0.08, stamp.ink)
    stamp.write(0.56, 0.8, y=-0.11)


_DOTS = {n: Figure(f"{n}-dots", ("•" * n, "." * n), partial(_paint_dots, n)) for n in range(1, 5)}


def _clue_look(clue: Clue) -> Glyph:
    total, dots = clue
    text = () if total == UNKNOWN else (str(total),)
    return Glyph("black", None if dots == UNKNOWN else _DOTS[int(dots)], text=text)


def _clues(puzzle: Puzzle, cell: Cell) -> list[Any]:
    """A drawing does not yet know its range when its clues are looked up, so the largest usual one serves."""
    highest = min(puzzle["digits"].get(0, 9), 9)
    dotted = [(total, dots) for dots in _DOTS for total in range(dots, dots * highest + 1)]
    return [*dotted, *product(range(4 * highest + 1), [UNKNOWN]), *product([UNKNOWN], _DOTS), PLAIN]


def with_usual_digits(blank: Puzzle, random: Random) -> Puzzle:
    return replace(blank, clues={"digits": {0: min(max((min(blank.grid.size) + 1) // 2, 1), 9)}})


def _sums_beside_gaps(puzzle: Puzzle, answer: Answer) -> bool:
    """Whether every wrong sum has an empty cell beside it."""
    beside = {cell: [answer["number"][at] for at in own] for cell, own in white_neighbours(puzzle).items()}
    return all(0 in own or puzzle["sum"][cell][0] in (UNKNOWN, sum(own)) for cell, own in beside.items())


ONCE = once_per_line("number", "数字", digits, blank=0)

GENRE = Genre(
    FORMAT,
    name="Slovak Sums",
    name_ja="Slovak Sums",
    rules=[
        MARKS.worded(
            "Write numbers from the range beside the board in some white cells, and leave the rest empty.",
            "盤面の外に示された範囲の数字をいくつかの白マスに入れ、残りは空きマスにします。",
        ),
        *ONCE,
        counting(
            "sum-beside",
            "A number on a black cell is the sum of the numbers written directly beside it.",
            "黒マスの数字は、その上下左右のマスに入る数字の合計です。",
            layer="sum",
            number=sum_of,
            require=add_up,
            measure=lambda puzzle, answer, cell: sum(
                map(answer["number"].__getitem__, puzzle.board.neighbors[cell])
            ),
            most=lambda puzzle, cell: 4 * len(digits(puzzle)),
            fault="A clue is not the sum of the numbers beside it.",
        ),
        Rule(
            "dot-counts",
            "Where a black cell has dots, just that many of the cells beside it get a number.",
            "黒マスに点があるとき、その上下左右のうち数字が入るマスは、ちょうど点の数だけあります。",
            constrain=fill_beside_dots,
            check=wrong_dots,
        ),
    ],
    # Rows and columns hold equally many numbers, which a search would be slow to find out.
    shortcuts=[Shortcut(lambda m, puzzle: m.ensure(puzzle.grid.height == puzzle.grid.width), assumes=ONCE)],
    example="https://pzprxs.vercel.app/p?slovak/5/5/3/j-20-26g-36o-26k0g",
    clues=[
        ClueLayer(
            "sum",
            Place.CELL,
            _clue_look,
            _clues,
            lambda clue: PLAIN,
            legal=domains.tuples(domains.numbers(unknown=True), domains.numbers(1, 4, unknown=True)),
            name_ja="合計",
        ),
        ClueLayer(
            "digits",
            Place.ITEM,
            lambda count: looks.number(f"1-{count}" if count > 1 else 1),
            range(1, 10),
            where=lambda puzzle: [0],
            legal=domains.numbers(1, 99),
            name_ja="数字の種類",
        ),
    ],
    answer=[
        AnswerLayer(
            "number",
            Place.CELL,
            looks.digit,
            lambda puzzle: [0, *digits(puzzle)],
            0,
            stock.on_clues(0, "sum"),
        )
    ],
    departures=[
        Departure(
            "puzz.link checks no sum that has an empty cell beside it, though its rules ask for every sum.",
            we_reject=["sum-beside"],
            where=_sums_beside_gaps,
        ),
        Departure(
            "puzz.link passes a number beyond the range, which its editor does not offer.",
            we_reject=[MARKS.name],
            where=lambda puzzle, answer: max(answer["number"].values()) > len(digits(puzzle)),
        ),
    ],
    recipe=Recipe(0.2, layout=with_usual_digits),
)
