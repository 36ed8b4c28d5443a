"""From whatever a caller has to a puzzle with its genre."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from cspuz.api.named_rules import Rules, own_genre, resolved
from cspuz.api.variant_mark import lost_rules, ruled_model, under_rules
from cspuz.errors import InputError
from cspuz.genre.admission import admitted
from cspuz.genre.definition import Genre
from cspuz.genre.model import Model
from cspuz.genre.registry import find_genre, format_named, is_installed
from cspuz.reading.entry import PuzzleText
from cspuz.reading.files import file_entries, names_a_file
from urlcodecs import Format, decode
from urlcodecs.puzzle import MAX_INPUT_BYTES, Document, Marks, Puzzle
from urlcodecs.reading import is_game, is_non, is_penpa, is_webpbn, validated
from urlcodecs.variants import admit_variant

Source = str | os.PathLike[str] | Mapping[str, Any] | Puzzle | Document | Model
"""A link; pzprv3 or our JSON, as text or in a file; that JSON parsed; a puzzle; or a loaded model."""

_SHORT_GAME_ID = r"\s*\d+[a-z]*[:#][\w,/]*\s*"


@dataclass(frozen=True)
class Loaded:
    text: str | None
    genre: Genre
    puzzle: Puzzle
    marks: Marks | None
    warnings: tuple[str, ...]
    model: Model | None
    """The caller's own model, if that was the source."""
    started: float
    """The `perf_counter` at which reading began, moved later by the time spent on imports."""
    rules: tuple[str, ...] = ()
    """As they were given."""

    def elapsed(self) -> float:
        return time.perf_counter() - self.started


class _Lookup:
    """Finds one input's genre once, for its codec and its model alike, and times the imports."""

    def __init__(self, rules: tuple[str, ...]) -> None:
        self._rules = rules
        self.seconds = 0.0
        self._genre: Genre | None = None

    def genre(self, name: str) -> Genre:
        if self._genre is None or name not in (self._genre.id, *self._genre.format.aliases):
            before = time.perf_counter()
            self._genre = own_genre(name, self._rules) or _genre_or_game(name)
            self.seconds += time.perf_counter() - before
        return self._genre

    def document(
        self, text: str, name: str | None, lenient: bool, listed: tuple[str, ...]
    ) -> tuple[Document, bool]:
        """What the text holds, and whether a reader of the genre's own format vouches for its shape."""
        if is_webpbn(text):
            from cspuz.reading.webpbn import puzzle_in_xml

            return Document(puzzle_in_xml(text)), False
        if is_penpa(text):
            from cspuz.penpa.reading import read_penpa

            has_rules = any((*self._rules, *listed))
            return read_penpa(text, name, find=self.genre, lenient=lenient, has_rules=has_rules), False
        if is_game(text) or (name and re.fullmatch(_SHORT_GAME_ID, text)):
            from urlcodecs.tatham.reader import read_game

            return read_game(text, name and self._game_or_id(name)), False
        if is_non(text):
            return decode(text, find=self._format), False
        if name:
            from cspuz.api.text_grids import has_link, read_grid

            if not has_link(text):
                return Document(read_grid(text, self.genre(name))), False
        return decode(text, lenient=lenient, find=self._format, marked=True), True

    def _game_or_id(self, name: str) -> str:
        from urlcodecs.tatham.reader import game_named

        return game_named(name) or self.genre(name).id

    def require_genre(self, name: str, puzzle: Puzzle) -> None:
        from urlcodecs.tatham.reader import genres_of_game

        own = self.genre(puzzle.genre).id
        if own not in genres_of_game(name) and own != self.genre(name).id:
            raise InputError(f"this is a {puzzle.genre} puzzle, not a {name} one: leave --genre out")

    def _format(self, name: str) -> Format | None:
        """What is faulty in a puzzle depends on its rules, so `read` judges that once it knows them."""
        try:
            format = self.genre(name).format
        except InputError:
            # The codec may try another spelling, and has the words for a name that is wrong.
            return format_named(name)
        return replace(format, validate=None) if format.validate else format


def _genre_or_game(name: str) -> Genre:
    try:
        return find_genre(name)
    except InputError:
        from urlcodecs.tatham.reader import genres_of_game

        if is_installed(name) or not genres_of_game(name):
            raise
        return find_genre(genres_of_game(name)[0])


def read(source: Source, *, lenient: bool = False, rules: Rules = None, genre: str | None = None) -> Loaded:
    given = resolved(rules)
    if isinstance(source, os.PathLike) or (isinstance(source, str) and names_a_file(source)):
        source = _only_puzzle_in(os.fspath(source))
    started = time.perf_counter()
    if isinstance(source, Model):
        if given:
            raise InputError("a model has its rules already: give `rules` to `load`")
        found, document, named = ruled_model(source)
        return Loaded(None, found, document.puzzle, None, document.warnings, source, started, named)

    text = str(source) if isinstance(source, str) else None
    listed = source.rules if isinstance(source, PuzzleText) else ()
    if isinstance(source, str) and source.lstrip("\ufeff \t\r\n").startswith("{"):
        source = _parsed(source)
    lookup, rows = _Lookup(given), None
    is_vouched_for = False
    if isinstance(source, str):
        document, is_vouched_for = lookup.document(source, genre, lenient, listed)
    elif isinstance(source, Mapping):
        from cspuz.reading.rule_names import rules_among

        rows = _rows_in(source)
        listed += rules_among(_fields_of(source))
        document, is_vouched_for = lookup.document(_url_in(source), genre, lenient, listed)
    elif isinstance(source, Puzzle | Document):
        document = source if isinstance(source, Document) else Document(source)
        lookup = _Lookup((*given, *document.puzzle.rules))
        # A lenient reader may have let its mark pass already.
        lenient = lenient or any(
            warning in document.warnings for warning in admit_variant(document.puzzle.spelling.variant, True)
        )
    else:
        advice = ": give its `url`, or its `to_json()`" if hasattr(source, "to_json") else ""
        raise InputError(f"expected a URL, a file, its text or a puzzle, not {type(source).__name__}{advice}")
    if genre:
        lookup.require_genre(genre, document.puzzle)
    ruled = under_rules(lookup.genre(document.puzzle.genre), document, lenient, given, listed)
    found, document, named = ruled
    if isinstance(source, str | Mapping):
        if lost := lost_rules(source, ruled, lenient):
            document = replace(document, warnings=(*document.warnings, *lost))
        document = validated(document, found.format, lenient)
    puzzle = admitted(found, document.puzzle, decoded=is_vouched_for)
    found = found.firmed(puzzle.flags) if puzzle.flags else found
    if rows is not None:
        from cspuz.api.rows import from_rows

        document = replace(document, marks=from_rows(found, puzzle, rows))
    return Loaded(
        text, found, puzzle, document.marks, document.warnings, None, started + lookup.seconds, named
    )


def _only_puzzle_in(name: str) -> str:
    first, *others = file_entries(name)
    if others:
        raise InputError(f"{name} holds {len(others) + 1} puzzles: give its name, alone, to `check_all`")
    return first.source()


def _parsed(text: str) -> Mapping[str, Any]:
    import json

    if len(text) > MAX_INPUT_BYTES:
        raise InputError("the input is over 10 MB")
    try:
        record: Mapping[str, Any] = json.loads(text.lstrip("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise InputError(f"the input starts like JSON but is not: {error}") from None
    return record


def _fields_of(record: Mapping[str, Any]) -> list[tuple[str, Any]]:
    """With those of the objects in it, as in a list. Those in our own results speak of other rules."""
    inner = [] if "warnings" in record else [each for each in record.values() if isinstance(each, Mapping)]
    return [*record.items(), *(field for each in inner for field in each.items())]


def _url_in(record: Mapping[str, Any]) -> str:
    url = record.get("url") or record.get("input")
    if not isinstance(url, str):
        raise InputError('the JSON has no "url" to say which puzzle it is about')
    return url


def _rows_in(record: Mapping[str, Any]) -> Any:
    answers = record.get("answers")
    if answers is not None and not isinstance(answers, list):
        raise InputError('"answers" in the JSON must be a list')
    return record.get("marks") or record.get("forced") or (answers[0] if answers else None)
