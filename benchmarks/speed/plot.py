"""The speed page's plot: each genre's ratio, over those of its puzzles."""

from __future__ import annotations

from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

from benchmarks.cases import Record, by_genre
from benchmarks.speed.targets import overall_ratio, with_baseline

_FASTER, _SLOWER, _PUZZLE = "#0072b2", "#d55e00", "#b0b0b0"


def draw(records: list[Record], path: Path) -> None:
    genres = sorted(by_genre(with_baseline(records)).items(), key=lambda item: -overall_ratio(item[1]))
    means = [overall_ratio(own) for _, own in genres]
    puzzles = [(record["ratio"], row) for row, (_, own) in enumerate(genres) for record in own]
    figure = Figure(figsize=(8, 1.6 + 0.17 * len(genres)), layout="constrained")
    axes = figure.subplots()
    axes.plot(*zip(*puzzles), ".", color=_PUZZLE, markersize=4, label="a puzzle")
    for colour, label, faster in ((_FASTER, "a genre, faster", True), (_SLOWER, "a genre, slower", False)):
        if rows := [row for row, mean in enumerate(means) if (mean <= 1) == faster]:
            axes.plot([means[row] for row in rows], rows, "o", color=colour, label=label)
    overall = overall_ratio(records)
    axes.axvline(1, color="black", linewidth=1, label="cspuz_core")
    axes.axvline(overall, color=_FASTER, linewidth=1, linestyle="--", label=f"overall, {overall:.2f}")
    axes.set(xscale="log", xlabel="Time to check, over cspuz_core's (left is faster)", ylim=(-1, len(genres)))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.set_yticks(range(len(genres)), [name for name, _ in genres], fontsize=8)
    axes.tick_params(axis="x", which="both", top=True)
    axes.tick_params(axis="x", labeltop=True)
    axes.grid(color="#ececec")
    figure.legend(loc="outside upper center", ncols=5, frameon=False, fontsize=9)
    # Text stays text, and the same data gives the same file.
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "cspuz"}):
        figure.savefig(path, metadata={"Date": None})
