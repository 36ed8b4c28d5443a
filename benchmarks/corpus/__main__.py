"""Check verdicts, forced marks, URL round trips, filled boards and awkward cases against the corpus."""

from __future__ import annotations

import argparse
import re
import shlex
import sys
from collections.abc import Callable, Iterator
from random import Random

import cspuz
from benchmarks.cases import (
    Case,
    add_corpus_arguments,
    cell_count,
    chosen_genres,
    genre_cases,
    read_cases,
    time_limit,
    verdict_faults,
)
from benchmarks.corpus.commands import command_faults
from benchmarks.corpus.forced_marks import mismatches
from benchmarks.corpus.penpa import check_penpa
from benchmarks.corpus.variants import check_variants
from cspuz.genre.registry import find_genre
from urlcodecs import Puzzle, decode

_QUICK_BASELINE_SECONDS = 0.5
_QUICK_CASES = 10
_QUICK_CELLS = 900
_QUICK_URL_LENGTH = 100
_BODILESS = re.compile(r"[^?]*\?[^/]+(?:/[^/\d][^/]*)*(?:/\d+){0,3}/?")


def _puzzle_faults(case: Case, arguments: argparse.Namespace) -> Iterator[str]:
    url, verdict = case["url"], case["verdict"]
    options = {"backend": arguments.backend, "timeout": time_limit(case, arguments)}
    if verdict == "solvable":
        solved = cspuz.solve(url, **options)
        if not solved.answers:
            yield solved.summary()
        return
    result = cspuz.check(url, **options)
    if faults := verdict_faults(case, result.verdict):
        yield from faults
        return
    exact = not result.puzzle.spelling.kudamono
    if result.url != url if exact else decode(result.url).puzzle != result.puzzle:
        yield f"written back as {result.url}"
    if "forced" in case and verdict != "none":
        forced = result.answers[0] if verdict == "unique" else cspuz.solve(url, forced=True, **options).forced
        if forced is None:
            yield "out of time for the forced marks"
        else:
            yield from list(mismatches(find_genre(result.genre), result.puzzle, forced, case["forced"]))[:3]


def _prefix_faults(case: Case, arguments: argparse.Namespace) -> Iterator[str]:
    """A URL that was cut short must be refused, unless what is left is all of some puzzle."""
    url = case["url"]
    if arguments.quick and len(url) > _QUICK_URL_LENGTH:
        return
    for length in range(len(url)):
        try:
            puzzle = decode(url[:length]).puzzle
        except cspuz.InputError:
            continue
        if not _is_whole(url[:length], puzzle):
            yield f"its first {length} characters are read as {cspuz.to_url(puzzle)[:160]}"
            return


def _is_whole(text: str, puzzle: Puzzle) -> bool:
    """Whether the text has no body, or all the body that its puzzle is written with."""
    if puzzle.spelling.kudamono:
        # This format lists clues and gives no count, so any whole number of them is a puzzle.
        return decode(cspuz.to_url(puzzle)).puzzle == puzzle
    return bool(_BODILESS.fullmatch(text)) or len(cspuz.to_url(puzzle).rstrip("/")) <= len(text)


def _board_faults(case: Case, arguments: argparse.Namespace) -> Iterator[str]:
    try:
        result = cspuz.verify(case["file"])
    except cspuz.InputError as error:
        # puzz.link blames the answer for a clue that lacks its arrow. To us that puzzle is faulty.
        if case["fault"] == "anNoArrow" and "arrow" in str(error):
            return
        raise
    if result.valid != case["valid"]:
        yield f"expected {case['fault'] or 'valid'}, but: {result.summary()}"


def _awkward_faults(case: Case, arguments: argparse.Namespace) -> Iterator[str]:
    try:
        result = cspuz.check(case["url"], backend=arguments.backend, timeout=arguments.timeout)
    except cspuz.InputError as error:
        if case["expect"] != "error":
            yield f"refused: {error}"
        return
    if result.verdict != case["expect"]:
        yield f"{result.verdict}, not {case['expect']}"
    if bool(result.warnings) != case.get("warns", False):
        yield f"warnings: {result.warnings}"


def _wanted(case: Case, arguments: argparse.Namespace) -> bool:
    cells = cell_count(case)
    heavy = cells > _QUICK_CELLS or case.get("baseline_s", 0) > _QUICK_BASELINE_SECONDS
    return cells <= arguments.max_cells and not (arguments.quick and (heavy or case["verdict"] == "solvable"))


def _sampled(cases: list[Case]) -> list[Case]:
    return Random(0).sample(cases, min(len(cases), _QUICK_CASES))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.corpus", description=__doc__)
    add_corpus_arguments(parser)
    parser.add_argument("--timeout", type=float, default=60, help="seconds a case (default: 60)")
    parser.add_argument("--max-cells", type=int, default=sys.maxsize, help="leave out larger puzzles")
    parser.add_argument(
        "--quick",
        action="store_true",
        help="leave out huge and slow puzzles; unless genres are named, sample",
    )
    parser.add_argument("--commands", action="store_true", help="run only the whole commands")
    parser.add_argument("--variants", action="store_true", help="run only the puzzles with variant rules")
    parser.add_argument("--penpa", action="store_true", help="run only the Penpa+ links")
    arguments = parser.parse_args()
    only_some = arguments.variants or arguments.penpa
    folder = arguments.shared / "corpus"
    awkward = read_cases(folder / "awkward" / "inputs.jsonl")
    passed = failed = 0
    for genre in [] if arguments.commands or only_some else chosen_genres(arguments):
        puzzles = [case for case in genre_cases(arguments.shared, genre) if _wanted(case, arguments)]
        suites: list[tuple[str, list[Case], Callable[[Case, argparse.Namespace], Iterator[str]]]] = [
            (genre, puzzles, _puzzle_faults),
            (genre, puzzles, _prefix_faults),
            (f"boards/{genre}", read_cases(folder / "boards" / f"{genre}.jsonl"), _board_faults),
            ("awkward/inputs", [case for case in awkward if case["genre"] == genre], _awkward_faults),
        ]
        for name, cases, faults_of in suites:
            for case in _sampled(cases) if arguments.quick and not arguments.genres else cases:
                try:
                    faults = list(faults_of(case, arguments))
                except cspuz.Error as error:
                    faults = [f"{type(error).__name__}: {error}"]
                passed, failed = passed + (not faults), failed + bool(faults)
                if faults:
                    print(
                        f"{name}.jsonl:{case['line']}: {'; '.join(faults)}\n  {case['url'][:160]}", flush=True
                    )
    for case in [] if arguments.genres or only_some else read_cases(folder / "awkward" / "commands.jsonl"):
        faults = list(command_faults(case, arguments.backend, arguments.timeout))
        passed, failed = passed + (not faults), failed + bool(faults)
        if faults:
            print(
                f"awkward/commands.jsonl:{case['line']}: {faults[0]}\n  {shlex.join(case['args'])[:160]}",
                flush=True,
            )
    for suite, is_chosen in ((check_variants, arguments.variants), (check_penpa, arguments.penpa)):
        if is_chosen or not (arguments.commands or only_some):
            right, wrong = suite(arguments)
            passed, failed = passed + right, failed + wrong
    print(f"corpus: {passed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
