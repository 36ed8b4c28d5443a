"""Take every speed figure, one process at a time, and save them as JSON for `benchmarks.report`."""

from __future__ import annotations

import argparse
import json
import os
import platform
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from importlib.metadata import version
from pathlib import Path

import cspuz
from benchmarks import ratios
from benchmarks.cases import Record, add_genre_arguments, chosen_genres
from benchmarks.processes import BUILD, in_fresh_process
from benchmarks.speed import drafts, everyday, rival, scaling, startup, survey
from benchmarks.speed.genre_sets import CLASSICS
from benchmarks.speed.scoreboard import all_targets
from benchmarks.speed.targets import outliers, time_taken, timed_out, with_baseline

PARTS = ("ratios", "everyday", "hard", "sparse", "startup", "cpsat", "puzzlekit", "scaling", "drafts")
RESULTS = BUILD / "speed.json"
_SOME_GENRES_ONLY = {"sparse": ["nurikabe"], "startup": CLASSICS.genres, "puzzlekit": list(rival.READERS)}


def _machine() -> str:
    processors = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text(encoding="utf-8"))
    gigabytes = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return (
        f"{processors[0] if processors else platform.machine()}, {os.cpu_count()} cores, {gigabytes:.0f} GB,"
        f" {platform.system()}; Python {platform.python_version()}, python-sat {version('python-sat')},"
        f" ortools {version('ortools')}"
    )


def _measure(part: str, genre: str, arguments: argparse.Namespace) -> list[Record]:
    shared, factor, cutoff = arguments.shared.resolve(), arguments.factor, arguments.cutoff
    parts: dict[str, Callable[[], list[Record]]] = {
        "ratios": lambda: in_fresh_process(survey.measure, genre, shared, factor, cutoff),
        "everyday": lambda: in_fresh_process(everyday.measure, genre, shared, factor),
        "hard": lambda: in_fresh_process(everyday.measure_hard, genre, shared),
        "sparse": lambda: in_fresh_process(survey.measure_sparse, genre),
        "startup": lambda: startup.measure(genre, shared),
        # In this process, since importing OR-Tools for each genre would take longer than its puzzles.
        "cpsat": lambda: survey.measure_cpsat(genre, shared, factor, cutoff),
        "puzzlekit": lambda: rival.measure(genre, shared, rival.python_of(arguments.puzzlekit), cutoff),
        "scaling": lambda: in_fresh_process(scaling.measure, genre, cutoff),
        "drafts": lambda: in_fresh_process(drafts.measure, genre, shared, cutoff),
    }
    return parts[part]()


def _describe(part: str, genre: str, records: list[Record]) -> Iterator[str]:
    if part == "drafts":
        yield from drafts.describe(genre, records)
    elif part == "scaling":
        yield from scaling.describe(genre, records)
    elif part == "hard":
        slow = [
            f"{r['kind']}:{r['line']} {r['verdict']} {r['seconds']:.1f} s"
            for r in records
            if r["seconds"] > 1
        ]
        yield f"{genre:20} {len(records) - len(slow)} within 1 s; {', '.join(slow)}"
    elif compared := with_baseline(records):
        yield ratios.describe(genre, compared)
    else:
        times = [time_taken(record) for record in records if record["seconds"]]
        yield f"{genre:20} {', '.join(times[-5:])}"
    if part == "ratios":
        for record in {record["line"]: record for record in outliers(records) + timed_out(records)}.values():
            yield f"    line {record['line']}: {time_taken(record)} {record['url'][:160]}"


def _updated(saved: Record, part: str, genre: str, arguments: argparse.Namespace) -> Record:
    """The part's results with this genre measured again. A failure is listed, and the run goes on."""
    records = [record for record in saved.get("records", []) if record["genre"] != genre]
    failed = [name for name in saved.get("failed", []) if name != genre]
    try:
        taken = _measure(part, genre, arguments)
    except (subprocess.CalledProcessError, cspuz.Error, SystemExit) as error:
        print(f"{genre:20} FAILED: {error}", flush=True)
        taken, failed = [], [*failed, genre]
    for line in _describe(part, genre, taken) if taken else ():
        print(line, flush=True)
    settings = {"machine": _machine(), "factor": arguments.factor, "cutoff": arguments.cutoff}
    return settings | {"records": records + taken, "failed": failed}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.suite", description=__doc__)
    add_genre_arguments(parser)
    parser.add_argument("--only", choices=PARTS, action="append", help="take just this part (repeatable)")
    parser.add_argument("--json", type=Path, default=RESULTS, help="what is not taken again stays in it")
    parser.add_argument("--factor", type=float, help="this machine's speed factor (default: measure it)")
    parser.add_argument(
        "--cutoff", type=float, default=2.0, help="seconds, wherever no baseline asks for 10 (default: 2)"
    )
    parser.add_argument(
        "--puzzlekit", type=Path, default=BUILD / "puzzlekit", help="its virtual environment, made if missing"
    )
    arguments = parser.parse_args()
    genres = chosen_genres(arguments)
    arguments.factor = arguments.factor or ratios.machine_factor(arguments.shared)
    results = json.loads(arguments.json.read_text(encoding="utf-8")) if arguments.json.exists() else {}
    arguments.json.parent.mkdir(parents=True, exist_ok=True)
    for part in arguments.only or PARTS:
        print(f"== {part}", flush=True)
        start = time.monotonic()
        for genre in genres:
            if genre in _SOME_GENRES_ONLY.get(part, genres):
                results[part] = _updated(results.get(part, {}), part, genre, arguments)
                arguments.json.write_text(json.dumps(results), encoding="utf-8")
        print(f"== {part} took {time.monotonic() - start:.0f} s", flush=True)
    print(*all_targets(results), f"saved in {arguments.json}", sep="\n")
    return any(saved["failed"] for saved in results.values())


if __name__ == "__main__":
    sys.exit(main())
