"""Errors and warnings as the page shows them: in both languages, and with a control in place of an option."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from cspuz.genre.japanese import LAYER_NAMES
from cspuz.web.messages_ja import TRANSLATIONS

_LENIENT = re.compile(r" \(--lenient [^()]*\)$|; --lenient .*")
_PAGE_WORDS = {
    " with --genre": " below",
    " with --rule": " below",
    "leave --genre out": "clear the genre below",
    "`cspuz genres`": "Genres",
    "add --no-flips (in Python, flips=False)": "switch flipping off",
}
_PARTS = {"layer": r"\S+", "other": r"\S+"}
_REMEDIES = {"(--lenient ": "lenient", "--genre": "genre", "the marks in the address": "marks"}


def message(english: str) -> dict[str, Any]:
    """`text_ja` is None if no translation is known. `remedies` name the controls that may help."""
    text = _LENIENT.sub("", english)
    text_ja = in_japanese(text)
    for option, words in _PAGE_WORDS.items():
        text = text.replace(option, words)
    return {
        "text": text,
        "text_ja": text_ja,
        "remedies": [r for sign, r in _REMEDIES.items() if sign in english],
    }


def in_japanese(english: str) -> str | None:
    for template, japanese in TRANSLATIONS.items():
        if match := _pattern(template).match(english[:1000]):
            parts = {name: _part(name, text) for name, text in match.groupdict().items()}
            if None not in parts.values():
                return japanese.format(**parts)
    return None


def _part(name: str, text: str) -> str | None:
    if name == "cause":
        return in_japanese(text)
    if name in ("layer", "other"):
        return LAYER_NAMES.get(text, text)
    if name == "at":
        return "・".join(re.findall(r"R\d+C\d+", text)) or "・".join(re.findall(r"-?\d+", text))
    return text


@cache
def _pattern(template: str) -> re.Pattern[str]:
    """A template gives the start of a message. `{name}` stands for any text, and `{}` for text left out."""
    pieces = re.split(r"\{(\w*)\}", template)
    pattern = "".join(
        (f"(?P<{piece}>{_PARTS.get(piece, '.+?')})" if piece else ".*?") if index % 2 else re.escape(piece)
        for index, piece in enumerate(pieces)
    )
    return re.compile(pattern + "$" * template.endswith("}"))
