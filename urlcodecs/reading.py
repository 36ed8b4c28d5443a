"""Tells the kinds of text apart and hands each to its reader."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace

from urlcodecs.catalog import find_format, require_format
from urlcodecs.errors import InputError
from urlcodecs.format import Finder, Format
from urlcodecs.leniency import tolerate, two_puzzles
from urlcodecs.puzzle import MAX_INPUT_BYTES, Document
from urlcodecs.puzzlink.address import read_url
from urlcodecs.pzprv3.document import HEADER, is_file
from urlcodecs.pzprv3.reader import read_file
from urlcodecs.variants import admit_variant

_BARE_URL = r"(?a)(?:https?://[\w./-]++\?)?[a-z_]++/[\w./+-]*+"
_PENPA = r"(?:^|[?#&\s]|%2[36]|%3F)m(?:=|%3D)(?:edit|solve)(?:&|%26)|penpa-edit[\w./]*+[?#]"
_GAME = r"""(?x) SAVEFILE:\d+:Simon | \S{0,99}? (?: sgtatham/puzzles/\w+/\w+\.html | sgtpuzzles(?:/play\?|:) )
    | ["'`<]? (?: [A-Za-z-]{1,20}: )? (?:
        \d{1,9}x\d{1,9} [\w.]{0,30} (?: [:\#] | %3A | %23 ) (?! \S*:// | \s )
        | \d\d?[a-z]{0,6} (?: \#\d{5} | : (?! \S*:// )
            (?= [\d/]{7} | [a-z\d]*+_\w*+(?:,|\s*$) | [a-z]\w*+,[a-z_] | (?:\d++[A-Z]*+,){4} ) ) )"""
_NON = r"(?mi)^[ \t]*+(?:width|height)[ \t:]++\d++[ \t\r]*+$|^[ \t]*+(?:rows|columns)[ \t:]*+\d*+\s*?\n\s*+\d"
_WEBPBN = r"<(?:puzzleset|clues)\b"
_PENCILBOX = r"\d+\s*\n\d+\s|(?:<\?xml[^>]*>\s*)?<puzzle\b"


def decode(text: str, *, lenient: bool = False, find: Finder = find_format, marked: bool = False) -> Document:
    """Reads a puzz.link URL, a Kudamono URL or a pzprv3 file; raises `InputError` for anything else.

    A text that may mean another puzzle is refused; `lenient` reads it as puzz.link does, and warns.
    `find` looks genres up by name. With `marked`, the caller judges a `v:` mark, which is in the spelling.
    """
    if len(text) > MAX_INPUT_BYTES // 4 and len(text.encode(errors="replace")) > MAX_INPUT_BYTES:
        raise InputError(f"the input is too large: the limit is {MAX_INPUT_BYTES // 10**6} MB a puzzle")
    pasted, text = text, text.lstrip().removeprefix("\ufeff").lstrip()
    if not text:
        raise InputError("the input is empty")
    found: list[Format | None] = []

    def find_and_keep(name: str) -> Format | None:
        found.append(find(name))
        return found[-1]

    document = (
        _foreign(text, find_and_keep) or _typed(pasted, find_and_keep) or _read(text, lenient, find_and_keep)
    )
    if not marked and (warnings := admit_variant(document.puzzle.spelling.variant, lenient)):
        document = replace(document, warnings=warnings + document.warnings)
    format = next(format for format in found if format and format.genre == document.puzzle.genre)
    document = validated(document, format, lenient)
    if format.layers is None:
        return document
    return Document(document.puzzle.knowing(frozenset(format.layers)), document.marks, document.warnings)


def is_penpa(text: str) -> bool:
    """Whether the text holds a Penpa+ link, other than as a remark in a file."""
    return (
        ("m=" in text or "m%" in text or "penpa" in text)
        and "pzprv3" not in text
        and bool(re.search(_PENPA, text))
    )


def is_game(text: str) -> bool:
    """Whether the text starts as a game id of Simon Tatham's collection, a link to one, or a saved game."""
    return any(mark in text for mark in ":#%") and bool(re.match(_GAME, text[:999].lstrip("\ufeff \t\r\n")))


def is_non(text: str) -> bool:
    """Whether the text has two of the lines by which a `.non` file gives its size and starts its clues."""
    return "\n" in text and "pzprv3" not in text and len(re.findall(_NON, text.removeprefix("\ufeff"))) > 1


def is_webpbn(text: str) -> bool:
    """Whether the text is XML with nonograms, which `cspuz` reads with a parser that is safe."""
    return text.lstrip("\ufeff \t\r\n").startswith("<") and bool(re.search(_WEBPBN, text))


def _foreign(text: str, find: Finder) -> Document | None:
    """A puzzle in the form of another program."""
    if is_game(text):
        from urlcodecs.tatham.reader import read_game

        document = read_game(text)
    elif is_non(text):
        from urlcodecs.nonograms import read_non

        document = Document(read_non(text))
    else:
        return None
    require_format(document.puzzle.genre, find)
    return document


def _typed(text: str, find: Finder) -> Document | None:
    """A Sudoku as people type it. Any other grid is refused."""
    if "pzprv3" in text or ("/" in text and "[Puzzle]" not in text and not re.match("#[A-Z]", text)):
        return None
    from urlcodecs.typed import is_grid, sudoku_in

    if (sudoku := sudoku_in(text)) and find(sudoku.genre):
        return Document(sudoku)
    if re.fullmatch(r"[0-9.]{60,100}", line := text.strip()):
        raise InputError(f"a Sudoku on one line has 81 characters, not {len(line)}")
    if is_grid(text) and not re.match(r"\s*\d{1,2}\s*\n\d{1,2}\s*\n", text):
        raise InputError("a text grid does not say what its genre is: name it with --genre")
    return None


def _read(text: str, lenient: bool, find: Finder) -> Document:
    if is_file(text):
        return read_file(text, lenient, find)
    if re.fullmatch(_BARE_URL, text):
        return read_url(text, lenient, find)
    if "pzprv3" in text:
        header = re.search(rf"[\r\n][ \t]*+(?={HEADER})", text)
        if header and is_file(text[header.end() :]):
            return _read_titled_file(text[: header.end()], text[header.end() :], lenient, find)
    if is_webpbn(text):
        raise InputError("this is webpbn XML: give it to cspuz, which has a parser for that")
    if re.match(_PENCILBOX, text):
        raise InputError("this looks like a PencilBox file, which is not supported; save it as pzprv3")
    # Imported here since a bare URL, which is the usual input, needs neither.
    from urlcodecs.pasted import is_kudamono, the_link

    link = the_link(text)
    if is_kudamono(link):
        from urlcodecs.kudamono.codec import decode as read_kudamono

        return read_kudamono(link, find, lenient)
    return read_url(link, lenient, find)


def _read_titled_file(title: str, file: str, lenient: bool, find: Finder) -> Document:
    """A link in the title is only a remark. One on a line of its own must be the file's puzzle."""
    lines = title.splitlines()
    document = read_file(file, lenient, find, len(title.rstrip(" \t").splitlines()))
    for line in lines:
        linked = None
        if re.fullmatch(r"[a-zW]\S*", line.strip()):
            with suppress(InputError):
                linked = _read(line.strip(), True, find).puzzle
        if linked not in (None, document.puzzle):
            raise two_puzzles()
    return document


def validated(document: Document, format: Format, lenient: bool) -> Document:
    if not format.validate:
        return document
    try:
        format.validate(document.puzzle)
    except InputError as fault:
        if not format.repair:
            raise
        warning = tolerate(lenient, str(fault), "correct that clue", "drops what is faulty in such clues")
        document = Document(format.repair(document.puzzle), document.marks, (*document.warnings, warning))
        format.validate(document.puzzle)
    return document
