"""Everything in a URL but its body: host, genre, variant, flags and size."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace

from urlcodecs.catalog import require_format
from urlcodecs.errors import InputError, quoted
from urlcodecs.fidelity import require_known_flags
from urlcodecs.format import Finder, Format
from urlcodecs.puzzle import VARIANT_WARNING, Document, Puzzle, Spelling
from urlcodecs.puzzlink import pasted
from urlcodecs.puzzlink.body import PUZZLINK, Body, UrlFormat
from urlcodecs.pzprv3.document import Sheet, is_file, read_file
from urlcodecs.sizes import Size

# Patterns are compiled on first use, since most runs need few of them.
_LEGACY = r"(?:xrea\.com/(\w+)/s[ac]/q\.html\?|kanpen\.net/(\w+)\.html\?(pzpr|problem)=)"


def read_url(text: str, lenient: bool, find: Finder) -> Document:
    text = pasted.unwrap(text)
    if "%" not in text:
        return _read(text, lenient, find)
    from urllib.parse import unquote

    # A bare `%` is also an old spelling of `?`; believe that only if it makes an exact body.
    if "pzprv3" not in text:
        with suppress(InputError):
            literal = _read(text, False, find)
            if not literal.warnings:
                return literal
    return _read(pasted.unwrap(unquote(text)), lenient, find)


def _read(text: str, lenient: bool, find: Finder) -> Document:
    if ".html?" in text and (legacy := re.search(_LEGACY, text)):
        return _read_legacy(legacy, lenient, find)
    prefix, query = pasted.find_query(text)
    if is_file(query):
        document = read_file(pasted.without_tracking(query), lenient, find)
        spelling = replace(document.puzzle.spelling, prefix=prefix)
        return replace(document, puzzle=replace(document.puzzle, spelling=spelling))
    query, tail = pasted.cut_tail(query)
    name, _, rest = query.partition("/")
    name = name.removeprefix("m+").removesuffix("_edit").removesuffix("_play").removesuffix("_test")
    return _read_puzzle(require_format(name, find), rest, tail, prefix, lenient)


def _read_puzzle(format: Format, rest: str, tail: str, prefix: str | None, lenient: bool) -> Document:
    """Reads `[v:LABEL/][FLAGS/]W/H/BODY`."""
    url = format.url
    if url is None:
        raise InputError(f"{format.genre} has no puzz.link form")
    warnings, variant, flags = [], None, ""
    if rest.startswith("v:"):
        variant, _, rest = rest[2:].partition("/")
        warnings.append(VARIANT_WARNING)
    if rest[:1].isalpha():
        flags, _, rest = rest.partition("/")
    names = url.size.url_fields
    *fields, rest = (rest.split("/", len(names)) + [""] * len(names))[: len(names) + 1]
    if not all(fields):
        pattern = "/".join(names).upper()
        raise InputError(f"the URL has no board size: it should go on like {url.name}/{pattern}/BODY")
    body = Body(rest.removesuffix("/"), url.size.read(dict(zip(names, fields))), lenient)
    clues = url.read(body, old="d" in flags)
    if unknown := "".join(sorted(set(flags).difference(url.flags, "cd" if url.old else ""))):
        warnings.append(f"unknown flag {quoted(unknown)}: the standard rules were applied")
    warnings += body.warnings
    if extra := f"{body.text[body.at :]} {tail}".strip():
        warnings.append(f"ignored {quoted(extra)} after the end of the puzzle")
    known = frozenset(flags).intersection(url.flags)
    puzzle = Puzzle(format.genre, body.board, clues, known, Spelling(prefix, variant))
    if format.validate:
        format.validate(puzzle)
    return Document(puzzle, None, tuple(warnings))


def _read_legacy(address: re.Match[str], lenient: bool, find: Finder) -> Document:
    format = require_format(address[1] or address[2], find)
    rest, tail = pasted.cut_tail(address.string[address.end() :])
    if address[3] == "problem":
        return _read_kanpen(format, rest, lenient)
    rest = rest.removeprefix("/")
    flags = rest.partition("/")[0] if rest[:1].isalpha() else ""
    if address[1] and format.url and format.url.old and "c" not in flags:
        rest = f"d{rest}" if flags else f"d/{rest}"
    return _read_puzzle(format, rest, tail, None, lenient)


def _read_kanpen(format: Format, rows: str, lenient: bool) -> Document:
    if not (format.url and format.url.kanpen):
        raise InputError(f"kanpen.net's own form of {format.genre} is not supported")
    sheet = Sheet(rows.replace("_", " ").split("/"), 0, lenient)
    sheet.read_size(format.file.size if format.file else Size())
    sheet.read_sections([format.url.kanpen])
    return Document(Puzzle(format.genre, sheet.board, sheet.clues), None, tuple(sheet.warnings))


def write_prefix(puzzle: Puzzle, url: UrlFormat | None) -> str:
    """The address that the puzzle came from, or else the genre's usual one."""
    if puzzle.spelling.prefix and not puzzle.spelling.kudamono:
        return puzzle.spelling.prefix
    return url.prefix if url else PUZZLINK


def write_variant(puzzle: Puzzle) -> str:
    """The `v:` segment and its slash, if any, without characters that would end the URL."""
    label = puzzle.spelling.variant
    return "" if label is None else "v:" + re.sub(r"[/&#?%<>,;\s]", "_", label) + "/"


def write_url(puzzle: Puzzle, url: UrlFormat) -> str:
    require_known_flags(puzzle, url.flags, "URL")
    parts = []
    if puzzle.flags:
        parts.append("".join(flag for flag in url.flags if flag in puzzle.flags))
    parts += *url.size.header(puzzle.board, url.size.url_fields, f"{puzzle.genre} URL"), url.write(puzzle)
    text = f"{write_prefix(puzzle, url)}{url.name}/{write_variant(puzzle)}{'/'.join(parts)}"
    # The slash keeps chat programs from taking a final `.` for the end of a sentence.
    return text if text[-1].isalnum() else text + "/"
