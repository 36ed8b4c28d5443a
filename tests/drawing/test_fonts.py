"""Text beyond ASCII in pictures."""

from cspuz.drawing import RegionScene, to_png
from cspuz.drawing.fonts import CJK, LATIN, runs


def test_each_character_gets_a_font_that_has_it():
    assert runs("Łe\u0301 数独\ufe0f🙂") == [(LATIN, "Łé "), (CJK, "数独□")]


def test_japanese_captions_differ_from_each_other_and_from_stand_ins():
    captions = ("数独", "迷路", "□□", "??")
    assert len({to_png(RegionScene([("", [(0, 0)])], caption)) for caption in captions}) == len(captions)
