"""Tatebo-Yokobo."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from random import Random

from cspuz.expr import BoolExprLike
from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    View,
    Violation,
    hideable,
    looks,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.rules.counting import counting, positive
from solvers.lines._bars import turned_bar
from solvers.objects._bars_in_cells import BARS, BARS_JA
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.tateyoko import FORMAT
from urlcodecs.geometry import DOWN, LEFT, RIGHT, UP, Cell

WAYS = {"upright": (UP, DOWN), "level": (LEFT, RIGHT)}


@puzzle_fact
def stretches(puzzle: Puzzle) -> list[tuple[str, list[Cell]]]:
    """The runs of white cells, each with the kind of bar that lies along it."""
    return [
        (kind, list(run))
        for kind, lines in zip(WAYS, (puzzle.grid.columns, puzzle.grid.rows))
        for line in lines
        for is_black, run in groupby(line, puzzle["block"].__contains__)
        if not is_black
    ]


def read_bars(puzzle: Puzzle, answer: Answer) -> dict[Cell, list[Cell]]:
    bars = [
        list(bar)
        for kind, run in stretches(puzzle)
        for drawn, bar in groupby(run, answer["bar"].get)
        if drawn == kind
    ]
    return {cell: bar for bar in bars for cell in bar}


BAR_AT: View[None, dict[Cell, list[Cell]]] = View("bars", read=read_bars)


def one_number_at_most(m: Model, puzzle: Puzzle) -> None:
    holds = m.values("bar").literal_for
    for kind, run in stretches(puzzle):
        for i, j in pairwise(i for i, cell in enumerate(run) if cell in puzzle["number"]):
            m.formula.clauses.append([-holds(cell, kind) for cell in run[i : j + 1]])


def crowded_bars(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, bar in answer.view(BAR_AT).items():
        if cell == bar[0] and len(puzzle["number"].keys() & bar) > 1:
            yield Violation("A bar runs through two numbers.", bar)


def lie_on_a_bar_of(m: Model, puzzle: Puzzle, cell: Cell, length: int, when: BoolExprLike) -> None:
    holds, formula, bars = m.values("bar").literal_for, m.formula, []
    for kind, (back, forth) in WAYS.items():
        for behind in range(length if length <= stock.longer_side(puzzle) else 0):
            before, *cells, after = [
                holds(forth.step(back.step(cell, behind), i), kind) for i in range(-1, length + 1)
            ]
            bars.append(formula.all_of([-before, *cells, -after]))
    formula.clauses.append([*bars, *m.unless(when)])


def bars_ending_at(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    ends = [m.values("bar").has(way.step(cell), kind) for kind, ways in WAYS.items() for way in ways]
    m.exactly(count, ends, when=when)


def count_ends(puzzle: Puzzle, answer: Answer, cell: Cell) -> int:
    return sum(answer["bar"].get(way.step(cell)) == kind for kind, ways in WAYS.items() for way in ways)


def clues_of_random_bars(blank: Puzzle, random: Random) -> Puzzle:
    cells = blank.grid.cells
    puzzle = replace(blank, clues={"block": dict.fromkeys(random.sample(cells, len(cells) // 6), UNKNOWN)})
    drawn = Answer(bar={cell: random.choice(list(WAYS)) for cell in cells if cell not in puzzle["block"]})
    bars = [bar for cell, bar in read_bars(puzzle, drawn).items() if cell == bar[0]]
    blocks = {cell: count_ends(puzzle, drawn, cell) for cell in puzzle["block"]}
    return replace(blank, clues={"block": blocks, "number": {random.choice(bar): len(bar) for bar in bars}})


GENRE = Genre(
    FORMAT,
    name="Tatebo-Yokobo",
    name_ja="タテボーヨコボー",
    rules=[
        MARKS.worded(
            "Draw an upright or a level stroke through every white cell. Strokes in line join into one bar.",
            "すべての白マスに、縦か横の線を引きます。まっすぐ続く線は1本の棒になります。",
        ),
        counting(
            "bar-length",
            "A number in a white cell is the length of the bar through it.",
            "白マスの数字は、そのマスを通る棒の長さです。",
            number=positive,
            require=lie_on_a_bar_of,
            measure=lambda puzzle, answer, cell: len(answer.view(BAR_AT).get(cell, ())),
            most=lambda puzzle, cell: stock.longer_side(puzzle),
            fault="A number is not the length of its bar.",
        ),
        Rule(
            "one-number-per-bar",
            "No bar runs through more than one number.",
            "1本の棒が通る数字は1つまでです。",
            constrain=one_number_at_most,
            check=crowded_bars,
        ),
        counting(
            "bars-ending",
            "A number in a black cell counts the bars that end at that cell.",
            "黒マスの数字は、そのマスに端がつながる棒の本数です。",
            layer="block",
            require=bars_ending_at,
            measure=count_ends,
            most=4,
            fault="A number is not the count of bars that end at it.",
        ),
    ],
    example="https://puzz.link/p?tateyoko/5/5/1i21i412x21i22nr1nxi23x",
    clues=[
        stock.number_clues(1, stock.longer_side, removable),
        ClueLayer(
            "block",
            Place.CELL,
            looks.block,
            (*range(5), UNKNOWN),
            hideable,
            alone=True,
            name_ja="黒マスの数字",
        ),
    ],
    answer=[
        AnswerLayer(
            "bar",
            Place.CELL,
            lambda kind: Glyph(shape=BARS[kind]),
            tuple(WAYS),
            "empty",
            stock.on_clues("empty", "block"),
            name_ja="棒",
            values_ja=BARS_JA,
            turned=turned_bar,
        )
    ],
    recipe=Recipe(0.01, layout=clues_of_random_bars),
)
