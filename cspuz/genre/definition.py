"""The contract between a genre and the framework."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from cspuz.genre.layers import AnswerLayer, ClueLayer
from urlcodecs.puzzle import Layer, Puzzle

if TYPE_CHECKING:
    from cspuz.genre.model import Model
    from cspuz.genre.overlays import Overlay
    from cspuz.genre.setting import Recipe, Techniques
    from urlcodecs import Format


class Answer(dict[str, Layer]):
    """An answer's layers by name, each a mapping from position to value."""

    def marked(self, layer: str) -> set[Any]:
        """The positions that are shaded, have a line, and so on."""
        return {position for position, value in self[layer].items() if value}

    def unmarked(self, layer: str) -> set[Any]:
        return {position for position, value in self[layer].items() if not value}


class Violation(NamedTuple):
    """A broken rule, and the cells that show it (none if it concerns the whole board)."""

    rule: str
    cells: Sequence[Any] = ()


@dataclass(frozen=True)
class Genre:
    """A genre module's `GENRE`."""

    format: Format
    """Its id, its aliases, and how its URLs and files are written."""
    name: str
    name_ja: str
    rules: Sequence[str]
    rules_ja: Sequence[str]
    example: str
    """The URL of a small puzzle with one answer."""
    clues: Sequence[ClueLayer]
    answer: Sequence[AnswerLayer]
    model: Callable[[Model, Puzzle], None]
    checker: Callable[[Puzzle, Answer], Iterable[Violation]]
    flags: Mapping[str, str] = field(default_factory=dict)
    """What each rule flag means."""
    symmetric: bool = True
    """Whether a turned or mirrored puzzle has the turned or mirrored answers."""
    overlays: Sequence[Overlay] = ()
    """What its pictures show besides the layers: boxes, region sizes, ..."""
    techniques: Techniques | None = None
    """Named deductions, which `hint` prefers to its own."""
    recipe: Recipe | None = None
    """With one, `generate` makes puzzles of this genre."""

    @property
    def id(self) -> str:
        return self.format.genre

    def __reduce__(self) -> tuple[Any, ...]:
        """By id, so that results can come back from worker processes."""
        from cspuz.genre.registry import find_genre

        return find_genre, (self.id,)
