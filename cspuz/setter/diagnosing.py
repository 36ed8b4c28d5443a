"""`diagnose`: what to change in a draft."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from cspuz.api.calls import result_fields
from cspuz.api.inputs import Loaded, Source, read
from cspuz.api.named_rules import Rules
from cspuz.api.results import Verdict
from cspuz.errors import InputError, OutOfTime
from cspuz.genre.answers import Answer
from cspuz.genre.definition import Genre
from cspuz.genre.judging import as_meant
from cspuz.genre.turns import Turn
from cspuz.setter.design import SYMMETRIES, Design, Symmetry, axes, own_turns
from cspuz.setter.diagnosis import DiagnoseResult, Fix
from cspuz.setter.examining import Examination
from cspuz.variants.slips import placing_slips
from cspuz.workbench.bench import open_workbench
from urlcodecs.puzzle import Puzzle

DEFAULT_LIMIT = 30


@placing_slips
def diagnose(
    source: Source,
    *,
    rules: Rules = None,
    genre: str | None = None,
    all: bool = False,
    limit: int | None = DEFAULT_LIMIT,
    keep_layout: bool = False,
    symmetry: Symmetry | Literal[True] | None = None,
    answer: Source | None = None,
    on_verdict: Callable[[Verdict], object] | None = None,
    on_fix: Callable[[Fix], object] | None = None,
    backend: str = "auto",
    timeout: float | None = None,
    lenient: bool = False,
) -> DiagnoseResult:
    """The verdict, with up to `limit` changes that give one answer or, if it has one, the needless clues.

    With a limit, unlikely and slow changes are left untried; with None or `all`, each single one is tried.
    With `keep_layout` only values change. Fixes have the `symmetry` (True: the draft's own), and lead to the
    `answer` that a file holds. `on_verdict` and `on_fix` get the verdict, and each of `fixes`, `solvable` and
    `redundant`, once checked.
    """
    limit = None if all else limit
    if limit is not None and limit < 1:
        raise InputError(f"the limit on fixes must be at least 1, not {limit}")
    bench, loaded = open_workbench(source, backend, timeout, lenient, rules, genre)
    puzzle = loaded.puzzle
    turns = _turns(bench.genre, puzzle, symmetry)
    design = Design(bench.genre, puzzle.board, turns, kept=puzzle if keep_layout else None)
    if keep_layout and not design.holds(puzzle):
        raise InputError(
            f"the draft lacks the symmetry {symmetry}, so its layout cannot be kept: ask for one"
        )
    target, drafts = None, []
    if answer is not None:
        intended = read(answer, lenient=lenient, rules=rules, genre=genre)
        target = _target(loaded, intended)
        drafts.append(replace(puzzle, clues=intended.puzzle.clues))
    examination = Examination(bench, puzzle, design, target, drafts, limit, on_fix)
    try:
        examination.run(on_verdict)
        complete = True
    except OutOfTime:
        complete = False
    marked = loaded.marks and any(loaded.marks.values())
    warnings = (
        ("the marks in the input were not used: a diagnosis is about the clues alone",) if marked else ()
    )
    return DiagnoseResult(
        **examination.found, complete=complete, marks_used=False, **result_fields(loaded, warnings)
    )


def _turns(genre: Genre, puzzle: Puzzle, symmetry: Symmetry | Literal[True] | None) -> list[Turn]:
    if not symmetry:
        return []
    if symmetry is not True:
        board = puzzle.board
        return [min(axes(symmetry, board), key=lambda turn: len(Design(genre, board, [turn]).gaps(puzzle)))]
    if own := own_turns(genre, puzzle):
        return own
    raise InputError(f"the draft has no symmetry to keep: name one of {', '.join(SYMMETRIES)}")


def _target(draft: Loaded, loaded: Loaded) -> Answer:
    """The file's own clues may be those of another draft."""
    if not loaded.marks or not any(any(layer.values()) for layer in loaded.marks.values()):
        raise InputError("the answer holds no marks: give a pzprv3 file, a Penpa+ link or JSON that has them")
    if (loaded.genre.id, loaded.puzzle.board) != (draft.genre.id, draft.puzzle.board):
        theirs, ours = (
            f"{one.genre.id} of {one.puzzle.board.width}x{one.puzzle.board.height}" for one in (loaded, draft)
        )
        raise InputError(f"the answer is to a {theirs}, but the draft is a {ours}: give one that fits")
    return as_meant(loaded.genre, loaded.puzzle, loaded.marks)
