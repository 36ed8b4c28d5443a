"""Kakuro."""

from collections.abc import Iterator
from dataclasses import replace

from cspuz.checking.numbers import repeats
from cspuz.genre import Answer, ClueLayer, Genre, Model, Place, Violation, domains, looks, removable, stock
from cspuz.genre.glyph import Look
from cspuz.vocabulary.numbers.digit_sums import DigitSum
from cspuz.vocabulary.numbers.filling import NumberRule, fill_in
from cspuz.vocabulary.numbers.number_rules import Different
from cspuz.vocabulary.sightlines import stretches
from urlcodecs import Puzzle
from urlcodecs.formats.kakuro import FORMAT
from urlcodecs.geometry import Cell


def model(m: Model, puzzle: Puzzle) -> None:
    grid, holes = puzzle.grid, puzzle["hole"]
    rules: list[NumberRule] = []
    for lines, sums, dy, dx in ((grid.rows, puzzle["across"], 0, 1), (grid.columns, puzzle["down"], 1, 0)):
        for run in stretches(lines, holes):
            total = sums.get((run[0][0] - dy, run[0][1] - dx))
            rules.append(DigitSum(run, total) if total else Different(run))
    fill_in(m, {cell: 9 for cell in grid.cells if cell not in holes}, {}, rules)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    digits = answer["number"]
    for name, (dy, dx) in (("across", (0, 1)), ("down", (1, 0))):
        runs = []
        for clue in clue_cells(puzzle, name):
            run, total, cell = [], 0, (clue[0] + dy, clue[1] + dx)
            while digit := digits.get(cell):
                run.append(cell)
                total += digit
                cell = cell[0] + dy, cell[1] + dx
            if run and puzzle[name].get(clue, 0) not in (0, total):
                yield Violation("A run does not add up to its sum.", run)
            runs.append(run)
        yield from repeats(digits, runs, "run")


def clue_cells(puzzle: Puzzle, name: str) -> list[Cell]:
    """The black cells, and the margin before the rows ("across") or the columns ("down")."""
    grid = puzzle.grid
    margin = (
        [(y, -1) for y in range(grid.height)] if name == "across" else [(-1, x) for x in range(grid.width)]
    )
    return [*margin, *puzzle["hole"]]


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
    )


GENRE = Genre(
    FORMAT,
    name="Kakuro",
    name_ja="カックロ",
    rules=(
        "Write a digit from 1 to 9 in each white cell.",
        "An unbroken run of white cells, across or down, never repeats a digit.",
        "A number is the sum of the run to its right (upper half) or below it (lower half).",
    ),
    rules_ja=(
        "白マスに1から9の数字を1つずつ入れます。",
        "縦や横に続く白マスの並びに、同じ数字は入りません。",
        "斜線の右上の数は右に続く並びの合計、左下の数は下に続く並びの合計です。",
    ),
    example="https://puzz.link/p?kakuro/4/4/la-.mb--dm.-fl9Af7",
    clues=[
        replace(stock.HOLES, alone=False),
        sum_clues("across", looks.across, "横の和"),
        sum_clues("down", looks.down, "縦の和"),
    ],
    answer=[stock.digits(lambda puzzle: 9)],
    symmetric=False,
    model=model,
    checker=checker,
)
