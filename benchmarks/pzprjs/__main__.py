"""Compare genres with pzprjs: both must read the same puzzles, and accept the same answers."""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random
from textwrap import indent

from benchmarks.cases import add_genre_arguments, genre_cases
from benchmarks.pzprjs.candidates import Candidates
from benchmarks.pzprjs.comparison import Comparison
from benchmarks.pzprjs.oracle import Oracle
from cspuz.genre import Genre
from cspuz.genre.registry import find_genre, genre_ids
from cspuz.testing.boards import as_read
from urlcodecs import Puzzle, decode
from urlcodecs.puzzle import Spelling

_PUBLISHED_PUZZLES = 4
_PUBLISHED_CELLS = 64


def _published(shared: Path, genre: Genre, seed: int) -> list[Puzzle]:
    """A few small puzzles of the corpus, which have shapes that random boards seldom do."""
    puzzles = [decode(case["url"]).puzzle for case in genre_cases(shared, genre.id)]
    small = [
        read
        for puzzle in puzzles
        if len(puzzle.board.cells) <= _PUBLISHED_CELLS
        and (read := as_read(genre, replace(puzzle, spelling=Spelling())))
    ]
    return Random(seed).sample(small, min(_PUBLISHED_PUZZLES, len(small)))


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {what}" for what, count in counts.items())


def _print(comparison: Comparison, examples: int) -> None:
    print(f"{comparison.genre.id}: {_listed(comparison.counts)}")
    print(f"  broken alone: {_listed(comparison.broken_alone)}")
    for why, count in comparison.departed.items():
        print(f"  on purpose, {count} times: {why}")
    for kind, texts in comparison.disagreements.items():
        print(f"  DISAGREE, {len(texts)} times: {kind}")
        for text in sorted(texts, key=len)[:examples]:
            print(indent("\n".join(part.replace("\n", "/") for part in text.split("\n\n")), "    "))
    sys.stdout.flush()


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.pzprjs", description=__doc__)
    add_genre_arguments(parser)
    parser.add_argument("--pzprjs", type=Path, required=True, metavar="DIR", help="a built robx/pzprjs")
    parser.add_argument("--boards", type=int, default=250, help="random boards a genre (default: 250)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--examples", type=int, default=2, help="shown of each disagreement (default: 2)")
    arguments = parser.parse_args()
    oracle = Oracle(arguments.shared / "tools" / "pzpr-oracle.js", arguments.pzprjs)
    total: Counter[str] = Counter()
    for genre in map(find_genre, arguments.genres or genre_ids()):
        if not (genre.format.url and genre.format.file and oracle.has(genre.format.url.name)):
            print(f"{genre.id}: skipped, since pzprjs lacks it")
            total["skipped"] += 1
            continue
        published = _published(arguments.shared, genre, arguments.seed)
        comparison = Comparison(genre, oracle)
        comparison.run(Candidates(genre, arguments.seed).draw(arguments.boards, published))
        _print(comparison, arguments.examples)
        disagreements = sum(map(len, comparison.disagreements.values()))
        total.update(genres=1, **comparison.counts, disagreements=disagreements)
    print(f"total: {_listed(total)}")
    return 1 if total["disagreements"] else 0


if __name__ == "__main__":
    sys.exit(main())
