"""Times the count of the 6x10 pentomino tilings against the PyPI package xcover, and two divisions.

    pip install xcover
    python -m benchmarks.tilings

Both sides run warm in this process, and both keep the X pentomino to one place of each symmetric set, which
is the reduction that `tile` makes by itself. Our time is the whole call; xcover's omits building its rows.
"""

from __future__ import annotations

import argparse
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from itertools import product

from cspuz.polyomino import PENTOMINOES, divide, tile

HEIGHT, WIDTH = 10, 6
DISTINCT = 2339
GOAL = 5


def xcover_rows() -> list[list[str]]:
    """A row for each placement. No place of the X is symmetric here, so a quarter of them is kept."""
    rows = []
    for name, piece in PENTOMINOES.items():
        for shape in piece.orientations():
            tops, lefts = HEIGHT - shape.height + 1, WIDTH - shape.width + 1
            if name == "X":
                tops, lefts = tops // 2, lefts // 2
            for top, left in product(range(tops), range(lefts)):
                rows.append([name, *(f"{y},{x}" for y, x in shape.at(top, left))])
    return rows


def best_cpu_seconds(count: Callable[[], int | None], expected: int, runs: int) -> float:
    """The best of some runs, after one that compiles and fills the import cache."""
    times = []
    for _ in range(runs + 1):
        started = time.process_time()
        found = count()
        times.append(time.process_time() - started)
        if found != expected:
            sys.exit(f"wrong count: {found}, not {expected}")
    return min(times[1:])


def division_total(board: str, parts: int) -> int | None:
    return divide(board, parts, count=True).total


def hexomino_tilings() -> int:
    frame = [(y, x) for y, x in product(range(15), repeat=2) if abs(y - 7) > 1 or abs(x - 7) > 2]
    return tile(frame, "hexominoes").found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runs", type=int, default=3, help="timed runs of each count (default: 3)")
    runs = max(1, parser.parse_args().runs)
    try:
        covers = import_module("xcover").covers
    except ImportError:
        sys.exit("this benchmark needs xcover: pip install xcover")

    rows = xcover_rows()
    ours = best_cpu_seconds(lambda: tile(f"{WIDTH}x{HEIGHT}", count=True).distinct, DISTINCT, runs)
    theirs = best_cpu_seconds(lambda: sum(1 for _ in covers(rows)), DISTINCT, runs)
    print(f"6x10 pentominoes, cspuz   {ours:7.3f} s")
    print(f"6x10 pentominoes, xcover  {theirs:7.3f} s")
    print(f"cspuz is {theirs / ours:.1f} times as fast (the goal is {GOAL})")
    for board, parts, total in (("6x6", 4, 139), ("6x6", 2, 1018), ("8x8", 4, 2545)):
        seconds = best_cpu_seconds(partial(division_total, board, parts), total, runs)
        print(f"{board} into {parts} parts          {seconds:7.3f} s")
    print(f"one of 35 hexominoes      {best_cpu_seconds(hexomino_tilings, 1, runs):7.3f} s")
    return 0 if theirs >= GOAL * ours else 1


if __name__ == "__main__":
    sys.exit(main())
