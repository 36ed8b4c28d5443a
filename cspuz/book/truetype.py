"""A few characters of an OpenType font as a TrueType file.

fpdf2 would embed the original under an encoding of its own, which some PDF readers cannot search or copy.
"""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

_TOLERANCE = 0.5
"""In the font's units, of which there are a thousand to a character."""


def write_truetype(source: str, characters: Iterable[str], target: Path) -> None:
    with TTFont(source, lazy=True) as font:
        named, outlines = font.getBestCmap(), font.getGlyphSet()
        cmap = {code: f"u{code:05X}" for code in sorted(map(ord, characters))}
        glyphs, metrics = {}, {}
        for name, original in {".notdef": ".notdef", **{cmap[code]: named[code] for code in cmap}}.items():
            pen = TTGlyphPen(None)
            outlines[original].draw(Cu2QuPen(pen, _TOLERANCE, reverse_direction=True))
            glyphs[name], metrics[name] = pen.glyph(), font["hmtx"][original]
        builder = FontBuilder(font["head"].unitsPerEm)
        builder.setupGlyphOrder(list(glyphs))
        builder.setupCharacterMap(cmap)
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics(metrics)
        builder.setupHorizontalHeader(ascent=font["hhea"].ascent, descent=font["hhea"].descent)
        names = {"copyright": 0, "familyName": 1, "styleName": 2, "fullName": 4, "psName": 6}
        builder.setupNameTable({key: font["name"].getDebugName(number) for key, number in names.items()})
        builder.setupOS2(fsType=font["OS/2"].fsType, sCapHeight=font["OS/2"].sCapHeight)
        builder.setupPost()
        builder.save(target)
