"""Proof that a URL or a file lost nothing of the puzzle that it was written from."""

from __future__ import annotations

from collections.abc import Mapping

from urlcodecs.errors import InputError
from urlcodecs.geometry import is_edge
from urlcodecs.puzzle import Layer, Marks, Puzzle, position_name


def require_same_clues(puzzle: Puzzle, reread: Mapping[str, Layer], form: str) -> None:
    """Refuses a text that does not read back as the puzzle that it was written from."""
    for name in sorted({*puzzle.clues, *reread}):
        meant, kept = puzzle[name], reread.get(name, {})
        if meant != kept:
            position = next(
                p for p in (*meant, *kept) if (p in meant, meant.get(p)) != (p in kept, kept.get(p))
            )
            clue = f"the {name} {meant[position]!r}" if position in meant else f"a board with no {name}"
            raise InputError(f"a {puzzle.genre} {form} cannot hold {clue} at {position_name(position)}")


def require_every_answer_layer(puzzle: Puzzle, marks: Marks, reread: Marks) -> None:
    """Refuses a file that has no place for one of the answer's layers. What the clues show needs none."""
    for name, layer in marks.items():
        if reread.get(name):
            continue
        for position in (position for position, value in layer.items() if value and value != "empty"):
            cells = position if is_edge(position) else ()
            bounded = any(cell in puzzle["hole"] or cell not in puzzle.board for cell in cells)
            if not bounded and not any(position in clues for clues in puzzle.clues.values()):
                raise InputError(
                    f"a {puzzle.genre} file cannot hold the answer's {name!r} at {position_name(position)}"
                )


def require_known_flags(puzzle: Puzzle, known: str, form: str) -> None:
    if lost := puzzle.flags.difference(known):
        raise InputError(f"a {puzzle.genre} {form} cannot hold the flag {min(lost)!r}")
