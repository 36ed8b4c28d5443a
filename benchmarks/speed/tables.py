"""The generated blocks of the speed page, as Markdown. They name no puzzle: the corpus is others' work."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from benchmarks.cases import Record, by_genre
from benchmarks.speed import drafts, everyday, scaling
from benchmarks.speed.scoreboard import DRAFT_SLOWDOWN, all_targets
from benchmarks.speed.targets import (
    CUTOFF_SECONDS,
    PHASES,
    duration,
    genre_limit,
    middle,
    named,
    outliers,
    overall_ratio,
    time_taken,
    timed_out,
    with_baseline,
)

Results = dict[str, Record]
PLOT = "images/speed.svg"
_WORST_PUZZLES = 15


def _table(heading: str, rows: Iterable[Sequence[object]]) -> str:
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in rows]
    rule = "|---" * (heading.count("|") + 1) + "|"
    return "\n".join([f"| {heading} |", rule, *lines]) if lines else "None."


def _ours(results: Results, others: list[Record]) -> list[Record]:
    """The default backend's records of the same puzzles."""
    wanted = {(record["genre"], record["line"]) for record in others}
    return [record for record in results["ratios"]["records"] if (record["genre"], record["line"]) in wanted]


def _targets(results: Results) -> Iterator[str]:
    rows = [(t.name, t.goal, t.measured, "met" if t.met else "**missed**") for t in all_targets(results)]
    yield _table("Figure | Target | Measured | Result", rows)
    yield f"![Each genre's time over cspuz_core's, on a logarithmic scale]({PLOT})"


def _hardware(results: Results) -> Iterator[str]:
    saved = results["ratios"]
    yield f"{saved['machine']}. The recorded baseline was multiplied by {saved['factor']}."


def _genre_row(name: str, own: list[Record]) -> Sequence[object]:
    compared = with_baseline(own)
    timed = compared or own
    against = (
        (
            f"{overall_ratio(own):.2f}",
            f"{max(r['ratio'] for r in compared):.2f}",
            duration(middle(own, "baseline")),
        )
        if compared
        else ("", "", "")
    )
    peak = max(record["megabytes"] for record in own)
    return name, len(timed), *against, duration(middle(timed, "seconds")), f"{peak:.0f}"


def _genres(results: Results) -> Iterator[str]:
    records = results["ratios"]["records"]
    yield _table(
        "Genre | Puzzles | Ratio | Worst ratio | cspuz_core | cspuz | Peak MB",
        [_genre_row(name, own) for name, own in by_genre(records).items()],
    )
    split = [record for record in records if PHASES[0] in record]
    shares = Counter[str]()
    for record in split:
        shares.update({phase: record[phase] / sum(map(record.__getitem__, PHASES)) for phase in PHASES})
    parts = ", ".join(f"{phase} {shares[phase] / len(split):.0%}" for phase in PHASES)
    yield f"On average, a puzzle's time divides into {parts}."


def _losses(results: Results) -> Iterator[str]:
    records = results["ratios"]["records"]
    genres = sorted(by_genre(with_baseline(records)).items(), key=lambda item: -overall_ratio(item[1]))
    yield "Genres in which cspuz_core is faster:"
    yield _table(
        "Genre | Ratio | Target | cspuz_core, median | cspuz, median",
        [
            (
                name,
                f"{overall_ratio(own):.2f}",
                genre_limit(own),
                duration(middle(own, "baseline")),
                duration(middle(own, "seconds")),
            )
            for name, own in genres
            if overall_ratio(own) > 1
        ],
    )
    yield f"Single puzzles that take over 10 times their baseline and over 0.2 s (at most {_WORST_PUZZLES}):"
    yield _table(
        "Genre | Cells | cspuz_core | cspuz",
        [
            (r["genre"], r["cells"], duration(r["baseline"]), time_taken(r))
            for r in outliers(records)[:_WORST_PUZZLES]
        ],
    )
    yield (
        f"Puzzles that were cut off, at {CUTOFF_SECONDS:g} s or, without a baseline,"
        f" at {results['ratios']['cutoff']:g} s:"
    )
    yield _table(
        "Genre | Cells | cspuz_core",
        [
            (
                r["genre"],
                r["cells"],
                time_taken({"seconds": r["baseline"]}) if "baseline" in r else "no baseline",
            )
            for r in timed_out(records)
        ],
    )


def _everyday(results: Results) -> Iterator[str]:
    yield _table(
        "Genre | Puzzles | Ratio | cspuz_core, median | cspuz, median",
        [
            (
                name,
                len(own),
                f"{overall_ratio(own):.2f}",
                *[duration(middle(own, t)) for t in ("baseline", "seconds")],
            )
            for name, own in by_genre(with_baseline(results["everyday"]["records"])).items()
        ],
    )


def _hard(results: Results) -> Iterator[str]:
    rows, longest = [], everyday.HARD_KINDS["published"]
    for name, own in by_genre(results["hard"]["records"]).items():
        limits = (("published", CUTOFF_SECONDS), ("published", longest), ("drafts", CUTOFF_SECONDS))
        counts = [
            (len(everyday.unsettled(own, kind, limit)), sum(r["kind"] == kind for r in own))
            for kind, limit in limits
        ]
        if any(slow for slow, _ in counts):
            rows.append((name, *[f"{slow} of {count}" if count else "" for slow, count in counts]))
    yield "Hard puzzles that have no verdict after so much CPU time:"
    yield _table(
        f"Genre | Published, {CUTOFF_SECONDS:g} s | Published, {longest:g} s | Drafts, {CUTOFF_SECONDS:g} s",
        rows,
    )


def _cpsat(results: Results) -> Iterator[str]:
    records = results["cpsat"]["records"]
    yield (
        f"On {len(records)} puzzles of {len(by_genre(records))} genres, CP-SAT's overall ratio is"
        f" {overall_ratio(records):.2f} and the default backend's is"
        f" {overall_ratio(_ours(results, records)):.2f}."
        f" Cut off at {results['cpsat']['cutoff']:g} s:"
        f" {named(f'{len(timed_out(records))} puzzles', by_genre(timed_out(records)))}."
    )


def _puzzlekit(results: Results) -> Iterator[str]:
    saved, rows = results["puzzlekit"], []
    for name, own in by_genre(saved["records"]).items():
        tried = [record for record in own if record["outcome"] != "refused"]
        outcomes = ", ".join(f"{count} {what}" for what, count in Counter(r["outcome"] for r in own).items())
        times = [duration(middle(some, "seconds")) if some else "" for some in (tried, _ours(results, tried))]
        rows.append((name, outcomes, *times))
    version = saved["records"][0]["version"]
    yield f"puzzlekit {version}, with a time limit of {saved['cutoff']:g} s. Times are medians."
    yield _table("Genre | puzzlekit's answers | puzzlekit, one answer | cspuz, with uniqueness", rows)


def _scaling(results: Results) -> Iterator[str]:
    genres = by_genre(results["scaling"]["records"])
    others = {name: own for name, own in genres.items() if scaling.verdict(own) != "linear"}
    typical = []
    for side in scaling.SIDES:
        built = [r for own in genres.values() for r in own if r["side"] == side and r["finished"]]
        costs = [{cost: r[cost] / r["cells"] for cost in ("seconds", "megabytes")} for r in built]
        seconds, megabytes = middle(costs, "seconds"), middle(costs, "megabytes")
        typical.append((f"{side}x{side}", len(built), f"{seconds * 1e6:.0f} µs", f"{megabytes * 1e3:.1f} kB"))
    yield _table("Board | Genres built | Median time per cell | Median memory per cell", typical)
    yield (
        f"{len(genres) - len(others)} of {len(genres)} genres are linear. These are the others;"
        f" after a cut-off ({results['scaling']['cutoff']:g} s), the growth is a lower bound:"
    )
    yield _table(
        "Genre | Rules | Board | Result | Growth of time per cell | Growth of memory per cell",
        [
            (
                name,
                "not local" if name in scaling.NOT_LOCAL else "local",
                own[0]["kind"],
                scaling.verdict(own) if own[-1]["finished"] else f"cut off at side {own[-1]['side']}",
                *[f"{scaling.growth(own, cost):.1f}" for cost in ("seconds", "megabytes")],
            )
            for name, own in others.items()
        ],
    )
    if by_genre(results["ratios"]["records"]).keys() - genres.keys():
        yield "The other genres were not measured."


def _drafts(results: Results) -> Iterator[str]:
    rows = []
    for name, own in by_genre(results["drafts"]["records"]).items():
        kinds = [[record for record in own if record["kind"] == kind] for kind in drafts.KINDS]
        hung = sum(map(drafts.hangs, own))
        slowdowns = [f"{drafts.slowdown(some):.1f}" if some else "" for some in kinds]
        if hung or any(drafts.slowdown(some) > DRAFT_SLOWDOWN for some in kinds if some):
            rows.append((name, *slowdowns, f"{hung} of {len(own)}" if hung else ""))
    yield f"The genres with a figure over {DRAFT_SLOWDOWN}, or a draft that was cut off:"
    yield _table(f"Genre | Removed | Hidden | Blank | Cut off at {results['drafts']['cutoff']:g} s", rows)


BLOCKS: dict[str, tuple[str, Callable[[Results], Iterator[str]]]] = {
    "targets": ("ratios", _targets),
    "hardware": ("ratios", _hardware),
    "genres": ("ratios", _genres),
    "losses": ("ratios", _losses),
    "everyday": ("everyday", _everyday),
    "hard": ("hard", _hard),
    "cpsat": ("cpsat", _cpsat),
    "puzzlekit": ("puzzlekit", _puzzlekit),
    "scaling": ("scaling", _scaling),
    "drafts": ("drafts", _drafts),
}
"""By the name in its markers: the part of the suite that a block needs, and its paragraphs."""
