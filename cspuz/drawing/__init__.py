"""Draws puzzles, answers, tilings and divisions as text, SVG or PNG, from the looks of their layers.

Each renderer is loaded when first used.
"""

from __future__ import annotations

from cspuz.drawing.scene import Highlight, RegionScene, Scene, Scenes, diagrams

__all__ = ["Highlight", "RegionScene", "Scene", "to_png", "to_svg", "to_text"]


def to_text(scenes: Scenes, *, colour: bool = False, ascii: bool = False, width: int | None = None) -> str:
    """Boards for a terminal, without a final line break.

    Several scenes stand side by side as far as `width` columns (by default 120) allow; a board is never cut.
    """
    from cspuz.drawing.text.page import page

    return page(diagrams(scenes), colour=colour, ascii=ascii, width=width or 120)


def to_svg(scenes: Scenes) -> str:
    """One SVG image that needs no other file. Several scenes make a contact sheet."""
    from cspuz.drawing.picture.sheet import sheet
    from cspuz.drawing.picture.svg import svg

    return svg(sheet(diagrams(scenes)))


def to_png(scenes: Scenes) -> bytes:
    """The same picture as `to_svg`, as a PNG file of at most 16 million pixels."""
    from cspuz.drawing.picture.png import png
    from cspuz.drawing.picture.sheet import sheet

    return png(sheet(diagrams(scenes)))
