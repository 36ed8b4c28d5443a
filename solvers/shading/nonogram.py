"""Nonogram."""

from collections.abc import Iterator

from cspuz.genre import (
    Answer,
    Genre,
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

RUNS: View[Runs, None] = View(
    "runs",
    lambda m, puzzle: Runs(puzzle.grid, [puzzle["numbers"].get(at, ()) for at in numbered_lines(puzzle)]),
)


def wrong_runs(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shaded = answer.view(SHADED)
    for position, line in numbered_lines(puzzle).items():
        if runs_in(line, shaded) != puzzle["numbers"].get(position, ()):
            yield Violation("The runs of shaded cells in a line do not match its numbers.", line)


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
)
