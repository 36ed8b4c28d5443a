"""Answers that have arrows in some cells."""

from urlcodecs.pzprv3 import Mark, Section, Table, shapes
from urlcodecs.pzprv3.answers import CANDIDATES
from urlcodecs.pzprv3.clues import ARROW_DIGITS


def placed_arrows(layer: str = "arrow", empty: str = "+") -> Section:
    """`empty` is the player's mark for a cell without one. A cell with a clue has no mark."""
    return Table(
        shapes.cells,
        Mark(layer, {**ARROW_DIGITS, empty: "empty"}),
        notes=rf"^[{'+' if empty == '-' else '-'}]|{CANDIDATES}",
        given=lambda puzzle, cell: any(cell in clues for clues in puzzle.clues.values()),
    )
