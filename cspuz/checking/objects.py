"""Objects placed in cells."""

from __future__ import annotations

from collections.abc import Iterator, Set

from cspuz.genre.rule import Violation
from urlcodecs.geometry import Cell


def touching_objects(cells: Set[Cell], what: str) -> Iterator[Violation]:
    """The pairs that meet at a side or a corner. `what` names them, as in "stars"."""
    for y, x in cells:
        for other in ((y, x + 1), (y + 1, x - 1), (y + 1, x), (y + 1, x + 1)):
            if other in cells:
                yield Violation(f"Two {what} touch.", [(y, x), other])
