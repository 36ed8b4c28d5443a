"""Whether a changed puzzle can be handed to a setter: its genre can have it, and no format alters it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cspuz.api.links import link_of
from cspuz.errors import InputError
from cspuz.genre.admission import admitted
from cspuz.genre.definition import Genre
from cspuz.genre.layers import ClueLayer
from urlcodecs import Format, decode, encode_file, encode_file_url, encode_url
from urlcodecs.puzzle import Puzzle, Spelling

_Form = Callable[[Puzzle, Format], str]


class Written(NamedTuple):
    text: str
    puzzle: Puzzle
    """As the text gives it back."""
    genre: Genre

    @property
    def url(self) -> str:
        # A Penpa+ link takes a while to write, and most candidates are never shown.
        return self.text if self.genre.format.is_hosted else link_of(self.genre, self.puzzle)


class Writer:
    """Holds puzzles to every format of the genre or, given a draft, to each that holds the draft itself."""

    def __init__(self, genre: Genre, draft: Puzzle | None = None) -> None:
        self.genre = genre
        format = genre.format
        self._find = dict.fromkeys(format.aliases, format).get
        offered = ((_puzzlink, format.url), (_kudamono, format.kudamono), (_file, format.file))
        self._forms: list[_Form] = [form for form, declared in offered if declared]
        if draft:
            self._forms = [form for form in self._forms if self._read_back(form, draft)] or self._forms

    def written(self, puzzle: Puzzle) -> Written | None:
        """None if the genre cannot have the puzzle, or a format would change it."""
        try:
            puzzle = admitted(self.genre, puzzle)
        except InputError:
            return None
        copies = {form: self._read_back(form, puzzle) for form in self._forms}
        if not all(copies.values()):
            return None
        copy = copies.get(_kudamono) if puzzle.spelling.kudamono else None
        clues = (copy or next(filter(None, copies.values()))).clues
        if clues != puzzle.clues:
            puzzle = replace(puzzle, clues=clues)
        with suppress(InputError):
            return Written(encode_url(puzzle, self.genre.format), puzzle, self.genre)
        if _file not in copies:
            return None
        return Written(encode_file_url(puzzle, None, self.genre.format), puzzle, self.genre)

    def _read_back(self, form: _Form, puzzle: Puzzle) -> Puzzle | None:
        """None unless it is the same puzzle."""
        try:
            copy = decode(form(puzzle, self.genre.format), find=self._find).puzzle
        except InputError:
            return None
        return copy if all(_has_same_clues(layer, puzzle, copy) for layer in self.genre.clues) else None


# Each leaves the puzzle's own rules and spelling out, since readers refuse a variant mark.
def _puzzlink(puzzle: Puzzle, format: Format) -> str:
    return encode_url(replace(puzzle, rules=frozenset(), spelling=Spelling()), format)


def _kudamono(puzzle: Puzzle, format: Format) -> str:
    return encode_url(replace(puzzle, rules=frozenset(), spelling=Spelling(kudamono=True)), format)


def _file(puzzle: Puzzle, format: Format) -> str:
    return encode_file(replace(puzzle, rules=frozenset(), spelling=Spelling()), None, format)


def _has_same_clues(layer: ClueLayer, puzzle: Puzzle, copy: Puzzle) -> bool:
    """A format may move a room's clue within the room, and close the gaps of a list."""
    old, new = puzzle[layer.name], copy[layer.name]
    if old == new or layer.place.keeps_positions:
        return old == new
    areas = layer.place.areas(puzzle)
    before, after = (
        Counter((areas[at][0] if at in areas else None, value) for at, value in clues.items())
        for clues in (old, new)
    )
    return before == after
