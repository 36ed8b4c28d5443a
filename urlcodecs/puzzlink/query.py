"""Parts a puzz.link URL into its address, its puzzle, and what follows."""

from __future__ import annotations

import re
from functools import lru_cache

from urlcodecs.errors import InputError, quoted

# Patterns are compiled on first use, since most runs need few of them.
_QUERY = r"(?<!<)\?(?:\w++=\w*+&)*+(?=[\w+-]++(?:[/&#\s]|$)|v:|pzprv3)"
_BARE_QUERY = r"(?:\w++=\w*+&)*+(?=[\w+-]++/|v:|pzprv3)"
_ADDRESS = r"(?:(https?://)|(?<![\w./:-]))((?:[\w-]+\.[\w.-]+|localhost)(?::\d+)?/[\w./~-]*)$"
_BARE_AMID_PROSE = r"[\s(\[\"'`](?=[a-z][\w+-]*+/(?:v:[^/\s]*+/)?(?:[a-z]++/)?\d++/\d)"
_OTHER_SITES = {
    "penpa": "a Penpa+ link, which holds a drawing: give all of it to cspuz, which matches that to a genre",
    "puzsq": "a Puzzle Square link, which is not supported; use a puzz.link URL",
}


def find_query(text: str) -> tuple[str | None, str]:
    """The address to write back, if it is a web address, and the text from the genre's id on."""
    start = re.search(_QUERY, text)
    address = text[: start.start()] if start else text
    if not start or "/" not in text[start.end() :]:
        _refuse_other_formats(address)
    if start:
        return _prefix(address[-200:]), text[start.end() :]
    if start := re.match(_BARE_QUERY, text):
        return None, text[start.end() :]
    if start := re.search(_BARE_AMID_PROSE, text):
        return None, text[start.end() :]
    raise InputError(f"{quoted(text)} is not a puzz.link URL, a Kudamono URL or a pzprv3 file")


def _refuse_other_formats(address: str) -> None:
    for word, site in _OTHER_SITES.items():
        if word in address.lower():
            raise InputError(f"this is {site}")
    if address.endswith("rules.html"):
        raise InputError("this is the address of a rules page, not of a puzzle")


@lru_cache(maxsize=16)
def _prefix(address: str) -> str | None:
    found = re.search(_ADDRESS, address, re.ASCII)
    return f"{found[1] or 'https://'}{found[2]}?" if found else None


def cut_tail(query: str) -> tuple[str, str]:
    """The puzzle without tracking parameters or a fragment, and any words after it."""
    first, *words = query.split(None, 1) or [""]
    return first.partition("&")[0].partition("#")[0].partition("?")[0], "".join(words)


def without_tracking(file: str) -> str:
    """A file from a URL. `#` is a token unless a word follows it; `?`, `#3` and `#b3` are if a space does."""
    return re.split(r"&|\?(?! )|#(?![a-z]?\d* )\w", file, maxsplit=1)[0]
