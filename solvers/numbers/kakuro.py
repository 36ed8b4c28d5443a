"""Kakuro."""

from dataclasses import replace
from functools import partial
from itertools import groupby

from cspuz.constraints import then
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Drafting,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    Turn,
    domains,
    looks,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.genre.glyph import Look
from cspuz.rules.counting import counting, nonzero
from cspuz.rules.digits import DIGITS, PENCIL, no_repeats
from cspuz.vocabulary.numbers.number_rules import Different
from solvers.numbers._digit_sums import DigitSum
from solvers.numbers._kakuro_drafts import random_sums, with_other_digits
from solvers.numbers._kakuro_techniques import deductions
from urlcodecs import Puzzle
from urlcodecs.formats.kakuro import FORMAT
from urlcodecs.geometry import Cell

STEPS = {"across": (0, 1), "down": (1, 0)}


@puzzle_fact
def runs(puzzle: Puzzle) -> dict[str, dict[Cell, list[Cell]]]:
    """In each direction, the unbroken runs of white cells by the cell before them."""
    holes = puzzle["hole"]
    found: dict[str, dict[Cell, list[Cell]]] = {}
    for (name, (dy, dx)), lines in zip(STEPS.items(), (puzzle.grid.rows, puzzle.grid.columns)):
        own = [list(run) for line in lines for black, run in groupby(line, holes.__contains__) if not black]
        found[name] = {(run[0][0] - dy, run[0][1] - dx): run for run in own}
    return found


def sums(name: str, text: str, text_ja: str) -> Rule:
    """A sum with no run after it says nothing."""

    def require(m: Model, puzzle: Puzzle, clue: Cell, total: int, when: BoolExprLike) -> None:
        if run := runs(puzzle)[name].get(clue):
            digits = m.view(DIGITS)
            m.ensure(then(when, sum(digits[cell] for cell in run) == total))

    def measure(puzzle: Puzzle, answer: Answer, clue: Cell) -> int | None:
        return sum(map(answer.view(DIGITS).__getitem__, runs(puzzle)[name].get(clue, ()))) or None

    return counting(
        f"sums-{name}",
        text,
        text_ja,
        layer=name,
        number=nonzero,
        require=require,
        measure=measure,
        most=lambda puzzle, clue: 9 * len(runs(puzzle)[name].get(clue, ())),
        fault="A run does not add up to its sum.",
        cells=lambda puzzle, answer, clue: runs(puzzle)[name][clue],
    )


RUNS_DIFFER = no_repeats(
    "run", "並び", lambda puzzle: [*runs(puzzle)["across"].values(), *runs(puzzle)["down"].values()]
).worded(
    "An unbroken run of white cells, across or down, never repeats a digit.",
    "縦や横に続く白マスの並びに、同じ数字は入りません。",
)
ACROSS = sums(
    "across",
    "A number in the upper half of a cell is the sum of the run to its right.",
    "斜線の右上の数は、右に続く並びの合計です。",
)
DOWN = sums(
    "down",
    "A number in the lower half is the sum of the run below it.",
    "斜線の左下の数は、下に続く並びの合計です。",
)


def sets_of_digits(m: Model, puzzle: Puzzle) -> None:
    """Few sets of different digits have a given sum."""
    m.view(PENCIL).add(
        DigitSum(run, total) if (total := puzzle[name].get(clue)) else Different(run)
        for name in STEPS
        for clue, run in runs(puzzle)[name].items()
    )
    m.view(DIGITS)


def clue_cells(puzzle: Puzzle, name: str) -> list[Cell]:
    """The black cells, and the margin before the rows ("across") or the columns ("down")."""
    grid = puzzle.grid
    margin = (
        [(y, -1) for y in range(grid.height)] if name == "across" else [(-1, x) for x in range(grid.width)]
    )
    return [*margin, *puzzle["hole"]]


def turned_sums(name: str, turn: Turn, puzzle: Puzzle) -> dict[Cell, int]:
    """The sums in this direction after a turn, each before its run again."""
    source = next(other for other in STEPS if (other != name) == turn.transpose)
    move, (dy, dx), turned = turn.on(puzzle.board), STEPS[name], {}
    for clue, run in runs(puzzle)[source].items():
        if clue in puzzle[source]:
            y, x = min(Place.CELL.moved(cell, move) for cell in run)
            turned[y - dy, x - dx] = puzzle[source][clue]
    return turned


def sum_clues(name: str, look: Look, name_ja: str) -> ClueLayer:
    """A sum of 0, which published puzzles have, is no sum."""
    return ClueLayer(
        name,
        Place.CELL,
        look,
        range(1, 46),
        removable,
        lambda p: clue_cells(p, name),
        domains.numbers(),
        name_ja=name_ja,
        relaid=partial(turned_sums, name),
    )


GENRE = Genre(
    FORMAT,
    name="Kakuro",
    name_ja="カックロ",
    rules=[
        MARKS.worded(
            "Write a digit from 1 to 9 in each white cell.", "白マスに1から9の数字を1つずつ入れます。"
        ),
        RUNS_DIFFER,
        ACROSS,
        DOWN,
    ],
    shortcuts=[Shortcut(sets_of_digits, replaces=[RUNS_DIFFER, ACROSS, DOWN])],
    example="https://puzz.link/p?kakuro/4/4/la-.mb--dm.-fl9Af7",
    clues=[
        replace(stock.HOLES, alone=False),
        sum_clues("across", looks.across, "横の和"),
        sum_clues("down", looks.down, "縦の和"),
    ],
    answer=[stock.digits(lambda puzzle: 9)],
    techniques=partial(deductions, runs),
    recipe=Recipe(
        0.27, full=["across", "down"], drafting=Drafting(random_sums, with_other_digits, whole=True)
    ),
)
