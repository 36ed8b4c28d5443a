"""From the bytes of a file to its text."""

from __future__ import annotations

from cspuz.errors import InputError

# For a file without a byte-order mark. Few files fit one of these by chance unless they fit the next too.
_ENCODINGS = ("utf-8", "cp932", "cp1252", "latin-1")


def text_of(data: bytes, name: str) -> str:
    """Every line ends in `\\n`, however it was saved."""
    from bs4.dammit import UnicodeDammit

    text = UnicodeDammit(data, user_encodings=_ENCODINGS).unicode_markup or ""
    # DOS ends a file with Ctrl-Z, some programs pad it, and joined files keep their byte-order marks.
    text = text.rstrip("\0\x1a").replace("\ufeff", "")
    if "\0" in text[:1000]:
        raise InputError(f"{name} is not text that we can read: save it as UTF-8 text or CSV")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
