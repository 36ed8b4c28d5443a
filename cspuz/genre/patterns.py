"""Aids for writing a genre's named techniques."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from cspuz.genre.setting import Deduction, Technique, Techniques
from urlcodecs.geometry import DIRECTIONS, Cell, Direction, Edge, edge_between
from urlcodecs.puzzle import Marks, Puzzle

__all__ = ["Alternatives", "Bearing", "Option", "bearings", "fixed_patterns", "of_edges"]

Clue = tuple[str, Any]
_Flat = set[tuple[str, Any, Any]]


class Bearing(NamedTuple):
    """A cell to measure from, with one way called ahead and one aside. A pattern is written once for all."""

    origin: Cell
    ahead: Direction
    aside: Direction

    def cell(self, ahead: int, aside: int = 0) -> Cell:
        return self.aside.step(self.ahead.step(self.origin, ahead), aside)

    def edge(self, first: tuple[int, int], second: tuple[int, int]) -> Edge:
        return edge_between(self.cell(*first), self.cell(*second))


def bearings(cell: Cell) -> list[Bearing]:
    """All eight turns and mirror images."""
    return [Bearing(cell, ahead, aside) for ahead in DIRECTIONS for aside in ahead.sideways]


def of_edges(
    technique: Technique,
    edges: Container[Edge],
    lines: Mapping[Edge, bool],
    clues: Sequence[Clue],
    using: Mapping[Edge, bool] | None = None,
) -> Iterator[Deduction]:
    """The deduction in the layer "line", less its crosses beyond `edges`. Nothing if a line lies beyond."""
    parts = lines, using or {}
    if all(edge in edges or not drawn for part in parts for edge, drawn in part.items()):
        new, old = ({edge: drawn for edge, drawn in part.items() if edge in edges} for part in parts)
        yield technique.gives({"line": new}, clues, {"line": old})


class Option(NamedTuple):
    values: Mapping[Any, Any]
    clashes: Clue | None = None
    """A clue that rules it out. `values` may then be a mere part of it."""


class Alternatives:
    """One of these options holds in every answer, so the marks that all those still open share are forced."""

    def __init__(
        self, technique: Technique, layer: str, options: Sequence[Option], clues: Sequence[Clue] = ()
    ) -> None:
        self._technique, self._layer, self._options, self._clues = technique, layer, options, clues
        self._positions = list({position: None for option in options for position in option.values})
        self._found = lru_cache(maxsize=1)(self._deduce)

    def deductions(self, marks: Marks) -> list[Deduction]:
        return self._found(tuple(map(marks.get(self._layer, {}).get, self._positions)))

    def _deduce(self, values: tuple[Any, ...]) -> list[Deduction]:
        known = {at: value for at, value in zip(self._positions, values) if value is not None}
        left, closed = [], []
        for option in self._options:
            against = [at for at, value in option.values.items() if known.get(at, value) != value]
            if against or option.clashes:
                closed.append((option, against))
            else:
                left.append(option.values.items())
        shared = {at: value for at, value in left[0] if at not in known} if left else {}
        for other in left[1:]:
            shared = dict(shared.items() & other)
        if not shared:
            return []
        # Only the options that disagree need a reason, and one reason may serve many.
        rivals = [
            [(self._layer, at) for at in against] + ([option.clashes] if option.clashes else [])
            for option, against in closed
            if not shared.items() <= option.values.items()
        ]
        reasons = []
        while rivals:
            reasons.append(Counter(reason for rival in rivals for reason in rival).most_common(1)[0][0])
            rivals = [rival for rival in rivals if reasons[-1] not in rival]
        using = {at: known[at] for layer, at in reasons if layer == self._layer}
        clues = [*self._clues, *[reason for reason in reasons if reason[0] != self._layer]]
        return [
            self._technique.gives({self._layer: dict(sorted(shared.items()))}, clues, {self._layer: using})
        ]


def fixed_patterns(find: Callable[[Puzzle], Iterable[Deduction | Alternatives]]) -> Techniques:
    """Techniques from patterns that are found once. A deduction waits until its `using` has been marked."""

    @lru_cache(maxsize=1)
    def found(puzzle: Puzzle) -> tuple[list[tuple[_Flat, _Flat, Deduction]], list[Alternatives]]:
        patterns = list(find(puzzle))
        plain = [(_flat(p.using), _flat(p.marks), p) for p in patterns if isinstance(p, Deduction)]
        return plain, [pattern for pattern in patterns if isinstance(pattern, Alternatives)]

    def techniques(puzzle: Puzzle, marks: Marks) -> list[Deduction]:
        (plain, choices), made = found(puzzle), _flat(marks)
        ready = [deduction for using, new, deduction in plain if using <= made and not new <= made]
        return ready + [deduction for choice in choices for deduction in choice.deductions(marks)]

    return techniques


def _flat(marks: Marks) -> _Flat:
    return {(layer, *mark) for layer, values in marks.items() for mark in values.items()}
