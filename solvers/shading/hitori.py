"""Hitori."""

from collections.abc import Iterator

from cspuz.checking.numbers import repeats
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, domains, removable, stock
from cspuz.rules.shading import SHADED, SHADED_APART, SOME_SHADED, UNSHADED, UNSHADED_CONNECTED
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.hitori import FORMAT
from urlcodecs.geometry import Cell


def keep_distinct(m: Model, puzzle: Puzzle) -> None:
    formula, unshaded = m.formula, m.view(UNSHADED).literals
    labels = {cell: number for cell, number in puzzle["number"].items() if number not in (0, UNKNOWN)}
    for line in puzzle.grid.lines:
        first: dict[int, Cell] = {}
        repeated: dict[Cell, list[int]] = {}
        for cell in filter(labels.__contains__, line):
            if (other := first.setdefault(labels[cell], cell)) is not cell:
                repeated.setdefault(other, [unshaded[other]]).append(unshaded[cell])
        for rivals in repeated.values():
            if len(rivals) == 2:
                formula.clauses.append((-rivals[0], -rivals[1]))
            else:
                formula.at_most(rivals, 1)


def repeats_left(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, shaded = puzzle.grid, answer.view(SHADED)
    left = {cell: n for cell, n in puzzle["number"].items() if cell not in shaded and n != UNKNOWN}
    yield from repeats(left, grid.rows, "row")
    yield from repeats(left, grid.columns, "column")


GENRE = Genre(
    FORMAT,
    name="Hitori",
    name_ja="ひとりにしてくれ",
    rules=[
        SOME_SHADED,
        SHADED_APART,
        UNSHADED_CONNECTED,
        Rule(
            "no-unshaded-repeats",
            "No number is left unshaded twice in a row or a column.",
            "どの行・列でも、塗らずに残す数字が重複してはいけません。",
            constrain=keep_distinct,
            check=repeats_left,
            frameless=True,
        ),
    ],
    example="https://puzz.link/p?hitori/5/5/1234532512552142345225143",
    clues=[stock.number_clues(1, stock.longer_side, removable, legal=domains.numbers(unknown=True))],
    answer=[stock.shading()],
    recipe=Recipe(1, full=["number"], marked=1, planted=True),
)
