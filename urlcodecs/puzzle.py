"""Puzzles and answers as plain values."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import starmap
from operator import gt
from types import MappingProxyType
from typing import Any, Final

from urlcodecs.errors import InputError
from urlcodecs.frozen import FrozenDict, frozen
from urlcodecs.geometry import Board, Grid, edge_between, is_edge

UNKNOWN: Final = "?"
"""The clue whose value is hidden."""

MAX_CELLS: Final = 250_000
MAX_INPUT_BYTES: Final = 10_000_000

Layer = Mapping[Any, Any]
"""Values by position. Which positions and values depends on the layer: see docs/formats.md."""

Layers = dict[str, dict[Any, Any]]
"""Layers by name, while they are being read."""

Marks = Mapping[str, Layer]
"""An answer's layers by name. In a partial answer, an undecided position is absent."""

_NO_CLUES: Layer = MappingProxyType({})
# Every board has these, if only empty.
_BOARD_LAYERS = ("wall", "hole")


class UnknownLayer(InputError, KeyError):
    __str__ = InputError.__str__


@dataclass(frozen=True)
class Spelling:
    """How a puzzle's URL was written, kept so that it is written back the same way."""

    prefix: str | None = None
    """The address up to and including `?`."""
    variant: str | None = None
    """The label of a `v:` segment, less what `Puzzle.rules` accounts for."""
    kudamono: bool = False
    title: str | None = None
    author: str | None = None
    order: tuple[Any, ...] = ()
    """Where a URL lists clue values in an order that means nothing: that order."""


@dataclass(frozen=True)
class Puzzle:
    """A board with its clues. `puzzle["number"]` is a clue layer, in which blank positions are absent."""

    genre: str
    board: Board
    clues: Mapping[str, Layer] = field(default_factory=dict)
    flags: frozenset[str] = frozenset()
    spelling: Spelling = field(default=Spelling(), compare=False, repr=False)
    layers: frozenset[str] | None = field(default=None, compare=False, repr=False)
    """The names of its genre's clue layers, once those are known. Asking for another then raises."""
    rules: frozenset[str] = frozenset()
    """The variant rules that it is under, by name. Writers put them in the `v:` label."""

    def __post_init__(self) -> None:
        # Empty layers are dropped so that equal puzzles compare equal.
        layers = {name: _clue_layer(layer) for name, layer in self.clues.items() if layer}
        object.__setattr__(self, "clues", FrozenDict(layers))

    def __getitem__(self, layer: str) -> Layer:
        clues = self.clues.get(layer, _NO_CLUES)
        if clues is _NO_CLUES and not (self.layers is None or layer in self.layers or layer in _BOARD_LAYERS):
            names = ", ".join(sorted(self.layers))
            raise UnknownLayer(f"{self.genre} has no clue layer {layer!r}, only {names}")
        return clues

    @cached_property
    def facts(self) -> dict[Any, Any]:
        """What has been worked out from this puzzle alone, by the function that did so."""
        return {}

    def knowing(self, layers: frozenset[str]) -> Puzzle:
        """The same puzzle with `layers` set, at less cost than `replace`, which examines every clue again."""
        known = object.__new__(type(self))
        vars(known).update(vars(self), layers=layers)
        return known

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "facts"}

    def __hash__(self) -> int:
        layers = frozenset((name, frozenset(layer.items())) for name, layer in self.clues.items())
        return hash((self.genre, self.board, layers, self.flags, self.rules))

    @property
    def grid(self) -> Grid:
        """The board, for genres of square cells."""
        if not isinstance(self.board, Grid):
            raise InputError(f"{self.genre} needs a board of square cells")
        return self.board

    def with_clue(self, layer: str, position: Any, value: Any) -> Puzzle:
        """A copy with one clue added, replaced or, if `value` is None, removed."""
        position = edge_between(*position) if is_edge(position) else position
        changed = {**self[layer], position: value}
        if value is None:
            del changed[position]
        return replace(self, clues={**self.clues, layer: changed})


@dataclass(frozen=True)
class Document:
    """What a URL or a file holds."""

    puzzle: Puzzle
    marks: Marks | None = None
    """The player's answer so far; None if this kind of text cannot hold one."""
    warnings: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.marks:
            object.__setattr__(self, "marks", with_sorted_edges(self.marks))


def rekeyed(values: Layer, normal: Callable[[Any], Any]) -> Layer:
    """The values by the normal form of their positions. Two forms of one position must agree."""
    result: dict[Any, Any] = {}
    for position, value in values.items():
        if result.setdefault(normal(position), value) != value:
            raise InputError(f"{position_name(position)} is given twice, with different values: keep one")
    return result


class _PairLayer(FrozenDict):
    """Clues on edges. It holds each edge sorted, and finds it in either direction."""

    __slots__ = ()

    def __missing__(self, edge: Any) -> Any:
        if edge not in self:
            raise KeyError(edge)
        return self[edge[::-1]]

    def __contains__(self, edge: Any) -> bool:
        return dict.__contains__(self, edge) or (type(edge) is tuple and dict.__contains__(self, edge[::-1]))

    def get(self, edge: Any, default: Any = None) -> Any:
        return self[edge] if edge in self else default  # noqa: SIM401


def _clue_layer(layer: Layer) -> Layer:
    if isinstance(layer, _PairLayer) or not all(map(is_edge, layer)):
        return frozen(layer)
    return _PairLayer(_with_sorted_edges(layer) if any(starmap(gt, layer)) else layer)


def _with_sorted_edges(layer: Layer) -> Layer:
    if all(map(is_edge, layer)) and any(a > b for a, b in layer):
        return rekeyed(layer, lambda edge: edge_between(*edge))
    return layer


def with_sorted_edges(marks: Marks) -> Marks:
    """The marks with each edge in its usual direction. They are copied only if one was not."""
    changed = {name: new for name, old in marks.items() if (new := _with_sorted_edges(old)) is not old}
    return {**marks, **changed} if changed else marks


def position_name(position: Any) -> str:
    """A position as people write it, counting from 1: `R2C3`, `R2C3-R2C4`, `R2C3 up`."""
    if isinstance(position, int):
        return f"item {position + 1}"
    first, second = position
    if isinstance(first, int):
        return f"R{first + 1}C{second + 1}"
    if isinstance(second, str):
        return f"{position_name(first)} {second}"
    return f"{position_name(first)}-{position_name(second)}"
