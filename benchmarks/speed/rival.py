"""The PyPI package puzzlekit on shared genres, in an environment of its own. It stops at the first answer."""

from __future__ import annotations

import json
import subprocess
import venv
from collections.abc import Callable
from pathlib import Path

from benchmarks.cases import Record
from benchmarks.ratios import timed_cases
from cspuz.genre.judging import as_meant, violations
from cspuz.genre.registry import find_genre
from urlcodecs import UNKNOWN, Direction, Puzzle, decode
from urlcodecs.puzzle import Marks

REQUIREMENT = "puzzlekit==0.3.4"
PUZZLES_A_GENRE = 5
MAX_CELLS = 400

Rows = list[list[str]]
_COMPASS = dict(zip("nswe", Direction))
_SYMBOLS = {"white": "w", "black": "b"}


def _cells_showing(symbol: str, layer: str) -> Callable[[Puzzle, Rows], Marks]:
    return lambda puzzle, rows: {layer: {(y, x): rows[y][x] == symbol for y, x in puzzle.board.cells}}


def _numbers(puzzle: Puzzle, rows: Rows) -> Marks:
    return {"number": {(y, x): int(rows[y][x]) for y, x in puzzle.board.cells}}


def _walls(puzzle: Puzzle, rows: Rows) -> Marks:
    return {"wall": {(a, b): rows[a[0]][a[1]] != rows[b[0]][b[1]] for a, b in puzzle.board.edges}}


def _lines(puzzle: Puzzle, rows: Rows) -> Marks:
    cells = puzzle.board.cells
    return {"line": {_COMPASS[way].edge((y, x)): True for y, x in cells for way in rows[y][x].strip("-")}}


READERS: dict[str, Callable[[Puzzle, Rows], Marks]] = {
    "akari": _cells_showing("o", "bulb"),
    "hitori": _cells_showing("x", "shaded"),
    "masyu": _lines,
    "nurikabe": _cells_showing("x", "shaded"),
    "shikaku": _walls,
    "sudoku": _numbers,
}
"""For each shared genre, how puzzlekit's answer becomes our marks."""


def python_of(environment: Path) -> Path:
    """The environment's Python. If the folder does not exist, it is made and puzzlekit is installed."""
    python = environment / "bin" / "python"
    if not environment.exists():
        venv.create(environment, with_pip=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", REQUIREMENT], check=True)
    return python


def _grid(puzzle: Puzzle) -> Rows:
    (clues,) = puzzle.clues.values()
    symbols = _SYMBOLS | {UNKNOWN: "x" if puzzle.genre == "akari" else "?"}
    return [
        [symbols.get(clue := clues.get(cell, "-"), str(clue)) for cell in row] for row in puzzle.board.rows
    ]


def _outcome(puzzle: Puzzle, result: Record) -> str:
    if result.get("refused"):
        return "refused"
    if result["answer"] is None:
        return "not found"
    genre = find_genre(puzzle.genre)
    answer = as_meant(genre, puzzle, READERS[genre.id](puzzle, result["answer"]))
    return "wrong" if any(violations(genre, puzzle, answer)) else "right"


def measure(genre: str, shared: Path, python: Path, cutoff: float) -> list[Record]:
    """Its time on the genre's first published puzzles, and what our checker says of its answers."""
    chosen = [
        (case, puzzle)
        for case in timed_cases(shared, genre)
        for puzzle in [decode(case["url"]).puzzle]
        if case["kind"] == "published" and not puzzle.flags and len(puzzle.board.cells) <= MAX_CELLS
    ][:PUZZLES_A_GENRE]
    grids = [(genre, _grid(puzzle)) for _, puzzle in chosen]
    # The first is solved twice, to warm the process.
    job = json.dumps({"cutoff": cutoff, "puzzles": grids[:1] + grids})
    worker = Path(__file__).with_name("puzzlekit_worker.py")
    reply = json.loads(subprocess.check_output([python, "-I", worker], input=job, text=True))
    return [
        {"genre": genre, "line": case["line"], "version": reply["version"], "seconds": result.get("seconds")}
        | {"outcome": _outcome(puzzle, result)}
        for (case, puzzle), result in zip(chosen, reply["results"][1:])
    ]
