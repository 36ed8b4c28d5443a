"""Soak genres on random small boards, comparing each model with brute force through its checker."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable
from functools import partial
from random import Random

from cspuz.genre import Genre
from cspuz.genre.registry import find_genre, genre_ids
from cspuz.testing.soak import soak
from cspuz.testing.swapping import soak_cuts
from cspuz.testing.variants import pairs, singles


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m cspuz.testing", description=__doc__)
    parser.add_argument("genres", nargs="*", help="genre ids (default: all)")
    parser.add_argument("--boards", type=int, default=1000, help="boards a genre (default: 1000)")
    parser.add_argument(
        "--glances", type=int, default=0, help="after each board, so many more get the cheapest comparison"
    )
    parser.add_argument("--cuts", action="store_true", help="instead, test that no cut loses an answer")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rules", nargs="*", help="under each of these rules that fits (default: all)")
    parser.add_argument("--pairs", type=int, help="under so many random pairs of one of those and any other")
    arguments = parser.parse_args()
    run = soak_cuts if arguments.cuts else partial(soak, glances=arguments.glances)
    total: Counter[str] = Counter()
    failed = 0
    for name in arguments.genres or genre_ids():
        for genre in _versions(find_genre(name), arguments):
            report = run(genre, arguments.boards, arguments.seed)
            label = " ".join([name, *genre.variant_rules])
            print(f"{label}: {_listed(report.counts)}", *report.faults, sep="\n  FAULT ", flush=True)
            total += report.counts
            failed += len(report.faults)
    print(f"total: {_listed(total)}; {failed} faults")
    return 1 if failed else 0


def _versions(genre: Genre, arguments: argparse.Namespace) -> Iterable[Genre]:
    if arguments.pairs:
        return pairs(genre, arguments.pairs, Random(f"{genre.id} {arguments.seed}"), arguments.rules or ())
    return [genre] if arguments.rules is None else singles(genre, arguments.rules)


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {what}" for what, count in sorted(counts.items()))


if __name__ == "__main__":
    sys.exit(main())
