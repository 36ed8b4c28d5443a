"""Simple Gako. A `?` takes up its cell, which holds no number."""

from collections.abc import Iterator
from dataclasses import replace

from cspuz.clauses import FALSE
from cspuz.genre import MARKS, Answer, Genre, Model, Recipe, Rule, Violation, domains, stock
from cspuz.rules.digits import DIGITS
from cspuz.vocabulary.counters import running_counts
from cspuz.vocabulary.numbers.number_rules import takers
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.simplegako import FORMAT


def count_equals(m: Model, puzzle: Puzzle) -> None:
    """Each line counts each number once, and a cell's row and column then add up to one more than it."""
    options, formula, grid = m.view(DIGITS).options, m.formula, puzzle.grid
    rows, columns = (
        [
            {
                n: running_counts(formula, literals, min(n, len(line)) + 1)[-1]
                for n, literals in takers(line, options).items()
            }
            for line in lines
        ]
        for lines in (grid.rows, grid.columns)
    )
    for (y, x), own in options.items():
        for n in filter(None, own):
            across, down = ([*counts, *[FALSE] * n] for counts in (rows[y][n], columns[x][n]))
            for k in range(1, n + 2):
                formula.clauses += (
                    (-own[n], -across[k], -down[n + 2 - k]),
                    (-own[n], across[k], down[n + 2 - k]),
                )


def miscounted(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    numbers, grid = answer.view(DIGITS), puzzle.grid
    for (y, x), number in numbers.items():
        if number and [*map(numbers.get, {*grid.rows[y], *grid.columns[x]})].count(number) != number:
            yield Violation("A number does not occur that often in its row and column.", [(y, x)])


GENRE = Genre(
    FORMAT,
    name="Simple Gako",
    name_ja="シンプルガコ",
    rules=[
        MARKS.worded(
            "Write a positive number in every empty cell.", "すべての空きマスに正の整数を入れます。"
        ),
        Rule(
            "counts-its-equals",
            "A number tells how often it occurs in its row and column together, itself included.",
            "数字は、そのマスの行と列を合わせた範囲にある同じ数字の個数（自分を含む）です。",
            constrain=count_equals,
            check=miscounted,
            # The range of numbers rests on it.
            essential=True,
            offers=[DIGITS],
        ),
    ],
    example="https://puzz.link/p?simplegako/5/5/3h12i2j4h2n",
    clues=[
        replace(
            stock.given_digits(stock.cross_size, domains.numbers(1, unknown=True)),
            loosen=lambda clue: clue if clue == UNKNOWN else None,
        )
    ],
    answer=[stock.digits(stock.cross_size)],
    recipe=Recipe(0.3, range(1, 7)),
)
