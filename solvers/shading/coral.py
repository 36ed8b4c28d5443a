"""Coral."""

from collections.abc import Iterator

from cspuz.genre import Answer, Genre, Model, Rule, Shortcut, Violation, domains, removable, stock
from cspuz.rules.line_counts import numbered_lines
from cspuz.rules.shading import NO_SHADED_2X2, SHADED, SHADED_CONNECTED, UNSHADED
from cspuz.vocabulary.patterns import no_checkerboard
from solvers.shading._early_slopes import early_slopes
from solvers.shading._frame_rule import reach_frame
from solvers.shading._grown_lists import grown_lists
from solvers.shading._line_machines import accepted_by
from solvers.shading._run_lists import ONE_COLUMN, run_lists, runs_in
from urlcodecs import Puzzle
from urlcodecs.formats.coral import FORMAT

Rest = tuple[tuple[int, ...], int]
"""The lengths that are still to come, in rising order, and the cells of the run that is being read."""


def step(state: Rest, shaded: bool) -> Rest | None:
    lengths, run = state
    if shaded:
        run += 1
    elif run:
        if run not in lengths:
            return None
        at = lengths.index(run)
        lengths, run = lengths[:at] + lengths[at + 1 :], 0
    return (lengths, run) if run <= max(lengths, default=0) else None


def wants(state: Rest) -> int:
    lengths, run = state
    return sum(lengths) + len(lengths) - run


def match_lines(m: Model, puzzle: Puzzle) -> None:
    for slot, lengths in puzzle["numbers"].items():
        accepted_by(
            m.formula,
            m.view(SHADED).at(numbered_lines(puzzle)[slot]).literals,
            (tuple(sorted(lengths)), 0),
            step,
            wants,
        )


def wrong_runs(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for slot, lengths in puzzle["numbers"].items():
        if sorted(runs_in(line := numbered_lines(puzzle)[slot], answer.view(SHADED))) != sorted(lengths):
            yield Violation("The runs of shaded cells in a line do not match its numbers.", line)


REACH_FRAME = reach_frame(UNSHADED, "白マス")

GENRE = Genre(
    FORMAT,
    name="Coral",
    name_ja="Coral",
    rules=[
        Rule(
            "line-runs",
            "The numbers of a row or column are the lengths of its runs of shaded cells, in any order. "
            "A line without numbers is free.",
            "行や列の数字は、その並びで黒マスが連続する長さを順不同で表します。数字のない行や列は自由に塗れます。",
            constrain=match_lines,
            check=wrong_runs,
        ),
        SHADED_CONNECTED,
        NO_SHADED_2X2,
        REACH_FRAME,
    ],
    shortcuts=[
        early_slopes(SHADED_CONNECTED, SHADED, thin=True),
        Shortcut(lambda m, puzzle: no_checkerboard(m.view(SHADED)), assumes=[SHADED_CONNECTED, REACH_FRAME]),
    ],
    example="https://puzz.link/p?coral/5/5/i31j11m21g4k31g",
    clues=[run_lists(domains.numbers(1), removable)],
    answer=[stock.shading()],
    recipe=grown_lists(sorted),
    departures=[ONE_COLUMN],
)
