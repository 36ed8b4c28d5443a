"""The fonts of PNGs and booklets. They come in packages, so that no system font is needed."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple
from unicodedata import category, normalize

MISSING = "□"


class Font(NamedTuple):
    package: str
    file: str

    @property
    def path(self) -> str:
        return str(files(self.package) / self.file)


LATIN = Font("font_source_sans_pro", "files/SourceSansPro-Regular.ttf")
"""With Greek and Cyrillic."""
LATIN_BOLD = Font("font_source_sans_pro", "files/SourceSansPro-Semibold.ttf")
CJK = Font("noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf")
"""Japanese, Chinese, Korean and many symbols. It is slow to open, so it is tried last."""


def runs(text: str, bold: bool = False) -> list[tuple[Font, str]]:
    """The text in pieces, each with the font that has it. What none has becomes `MISSING`."""
    chosen = [(_font_for(char, bold), char) for char in _visible(text)]
    shown = [(font, char) if font else (CJK, MISSING) for font, char in chosen]
    return [(font, "".join(char for _, char in run)) for font, run in groupby(shown, lambda pair: pair[0])]


def advance(font: Font, run: str) -> float:
    """Its width, in sizes of the font."""
    return sum(map(_advances(font).__getitem__, map(ord, run)))


def unprintable(text: str) -> list[str]:
    return [char for char in _visible(text) if not _font_for(char, False)]


def _visible(text: str) -> str:
    """Composed, and without controls, joiners and variation selectors, which have no shape of their own."""
    return "".join(
        char
        for char in normalize("NFC", text)
        if category(char) not in ("Cc", "Cf")
        and not ("\ufe00" <= char <= "\ufe0f" or "\U000e0100" <= char <= "\U000e01ef")
    )


def _font_for(char: str, bold: bool) -> Font | None:
    latin = LATIN_BOLD if bold else LATIN
    if " " <= char <= "~":
        return latin
    return next((font for font in (latin, CJK) if ord(char) in _advances(font)), None)


@cache
def _advances(font: Font) -> Mapping[int, float]:
    """By code point."""
    from fontTools.ttLib import TTFont

    with TTFont(font.path, lazy=True) as opened:
        # Glyphs need no names here, and reading those is most of the time.
        opened.setGlyphOrder([str(number) for number in range(opened["maxp"].numGlyphs)])
        metrics, em = opened["hmtx"], opened["head"].unitsPerEm
        return {code: metrics[glyph][0] / em for code, glyph in opened.getBestCmap().items()}
