"""Kakuru."""

from dataclasses import replace
from random import Random

from cspuz.genre import Genre, Glyph, Model, Recipe, Shortcut, looks, puzzle_fact, stock
from cspuz.rules.digits import DIGITS, PENCIL, no_repeats
from solvers.numbers._digit_sums import DigitSum
from solvers.numbers._neighbouring_digits import EQUALS_NEVER_TOUCH
from solvers.numbers._sums_around import FILL_WHITE_CELLS, sum_around, sum_clues, white_digits, with_sums
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.kakuru import FORMAT
from urlcodecs.geometry import Cell


@puzzle_fact
def rings(puzzle: Puzzle) -> dict[Cell, list[Cell]]:
    """The white cells round each clue that is no `?`."""
    taken = {*puzzle["number"], *puzzle["hole"]}
    return {
        cell: [other for other in puzzle.grid.around[cell] if other not in taken]
        for cell, clue in puzzle["number"].items()
        if clue != UNKNOWN
    }


def pencilled_sums(m: Model, puzzle: Puzzle) -> None:
    m.view(PENCIL).add(DigitSum(ring, puzzle["number"][cell]) for cell, ring in rings(puzzle).items())
    m.view(DIGITS)


def sums_of_random_numbers(blank: Puzzle, random: Random) -> Puzzle:
    """Small sums and large ones decide the most, so the numbers lean to one end."""
    around, numbers = blank.grid.around, dict[Cell, int]()
    clues = {cell for cell in around if random.random() < 0.45}
    for cell in [cell for cell in around if cell not in clues]:
        seen = [*around[cell], *[other for clue in around[cell] if clue in clues for other in around[clue]]]
        if free := sorted(set(range(1, 10)).difference(map(numbers.get, seen))):
            numbers[cell] = random.choice(free[:2] if sum(cell) % 8 < 4 else free[-2:])
    return with_sums(blank, numbers, around)


def on_black(total: int) -> Glyph:
    return looks.circled_number(total)._replace(fill="black")


SUMS = sum_around(
    lambda puzzle: puzzle.grid.around,
    9,
    "A clue is the sum of the numbers written in the eight cells round it.",
    "丸の中の数字は、その周囲8マスに入る数字の和です。",
    lambda m: m.view(DIGITS),
)
RINGS_DIFFER = no_repeats("ring", "", lambda puzzle: rings(puzzle).values()).worded(
    "The numbers that make up a sum all differ.", "1つの和に使われる数字は、すべて異なります。"
)

GENRE = Genre(
    FORMAT,
    name="Kakuru",
    name_ja="カックル",
    rules=[FILL_WHITE_CELLS, SUMS, RINGS_DIFFER, EQUALS_NEVER_TOUCH],
    shortcuts=[Shortcut(pencilled_sums, replaces=[SUMS, RINGS_DIFFER])],
    example="https://puzz.link/p?kakuru/5/5/.b_.akR.emF.Gl_9A.h",
    clues=[
        replace(sum_clues(44, looks.circled_number), penpa_looks=[looks.circled_number, on_black]),
        stock.HOLES,
    ],
    answer=[white_digits(range(1, 10))],
    recipe=Recipe(0.01, layout=sums_of_random_numbers),
)
