"""Hitori."""

from collections.abc import Iterator

from cspuz.checking.numbers import repeats
from cspuz.checking.shading import scattering_faults
from cspuz.genre import Answer, Genre, Model, Violation, domains, removable, stock
from cspuz.vocabulary.patterns import keep_distinct
from cspuz.vocabulary.shading.scattering import scattered
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.hitori import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    shaded = m.bools("shaded")
    m.any_of(shaded)
    scattered(shaded)
    keep_distinct(~shaded, {cell: n for cell, n in puzzle["number"].items() if n not in (0, UNKNOWN)})


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, shaded = puzzle.grid, answer.marked("shaded")
    yield from scattering_faults(grid, shaded)
    left = {cell: n for cell, n in puzzle["number"].items() if cell not in shaded and n != UNKNOWN}
    yield from repeats(left, grid.rows, "row")
    yield from repeats(left, grid.columns, "column")


GENRE = Genre(
    FORMAT,
    name="Hitori",
    name_ja="ひとりにしてくれ",
    rules=(
        "Shade at least one cell, but no two that share a side. The unshaded cells stay connected.",
        "No number is left unshaded twice in a row or a column.",
    ),
    rules_ja=(
        "1つ以上のマスを塗ります。黒マスは辺で接してはならず、白マスは全体でひとつながりになります。",
        "どの行・列でも、塗らずに残す数字が重複してはいけません。",
    ),
    example="https://puzz.link/p?hitori/5/5/1234532512552142345225143",
    clues=[stock.number_clues(1, stock.longer_side, removable, legal=domains.numbers(unknown=True))],
    answer=[stock.shading()],
    model=model,
    checker=checker,
)
