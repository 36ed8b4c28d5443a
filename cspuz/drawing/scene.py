"""What can be drawn."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any, Final

from urlcodecs.errors import InputError

if TYPE_CHECKING:
    from cspuz.drawing.diagram import Diagram
    from cspuz.drawing.figures.figure import Fill
    from cspuz.genre.definition import Genre
    from cspuz.genre.places import Place
    from urlcodecs.geometry import Cell
    from urlcodecs.puzzle import Marks, Puzzle

HIGHLIGHT_KINDS: Final = ("reason", "difference", "conflict", "violation", "fix", "hint")
"""From the weakest to the strongest, which shows where there is room for only one."""


@dataclass(frozen=True)
class Highlight:
    """Positions to point out, as a "difference", "conflict", "violation", "hint", "reason" or "fix"."""

    kind: str
    place: Place
    positions: Collection[Any]

    def __post_init__(self) -> None:
        if self.kind not in HIGHLIGHT_KINDS:
            raise InputError(f"unknown highlight {self.kind!r}: use one of {', '.join(HIGHLIGHT_KINDS)}")
        object.__setattr__(self, "positions", tuple(self.positions))


class _Drawable:
    """Shows a scene in a notebook."""

    def _repr_svg_(self: Any) -> str:
        from cspuz.drawing.picture.sheet import sheet
        from cspuz.drawing.picture.svg import svg

        return svg(sheet(diagrams(self)))


@dataclass(frozen=True)
class Scene(_Drawable):
    """A puzzle, alone or with the marks of an answer."""

    genre: Genre
    puzzle: Puzzle
    marks: Marks | None = None
    _: KW_ONLY
    partial: bool = False
    """Whether absent positions are undecided. Those decided to be blank then get a dot or a cross."""
    highlights: Sequence[Highlight] = ()
    caption: str | None = None
    legend: bool = True
    """Whether the kinds of highlight are named under the board, and a variant's rules spelt out."""


@dataclass(frozen=True)
class RegionScene(_Drawable):
    """A tiling or a division. A cell that is neither in a region nor `uncovered` is a hole."""

    regions: Sequence[tuple[str, Collection[Cell]]]
    """Each region's label, which may be empty, and its cells."""
    caption: str | None = None
    _: KW_ONLY
    uncovered: Collection[Cell] = ()
    """Cells of the board that no region covers."""


Scenes = Scene | RegionScene | Sequence[Scene | RegionScene]


def diagrams(scenes: Scenes) -> Iterator[Diagram]:
    from cspuz.drawing.staging import printable, puzzle_diagram, region_diagram

    fills: dict[str, Fill] = {}
    for scene in [scenes] if isinstance(scenes, Scene | RegionScene) else scenes:
        if isinstance(scene, Scene):
            ranked = sorted(scene.highlights, key=lambda each: HIGHLIGHT_KINDS.index(each.kind))
            highlights = [(one.kind, one.place, position) for one in ranked for position in one.positions]
            diagram = puzzle_diagram(scene.genre, scene.puzzle, scene.marks, scene.partial, highlights)
            diagram.legend = scene.legend
            if scene.genre.variant_rules:
                from cspuz.variants.changes import caption_lines

                lines = caption_lines(scene.genre, scene.puzzle.flags)
                diagram.rules = list(map(printable, lines if scene.legend else lines[:1]))
        else:
            diagram = region_diagram(scene.regions, scene.uncovered, fills)
        diagram.caption = printable(scene.caption or "")
        yield diagram
