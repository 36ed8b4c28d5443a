"""The setter's tools in CPU seconds: `python -m benchmarks.setter generate|diagnose [GENRE...]`.

`generate` makes puzzles of each genre's usual size and compares them with the published ones. `diagnose` gets
a sample of the corpus's drafts that have no answer or several. Every URL is checked again; a wrong one fails.
"""

from __future__ import annotations

import argparse
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import cspuz
from benchmarks.cases import add_corpus_arguments, genre_cases, read_cases
from benchmarks.resemblance import resemblance
from cspuz.drawing import to_png
from cspuz.genre.registry import find_genre, genre_ids
from cspuz.results import Fix, GenerateResult
from urlcodecs import Puzzle, decode

_USUAL_CELLS = range(25, 330)


def everyday(arguments: argparse.Namespace) -> list[dict[str, Any]]:
    return read_cases(arguments.shared / "corpus" / "everyday" / "puzzles.jsonl")


def published(name: str, arguments: argparse.Namespace) -> list[Puzzle]:
    cases = [case for case in genre_cases(arguments.shared, name) if case.get("kind") == "published"]
    cases += [case for case in everyday(arguments) if case["genre"] == name]
    puzzles = (decode(case["url"], lenient=True).puzzle for case in cases)
    return [puzzle for puzzle in puzzles if len(puzzle.board.cells) in _USUAL_CELLS]


def usual_size(name: str, puzzles: list[Puzzle]) -> tuple[int, int]:
    """10x10 if one is published, else the commonest size that is no larger, else that of the example."""
    sizes = Counter((one.board.height, one.board.width) for one in puzzles if len(one.board.cells) <= 100)
    example = decode(find_genre(name).example).puzzle.board
    return (
        (10, 10)
        if (10, 10) in sizes
        else max(sizes, key=sizes.__getitem__, default=(example.height, example.width))
    )


def measure_generate(names: list[str], arguments: argparse.Namespace) -> None:
    options = {name: getattr(arguments, name) for name in ("backend", "timeout", "difficulty", "symmetry")}
    medians, shown = {}, []
    for name in names:
        theirs, seconds, made = published(name, arguments), [], list[GenerateResult]()
        height, width = usual_size(name, theirs)
        for seed in range(arguments.count or 5):
            started = time.process_time()
            try:
                made.append(cspuz.generate(name, (height, width), seed=seed, **options))
                seconds.append(time.process_time() - started)
            except (cspuz.OutOfTime, cspuz.InputError):
                seconds.append(float("inf"))
        if wrong := [result.url for result in made if cspuz.check(result.url).verdict != "unique"]:
            raise SystemExit(f"{wrong[0]} is not unique")
        medians[name], ours = median(seconds), [result.puzzle for result in made]
        look = resemblance(find_genre(name), ours, theirs) if ours and theirs else ""
        print(
            f"{name:20}{width:>3}x{height:<3}{len(made)}/{len(seconds)}{medians[name]:6.1f} s  {look}",
            flush=True,
        )
        shown += [result._scene(caption=name) for result in made[:1]]
    for limit in (3, arguments.timeout):
        print(f"{sum(one <= limit for one in medians.values())} of {len(names)} genres within {limit:g} s")
    if arguments.sheet:
        arguments.sheet.write_bytes(to_png(shown))


class _Found(Exception):
    pass


def _stop_at_a_fix(fix: Fix) -> None:
    if fix.kind == "fix":
        raise _Found(fix.url)


def measure_diagnose(names: list[str], arguments: argparse.Namespace) -> None:
    cases = [case for name in names for case in genre_cases(arguments.shared, name)]
    drafts = sorted(case["url"] for case in cases if case["verdict"] in ("multiple", "none"))
    drafts, seconds = Random(0).sample(drafts, min(arguments.count or 200, len(drafts))), []
    for url in drafts:
        started = time.process_time()
        try:
            cspuz.diagnose(url, on_fix=_stop_at_a_fix, backend=arguments.backend, timeout=arguments.timeout)
            print(f"no fix: {url}", flush=True)
        except _Found as found:
            seconds.append(time.process_time() - started)
            if cspuz.check(str(found)).verdict != "unique":
                raise SystemExit(f"the fix {found} is not unique") from None
    print(f"{sum(one <= 5 for one in seconds)} of {len(drafts)} drafts got a fix within 5 s")
    print(f"median {median(seconds or [0]):.2f} s to the first fix")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", choices=("generate", "diagnose"))
    add_corpus_arguments(parser)
    parser.add_argument("--everyday", action="store_true", help="only the genres that people post most")
    parser.add_argument("--count", type=int, help="puzzles for each genre (5), or drafts in all (200)")
    parser.add_argument("--difficulty")
    parser.add_argument("--symmetry")
    parser.add_argument("--sheet", type=Path, metavar="FILE.png", help="draw one puzzle of each genre")
    parser.add_argument("--timeout", type=float, default=30)
    arguments = parser.parse_args()
    posted = sorted({case["genre"] for case in everyday(arguments)})
    names = arguments.genres or (posted if arguments.everyday else list(genre_ids()))
    (measure_generate if arguments.tool == "generate" else measure_diagnose)(names, arguments)


if __name__ == "__main__":
    main()
