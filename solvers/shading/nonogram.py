"""Nonogram."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.genre import (
    Answer,
    Drafting,
    Genre,
    Recipe,
    Rule,
    View,
    Violation,
    domains,
    stock,
)
from cspuz.rules.line_counts import numbered_lines
from cspuz.rules.shading import SHADED
from solvers.shading._nonogram_techniques import techniques
from solvers.shading._run_lists import ONE_COLUMN, run_lists, runs_in
from solvers.shading._runs import Runs
from urlcodecs import Puzzle
from urlcodecs.formats.nonogram import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from random import Random

RUNS: View[Runs, None] = View(
    "runs",
    lambda m, puzzle: Runs(puzzle.grid, [puzzle["numbers"].get(at, ()) for at in numbered_lines(puzzle)]),
)


def wrong_runs(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shaded = answer.view(SHADED)
    for position, line in numbered_lines(puzzle).items():
        if runs_in(line, shaded) != puzzle["numbers"].get(position, ()):
            yield Violation("The runs of shaded cells in a line do not match its numbers.", line)


def blotted(puzzle: Puzzle, known: Mapping[Cell, bool], random: Random) -> Puzzle:
    """The numbers of a picture whose other cells mostly take after their neighbours."""
    grid, picture = puzzle.grid, dict(known)
    for y, x in grid.cells:
        before = [picture[cell] for cell in ((y - 1, x), (y, x - 1)) if cell in picture]
        picture.setdefault((y, x), random.choice([*before, random.random() < 0.58]))
    shaded = {cell for cell in picture if picture[cell]}
    runs = {slot: tuple(runs_in(line, shaded)) for slot, line in numbered_lines(puzzle).items()}
    return replace(puzzle, clues={"numbers": {slot: lengths for slot, lengths in runs.items() if lengths}})


def with_more_shaded(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle:
    return blotted(puzzle, {**forced["shaded"], spot: True}, random)


GENRE = Genre(
    FORMAT,
    name="Nonogram",
    name_ja="ののぐらむ",
    rules=[
        Rule(
            "line-runs",
            "The numbers of a row or column are the lengths of its runs of shaded cells, in order. "
            "Runs are parted by at least one unshaded cell. A line without numbers stays unshaded.",
            "行や列の数字は、その並びで黒マスが連続する長さを順に表します。"
            "連続する黒マスどうしの間は1マス以上あけます。数字のない行や列は塗りません。",
            prepare=lambda m, puzzle: m.know("shaded", m.view(RUNS).known),
            constrain=lambda m, puzzle: m.view(RUNS).require(m.view(SHADED)),
            check=wrong_runs,
        ),
    ],
    techniques=techniques,
    example="https://puzz.link/p?nonogram/5/5/2h4h4h4h2h11g5h5h3h1h",
    clues=[run_lists(domains.numbers(1))],
    answer=[stock.shading()],
    departures=[ONE_COLUMN],
    recipe=Recipe(
        0.2, drafting=Drafting(lambda blank, _, random: blotted(blank, {}, random), with_more_shaded)
    ),
)
