"""Single clues and marks, as results list them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from cspuz.genre.answers import Answer
from cspuz.genre.definition import Genre
from cspuz.genre.layers import AnswerLayer, ClueLayer
from cspuz.genre.places import Place
from cspuz.workbench.distances import Point
from urlcodecs.geometry import Board
from urlcodecs.puzzle import Marks, Puzzle

if TYPE_CHECKING:
    from cspuz.drawing import Highlight


@dataclass(frozen=True)
class Entry:
    """A clue or a mark: the value of a layer at a position."""

    layer: str
    position: Any
    value: Any
    place: Place = field(repr=False, compare=False)
    _board: Board = field(repr=False, compare=False)
    _words: Mapping[Any, str] = field(repr=False, compare=False)
    _words_ja: Mapping[Any, str] = field(repr=False, compare=False)
    _ends: Sequence[Any] = field(repr=False, compare=False)

    @property
    def at(self) -> str:
        """The position in words."""
        return self.place.name(self._board, self.position)

    @property
    def what(self) -> str:
        """The value in words."""
        if self.value in self._words:
            return self._words[self.value]
        if isinstance(self.value, bool):
            return self.layer if self.value else f"not {self.layer}" if self._is_state else f"no {self.layer}"
        if self.value == "empty":
            return f"no {self.layer}"
        parts = self.value if isinstance(self.value, tuple) else (self.value,)
        words = " ".join(str(part) for part in parts if part is not None)
        # "white circle", but "number 3".
        return (
            f"{words} {self.layer}"
            if isinstance(self.value, str) and words.isalpha()
            else f"{self.layer} {words}"
        )

    @property
    def at_ja(self) -> str:
        return self.place.name_ja(self._board, self.position)

    @property
    def what_ja(self) -> str:
        words = self._words_ja
        if isinstance(self.value, bool):
            return words[self.value]
        parts = self.value if isinstance(self.value, tuple) else (self.value,)
        named = (words.get(str(part), str(part)) for part in parts if part is not None)
        return f"{words[None]}「{' '.join(named)}」"

    @property
    def _is_state(self) -> bool:
        return self.layer.endswith("ed")

    @property
    def centre(self) -> Point:
        return self.place.centre(self.position)

    def __str__(self) -> str:
        return f"{self.what} at {self.at}"

    def to_json(self) -> dict[str, Any]:
        position, value = _plain(self.position), _plain(self.value)
        plain = {"layer": self.layer, "position": position, "at": self.at, "value": value, "what": self.what}
        return {**plain, "at_ja": self.at_ja, "what_ja": self.what_ja}


def entry(puzzle: Puzzle, layer: ClueLayer | AnswerLayer, position: Any, value: Any) -> Entry:
    ends = layer.ends(position) if isinstance(layer, AnswerLayer) and layer.ends and position else ()
    return Entry(layer.name, position, value, layer.place, puzzle.board, layer.words, layer.words_ja, ends)


def meet_at_a_point(marks: Iterable[Entry]) -> bool:
    """Whether all are lines, or gaps in them, with one end in common."""
    return bool(set.intersection(*[set(mark._ends) for mark in marks]))


def clues_of(genre: Genre, puzzle: Puzzle) -> list[Entry]:
    return [
        entry(puzzle, layer, *clue) for layer in genre.clues for clue in sorted(puzzle[layer.name].items())
    ]


def marks_of(genre: Genre, puzzle: Puzzle, marks: Marks) -> list[Entry]:
    """The marks in the genre's answer layers, apart from those that only repeat what the puzzle gives."""
    return [
        entry(puzzle, layer, position, value)
        for layer in genre.answer
        if marks.get(layer.name)
        for fixed in [layer.fixed(puzzle)]
        for position, value in sorted(marks[layer.name].items())
        if position not in fixed or fixed[position] != value
    ]


def as_marks(entries: Iterable[Entry]) -> Answer:
    marks: dict[str, dict[Any, Any]] = {}
    for mark in entries:
        marks.setdefault(mark.layer, {})[mark.position] = mark.value
    return Answer(marks)


def listed(entries: Iterable[Entry]) -> str:
    """The entries in words, those of one value together."""
    places: dict[str, list[str]] = {}
    for one in entries:
        places.setdefault(one.what, []).append(one.at)
    return "; ".join(f"{what} at {', '.join(names)}" for what, names in places.items())


def highlights(kind: str, entries: Iterable[Entry]) -> list[Highlight]:
    from cspuz.drawing import Highlight

    positions: dict[Place, list[Any]] = {}
    for one in entries:
        positions.setdefault(one.place, []).append(one.position)
    return [Highlight(kind, place, found) for place, found in positions.items()]


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return str(value) if isinstance(value, str) else value
