"""A genre's Kudamono declaration, and whole URLs read and written by it."""

from __future__ import annotations

import re
from collections import defaultdict
from urllib.parse import quote

from urlcodecs.errors import InputError
from urlcodecs.format import Finder, Format
from urlcodecs.geometry import Board, HexBoard
from urlcodecs.kudamono.piece import KudamonoFormat, Reading
from urlcodecs.kudamono.query import excerpt, parse_query, without_space
from urlcodecs.kudamono.size import read_size, write_size
from urlcodecs.puzzle import Document, Puzzle, Spelling
from urlcodecs.variants import label_of

_DEFAULT_PREFIX = "https://pedros.works/paper-puzzle-player?"
# Punctuation that leads straight into a word may join two variants, so it starts no prose.
_NAME_THEN_PROSE = re.compile(r"([\w-]+)((?:[.,;:!)\]>\"'`*]*+(?:[\s\x80-\U0010ffff]|$))[^=]*)", re.ASCII)


def decode(text: str, find: Finder, lenient: bool = False) -> Document:
    """Read a Kudamono URL, or just its query. `find` gives the format of a genre id or alias."""
    prefix, values, title, author, warnings = parse_query(text, lenient)
    variant, label = _read_variant(values.pop("V", ""))
    format, declared = _find_genre(values.pop("G", ""), variant, find, warnings)
    genre = format.genre
    old_form = "H" in values
    board = read_size(values.pop("W", None), values.pop("H", None))
    _check_shape(genre, declared, board)
    for key in values:
        if key not in declared.pieces:
            raise InputError(f"{genre} does not use the Kudamono layer {key}, which may hold clues")
        if old_form and key != "L":
            raise InputError(f"the layer {key} is not supported with the old size form (W= and H=)")
    reading = Reading(board, old_form, defaultdict(dict), warnings)
    for key, piece in declared.pieces.items():
        if key in values:
            piece.read(without_space(values[key]), reading)
    spelling = Spelling(prefix=prefix, variant=label, kudamono=True, title=title, author=author)
    puzzle = Puzzle(genre, board, reading.clues, spelling=spelling)
    if format.validate:
        format.validate(puzzle)
    return Document(puzzle, warnings=tuple(warnings))


def encode(puzzle: Puzzle, format: Format) -> str:
    """Write a puzzle's URL, or raise InputError if it cannot hold all of the puzzle."""
    declared, spelling = format.kudamono, puzzle.spelling
    if declared is None:
        raise InputError(f"{format.genre} has no Kudamono URL")
    _check_shape(format.genre, declared, puzzle.board)
    if puzzle.flags:
        raise InputError(f"a Kudamono URL cannot hold the rule flag {min(puzzle.flags)!r}")
    for layer in puzzle.clues:
        if not any(layer in piece.layers for piece in declared.pieces.values()):
            raise InputError(f"a Kudamono URL of {format.genre} cannot hold the layer {layer!r}")
    label = label_of(puzzle)
    names = [("G", declared.name), ("V", _write_variant(declared, label))]
    parameters = {
        "W": write_size(puzzle.board),
        **{key: piece.write(puzzle) for key, piece in declared.pieces.items()},
        # Our mark comes before the genre, so that a URL cannot lose it without being refused as cut short.
        **(dict(names) if label is None else dict(names[::-1])),
        "A": quote(spelling.author or "", safe="()", errors="replace"),
        "T": quote(spelling.title or "", safe="()", errors="replace"),
    }
    if format.validate:
        format.validate(puzzle)
    prefix = (spelling.kudamono and spelling.prefix) or _DEFAULT_PREFIX
    return prefix + "&".join(f"{key}={value}" for key, value in parameters.items() if value)


def _write_variant(declared: KudamonoFormat, label: str | None) -> str:
    """A `v:` mark becomes a variant that Kudamono lacks, so that it is never taken for one of its own."""
    if label is None:
        return declared.variant
    return "+".join(filter(None, (declared.variant, "v:" + quote(label, safe="+"))))


def _read_variant(value: str) -> tuple[str, str | None]:
    """Kudamono's own variant, and the label of our mark."""
    own, mark, label = without_space(value).partition("v:")
    return (own.removesuffix("+"), label) if mark else (value, None)


def _find_genre(name: str, variant: str, find: Finder, warnings: list[str]) -> tuple[Format, KudamonoFormat]:
    if not name:
        raise InputError("the Kudamono URL names no genre (G=); it may be cut short")
    if found := _declared_as(without_space(name), without_space(variant), find):
        return found
    # The name usually ends the URL, so whatever was pasted after the URL sticks to it.
    is_name_last = not variant or not re.fullmatch(r"[\w-]+", name)
    if split := _NAME_THEN_PROSE.fullmatch(name if is_name_last else variant):
        name, variant = (split[1], variant) if is_name_last else (name, split[1])
        if found := _declared_as(name, variant, find):
            warnings.append(f"ignored the text after the URL: {excerpt(split[2].strip())}")
            return found
    if variant:
        raise InputError(f"the Kudamono variant V={excerpt(variant)} of G={excerpt(name)} is not supported")
    raise InputError(f"the Kudamono genre G={excerpt(name)} is not supported")


def _declared_as(name: str, variant: str, find: Finder) -> tuple[Format, KudamonoFormat] | None:
    format = find(f"{variant}-{name}" if variant else name)
    if format and format.kudamono and (format.kudamono.name, format.kudamono.variant) == (name, variant):
        return format, format.kudamono
    return None


def _check_shape(genre: str, declared: KudamonoFormat, board: Board) -> None:
    if declared.hexagonal != isinstance(board, HexBoard):
        shape = "hexagonal size (W=AxBxC)" if declared.hexagonal else "size of square cells (W=AxB)"
        raise InputError(f"{genre} needs a {shape}")
