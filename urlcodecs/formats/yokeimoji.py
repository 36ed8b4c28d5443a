"""Yokeimoji Cross. The layer "kana" holds katakana."""

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, Table, pencil_lines, shading, shapes

_SYLLABLES = {
    **{"": "アイウエオ", "k": "カキクケコ", "s": "サシスセソ", "t": "タチツテト", "n": "ナニヌネノ"},
    **{"h": "ハヒフヘホ", "m": "マミムメモ", "y": "ヤ ユ ヨ", "r": "ラリルレロ", "w": "ワヰ ヱヲ"},
    **{"g": "ガギグゲゴ", "z": "ザジズゼゾ", "d": "ダヂヅデド", "b": "バビブベボ", "p": "パピプペポ"},
}
ROMAJI = {
    kana: consonant + vowel
    for consonant, row in _SYLLABLES.items()
    for kana, vowel in zip(row, "aiueo")
    if kana != " "
} | {"ン": "n", "ー": "-"}
"""Every letter that a puzzle can have, and its spelling in ASCII."""

_FIRST_CODE = 26
_OWN_CODES: dict[str, int | str] = {"ン": 13, "ー": UNKNOWN}
_CODES = {_OWN_CODES.get(kana, ord(kana) - ord("ア") + _FIRST_CODE): ("kana", kana) for kana in ROMAJI}


class _Letters(Table):
    spaced = False


FORMAT = Format(
    "yokeimoji",
    url=UrlFormat("yokeimoji", number16(None, special=_CODES), prefix=PZPRXS),
    file=FileFormat(
        "yokeimoji",
        _Letters(shapes.cells, Clue("kana", {kana: kana for kana in ROMAJI} | {"n": "ン", "-": "ー"})),
        shading(),
        pencil_lines(),
    ),
    layers=("kana",),
)
