"""Soak genres on random small boards, comparing each model with brute force through its checker."""

import argparse
import sys
from collections import Counter

from cspuz.genre.registry import find_genre, genre_ids
from cspuz.testing.soak import soak


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m cspuz.testing", description=__doc__)
    parser.add_argument("genres", nargs="*", help="genre ids (default: all)")
    parser.add_argument("--boards", type=int, default=1000, help="boards a genre (default: 1000)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--dropping", action="store_true", help="soak each genre less each rule that can go")
    arguments = parser.parse_args()
    total: Counter[str] = Counter()
    failed = 0
    for name in arguments.genres or genre_ids():
        genre = find_genre(name)
        lesser = {f"{name} drop={rule}": genre.without(rule) for rule in genre.droppable()}
        for label, soaked in (lesser if arguments.dropping else {name: genre}).items():
            report = soak(soaked, arguments.boards, arguments.seed)
            print(f"{label}: {_listed(report.counts)}", *report.faults, sep="\n  FAULT ", flush=True)
            total += report.counts
            failed += len(report.faults)
    print(f"total: {_listed(total)}; {failed} faults")
    return 1 if failed else 0


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {what}" for what, count in sorted(counts.items()))


if __name__ == "__main__":
    sys.exit(main())
