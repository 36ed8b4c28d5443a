"""Lines and loops."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from cspuz.checking.groups import groups
from cspuz.genre.rule import Violation
from urlcodecs.geometry import Cell

__all__ = ["goes_straight", "joined", "loop_faults"]

Joined = Mapping[Any, list[Any]]


def joined(pairs: Iterable[tuple[Any, Any]]) -> dict[Any, list[Any]]:
    """For each point that a line touches, the points that it is joined to."""
    table = defaultdict(list)
    for a, b in pairs:
        table[a].append(b)
        table[b].append(a)
    return dict(table)


def loop_faults(line: Joined, *, allow_empty: bool = False) -> Iterator[Violation]:
    """What keeps the lines from being one closed loop that meets no point twice."""
    if not line and not allow_empty:
        yield Violation("There is no loop.")
    for point, others in line.items():
        if len(others) != 2:
            yield Violation(
                "A line has a loose end." if len(others) < 2 else "Lines branch or cross.", [point]
            )
    parts = groups(line, line)
    if len(parts) > 1:
        yield Violation("The lines are in more than one piece.", min(parts, key=len))


def goes_straight(line: Joined, cell: Cell) -> bool:
    """Whether just two lines meet in the cell, from opposite sides."""
    others = line.get(cell, ())
    return len(others) == 2 and (others[0][0] == others[1][0] or others[0][1] == others[1][1])
