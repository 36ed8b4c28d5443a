"""The setter's tools on published puzzles, in CPU seconds: `python -m benchmarks.setter [GENRE...]`.

`diagnose` gets unique puzzles with one clue removed or mistyped, `hint` walks the whole path of the intact
ones, and each generator makes a few puzzles. Every URL offered is checked again; a wrong one fails the run.
"""

from __future__ import annotations

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median
from typing import Any, TypeVar

import cspuz
from benchmarks.cases import add_corpus_arguments, chosen_genres, genre_cases
from cspuz.api.inputs import read
from cspuz.genre.definition import Genre
from cspuz.genre.registry import find_genre
from cspuz.testing.boards import as_read
from cspuz.workbench.entries import clues_of
from urlcodecs import UNKNOWN, Puzzle

_T = TypeVar("_T")
TOOLS = ("diagnose", "hint", "generate")


def timed(seconds: list[float], call: Callable[[], _T]) -> _T:
    started = time.process_time()
    try:
        return call()
    finally:
        seconds.append(time.process_time() - started)


def spread(seconds: list[float]) -> str:
    return f"median {median(seconds):.2f} s, worst {max(seconds):.2f} s" if seconds else "no case"


def published(genre: Genre, arguments: argparse.Namespace) -> list[Puzzle]:
    """The unique puzzles whose area is nearest to that of the size asked for, and within a half of it."""
    cases = genre_cases(arguments.shared, genre.id)
    puzzles = [read(case["url"]).puzzle for case in cases if case.get("verdict") == "unique"]
    area = arguments.side**2
    misfits = [(abs(len(puzzle.board.cells) - area), index) for index, puzzle in enumerate(puzzles)]
    nearest = min(misfits, default=(0, 0))[0]
    chosen = [puzzles[index] for misfit, index in misfits if misfit == nearest <= area / 2]
    return chosen[: arguments.count]


def damaged(genre: Genre, puzzle: Puzzle, random: Random) -> Iterator[Puzzle]:
    """The puzzle with a clue removed, then with one mistyped, such that it is no longer unique."""
    for mistype in (False, True):
        clues = clues_of(genre, puzzle)
        for clue in random.sample(clues, len(clues)):
            layer = next(layer for layer in genre.clues if layer.name == clue.layer)
            others = [v for v in layer.choices(puzzle, clue.position)[:12] if v not in (clue.value, UNKNOWN)]
            if mistype and not others:
                continue
            value = random.choice(others) if mistype else None
            draft = as_read(genre, puzzle.with_clue(clue.layer, clue.position, value))
            if draft and cspuz.check(draft, timeout=5).verdict in ("multiple", "none"):
                yield draft
                break


def measure_diagnose(genre: Genre, arguments: argparse.Namespace, options: dict[str, Any]) -> str:
    seconds: list[float] = []
    fixed = restored = 0
    for number, puzzle in enumerate(published(genre, arguments)):
        for draft in damaged(genre, puzzle, Random(number)):
            result = timed(seconds, partial(cspuz.diagnose, draft, **options))
            checks = [cspuz.check(fix.url) for fix in result.fixes]
            if any(check.verdict != "unique" for check in checks):
                raise SystemExit(f"a fix for {result.url} is not unique")
            fixed += bool(checks)
            restored += any(check.puzzle == puzzle for check in checks)
    return f"{fixed} of {len(seconds)} fixed, {restored} with the original among the fixes; {spread(seconds)}"


def measure_hint(genre: Genre, arguments: argparse.Namespace, options: dict[str, Any]) -> str:
    seconds: list[float] = []
    levels: Counter[str] = Counter()
    for puzzle in published(genre, arguments):
        result = timed(seconds, partial(cspuz.hint, puzzle, all=True, **options))
        if result.complete and (result.marks,) != cspuz.check(puzzle).answers:
            raise SystemExit(f"the path for {result.url} does not end at its answer")
        levels[result.difficulty or "out of time"] += 1
    return f"{dict(levels)}; {spread(seconds)}"


def measure_generate(genre: Genre, arguments: argparse.Namespace, options: dict[str, Any]) -> str:
    if not genre.recipe:
        return "no generator"
    seconds: list[float] = []
    side, made = 9 if genre.id == "sudoku" else arguments.side, 0
    for seed in range(arguments.count):
        call = partial(cspuz.generate, genre.id, (side, side), seed=seed, symmetric=arguments.symmetric)
        try:
            url = timed(seconds, partial(call, **options)).url
        except (cspuz.OutOfTime, cspuz.InputError):
            continue
        if cspuz.check(url).verdict != "unique":
            raise SystemExit(f"{url} is not unique")
        made += 1
    return f"{made} of {len(seconds)} made; {spread(seconds)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_corpus_arguments(parser)
    parser.add_argument("--tool", choices=TOOLS, action="append", help="default: all three")
    parser.add_argument("--side", type=int, default=10, help="of the boards (default: 10)")
    parser.add_argument("--count", type=int, default=10, help="puzzles for each genre (default: 10)")
    parser.add_argument("--symmetric", action="store_true", help="generate symmetric clues")
    parser.add_argument("--timeout", type=float, default=60)
    arguments = parser.parse_args()
    measures = dict(zip(TOOLS, (measure_diagnose, measure_hint, measure_generate)))
    options = {"backend": arguments.backend, "timeout": arguments.timeout}
    for name in chosen_genres(arguments):
        for tool in arguments.tool or TOOLS:
            print(f"{name:20}{tool:10}{measures[tool](find_genre(name), arguments, options)}", flush=True)


if __name__ == "__main__":
    main()
