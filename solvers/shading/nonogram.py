"""Nonogram."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from cspuz.genre import (
    Answer,
    ClueLayer,
    Departure,
    Genre,
    Place,
    Rule,
    View,
    Violation,
    domains,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.rules.line_counts import above_and_left
from cspuz.rules.shading import SHADED
from solvers.shading._nonogram_techniques import techniques
from solvers.shading._runs import Runs
from urlcodecs import Puzzle
from urlcodecs.formats.nonogram import FORMAT
from urlcodecs.geometry import Cell


@puzzle_fact
def _margin(puzzle: Puzzle) -> list[Cell]:
    """Where the list of each row, then of each column, stands."""
    return [(y, -1) for y in range(puzzle.grid.height)] + [(-1, x) for x in range(puzzle.grid.width)]


def _lists(puzzle: Puzzle, position: Cell) -> list[tuple[int, ...]]:
    """The lists of up to three numbers that fit the line. Longer ones are legal, but too many to offer."""
    size = puzzle.grid.height if position[0] < 0 else puzzle.grid.width
    cuts = (ends for count in (1, 2, 3) for ends in combinations(range(1, size + 2 - count), count))
    return [tuple(end - start for start, end in pairwise((0, *ends))) for ends in cuts]


RUNS: View[Runs, None] = View(
    "runs", lambda m, puzzle: Runs(puzzle.grid, [puzzle["numbers"].get(at, ()) for at in _margin(puzzle)])
)


def wrong_runs(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shaded = answer.view(SHADED)
    for position, line in zip(_margin(puzzle), puzzle.grid.lines):
        runs = bytes(map(shaded.__contains__, line)).split(b"\0")
        if tuple(map(len, filter(None, runs))) != puzzle["numbers"].get(position, ()):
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
    clues=[
        ClueLayer(
            "numbers",
            Place.OUTSIDE,
            looks.numbers,
            _lists,
            where=_margin,
            relaid=above_and_left("numbers"),
            legal=domains.lists(domains.numbers(1)),
        )
    ],
    answer=[stock.shading()],
    departures=[
        Departure(
            "On a board of one column, puzz.link holds every row to the column's numbers.",
            we_reject=["line-runs"],
            we_accept=["exNoMatch"],
            where=lambda puzzle, _: puzzle.board.width == 1,
        ),
    ],
)
