"""`check` on unfinished puzzles: a third of the clues removed, a third hidden, and a blank board."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median

import cspuz
from benchmarks.boards import blank_board
from benchmarks.cases import Record, genre_cases
from benchmarks.processes import cpu_timed
from cspuz.genre.definition import Genre
from cspuz.genre.layers import ClueLayer
from cspuz.genre.places import Place
from cspuz.genre.registry import find_genre
from cspuz.testing.boards import as_read
from urlcodecs import Puzzle, decode, encode_url

PUZZLES_A_GENRE = 5
SIDE = 10
KINDS = {
    "removed": "a third of the clues removed",
    "hidden": "a third hidden as `?`",
    "blank": "a blank board",
}
_ATTEMPTS = 20


def full_puzzles(genre: str, shared: Path) -> list[Puzzle]:
    """Unique ones nearest to the side wanted, published ones first."""
    ranked = [
        (abs(len(puzzle.board.cells) - SIDE**2), case["kind"] != "published", case["line"], puzzle)
        for case in genre_cases(shared, genre)
        if case["verdict"] == "unique"
        for puzzle in [decode(case["url"]).puzzle]
    ]
    return [rank[-1] for rank in sorted(ranked)[:PUZZLES_A_GENRE]]


def _clue_layers(genre: Genre, puzzle: Puzzle) -> list[ClueLayer]:
    """Those that can be loosened; in a genre without any, such as one of rooms alone, all on the board."""
    present = [layer for layer in genre.clues if puzzle[layer.name] and layer.place is not Place.ITEM]
    return [layer for layer in present if layer.loosen] or present


def _third_changed(genre: Genre, puzzle: Puzzle, random: Random, hide: bool) -> Puzzle | None:
    clues = [
        (layer, *clue) for layer in _clue_layers(genre, puzzle) for clue in sorted(puzzle[layer.name].items())
    ]
    for _ in range(_ATTEMPTS):
        draft = puzzle
        for layer, position, value in random.sample(clues, -(-len(clues) // 3)):
            draft = draft.with_clue(
                layer.name, position, layer.loosen(value) if hide and layer.loosen else None
            )
        if accepted := as_read(genre, draft):
            return accepted
    return None


def _third_of_values_removed(genre: Genre, puzzle: Puzzle, random: Random) -> Puzzle | None:
    """For clues that must come in pairs, so that removing them one by one makes a faulty puzzle."""
    clues = dict(puzzle.clues)
    for layer in _clue_layers(genre, puzzle):
        values = sorted(set(puzzle[layer.name].values()), key=repr)
        gone = random.sample(values, -(-len(values) // 3))
        clues[layer.name] = {at: value for at, value in puzzle[layer.name].items() if value not in gone}
    return as_read(genre, replace(puzzle, clues=clues))


def drafts_of(genre: Genre, puzzle: Puzzle, seed: int) -> Iterator[tuple[str, Puzzle]]:
    """The same third of the clues removed and, where the genre has a weaker clue such as `?`, hidden."""
    removed = _third_changed(genre, puzzle, Random(seed), hide=False)
    removed = removed or _third_of_values_removed(genre, puzzle, Random(seed))
    hidden = _third_changed(genre, puzzle, Random(seed), hide=True)
    if removed and removed != puzzle:
        yield "removed", removed
    if hidden and hidden not in (removed, puzzle):
        yield "hidden", hidden


def _checked(genre: Genre, puzzle: Puzzle, cutoff: float) -> Record:
    url = encode_url(puzzle, genre.format)
    verdict: str
    try:
        result, seconds = cpu_timed(lambda: cspuz.check(url), cutoff)
        verdict = result.verdict if result else "unknown"
    except cspuz.InternalError as error:
        verdict, seconds = f"error: {error}", cutoff
    cells = len(puzzle.board.cells)
    return {"genre": genre.id, "url": url, "cells": cells, "verdict": verdict, "seconds": seconds}


def measure(name: str, shared: Path, cutoff: float) -> list[Record]:
    """Each draft, with the time of its full puzzle (for a blank board, their median) as `full`."""
    genre = find_genre(name)
    cspuz.check(genre.example)
    records, full_times = [], []
    for seed, puzzle in enumerate(full_puzzles(name, shared)):
        # The better of two, or tables built on first use would flatter the drafts that follow.
        full_times.append(min(_checked(genre, puzzle, cutoff)["seconds"] for _ in range(2)))
        for kind, draft in drafts_of(genre, puzzle, seed):
            records.append(_checked(genre, draft, cutoff) | {"kind": kind, "full": full_times[-1]})
    # Sudoku has no board of side 10.
    if full_times and (blank := blank_board(genre, SIDE) or blank_board(genre, SIDE - 1)):
        records.append(_checked(genre, blank, cutoff) | {"kind": "blank", "full": median(full_times)})
    return records


def slowdown(records: list[Record]) -> float:
    return float(median(record["seconds"] / record["full"] for record in records))


def hangs(record: Record) -> bool:
    """An internal error counts too: neither gives a verdict."""
    return record["verdict"] not in ("unique", "multiple", "none")


def describe(name: str, records: list[Record]) -> Iterator[str]:
    kinds = {record["kind"]: [r for r in records if r["kind"] == record["kind"]] for record in records}
    yield f"{name:20} " + "  ".join(f"{kind} x{slowdown(some):.1f}" for kind, some in kinds.items())
    for record in records:
        if hangs(record) or (record["seconds"] > 0.1 and slowdown([record]) > 3):
            took = (
                "HANGS"
                if record["verdict"] == "unknown"
                else f"{record['seconds']:.2f} s {record['verdict']}"
            )
            yield f"    {record['kind']}: {took} (full {record['full']:.3f} s) {record['url']}"
