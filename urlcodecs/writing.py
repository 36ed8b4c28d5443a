"""Puzzles and answers to text."""

from __future__ import annotations

from urlcodecs.catalog import require_format
from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.puzzle import Marks, Puzzle, with_sorted_edges
from urlcodecs.puzzlink.address import write_prefix, write_url
from urlcodecs.variants import write_variant


def encode_url(puzzle: Puzzle, format: Format | None = None) -> str:
    """The puzzle's canonical URL, on the host that it came from; `InputError` if a clue does not fit."""
    format = format or require_format(puzzle.genre)
    if format.kudamono and (puzzle.spelling.kudamono or not format.url):
        from urlcodecs.kudamono.codec import encode

        return encode(puzzle, format)
    if not format.url:
        raise InputError(f"{format.genre} has no URL form")
    return _valid(puzzle, format, write_url(puzzle, format.url))


def encode_file(puzzle: Puzzle, marks: Marks | None = None, format: Format | None = None) -> str:
    """The pzprv3 file of a puzzle, with a whole or partial answer if one is given."""
    text = _unmarked_file(puzzle, marks, format or require_format(puzzle.genre))
    return write_variant(puzzle, "\n") + text


def _unmarked_file(puzzle: Puzzle, marks: Marks | None, format: Format) -> str:
    if not format.file:
        raise InputError(f"puzz.link lacks {format.genre}, so no pzprv3 file or answer URL exists for it")
    display_flags = format.url.display_flags if format.url else ""
    return _valid(puzzle, format, format.file.write(puzzle, with_sorted_edges(marks or {}), display_flags))


def encode_file_url(puzzle: Puzzle, marks: Marks | None = None, format: Format | None = None) -> str:
    """A URL that opens the file of `encode_file` in puzz.link, answer included."""
    from urllib.parse import quote

    format = format or require_format(puzzle.genre)
    path = quote(_unmarked_file(puzzle, marks, format).replace("\n", "/"), safe="/*")
    return write_prefix(puzzle, format.url) + write_variant(puzzle, "/") + path


def _valid(puzzle: Puzzle, format: Format, text: str) -> str:
    """The text, unless the puzzle is faulty. Writing comes first, as it vouches for the values' shapes."""
    if format.validate:
        format.validate(puzzle)
    return text
