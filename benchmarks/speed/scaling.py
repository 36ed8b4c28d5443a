"""How the time and memory of building a model grow, per cell, with the board."""

from __future__ import annotations

import gc
import tracemalloc
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations

import cspuz
from benchmarks.boards import blank_board, tiled_board
from benchmarks.cases import Record
from benchmarks.processes import cpu_timed, peak_megabytes
from cspuz.engine.search import Search
from cspuz.genre.definition import Genre
from cspuz.genre.model import Model
from cspuz.genre.registry import find_genre
from cspuz.limits.collector import paused_collector
from cspuz.limits.deadline import Deadline
from urlcodecs import Puzzle, encode_url

SIDES = (10, 32, 100)
LINEAR_GROWTH = 3.0
"""The cost per cell may grow this much. A cost per cell that follows the side would grow 10 times."""
NOT_LOCAL = frozenset(
    {"hidato", "hitori", "kropki", "kropki-pairs", "letter-weights", "nonogram", "skyscrapers"}
    | {"starbattle", "sudoku", "tents"}
)
"""Genres with a rule about each whole row, or with values that grow with the board."""
_NO_REPEATS = frozenset({"hidato", "kropki-pairs", "skyscrapers", "sudoku"})
"""Copies of their examples repeat a number, and a model that sees this at once builds nothing."""
_TRACED_CELLS = 2000
_REPEAT_SECONDS = 0.1


def _build(genre: Genre, puzzle: Puzzle) -> int:
    """The model with all that is encoded before the first solve, on a board with no tables yet."""
    with paused_collector:
        model = Model(genre, replace(puzzle, board=type(puzzle.board)(*puzzle.board.size)))
        Search(model.formula).backend._read_wholes(Deadline())
        size = model.formula.size()
        model._discard()
    return size


def _traced_megabytes(genre: Genre, puzzle: Puzzle) -> float:
    # This empties the interpreter's free lists, whose objects would be reused unseen.
    gc.collect()
    tracemalloc.start()
    _build(genre, puzzle)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def _cost(genre: Genre, puzzle: Puzzle, cutoff: float) -> Record:
    gc.collect()
    build, cells, before = partial(_build, genre, puzzle), len(puzzle.board.cells), peak_megabytes()
    size, seconds = cpu_timed(build, cutoff)
    megabytes = peak_megabytes() - before
    if seconds < _REPEAT_SECONDS:
        seconds = min(seconds, *[cpu_timed(build, cutoff)[1] for _ in range(2)])
        # A small model fits in memory that the process holds already, so its allocations are traced.
        if cells <= _TRACED_CELLS:
            megabytes = _traced_megabytes(genre, puzzle)
    return {"cells": cells, "finished": size is not None, "seconds": seconds, "megabytes": megabytes}


def measure(name: str, cutoff: float) -> list[Record]:
    """One record for each side that the genre allows, up to the first that is cut off."""
    genre = find_genre(name)
    cspuz.check(genre.example)
    tiles = name not in _NO_REPEATS and tiled_board(genre, SIDES[0])
    kind, make = ("tiled", tiled_board) if tiles else ("blank", blank_board)
    records = []
    for side in SIDES:
        # Sudoku has only some sides.
        if puzzle := next(filter(None, (make(genre, near) for near in range(side, side - 5, -1))), None):
            url = encode_url(puzzle, genre.format) if side < SIDES[-1] else None
            records.append(
                {"genre": name, "kind": kind, "side": side, "url": url} | _cost(genre, puzzle, cutoff)
            )
            if not records[-1]["finished"]:
                break
    return records


def growth(records: list[Record], cost: str) -> float:
    """The most that the cost per cell grows from a board to a larger one. After a cut-off, a lower bound."""
    per_cell = [record[cost] / record["cells"] for record in records if record[cost] > 0]
    return float(max((large / small for small, large in combinations(per_cell, 2)), default=1))


def verdict(records: list[Record]) -> str:
    if max(growth(records, "seconds"), growth(records, "megabytes")) > LINEAR_GROWTH:
        return "not linear"
    if not all(record["finished"] for record in records):
        return "cut off"
    return "linear" if len(records) > 1 else "no such boards"


def describe(name: str, records: list[Record]) -> Iterator[str]:
    costs = "  ".join(
        f"{record['side']}: {'' if record['finished'] else '>'}"
        f"{record['seconds'] / record['cells'] * 1e6:.0f} us"
        f" {record['megabytes'] / record['cells'] * 1e3:.1f} kB"
        for record in records
    )
    yield f"{name:20} {verdict(records):11} {records[0]['kind'] if records else ''}  per cell at {costs}"
    if verdict(records) in ("not linear", "cut off") and name not in NOT_LOCAL:
        yield f"    {records[0]['url']}"
