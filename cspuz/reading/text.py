"""From the bytes of a file to its text."""

from __future__ import annotations

from cspuz.errors import InputError

# For a file without a byte-order mark. The strictest comes first, since text seldom fits it by chance.
_ENCODINGS = ("utf-8", "cp932", "cp1252", "latin-1")
_STRAY_NULS = 2


def text_of(data: bytes, name: str) -> str:
    """Every line ends in `\\n`, however it was saved."""
    from bs4.dammit import UnicodeDammit

    if not data.strip(b"\xef\xbb\xbf\xfe\xff"):
        return ""  # The library would log a complaint about a file with nothing in it.
    text = UnicodeDammit(data, user_encodings=_ENCODINGS).unicode_markup or ""
    # DOS ends a file with Ctrl-Z, some programs pad it, and joined files keep their byte-order marks.
    text = text.rstrip("\0\x1a").replace("\ufeff", "")
    if text.count("\0", 0, 1000) > _STRAY_NULS:
        raise InputError(f"{name} is not text that we can read: save it as UTF-8 text or CSV")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
