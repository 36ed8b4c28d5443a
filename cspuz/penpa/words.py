"""What a link says in words about its genre and rules: its tags, its title and its text."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import normalize

from cspuz.errors import InputError
from cspuz.genre import Genre
from cspuz.genre.registry import format_named, is_genre_name
from urlcodecs.errors import quoted
from urlcodecs.penpa import Drawing
from urlcodecs.penpa.tags import GENRE_OF_TAG, SETTINGS
from urlcodecs.puzzle import Puzzle
from urlcodecs.variants import label_of

_STAMP = r"\(cspuz ([\w-]{1,99})/([a-z]*)/(?:v:([^/\s]*)/)?([0-9a-f]{8})\)"
_VARIANT_WORDS = r"""(?x)\b(?:varia|anti|non.?consec|consecutive|toroid|torus|cylind|liar|lying|ciph|crypt
    |diagonal|killer|knight|kings?\b|full\b|double|triple|hybrid|irregular|product|disjoint|windoku|hyper|mirror
    |knapp|no.?touch|untouch|invers|twist|even\b|odd\b|off.by|domino|no\s|x\b|pairs?\b|pento|tetro
    |symmetric|false|checkered|connected|outside|without|modif|extra\b)
    |変種|変則|バリアント|特殊|ルール|対角線|トーラス|アンチ|[嘘噓]|ウソ|うそ|暗号|覆面"""
_PLAIN_WORDS = {
    *(
        "a",
        "an",
        "the",
        "no",
        "puzzle",
        "classic",
        "standard",
        "normal",
        "regular",
        "usual",
        "rules",
        "apply",
    ),
    *("example", "easy", "medium", "hard", "expert", "very", "mini", "small", "large", "big", "giant", "x"),
}
_MOST_TITLE_WORDS = 20


class Stamp(NamedTuple):
    """The last words of the rules in our own links, which say to a program what the others say to people."""

    genre: str
    flags: frozenset[str]
    variant: str | None
    is_intact: bool
    """Whether the other words are still those that it was written under."""


def stamped(text: str, puzzle: Puzzle) -> str:
    label = label_of(puzzle)
    variant = "" if label is None else f"v:{label}/"
    return f"{text}\n(cspuz {puzzle.genre}/{''.join(sorted(puzzle.flags))}/{variant}{_digest(text)})"


def stamp_of(drawing: Drawing) -> Stamp | None:
    found = re.search(_STAMP, drawing.rules)
    if not found:
        return None
    is_intact = found[4] == _digest(drawing.rules.replace(found[0], ""))
    return Stamp(found[1], frozenset(found[2]), found[3], is_intact)


def _digest(text: str) -> str:
    return f"{zlib.crc32(''.join(text.split()).encode()):08x}"


def tagged_genre(drawing: Drawing) -> str | None:
    """Raises `InputError` if the tags and the title do not agree on one."""
    tagged = sorted({GENRE_OF_TAG[tag] for tag in drawing.tags if tag in GENRE_OF_TAG})
    if len(tagged) > 1:
        raise InputError(
            f"the link is tagged as both {tagged[0]} and {tagged[1]}: name its genre with --genre"
        )
    titled = titled_genres(drawing.title)
    if tagged and titled and tagged[0] not in titled:
        raise InputError(
            f"the link is tagged {tagged[0]} but titled {quoted(drawing.title)}: name its genre with --genre"
        )
    return tagged[0] if tagged else None


def titled_genres(title: str) -> list[str]:
    """The genres that it names, those that we lack included. A name within a longer one does not count."""
    words = _words(title)[:_MOST_TITLE_WORDS]
    tags = {
        "".join(_words(tag.partition("(")[0])): genre
        for tag, genre in GENRE_OF_TAG.items()
        if tag != "classic"
    }
    found = []
    while words:
        for count in range(min(len(words), 4), 0, -1):
            name = "".join(words[:count])
            name = tags.get(name) or (name if is_genre_name(name) else "-".join(words[:count]))
            if is_genre_name(name):
                found.append(known.genre if (known := format_named(name)) else name)
                break
        del words[:count]
    return found


def doubts(drawing: Drawing, genre: Genre) -> Iterator[str]:
    """Why the puzzle may have other rules than its genre's."""
    for tag in drawing.tags:
        if tag not in GENRE_OF_TAG and tag not in SETTINGS:
            yield f"the link has the tag {quoted(tag)}, which stands for a rule"
    names = (genre.name, genre.name_ja, *genre.format.aliases)
    own = {word for name in names for word in _words(name)} | _PLAIN_WORDS
    title = re.sub(r"(?i)\d+\s*x\s*\d+|no\.?\s*\d+", " ", normalize("NFKC", drawing.title[:999]))
    other = " ".join(word for word in _words(title) if word not in own - {"no", "x"})
    remarks = _words(" ".join(re.findall(r"[(\[{【]([^)\]}】]*)", title)))
    titled = titled_genres(title)
    is_mixed = genre.id in titled and len(set(titled)) > 1 and other
    if re.search(_VARIANT_WORDS, other) or not own.issuperset(remarks) or is_mixed:
        yield f"the title {quoted(drawing.title)} suggests a variant"
    stamp = stamp_of(drawing)
    if not (stamp.is_intact if stamp else own.issuperset(re.findall(r"\w+", drawing.rules.lower()))):
        yield f"the link has rules in words, {quoted(drawing.rules)}, which may not be the standard ones"


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", text[:999].lower()) if not word.isdecimal()]
