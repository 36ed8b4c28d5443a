"""Time `check` against the corpus's recorded cspuz_core times, scaled to this machine."""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from statistics import geometric_mean

import cspuz
from benchmarks.cases import Case, Record, add_corpus_arguments, cell_count, chosen_genres, genre_cases
from benchmarks.speed.targets import CUTOFF_SECONDS, PHASES, middle, ratio_targets
from cspuz.genre.judging import violations
from cspuz.genre.model import Model
from cspuz.genre.registry import find_genre
from cspuz.genre.solving import PuzzleSearch
from cspuz.limits.collector import paused_collector
from urlcodecs import decode

MIN_CELLS = 36


def ratio(seconds: float, baseline: float) -> float:
    return (seconds + 0.001) / (baseline + 0.001)


def is_measured(case: Case) -> bool:
    return case["verdict"] in ("unique", "solvable") and cell_count(case) >= MIN_CELLS


def timed_cases(shared: Path, genre: str) -> list[Case]:
    cases = genre_cases(shared, genre)
    return [case for case in cases if "baseline_s" in case and is_measured(case)]


def machine_factor(shared: Path) -> float:
    return float(subprocess.check_output([sys.executable, shared / "tools" / "machine-speed"]))


def scaled_baseline(case: Case, factor: float) -> float:
    return (
        CUTOFF_SECONDS if case.get("baseline_timeout") else min(case["baseline_s"] * factor, CUTOFF_SECONDS)
    )


def timed(
    case: Case, backend: str, clock: Callable[[], float], factor: float, cutoff: float = CUTOFF_SECONDS
) -> Record:
    """The time of `check`, and its ratio if there is a baseline. Any time-out counts as the full cut-off."""
    start = clock()
    result = cspuz.check(case["url"], backend=backend, timeout=cutoff)
    seconds = clock() - start
    verdict = result.verdict
    if verdict == "none" or (verdict == "multiple" and case["verdict"] == "unique"):
        raise SystemExit(f"wrong verdict {verdict}: {case['url']}")
    seconds = CUTOFF_SECONDS if verdict == "unknown" else min(seconds, CUTOFF_SECONDS)
    record = {
        "genre": result.genre,
        "line": case["line"],
        "cells": len(result.puzzle.board.cells),
        "seconds": seconds,
    }
    if "baseline_s" not in case:
        return record
    baseline = scaled_baseline(case, factor)
    return record | {"baseline": baseline, "ratio": ratio(seconds, baseline)}


def split(case: Case, record: Record, backend: str, clock: Callable[[], float]) -> dict[str, float]:
    """A separate run, with a clock between the phases. Slow puzzles are not run again."""
    if record["seconds"] >= 1:
        return {}
    with paused_collector:
        start = clock()
        puzzle = decode(case["url"]).puzzle
        decoded = clock()
        model = Model(find_genre(puzzle.genre), puzzle)
        built = clock()
        search = PuzzleSearch(model, backend).search
        found = list(islice(search.solutions(model._answer_keys()), 2))
        solved = clock()
        for true in found:
            list(violations(model.genre, puzzle, model._answer(true)))
        times = (decoded - start, built - decoded, solved - built, clock() - solved)
    return {**dict(zip(PHASES, times)), "rounds": search.rounds, "clauses": model.formula.size()}


def _measure(genre: str, arguments: argparse.Namespace, factor: float) -> list[Record]:
    clock = time.thread_time if arguments.cpu else time.perf_counter
    cspuz.check(find_genre(genre).example, backend=arguments.backend)
    records = []
    for case in timed_cases(arguments.shared, genre):
        if cell_count(case) <= arguments.max_cells:
            record = timed(case, arguments.backend, clock, factor)
            records.append(record | split(case, record, arguments.backend, clock))
    return records


def describe(name: str, records: list[Record]) -> str:
    phases = " ".join(f"{phase} {middle(records, phase) * 1000:.2f}" for phase in PHASES)
    return (
        f"{name:20} ratio {geometric_mean(record['ratio'] for record in records):6.3f}"
        f"  worst {max(record['ratio'] for record in records):6.2f}"
        f"  ms {middle(records, 'seconds') * 1000:7.2f} of {middle(records, 'baseline') * 1000:7.2f}"
        f"  ({phases})  rounds {middle(records, 'rounds'):.0f}  clauses {middle(records, 'clauses'):.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.ratios", description=__doc__)
    add_corpus_arguments(parser)
    parser.add_argument("--factor", type=float, help="this machine's speed factor (default: measure it)")
    parser.add_argument("--cpu", action="store_true", help="count CPU time, for a machine that is not quiet")
    parser.add_argument("--max-cells", type=int, default=sys.maxsize, help="leave out larger puzzles")
    parser.add_argument(
        "--each", action="store_true", help="print every puzzle, not just each genre's medians"
    )
    parser.add_argument("--json", type=Path, help="write every measurement to this file")
    parser.add_argument("--targets", action="store_true", help="also say which targets are met or missed")
    arguments = parser.parse_args()
    factor = arguments.factor or machine_factor(arguments.shared)
    everything, ratios = [], []
    for genre in chosen_genres(arguments):
        if records := _measure(genre, arguments, factor):
            for record in records if arguments.each else ():
                print(describe(f"  :{record['line']} {record['cells']} cells", [record]))
            print(describe(genre, records), flush=True)
            ratios.append(geometric_mean(record["ratio"] for record in records))
            everything += records
    if ratios:
        print(
            f"overall ratio {geometric_mean(ratios):.3f} over {len(ratios)} genres, machine factor {factor}"
        )
        for target in ratio_targets(everything) if arguments.targets else ():
            print(target)
    if arguments.json:
        arguments.json.write_text(json.dumps({"factor": factor, "cases": everything}), encoding="utf-8")


if __name__ == "__main__":
    main()
