"""Pieces, clues of the layer "box", "circle" or "number", that move along lines or stay where they are."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from cspuz.checking.lines import joined_cells
from cspuz.checking.paths import follow, stray_lines
from cspuz.drawing.figures import Figure
from cspuz.genre import Answer, Drafting, Glyph, Model, Overlay, Place, Rule, View, Violation, puzzle_fact
from cspuz.vocabulary.layers import BoolLayer
from solvers.lines._drawn_lines import LINES
from solvers.lines._random_paths import clear_of
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer, Marks

if TYPE_CHECKING:
    from random import Random


@puzzle_fact
def pieces_of(puzzle: Puzzle) -> Layer:
    return puzzle.clues.get("box") or puzzle.clues.get("circle") or puzzle.clues.get("number", {})


def drawn_tracks(puzzle: Puzzle, marks: Marks) -> dict[Cell, list[Cell]]:
    """For each piece, its cells from where it starts to where its line ends."""
    line, pieces = joined_cells(marks.get("line", {})), pieces_of(puzzle)
    return {cell: follow(line, cell, line[cell][0], pieces) if cell in line else [cell] for cell in pieces}


TRACKS: View[None, dict[Cell, list[Cell]]] = View("tracks", read=drawn_tracks)
RESTING: View[BoolLayer, dict[Cell, Cell]] = View(
    "resting", read=lambda puzzle, answer: {cells[-1]: start for start, cells in answer.view(TRACKS).items()}
)
"""The cells in which a piece ends up. A check also gets where it came from. A genre says how to build it."""


def track_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line, tracks = answer.view(LINES), answer.view(TRACKS)
    for cell, others in line.items():
        if len(others) > (1 if cell in tracks else 2):
            yield Violation("Lines branch or cross, or one runs through a piece.", [cell])
    for start, cells in tracks.items():
        if cells[-1] in tracks and cells[-1] > start:
            yield Violation("A line joins two pieces.", cells)
    yield from stray_lines(line, tracks.values(), "A line belongs to no piece.")


SOME_MOVE = Rule(
    "some-line",
    "At least one piece moves.",
    "少なくとも1つは動かします。",
    constrain=lambda m, puzzle: m.any_of(m.bools("line")),
    check=lambda puzzle, answer: () if answer.view(LINES) else [Violation("No piece moves.")],
)


def ending_on_grey(name: str, text: str, text_ja: str, *, fault: str) -> Rule:
    """Every piece ends up in a cell of the layer "tint"."""

    def constrain(m: Model, puzzle: Puzzle) -> None:
        m.none_of(m.view(RESTING).at([cell for cell in puzzle.board.cells if cell not in puzzle["tint"]]))

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        if astray := answer.view(RESTING).keys() - puzzle["tint"]:
            yield Violation(fault, sorted(astray))

    return Rule(name, text, text_ja, constrain=constrain, check=check)


def retracking(draft: Callable[[Puzzle, list[list[Cell]], Random], Puzzle | None]) -> Drafting:
    """From a way to draft round some tracks that are kept. A draft is varied by keeping the far ones."""

    def varied(puzzle: Puzzle, answer: Marks, spot: Cell, random: Random) -> Puzzle | None:
        return draft(puzzle, clear_of(spot, drawn_tracks(puzzle, answer).values(), random), random)

    return Drafting(lambda blank, _, random: draft(blank, [], random), varied, whole=True)


def _destinations(puzzle: Puzzle, marks: Marks) -> Layer:
    """A line that may yet go on has none."""
    decided = marks.get("line", {})
    ends = [cells[-1] for cells in drawn_tracks(puzzle, marks).values() if cells[-1] not in pieces_of(puzzle)]
    return {end: True for end in ends if all(edge in decided for edge in puzzle.board.edges_of[end])}


_STOP = Figure("stop", ("●", "@"), lambda stamp: stamp.pen.disc(0.2, stamp.ink), under_lines=True)
DESTINATIONS = Overlay(Place.CELL, lambda _: Glyph(shape=_STOP), _destinations, given=False)
