"""Everything in a URL but its body: host, genre, variant, flags and size."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace

from urlcodecs.catalog import require_format
from urlcodecs.errors import InputError, quoted
from urlcodecs.fidelity import require_known_flags
from urlcodecs.format import Finder, Format
from urlcodecs.leniency import tolerate
from urlcodecs.puzzle import Document, Puzzle, Spelling
from urlcodecs.puzzlink.body import PUZZLINK, UrlFormat
from urlcodecs.puzzlink.ending import read_whole_body
from urlcodecs.puzzlink.query import cut_tail, find_query, without_tracking
from urlcodecs.pzprv3.document import Sheet, is_file
from urlcodecs.pzprv3.reader import read_file
from urlcodecs.sizes import Size
from urlcodecs.variants import write_variant

# Patterns are compiled on first use, since most runs need few of them.
_LEGACY = r"(?:xrea\.com/(\w+)/s[ac]/q\.html\?|kanpen\.net/(\w+)\.html\?(pzpr|problem)=)"
_MOST_LINES_OF_PROSE = 5


def read_url(text: str, lenient: bool, find: Finder) -> Document:
    """Reads a link that may be wrapped onto several lines, of which the last may be prose instead."""
    lines = [line.strip() for line in text.splitlines()]
    if len(lines) > 1:
        for kept in range(len(lines), 0, -1)[: 1 + _MOST_LINES_OF_PROSE]:
            with suppress(InputError):
                return _read_escaped(" ".join(["".join(lines[:kept]), *lines[kept:]]), False, find)
    return _read_escaped("".join(lines), lenient, find)


def _read_escaped(text: str, lenient: bool, find: Finder) -> Document:
    if "%" not in text:
        return _read(text, lenient, find)
    from urllib.parse import unquote

    from urlcodecs.pasted import require_one_puzzle

    # A bare `%` is also an old spelling of `?`; believe that only if it makes an exact body.
    if "pzprv3" not in text:
        with suppress(InputError):
            literal = _read(text, False, find)
            if not literal.warnings:
                return literal
    text = "".join(unquote(text).splitlines())
    require_one_puzzle(text)
    return _read(text, lenient, find)


def _read(text: str, lenient: bool, find: Finder) -> Document:
    is_from_old_site = "xrea.com" in text or "kanpen.net" in text
    if is_from_old_site and (legacy := re.search(_LEGACY, text.partition("pzprv3")[0])):
        return _read_legacy(legacy, lenient, find)
    prefix, query = find_query(text)
    if is_file(query):
        document = read_file(without_tracking(query), lenient, find)
        spelling = replace(document.puzzle.spelling, prefix=prefix)
        return replace(document, puzzle=replace(document.puzzle, spelling=spelling))
    query, tail = cut_tail(query)
    name, _, rest = query.partition("/")
    name = name.removeprefix("m+").removesuffix("_edit").removesuffix("_play").removesuffix("_test")
    return _read_puzzle(require_format(name, find), rest, tail, prefix, lenient, find)


def _read_puzzle(
    format: Format, rest: str, tail: str, prefix: str | None, lenient: bool, find: Finder
) -> Document:
    """Reads `[v:LABEL/][FLAGS/]W/H/BODY`."""
    url = format.url
    if url is None:
        raise InputError(f"{format.genre} has no puzz.link form")
    warnings, variant, flags = [], None, ""
    if rest.startswith("v:"):
        variant, _, rest = rest[2:].partition("/")
    if format.url_sibling and (sibling := format.url_sibling(rest)):
        rest = sibling[1] if variant is None else f"v:{variant}/{sibling[1]}"
        return _read_puzzle(require_format(sibling[0], find), rest, tail, prefix, lenient, find)
    if rest[:1].isalpha():
        flags, _, rest = rest.partition("/")
    names = url.size.url_fields
    *fields, rest = (rest.split("/", len(names)) + [""] * len(names))[: len(names) + 1]
    if not rest and any(field.endswith(("…", "...")) for field in fields):
        raise InputError(
            "the URL is cut short: it ends before its body; copy the link's address, not its label"
        )
    if not all(fields):
        pattern = "/".join(names).upper()
        raise InputError(f"the URL has no board size: it should go on like {url.name}/{pattern}/BODY")
    if unknown := "".join(
        sorted(set(flags).difference(url.flags, url.edition, *url.earlier, "cd" if url.old else ""))
    ):
        problem = f"unknown flag {quoted(unknown)}, which may change the rules"
        known = f"the flags {', '.join(url.flags)}" if url.flags else "no flags"
        warnings.append(tolerate(lenient, problem, f"{format.genre} has {known}", "ignores it"))
    body = read_whole_body(
        url.spelled(flags), url.size.read(dict(zip(names, fields))), rest, tail, lenient, "d" in flags
    )
    spelling = Spelling(prefix, body.variant if variant is None else variant, order=body.order)
    puzzle = Puzzle(format.genre, body.board, body.clues, frozenset(flags).intersection(url.flags), spelling)
    return Document(puzzle, None, (*warnings, *body.warnings))


def _read_legacy(address: re.Match[str], lenient: bool, find: Finder) -> Document:
    format = require_format(address[1] or address[2], find)
    rest, tail = cut_tail(address.string[address.end() :])
    if address[3] == "problem":
        return _read_kanpen(format, rest, lenient)
    rest = rest.removeprefix("/")
    flags = rest.partition("/")[0] if rest[:1].isalpha() else ""
    if address[1] and format.url and format.url.old and "c" not in flags:
        rest = f"d{rest}" if flags else f"d/{rest}"
    return _read_puzzle(format, rest, tail, None, lenient, find)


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


def write_url(puzzle: Puzzle, url: UrlFormat) -> str:
    require_known_flags(puzzle, url.flags, "URL")
    parts = []
    if puzzle.flags or url.edition:
        parts.append(url.edition + "".join(flag for flag in url.flags if flag in puzzle.flags))
    parts += *url.size.header(puzzle.board, url.size.url_fields, f"{puzzle.genre} URL"), url.write(puzzle)
    text = f"{write_prefix(puzzle, url)}{url.name}/{write_variant(puzzle, '/')}{'/'.join(parts)}"
    # The slash keeps chat programs from taking a final `.` for the end of a sentence.
    return text if text[-1].isalnum() else text + "/"
