"""The two ends of the corpus: the puzzles that people post every day, and the slow tail."""

from __future__ import annotations

import time
from collections.abc import Iterator
from pathlib import Path

import cspuz
from benchmarks import ratios
from benchmarks.cases import Case, Record, by_genre, read_cases
from benchmarks.processes import cpu_timed
from benchmarks.speed.targets import CUTOFF_SECONDS, Target, named, overall_ratio, with_baseline
from cspuz.genre.registry import find_genre

HARD_KINDS = {"published": 60.0, "drafts": CUTOFF_SECONDS}
"""The files of hard puzzles, and the CPU seconds at which each is cut off."""
_QUICK_DRAFT_SECONDS = 3


def _cases(path: Path, genre: str) -> list[Case]:
    return [case for case in read_cases(path) if case["genre"] == genre]


def measure(genre: str, shared: Path, factor: float) -> list[Record]:
    cases = [case | {"verdict": "unique"} for case in _cases(shared / "corpus/everyday/puzzles.jsonl", genre)]
    cspuz.check(find_genre(genre).example)
    return [
        ratios.timed(case, "auto", time.perf_counter, factor) for case in cases if ratios.is_measured(case)
    ]


def measure_hard(genre: str, shared: Path) -> list[Record]:
    cspuz.check(find_genre(genre).example)
    return [
        _hard_record(case, kind)
        for kind in HARD_KINDS
        for case in _cases(shared / "corpus" / "hard" / f"{kind}.jsonl", genre)
    ]


def _hard_record(case: Case, kind: str) -> Record:
    result, seconds = cpu_timed(lambda: cspuz.check(case["url"]), HARD_KINDS[kind])
    verdict = result.verdict if result else "unknown"
    return {
        "genre": case["genre"],
        "line": case["line"],
        "kind": kind,
        "seconds": seconds,
        "verdict": verdict,
    }


def unsettled(records: list[Record], kind: str, seconds: float) -> list[Record]:
    """Those of this kind that had no verdict after so long."""
    own = [record for record in records if record["kind"] == kind]
    return [record for record in own if record["verdict"] == "unknown" or record["seconds"] > seconds]


def targets(records: list[Record]) -> Iterator[Target]:
    if genres := by_genre(with_baseline(records)):
        mean = overall_ratio(records)
        yield Target("Everyday ratio", "at most 0.3", f"{mean:.3f} over {len(genres)} genres", mean <= 0.3)
        over = [f"{name} {overall_ratio(own):.2f}" for name, own in genres.items() if overall_ratio(own) > 1]
        measured = named(f"{len(over)} of {len(genres)} over", over)
        yield Target("Each genre's everyday ratio", "at most 1.0", measured, not over)


def hard_targets(records: list[Record]) -> Iterator[Target]:
    drafts = sum(record["kind"] == "drafts" for record in records)
    for name, kind, seconds, allowed in (
        ("Hard published puzzles", "published", CUTOFF_SECONDS, 10),
        ("Hard published puzzles", "published", HARD_KINDS["published"], 4),
        ("Hard drafts", "drafts", _QUICK_DRAFT_SECONDS, drafts // 20),
        ("Hard drafts", "drafts", CUTOFF_SECONDS, 0),
    ):
        if count := sum(record["kind"] == kind for record in records):
            slow = unsettled(records, kind, seconds)
            measured = named(f"{len(slow)} of {count}", by_genre(slow))
            goal = f"at most {allowed}" if allowed else "none"
            yield Target(f"{name} with no verdict in {seconds:g} s", goal, measured, len(slow) <= allowed)
