"""Every target that a saved run of the suite has measurements for."""

from __future__ import annotations

from collections.abc import Iterator

from benchmarks.cases import Record, by_genre
from benchmarks.speed import drafts, everyday, scaling
from benchmarks.speed.targets import Target, duration, named, ratio_targets

SMALL_CELLS = 400
DRAFT_SLOWDOWN = 3


def _memory(records: list[Record]) -> Iterator[Target]:
    small = [record for record in records if record["cells"] <= SMALL_CELLS]
    for name, some, limit in ((f"up to {SMALL_CELLS} cells", small, 150), ("on any puzzle", records, 1000)):
        worst = max(some, key=lambda record: record["megabytes"])
        measured = f"{worst['megabytes']:.0f} MB ({worst['genre']}, {worst['cells']} cells)"
        yield Target(f"Peak memory {name}", f"under {limit} MB", measured, worst["megabytes"] < limit)


def _largest_shikaku(records: list[Record]) -> Iterator[Target]:
    if shikaku := by_genre(records).get("shikaku"):
        cells, seconds = max((record["cells"], record["seconds"]) for record in shikaku)
        yield Target(
            "The largest Shikaku", "under 0.1 s", f"{duration(seconds)} ({cells} cells)", seconds < 0.1
        )


def _sparse(records: list[Record]) -> Iterator[Target]:
    (record,) = records
    measured = f"{record['verdict']} after {duration(record['seconds'])}"
    yield Target("A sparse 10x10 Nurikabe", "a verdict within 10 s", measured, record["verdict"] != "unknown")


def _startup(records: list[Record]) -> Iterator[Target]:
    worst = max(records, key=lambda record: record["seconds"] - 2 * record["pysat_seconds"])
    yield Target(
        "The whole `cspuz check` process on a 10x10",
        "at most twice `import pysat.solvers`, plus 100 ms",
        f"{duration(worst['seconds'])} against {duration(worst['pysat_seconds'])}"
        f" ({worst['genre']}, the worst of {len(records)})",
        worst["seconds"] <= 2 * worst["pysat_seconds"] + 0.1,
    )
    worst = max(records, key=lambda record: record["megabytes"])
    measured = f"{worst['megabytes']:.0f} MB against {worst['pysat_megabytes']:.0f} MB"
    yield Target("Peak memory of that process", "under 100 MB", measured, worst["megabytes"] < 100)


def _scaling(records: list[Record]) -> Iterator[Target]:
    local = {name: some for name, some in by_genre(records).items() if name not in scaling.NOT_LOCAL}
    others = [name for name, some in local.items() if scaling.verdict(some) != "linear"]
    measured = named(f"{len(others)} of {len(local)} are not", others)
    yield Target("Model building, in genres with local rules", "linear in cells", measured, not others)


def _drafts(records: list[Record]) -> Iterator[Target]:
    for kind, name in drafts.KINDS.items():
        if some := [record for record in records if record["kind"] == kind]:
            over = [genre for genre, own in by_genre(some).items() if drafts.slowdown(own) > DRAFT_SLOWDOWN]
            yield Target(
                f"Drafts: {name}",
                f"at most {DRAFT_SLOWDOWN} times the full puzzle's time in the median",
                named(f"{drafts.slowdown(some):.2f} times; {len(over)} genres are over on their own", over),
                drafts.slowdown(some) <= DRAFT_SLOWDOWN,
            )
    small = [record for record in records if record["cells"] <= drafts.SIDE**2]
    hung = [record["genre"] for record in small if drafts.hangs(record)]
    yield Target(
        "Drafts up to 10x10 that are cut off", "none", named(f"{len(hung)} of {len(small)}", hung), not hung
    )


def all_targets(results: dict[str, Record]) -> Iterator[Target]:
    for part, saved in results.items():
        if saved["failed"]:
            yield Target(f"Genres that failed in `{part}`", "none", ", ".join(saved["failed"]), False)
    for part, judge in (
        ("everyday", everyday.targets),
        ("ratios", ratio_targets),
        ("hard", everyday.hard_targets),
        ("ratios", _memory),
        ("ratios", _largest_shikaku),
        ("sparse", _sparse),
        ("startup", _startup),
        ("scaling", _scaling),
        ("drafts", _drafts),
    ):
        if records := results.get(part, {}).get("records"):
            yield from judge(records)
