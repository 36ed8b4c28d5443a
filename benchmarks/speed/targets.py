"""The targets for ratios and time-outs, and how the measurements stand against them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from statistics import geometric_mean, median
from typing import NamedTuple

from benchmarks.cases import Record, by_genre
from benchmarks.speed.genre_sets import FIRST, GENRE_SETS

CUTOFF_SECONDS = 10.0
PHASES = ("decode", "model", "solve", "check")


class Target(NamedTuple):
    name: str
    goal: str
    measured: str
    met: bool

    def __str__(self) -> str:
        return f"{'met   ' if self.met else 'MISSED'} {self.name} ({self.goal}): {self.measured}"


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.{0 if seconds >= 0.1 else 1}f} ms"


def time_taken(record: Record) -> str:
    return "cut off" if record["seconds"] >= CUTOFF_SECONDS else duration(record["seconds"])


def named(count: str, genres: Iterable[str]) -> str:
    """The count, followed by the genres that it concerns."""
    names = ", ".join(sorted(set(genres)))
    return f"{count}: {names}" if names else count


def with_baseline(records: list[Record]) -> list[Record]:
    return [record for record in records if "ratio" in record]


def middle(records: list[Record], key: str) -> float:
    return float(median([record[key] for record in records if key in record] or [0]))


def overall_ratio(records: list[Record]) -> float:
    """The geometric mean over the genres of each genre's geometric mean."""
    genres = by_genre(with_baseline(records)).values()
    return geometric_mean(geometric_mean(record["ratio"] for record in genre) for genre in genres)


def genre_limit(records: list[Record]) -> float:
    return 1.0 if records[0]["genre"] in FIRST.genres and middle(records, "baseline") >= 0.005 else 2.0


def outliers(records: list[Record]) -> list[Record]:
    """The puzzles that take over 10 times their baseline and over 0.2 s, the worst first."""
    slow = [r for r in with_baseline(records) if r["seconds"] > max(10 * r["baseline"], 0.2)]
    return sorted(slow, key=lambda record: -record["ratio"])


def timed_out(records: list[Record]) -> list[Record]:
    return [record for record in records if record["seconds"] >= CUTOFF_SECONDS]


def _mean_target(name: str, limit: float, records: list[Record]) -> Target:
    mean, count = overall_ratio(records), len(by_genre(records))
    measured = f"{mean:.3f} over {count} genres" if count > 1 else f"{mean:.3f}"
    return Target(name, f"at most {limit}", measured, mean <= limit)


def _count_target(
    name: str, goal: str, faulty: list[Record], among: list[Record], allowed: float = 0
) -> Target:
    measured = named(f"{len(faulty)} of {len(among)}", by_genre(faulty))
    return Target(name, goal, measured, len(faulty) <= allowed)


def ratio_targets(everything: list[Record]) -> Iterator[Target]:
    if not (records := with_baseline(everything)):
        return
    yield _mean_target("Overall ratio", 0.33, records)
    for group in GENRE_SETS:
        if some := [record for record in records if record["genre"] in group.genres]:
            yield _mean_target(f"Ratio of {group.name}", group.limit, some)
    if later := [record for record in records if record["genre"] not in FIRST.genres]:
        yield _mean_target("Ratio of the later genres", 0.3, later)
    genres = by_genre(records)
    over = [
        f"{name} {overall_ratio(some):.2f}"
        for name, some in genres.items()
        if overall_ratio(some) > genre_limit(some)
    ]
    goal = "at most 2; 1 for a genre of 0.1.0 whose median baseline is 5 ms or more"
    yield Target("Each genre's ratio", goal, named(f"{len(over)} of {len(genres)} over", over), not over)
    yield _count_target(
        "Puzzles over both 10 times their baseline and 0.2 s", "none", outliers(records), records
    )
    finished = [record for record in records if record["baseline"] < CUTOFF_SECONDS]
    yield _count_target(
        "Over 10 s, of those that the baseline finishes", "none", timed_out(finished), finished
    )
    rest = [record for record in records if record["baseline"] >= CUTOFF_SECONDS]
    name = "Over 10 s, of those that the baseline does not finish"
    yield _count_target(name, "at most a third", timed_out(rest), rest, len(rest) / 3)
