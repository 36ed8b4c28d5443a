"""The corpus check's puzzles with variant rules."""

from __future__ import annotations

import argparse
import time
from collections.abc import Iterator

import cspuz
from benchmarks.cases import Case, read_cases, time_limit, verdict_faults
from cspuz.genre.registry import genre_ids

_PROMPT_SECONDS = 1.0
_SLOWEST_SHOWN = 3


def _faults(case: Case, arguments: argparse.Namespace, times: list[tuple[float, int]]) -> Iterator[str]:
    started = time.perf_counter()
    result = cspuz.check(
        case["url"], rules=case["rules"], backend=arguments.backend, timeout=time_limit(case, arguments)
    )
    times.append((time.perf_counter() - started, case["line"]))
    yield from verdict_faults(case, result.verdict)
    if cspuz.check(result.url, timeout=0).puzzle != result.puzzle:
        yield f"written back as {result.url}"


def check_variants(arguments: argparse.Namespace) -> tuple[int, int]:
    """Prints each fault and the times, and returns how many cases passed and failed."""
    cases = read_cases(arguments.shared / "corpus" / "variants" / "puzzles.jsonl")
    wanted = [case for case in cases if case["genre"] in (arguments.genres or [case["genre"]])]
    ours = [case for case in wanted if case["genre"] in genre_ids()]
    times: list[tuple[float, int]] = []
    failed = 0
    for case in ours:
        try:
            faults = list(_faults(case, arguments, times))
        except cspuz.Error as error:
            faults = [f"{type(error).__name__}: {error}"]
        if faults:
            failed += 1
            where = f"variants/puzzles.jsonl:{case['line']}"
            print(
                f"{where}: {'; '.join(faults)}\n  {' '.join(case['rules'])}  {case['url'][:160]}", flush=True
            )
    if ours:
        prompt = sum(seconds <= _PROMPT_SECONDS for seconds, _ in times)
        slowest = [f"line {line} {seconds:.1f} s" for seconds, line in sorted(times)[::-1][:_SLOWEST_SHOWN]]
        print(
            f"variants: {len(ours)} checked, {failed} failed, {len(wanted) - len(ours)} skipped for "
            f"genres that we lack; {prompt / len(ours):.1%} within {_PROMPT_SECONDS:g} s; "
            f"slowest: {', '.join(slowest) or 'none'}"
        )
    return len(ours) - failed, failed
