"""Telling the puzzle links in a piece of plain text from its other words. `urlcodecs` judges each link."""

from __future__ import annotations

import re
from collections.abc import Iterator
from urllib.parse import unquote

from cspuz.genre.registry import is_genre_name
from urlcodecs.puzzle import MAX_INPUT_BYTES
from urlcodecs.pzprv3.document import is_file
from urlcodecs.reading import is_game, is_penpa

# An ellipsis or a full-width letter stays with its link, which without it might pass for a blank board.
_URL_CHARACTER = r"[!#-&(-+\--:=?-Z^_a-z~…⋯‥０-９ａ-ｚ]"
LOOSE_BODY = r"(?=[-+.a-z]{0,9}\d|[-+.a-z]{10})[-+.0-9a-z]{4,}+[^\S\n]*+$"
"""What may be the body of the link before it, parted from it by a space or by a wrapped line."""
# A Kudamono title may hold any text, so such a URL runs at least to its last parameter.
_WORD = re.compile(
    rf"""(?: (?: https?://pedros\.works/ | (?<![^\s"<,;|]) W= ) (?: (?!https?://) [^\s"<>|] )*
               & [A-Z][A-Z-]* = {_URL_CHARACTER}*
           | (?: https?:// )? (?: (?!https?://) {_URL_CHARACTER} )+
         ) (?: \[ (?: … | \.\.\. ) \] | (?<=/) \s (?: … | \.\.\. ) | (?<=\d/) \s {LOOSE_BODY} )?""",
    re.VERBOSE,
)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060]")
_PUZZLE_SITE = re.compile(
    r"(?:puzz\.link|pzv\.jp|pzprxs|pzplus|pedros\.works|kanpen\.net|penpa-edit|/s[ac]/q\.html).*[?#]"
)
_PUZZLE_QUERY = re.compile(r"\?(?:\w+=\w+&)*(?:pzprv3|[a-zA-Z][\w+-]*/(?:[^/]*/){0,2}\d)|^W=\d.*&")
_GENRE = r"(?P<genre>[a-zA-Z][a-zA-Z0-9-]*)(?:_edit|_play)?/"
_SIZE = r"(?P<size>(?:[^/]*/){0,2}\d+/\d+)"
_BARE_PUZZLE = re.compile(f"{_GENRE}{_SIZE}?")
_PUZZLE_PARAMETER = re.compile(f"[=#]{_GENRE}{_SIZE}")
# A Sudoku, or one with a slip in its length, which must get its error.
_DIGIT_LINE = re.compile(r"(?<![\d.])(?=\.*+\d)[0-9.]{78,84}(?![\d.])")
_ADDRESS = re.compile(r"(?:https?://|(?:[a-zA-Z0-9-]+\.)+[a-z]{2,}/)\S+")


def links_in(text: str) -> tuple[str, ...]:
    """The puzzles in the text, each once."""
    text = _INVISIBLE.sub("", text).strip()
    if len(text) > MAX_INPUT_BYTES or is_file(text) or (is_game(text) and len(text.split()) == 1):
        return (text,)
    if "/" not in text and "=" not in text and not _DIGIT_LINE.search(text):
        return ()
    found = []
    for line in text.replace("&amp;", "&").replace("\\/", "/").split("\n"):
        for start, word in _words(line):
            if "?pzprv3" in word and "%" not in word:
                # A file's URL with its spaces unescaped. A link further on is in its metadata.
                found.append(line[start:].strip())
                break
            if is_puzzle(word):
                found.append(word)
    return tuple(dict.fromkeys(found))


def _words(line: str) -> Iterator[tuple[int, str]]:
    for match in _WORD.finditer(line):
        word = match[0].lstrip("(*_~…")
        # What closes brackets or emphasis is no part of the URL. Kudamono's own brackets pair up.
        if word.count(")") > word.count("("):
            word = word[: word.rindex(")")].rstrip(")")
        closers = "*~_" if word.endswith("_") and "_" in line[: match.start() + 3] else "*~"
        yield match.start(), word.rstrip(closers)


def is_puzzle(word: str) -> bool:
    if _DIGIT_LINE.fullmatch(word) or ("sgt" in word and is_game(word)):
        return True
    # Twice, for a redirector that holds another.
    head = unquote(unquote(word[:1000]))
    if _PUZZLE_SITE.search(head) or is_penpa(head) or _PUZZLE_QUERY.search(head):
        return "rules.html" not in head
    bare = _BARE_PUZZLE.match(head) or _PUZZLE_PARAMETER.search(head)
    return bare is not None and bool(bare["size"]) and is_genre_name(bare["genre"])


def is_address(text: str) -> bool:
    """Whether the text is one web address, of whatever site."""
    return bool(_ADDRESS.fullmatch(text))


def is_mistyped_puzzle(text: str) -> bool:
    """Whether the text is one word that has the size or the genre of a puzzle, if not both."""
    bare = _BARE_PUZZLE.match(text[:1000])
    if bare is None or len(text.split()) > 1:
        return False
    return bool(bare["size"]) or is_genre_name(bare["genre"])
