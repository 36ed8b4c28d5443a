"""Gappy."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from cspuz.expr import BoolExprLike
from cspuz.genre import MARKS, Answer, ClueLayer, Genre, Model, Place, Rule, domains, looks, removable, stock
from cspuz.rules.counting import counting
from cspuz.rules.shading import SHADED
from urlcodecs import Format, Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.puzzlink import NO_HOST, UrlFormat, number16, slots

Faults = Iterator[Sequence[Cell]]


def two_in_each_line(m: Model, puzzle: Puzzle) -> None:
    for line in puzzle.grid.lines:
        m.exactly(2, m.view(SHADED).at(line))


def lines_without_two(puzzle: Puzzle, answer: Answer) -> Faults:
    return (line for line in puzzle.grid.lines if len(answer.view(SHADED).intersection(line)) != 2)


def keep_apart(m: Model, puzzle: Puzzle) -> None:
    for cell, others in puzzle.grid.around.items():
        for other in others:
            m.not_all(m.view(SHADED).at([cell, other]))


def touching(puzzle: Puzzle, answer: Answer) -> Faults:
    shaded = answer.view(SHADED)
    return ([cell, other] for cell in shaded for other in shaded.intersection(puzzle.grid.around[cell]))


def line_of(puzzle: Puzzle, slot: Cell) -> Sequence[Cell]:
    y, x = slot
    return puzzle.grid.columns[x] if y < 0 else puzzle.grid.rows[y]


def require_gap(m: Model, puzzle: Puzzle, slot: Cell, gap: int, when: BoolExprLike) -> None:
    for (i, first), (j, second) in combinations(enumerate(line_of(puzzle, slot)), 2):
        if j - i - 1 != gap:
            m.at_most(1, m.view(SHADED).at([first, second]), when=when)


def measure_gap(puzzle: Puzzle, answer: Answer, slot: Cell) -> int | None:
    """None unless the line has two shaded cells, which is another rule's business."""
    places = [i for i, cell in enumerate(line_of(puzzle, slot)) if cell in answer.view(SHADED)]
    return places[1] - places[0] - 1 if len(places) == 2 else None


TWO_A_LINE = Rule(
    "two-a-line",
    "Each row and column has two shaded cells.",
    "どの行と列にも、黒マスが2つずつあります。",
    constrain=two_in_each_line,
    check=lines_without_two,
)

GENRE = Genre(
    Format("gappy", url=UrlFormat("gappy", number16("outside", slots.top_and_left), prefix=NO_HOST)),
    name="Gappy",
    name_ja="ギャッピー",
    rules=[
        MARKS.worded("Shade some cells.", "いくつかのマスを塗ります。"),
        TWO_A_LINE,
        Rule(
            "no-touching",
            "Shaded cells never touch, not even at a corner.",
            "黒マスは、縦横にも斜めにも接しません。",
            constrain=keep_apart,
            check=touching,
        ),
        counting(
            "gaps",
            "A number counts the cells between the two of its line.",
            "数字は、その列の2つの黒マスの間にあるマスの数です。",
            layer="outside",
            require=require_gap,
            measure=measure_gap,
            most=lambda puzzle, slot: len(line_of(puzzle, slot)),
            assumes=[TWO_A_LINE],
        ),
    ],
    example="gappy/9/9/n1h5g6g511",
    clues=[
        ClueLayer(
            "outside",
            Place.OUTSIDE,
            looks.number,
            lambda puzzle, slot: range(1, len(line_of(puzzle, slot)) - 1),
            removable,
            where=lambda puzzle: [slot for slot in puzzle.grid.outside if -1 in slot],
            legal=domains.numbers(),
        )
    ],
    answer=[stock.shading()],
    symmetric=False,
)
