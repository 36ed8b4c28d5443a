"""The corpus check's Penpa+ links. A misread one fails, and so does a file of which too few are read."""

from __future__ import annotations

import argparse
from collections import Counter
from dataclasses import replace

import cspuz
from benchmarks.cases import Case, read_cases
from benchmarks.disputed import is_false_twin
from cspuz.api.inputs import Loaded, read
from cspuz.genre import Place, looks
from cspuz.genre.registry import genre_ids
from cspuz.penpa.traits import Traits
from urlcodecs import UNKNOWN, Puzzle

_LEAST_SHARE_READ = 0.9


def _meaning(loaded: Loaded) -> Puzzle:
    """Less what only changes its look."""
    puzzle = Traits(loaded.genre).settled(loaded.puzzle)
    clusters = {
        layer.name: {cell: tuple(sorted(clue, key=str)) for cell, clue in puzzle[layer.name].items()}
        for layer in loaded.genre.clues
        if layer.look is looks.numbers and layer.place is Place.CELL
    }
    return replace(
        puzzle, clues={**puzzle.clues, **clusters}, flags=puzzle.flags.intersection(loaded.genre.flags)
    )


def _has_hidden_clue(puzzle: Puzzle) -> bool:
    return any(UNKNOWN in layer.values() for layer in puzzle.clues.values())


def _outcome(case: Case, arguments: argparse.Namespace) -> tuple[str, str]:
    """`read`, `refused`, `misread` or `skipped`, and why."""
    is_variant = case.get("note", "").startswith("variant")
    try:
        twin = read(case["puzzlink"]) if "puzzlink" in case else None
    except cspuz.InputError:
        return "skipped", "its twin is refused"
    if twin and is_false_twin(case["puzzlink"]):
        return "skipped", "its twin is another puzzle"
    if "options" in case:
        return "skipped", "its rule options are not in the link"
    try:
        loaded = read(case["penpa"], genre=case["genre"] if "tagged" in case else None)
    except cspuz.InputError as error:
        return "skipped" if is_variant else "refused", str(error)
    if is_variant:
        return "misread", "it is a variant"
    if twin and _meaning(twin) == _meaning(loaded):
        return "read", ""
    options = {"backend": arguments.backend, "timeout": arguments.timeout}
    result = cspuz.check(loaded.puzzle, **options)
    # Uniqueness is only presumed, and some sources hid a clue to show that `?` can be drawn.
    if result.verdict == "multiple" and not twin and _has_hidden_clue(loaded.puzzle):
        return "read", "it has several answers, and a `?`"
    if result.verdict == "multiple" and twin and _has_hidden_clue(twin.puzzle):
        ours, theirs = (cspuz.solve(one.puzzle, forced=True, **options).forced for one in (loaded, twin))
        if ours == theirs:
            return "read", ""
    if result.verdict != "unique":
        return "misread", f"{result.verdict}, as {result.url[:160]}"
    # An import drops a little, such as the arrow of a `?`.
    if twin and cspuz.check(twin.puzzle, **options).answers != result.answers:
        return "misread", f"its twin has another answer than {result.url[:160]}"
    return "read", ""


def check_penpa(arguments: argparse.Namespace) -> tuple[int, int]:
    """Prints each link that is not read, and the shares, and returns how many cases passed and failed."""
    passed = failed = 0
    wanted = set(genre_ids()).intersection(arguments.genres or genre_ids())
    for name in ("penpa/pairs.jsonl", "penpa/drawn.jsonl"):
        counts: Counter[str] = Counter()
        for case in read_cases(arguments.shared / "corpus" / name):
            if case["genre"] in wanted:
                outcome, reason = _outcome(case, arguments)
                counts[outcome] += 1
                if reason and outcome != "skipped":
                    print(f"{name}:{case['line']}: {case['genre']} {outcome}: {reason}", flush=True)
        if tried := counts.total() - counts["skipped"]:
            share = counts["read"] / tried
            print(
                f"{name}: {counts['read']} of {tried} read ({share:.1%}), {counts['refused']} refused, "
                f"{counts['misread']} misread; {counts['skipped']} more are variants or faulty"
            )
            passed += counts["read"]
            failed += counts["misread"] + (share < _LEAST_SHARE_READ and not arguments.genres)
    return passed, failed
