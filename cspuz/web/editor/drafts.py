"""A puzzle in the making, as text. Where no URL can hold it yet, as without its start, it is kept as JSON."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from cspuz.api.catalog import genres
from cspuz.api.inputs import read
from cspuz.api.named_rules import genre_under, resolved
from cspuz.errors import InputError
from cspuz.genre.admission import admitted, legal_clue
from cspuz.genre.definition import Genre
from cspuz.genre.places import Seat
from cspuz.genre.registry import format_named
from urlcodecs import decode, encode_file_url, encode_url
from urlcodecs.geometry import Board
from urlcodecs.puzzle import Marks, Puzzle, Spelling

LONGEST_SIDE = 60
_USUAL_SIDE = 10
_OPENING = '{"draft":'


@dataclass(frozen=True)
class Draft:
    genre: Genre
    puzzle: Puzzle
    marks: Marks
    rules: tuple[str, ...]
    lenient: bool = False
    warnings: tuple[str, ...] = ()

    def with_clues(self, clues: Marks) -> Draft:
        return replace(self, puzzle=replace(self.puzzle, clues={**self.puzzle.clues, **clues}))


def open_draft(text: str, rules: list[str], genre: str | None, lenient: bool) -> Draft:
    """Without a text, a blank board of the genre."""
    if genre and not text.strip():
        return _blank(genre_under(genres(genre)[0].genre, resolved(rules)), tuple(rules))
    if text.startswith(_OPENING):
        return _from_json(text, tuple(rules), lenient)
    # With a line break at its end, text is never taken for the name of a file on this machine.
    loaded = read(text + "\n", rules=rules, genre=genre, lenient=lenient)
    return Draft(loaded.genre, loaded.puzzle, loaded.marks or {}, loaded.rules, lenient, loaded.warnings)


def written(draft: Draft) -> tuple[Draft, str, str | None]:
    """The draft as its text gives it back, that text without the rules, and why it is no puzzle, if not."""
    try:
        text = url_of(draft.genre, replace(admitted(draft.genre, draft.puzzle), rules=frozenset()))
        reread = open_draft(text, list(draft.rules), None, draft.lenient)
    except InputError as fault:
        return draft, _to_json(draft), str(fault)
    return replace(draft, puzzle=reread.puzzle), text, None


def url_of(genre: Genre, puzzle: Puzzle) -> str:
    try:
        return encode_url(puzzle, genre.format)
    except InputError:
        with suppress(InputError):
            return encode_file_url(puzzle, None, genre.format)
        raise


def example_of(genre: Genre) -> Puzzle:
    return decode(genre.example, find=format_named).puzzle


def as_tuples(value: Any) -> Any:
    """A position or a value that came as JSON."""
    if isinstance(value, dict | float):
        raise InputError(
            "this edit does not fit the puzzle: it must hold only whole numbers, words and lists"
        )
    return tuple(map(as_tuples, value)) if isinstance(value, list) else value


def resized(board: Board, height: Any, width: Any) -> Board:
    if not all(type(side) is int and 1 <= side <= LONGEST_SIDE for side in (height, width)):
        raise InputError(f"a side of a drawn board has from 1 to {LONGEST_SIDE} cells")
    return board.resized(height, width)[0]


def _blank(genre: Genre, rules: tuple[str, ...]) -> Draft:
    example = example_of(genre)
    # Where the digits go up to the width, as in a Latin square, the size is part of the genre.
    is_latin = any(layer.choices(example) == range(1, example.board.width + 1) for layer in genre.answer)
    board = example.board if is_latin else resized(example.board, _USUAL_SIDE, _USUAL_SIDE)
    listed = {layer.name: example[layer.name] for layer in genre.clues if layer.place.seat is Seat.LIST}
    puzzle = Puzzle(genre.id, board, listed, example.flags, rules=frozenset(genre.variant_rules))
    return Draft(genre, genre.bound(puzzle), {}, rules)


def _to_json(draft: Draft) -> str:
    puzzle = draft.puzzle
    record = {
        "draft": puzzle.genre,
        "size": puzzle.board.size,
        "flags": sorted(puzzle.flags),
        "variant": puzzle.spelling.variant,
        "clues": {name: list(layer.items()) for name, layer in puzzle.clues.items()},
    }
    return json.dumps(record, separators=(",", ":"))


def _from_json(text: str, rules: tuple[str, ...], lenient: bool) -> Draft:
    try:
        record = json.loads(text)
        genre = genre_under(record["draft"], resolved(rules))
        if not all(type(side) is int and 0 <= side <= LONGEST_SIDE for side in record["size"]):
            raise ValueError
        board = type(example_of(genre).board)(*record["size"])
        clues = {name: dict(as_tuples(layer)) for name, layer in record["clues"].items()}
        spelling = Spelling(variant=None if record["variant"] is None else str(record["variant"]))
        flags, named = frozenset(map(str, record["flags"])), frozenset(genre.variant_rules)
        puzzle = genre.bound(Puzzle(genre.id, board, clues, flags, spelling, rules=named))
        if not board.cells:
            raise ValueError
        return Draft(genre, replace(puzzle, clues=_drawable(genre, puzzle)), {}, rules, lenient)
    except InputError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise InputError("the draft is damaged or cut short: copy all of its address") from None


def _drawable(genre: Genre, puzzle: Puzzle) -> Marks:
    """The clues in the form that looks expect. Raises `LookupError` for one that is off its layer."""
    layers, clues = {layer.name: layer for layer in genre.clues}, {}
    for name, given in puzzle.clues.items():
        layer = layers[name]
        sites = given if layer.place.seat is Seat.LIST else layer.positions(puzzle)
        own = {site: site for site in (*sites, *layer.place.areas(puzzle))}
        clues[name] = {own[at]: legal_clue(genre, puzzle, layer, own[at], given[at]) for at in given}
    return clues
