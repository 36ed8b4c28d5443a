"""A genre's whole corpus in one process, for ratios and peak memory; and the lesser runs beside it."""

from __future__ import annotations

import time
from pathlib import Path

import cspuz
from benchmarks import ratios
from benchmarks.cases import Case, Record, cell_count, genre_cases
from benchmarks.processes import peak_megabytes
from benchmarks.speed.targets import CUTOFF_SECONDS
from cspuz.genre.registry import find_genre

CPSAT_PUZZLES_A_GENRE = 3
CPSAT_MAX_CELLS = 100
SPARSE_NURIKABE = "nurikabe/10/10/5ibj4zp7i9j6zz3i8ja"


def measure(genre: str, shared: Path, factor: float, cutoff: float) -> list[Record]:
    """Smallest first, so that the process's peak after a puzzle covers all puzzles up to its size.

    `cutoff` is for the puzzles without a baseline, which count in no ratio.
    """
    cases = genre_cases(shared, genre)
    solvable = [case for case in cases if ratios.is_measured(case)]
    cspuz.check(find_genre(genre).example)
    records: list[tuple[Case, Record]] = []
    for case in sorted(solvable, key=cell_count):
        limit = CUTOFF_SECONDS if "baseline_s" in case else cutoff
        record = ratios.timed(case, "auto", time.perf_counter, factor, limit)
        records.append((case, record | {"url": case["url"], "megabytes": peak_megabytes()}))
    return [record | ratios.split(case, record, "auto", time.perf_counter) for case, record in records]


def measure_cpsat(genre: str, shared: Path, factor: float, cutoff: float) -> list[Record]:
    cases = [case for case in ratios.timed_cases(shared, genre) if cell_count(case) <= CPSAT_MAX_CELLS]
    cspuz.check(find_genre(genre).example, backend="cpsat", timeout=cutoff)
    return [
        ratios.timed(case, "cpsat", time.perf_counter, factor, cutoff)
        for case in cases[:CPSAT_PUZZLES_A_GENRE]
    ]


def measure_sparse(genre: str) -> list[Record]:
    cspuz.check(find_genre(genre).example)
    result = cspuz.check(SPARSE_NURIKABE, timeout=CUTOFF_SECONDS)
    return [{"genre": genre, "verdict": result.verdict, "seconds": result.seconds}]
