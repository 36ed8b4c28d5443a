"""A board's picture for the page, which adds the words in its own language."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import Any

from cspuz.api.links import link_of
from cspuz.drawing.picture.sheet import sheet, swatch
from cspuz.drawing.picture.svg import svg
from cspuz.drawing.scene import RegionScene, Scene, diagrams
from cspuz.errors import InputError
from urlcodecs import encode_file_url


def picture(scene: Scene | RegionScene) -> dict[str, Any]:
    """`box` is the picture's left, top, width and height, in cells from the board's top left corner."""
    bare = replace(scene, caption=None, legend=False) if isinstance(scene, Scene) else scene
    drawn = sheet(diagrams(bare))
    x, y = drawn.panels[0].origin
    shown = {"svg": svg(drawn), "box": [-x, -y, drawn.width, drawn.height], "legend": []}
    if isinstance(scene, RegionScene):
        return shown
    kinds = sorted({highlight.kind for highlight in scene.highlights if highlight.positions})
    return shown | {
        "caption": scene.caption,
        "legend": [{"kind": kind, "svg": svg(swatch(kind))} for kind in kinds],
        "spoils": scene.marks is not None,
        "link": _link(scene),
    }


def _link(scene: Scene) -> str | None:
    """Opens the board on the genre's own site, never on a host that the input named."""
    spelling = replace(scene.puzzle.spelling, prefix=None, kudamono=False)
    puzzle, format = replace(scene.puzzle, spelling=spelling), scene.genre.format
    if scene.marks is None or not format.file:
        with suppress(InputError):
            return link_of(scene.genre, puzzle)
    with suppress(InputError):
        return encode_file_url(puzzle, scene.marks, format)
    return None
