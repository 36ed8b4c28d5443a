"""Plant answers on variations of the corpus's puzzles, which are larger than the soak's boards."""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from random import Random

from benchmarks.cases import add_genre_arguments, chosen_genres, genre_cases
from cspuz.genre.registry import find_genre
from cspuz.testing import plant
from urlcodecs import decode


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.planting", description=__doc__)
    add_genre_arguments(parser)
    parser.add_argument("--puzzles", type=int, default=10, help="puzzles a genre (default: 10)")
    parser.add_argument("--steps", type=int, default=20, help="variations of each (default: 20)")
    parser.add_argument("--cells", type=int, default=150, help="the largest board (default: 150)")
    parser.add_argument("--timeout", type=float, default=5, help="seconds a variation (default: 5)")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    total: Counter[str] = Counter()
    for name in chosen_genres(arguments):
        cases = genre_cases(arguments.shared, name)
        puzzles = [decode(case["url"]).puzzle for case in cases if case["verdict"] != "none"]
        puzzles = [puzzle for puzzle in puzzles if len(puzzle.board.cells) <= arguments.cells]
        Random(arguments.seed).shuffle(puzzles)
        puzzles.sort(key=lambda puzzle: len(puzzle.board.cells) <= 36)
        report = plant(
            find_genre(name), puzzles[: arguments.puzzles], arguments.steps, arguments.seed, arguments.timeout
        )
        print(f"{name}: {dict(report.counts)}", *report.faults, sep="\n  FAULT ", flush=True)
        total += report.counts + Counter(faults=len(report.faults))
    print(f"total: {dict(total)}")
    return 1 if total["faults"] else 0


if __name__ == "__main__":
    sys.exit(main())
