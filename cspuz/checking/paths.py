"""Lines that have ends."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator

from cspuz.checking.lines import Joined
from cspuz.genre.rule import Violation
from urlcodecs.geometry import Cell


def follow(line: Joined, start: Cell, first: Cell, stops: Container[Cell]) -> list[Cell]:
    """The cells from `start`, a stop, by way of `first` to the next stop, loose end or branch."""
    path = [start, first]
    while path[-1] not in stops and len(line[path[-1]]) == 2:
        one, other = line[path[-1]]
        path.append(other if one == path[-2] else one)
    return path


def stray_lines(line: Joined, paths: Iterable[Iterable[Cell]], rule: str) -> Iterator[Violation]:
    """Breaks `rule` if a line touches a cell that is on none of the paths."""
    if stray := set(line).difference(*paths):
        yield Violation(rule, sorted(stray))
