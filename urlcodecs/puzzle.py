"""Puzzles and answers as plain values."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import Any, Final

from urlcodecs.errors import InputError
from urlcodecs.frozen import FrozenDict, frozen
from urlcodecs.geometry import Board, Grid

UNKNOWN: Final = "?"
"""The clue whose value is hidden."""

MAX_CELLS: Final = 250_000
MAX_INPUT_BYTES: Final = 10_000_000
VARIANT_WARNING: Final = "the puzzle is marked as a variant (v:), but the standard rules were applied"

Layer = Mapping[Any, Any]
"""Values by position. Which positions and values depends on the layer: see docs/formats.md."""

Layers = dict[str, dict[Any, Any]]
"""Layers by name, while they are being read."""

Marks = Mapping[str, Layer]
"""An answer's layers by name. In a partial answer, an undecided position is absent."""

_NO_CLUES: Layer = MappingProxyType({})


@dataclass(frozen=True)
class Spelling:
    """How a puzzle's URL was written, kept so that it is written back the same way. It changes no rule."""

    prefix: str | None = None
    """The address up to and including `?`."""
    variant: str | None = None
    """The label of a `v:` segment."""
    kudamono: bool = False
    title: str | None = None
    author: str | None = None


@dataclass(frozen=True)
class Puzzle:
    """A board with its clues. `puzzle["number"]` is a clue layer, in which blank positions are absent."""

    genre: str
    board: Board
    clues: Mapping[str, Layer] = field(default_factory=dict)
    flags: frozenset[str] = frozenset()
    spelling: Spelling = field(default=Spelling(), compare=False, repr=False)

    def __post_init__(self) -> None:
        # Empty layers are dropped so that equal puzzles compare equal.
        layers = {name: frozen(layer) for name, layer in self.clues.items() if layer}
        object.__setattr__(self, "clues", FrozenDict(layers))

    def __getitem__(self, layer: str) -> Layer:
        return self.clues.get(layer, _NO_CLUES)

    def __hash__(self) -> int:
        layers = frozenset((name, frozenset(layer.items())) for name, layer in self.clues.items())
        return hash((self.genre, self.board, layers, self.flags))

    @property
    def grid(self) -> Grid:
        """The board, for genres of square cells."""
        if not isinstance(self.board, Grid):
            raise InputError(f"{self.genre} needs a board of square cells")
        return self.board

    def with_clue(self, layer: str, position: Any, value: Any) -> Puzzle:
        """A copy with one clue added, replaced or, if `value` is None, removed."""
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


def position_name(position: Any) -> str:
    """A cell or an edge as people write it, counting from 1: `R2C3`, `R2C3-R2C4`."""
    if isinstance(position, int):
        return f"item {position + 1}"
    first, second = position
    if isinstance(first, int):
        return f"R{first + 1}C{second + 1}"
    return f"{position_name(first)}-{position_name(second)}"
