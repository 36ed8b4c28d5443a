"""Take each tool across the genres, and print where one fails or runs out of CPU time."""

from __future__ import annotations

import argparse
import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import cspuz
from benchmarks.boards import blank_board
from benchmarks.cases import add_genre_arguments
from benchmarks.editor import shortfall
from benchmarks.processes import ROOT, cpu_timed
from benchmarks.speed import drafts
from cspuz.genre import Genre
from cspuz.genre.registry import find_genre, genre_ids
from urlcodecs import Puzzle, decode, encode_url

_CUTOFF = 10.0
_RECORD = ROOT / "docs" / "missing_tools.json"


def _drafts(genre: Genre, puzzle: Puzzle) -> Iterator[str]:
    return (encode_url(draft, genre.format) for _, draft in drafts.drafts_of(genre, puzzle, 0))


def _diagnose(genre: Genre) -> str | None:
    for url in (genre.example, *_drafts(genre, decode(genre.example).puzzle)):
        for fix in cspuz.diagnose(url, limit=1, timeout=None).fixes:
            if cspuz.check(fix.url).verdict != "unique":
                return f"the fix {fix.url} is not unique"
    return None


def _hint(genre: Genre) -> str | None:
    path = cspuz.hint(genre.example, all=True)
    return None if path.marks == cspuz.check(genre.example).answers[0] else "the path misses the answer"


def _rate(genre: Genre) -> str | None:
    return None if cspuz.rate(genre.example).difficulty else "no difficulty"


def _generate(genre: Genre) -> str | None:
    board = decode(genre.example).puzzle.board
    made = cspuz.generate(genre.id, (board.height, board.width), seed=1, jobs=1)
    return None if cspuz.check(made.url).verdict == "unique" else f"{made.url} is not unique"


def _book(genre: Genre) -> str | None:
    return None if cspuz.book([genre.example], jobs=1).puzzles == 1 else "the puzzle is missing"


def _penpa(genre: Genre) -> str | None:
    return None if cspuz.verify(cspuz.solve(genre.example).to_penpa()).valid else "the answer is lost"


def _draft(shared: Path, genre: Genre) -> str | None:
    """A blank 10x10, and the published puzzle nearest that size with fewer clues."""
    blank = blank_board(genre, drafts.SIDE)
    urls = [url for full in drafts.full_puzzles(genre.id, shared)[:1] for url in _drafts(genre, full)]
    for url in urls + ([encode_url(blank, genre.format)] if blank else []):
        if cspuz.check(url).verdict == "unknown":
            return f"no verdict on {url}"
    return None


def _outcome(tool: Callable[[Genre], str | None], genre: Genre) -> tuple[str, float]:
    try:
        fault, seconds = cpu_timed(lambda: tool(genre) or "", _CUTOFF)
    except Exception as error:
        return f"{type(error).__name__}: {error}", 0
    return "out of time" if fault is None or seconds >= _CUTOFF else fault, seconds


def main() -> int:
    tools = {"diagnose": _diagnose, "hint": _hint, "rate": _rate, "generate": _generate, "book": _book}
    tools |= {"penpa": _penpa, "editor": lambda genre: shortfall(genre.id)}
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tools", description=__doc__)
    add_genre_arguments(parser)
    parser.add_argument("--only", action="append", choices=[*tools, "drafts"], help="repeatable")
    parser.add_argument("--record", action="store_true", help=f"update docs/{_RECORD.name}")
    arguments = parser.parse_args()
    tools["drafts"] = partial(_draft, arguments.shared)
    names, served = arguments.genres or genre_ids(), Counter[str]()
    missing = {label: set(own) for label, own in json.loads(_RECORD.read_bytes()).items()}
    for name in names:
        for label in arguments.only or tools:
            fault, seconds = _outcome(tools[label], find_genre(name))
            served[label] += not fault
            lacking = missing.setdefault(label, set())
            if fault:
                lacking.add(name)
            else:
                lacking.discard(name)
            if fault or seconds > _CUTOFF / 4:
                print(f"{name} {label}: {fault or 'slow'} ({seconds:.1f} s)", flush=True)
    print(", ".join(f"{label} {count} of {len(names)}" for label, count in served.items()))
    if arguments.record:
        lines = [f'  "{label}": {json.dumps(sorted(own))}' for label, own in missing.items()]
        _RECORD.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    return int(min(served.values()) < len(names))


if __name__ == "__main__":
    sys.exit(main())
