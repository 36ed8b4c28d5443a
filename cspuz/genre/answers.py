"""An answer, and the views through which rules look at it and at the model."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import compress
from typing import Any, Generic, TypeVar

from urlcodecs.geometry import is_edge
from urlcodecs.puzzle import Layer, Puzzle

_Built = TypeVar("_Built")
_Read = TypeVar("_Read")


@dataclass(frozen=True)
class View(Generic[_Built, _Read]):
    """Something that several rules speak of, such as the loop or the regions, made once when first asked for.

    A constraint gets `model.view(VIEW)`, and a check `answer.view(VIEW)`. A genre that makes the thing in
    another way lists a view of the same name in its `views`.
    """

    name: str
    build: Callable[[Any, Puzzle], _Built] | None = None
    """From the model and the puzzle, the thing as variables."""
    read: Callable[[Puzzle, Answer], _Read] | None = None
    """From the puzzle and an answer, the thing as plain values. Checks share it, so none may change it."""
    known_in: Callable[[_Built], Any] | None = None
    """From the thing as variables, the layer that rules `know` values of. Hints then name those rules."""
    gathers: bool = False
    """Whether it states what several rules hand it. Hints then make it afresh for each of those."""


class _Edges(set[Any]):
    def __contains__(self, edge: Any) -> bool:
        return set.__contains__(self, edge) or set.__contains__(self, edge[::-1])


class Answer(dict[str, Layer]):
    """An answer's layers by name, each a mapping from position to value."""

    def marked(self, layer: str) -> set[Any]:
        """The positions that are shaded, have a line, and so on."""
        return _as_set(self[layer], compress(self[layer], self[layer].values()))

    def unmarked(self, layer: str) -> set[Any]:
        return _as_set(self[layer], {position for position, value in self[layer].items() if not value})

    def view(self, view: View[Any, _Read]) -> _Read:
        """For a rule's check: the shading, the loop, the regions, ... of this answer."""
        raise TypeError("an answer has views only while it is being checked")


def _as_set(layer: Layer, positions: Iterable[Any]) -> set[Any]:
    return _Edges(positions) if is_edge(next(iter(layer), None)) else set(positions)


class ViewedAnswer(Answer):
    """An answer for the length of one judgement."""

    def __init__(self, answer: Answer, puzzle: Puzzle, views: Mapping[str, View[Any, Any]]) -> None:
        super().__init__(answer)
        self._puzzle = puzzle
        self._views = views
        self._read: dict[str, Any] = {}

    def view(self, view: View[Any, _Read]) -> _Read:
        if view.name not in self._read:
            if (read := self._views.get(view.name, view).read) is None:
                raise TypeError(f"the view {view.name!r} is for constraints alone")
            self._read[view.name] = read(self._puzzle, self)
        value: _Read = self._read[view.name]
        return value
