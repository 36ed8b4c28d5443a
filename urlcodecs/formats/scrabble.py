"""Scrabble. Its bank is a list of words in capitals."""

import re
from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase

from urlcodecs.banks import Bank
from urlcodecs.errors import InputError, quoted
from urlcodecs.format import Format
from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.puzzlink import Body, Piece, UrlFormat, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, Mark, Section, Sheet, Table, shapes
from urlcodecs.pzprv3.answers import CANDIDATES

_NO_WORDS = "z"
_TOKENS = {str(code): letter for code, letter in enumerate(ascii_uppercase, 1)}
_GIVENS = number16(None, special={int(code): ("letter", letter) for code, letter in _TOKENS.items()})


def is_word(text: object) -> bool:
    return isinstance(text, str) and bool(re.fullmatch("[A-Z]+", text))


def _bank(words: Sequence[str]) -> dict[int, str]:
    for word in words:
        if not is_word(word):
            raise InputError(f"{quoted(word)} is not a word in the capitals A to Z")
    return dict(enumerate(words))


def _words(puzzle: Puzzle) -> list[str]:
    return [str(word) for _, word in sorted(puzzle["bank"].items())]


def _renumbered(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, clues={**puzzle.clues, "bank": dict(enumerate(_words(puzzle)))})


class _BoardAndWords(Piece):
    def read(self, body: Body) -> None:
        if not body.text.startswith("/"):
            _GIVENS.read(body)
        rest, body.row_follows = body.text[body.at :], False
        if rest in ("", "/", "//"):
            body.cut_short("the list of words is missing")
        elif rest.startswith(f"//{_NO_WORDS}"):
            body.at += 3
        elif listed := re.match("/([0-9]{1,6})((?:/[A-Za-z]+)*+)", rest):
            count, words = int(listed[1]), listed[2].split("/")[1:]
            if len(words) > count:
                raise InputError(f"the URL lists more words than its count of {count}")
            body.clues["bank"], body.may_go_on = _bank(words), True
            body.at += listed.end()
            if len(words) < count:
                body.cut_short(f"{count - len(words)} of {count} words are missing")
        else:
            body.refuse(body.at, 3)

    def write(self, puzzle: Puzzle) -> str:
        words = _words(puzzle)
        return "/".join([_GIVENS.write(puzzle), *([str(len(words)), *words] if words else ["", _NO_WORDS])])

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _renumbered(puzzle)


class _WordLines(Section):
    def read(self, sheet: Sheet) -> None:
        if re.fullmatch("[0-9]{1,6}", first := sheet.take()):
            sheet.clues["bank"] = _bank(sheet.tokens([[None]] * int(first)))
        elif first != _NO_WORDS:
            sheet.refuse(f"expected the number of words, found {quoted(first)}")

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        return [str(len(words)), *words] if (words := _words(puzzle)) else [_NO_WORDS]

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _renumbered(puzzle)


_WRITTEN = Table(
    shapes.cells,
    Mark("letter", {"-": "empty", **_TOKENS}),
    notes=rf"^\+|{CANDIDATES}",
    given=lambda puzzle, cell: cell in puzzle["letter"],
)

FORMAT = Format(
    "scrabble",
    url=UrlFormat("scrabble", _BoardAndWords(), flags="g", prefix=PZPRXS),
    file=FileFormat(
        "scrabble",
        ConfigFlag("g"),
        Table(shapes.cells, Clue("letter", _TOKENS)),
        _WRITTEN,
        _WordLines(),
        Bank().ticks(),
    ),
    layers=("letter", "bank"),
)
