"""Reading the corpus: one JSON object a line, in a file per genre."""

from __future__ import annotations

import argparse
import json
from pathlib import Path
from typing import Any

from benchmarks.disputed import right_verdict
from cspuz.genre.registry import genre_ids
from urlcodecs import decode

Case = dict[str, Any]
Record = dict[str, Any]
"""One measurement, as it is saved in JSON."""

DEFAULT_SHARED = Path(__file__).resolve().parents[2] / "shared"
_QUICK_PRESUMED_SECONDS = 5


def add_genre_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("genres", nargs="*", help="genre ids (default: all)")
    parser.add_argument("--shared", type=Path, default=DEFAULT_SHARED, help="the folder that holds corpus/")


def add_corpus_arguments(parser: argparse.ArgumentParser) -> None:
    add_genre_arguments(parser)
    parser.add_argument("--backend", default="auto")


def read_cases(path: Path) -> list[Case]:
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return [json.loads(line) | {"line": number} for number, line in enumerate(lines, 1) if line.strip()]


def genre_cases(shared: Path, genre: str) -> list[Case]:
    cases = read_cases(shared / "corpus" / f"{genre}.jsonl")
    return [case | {"verdict": right_verdict(case["url"], case["verdict"])} for case in cases]


def cell_count(case: Case) -> int:
    return len(decode(case["url"]).puzzle.board.cells)


def by_genre(records: list[Record]) -> dict[str, list[Record]]:
    groups: dict[str, list[Record]] = {}
    for record in records:
        groups.setdefault(record["genre"], []).append(record)
    return dict(sorted(groups.items()))


def chosen_genres(arguments: argparse.Namespace) -> list[str]:
    """Those asked for that both we and the corpus have. Prints the others."""
    in_corpus = {path.stem for path in (arguments.shared / "corpus").glob("*.jsonl")}
    wanted = arguments.genres or sorted(in_corpus)
    chosen = [genre for genre in wanted if genre in in_corpus and genre in genre_ids()]
    if skipped := [genre for genre in wanted if genre not in chosen]:
        print("skipped:", " ".join(skipped))
    if not chosen:
        raise SystemExit(f"no genre to run under {arguments.shared}")
    return chosen


def time_limit(case: Case, arguments: argparse.Namespace) -> float:
    """A quick run does not wait long for a puzzle that may have no verdict."""
    limit: float = arguments.timeout
    return min(limit, _QUICK_PRESUMED_SECONDS) if arguments.quick and case["verdict"] == "presumed" else limit


def verdict_faults(case: Case, verdict: str) -> list[str]:
    """A `presumed` puzzle was published and confirmed by no solver, so only `none` contradicts it."""
    if case["verdict"] == "presumed" and verdict in ("multiple", "unknown"):
        print(f"note: a presumed {case['genre']} is {verdict}: {case['url'][:160]}", flush=True)
    elif verdict != ("unique" if case["verdict"] == "presumed" else case["verdict"]):
        return [f"{verdict}, not {case['verdict']}"]
    return []
