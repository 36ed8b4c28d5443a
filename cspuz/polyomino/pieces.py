"""The pieces of a tiling, and the short language that lists them."""

from __future__ import annotations

import os
import re
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import count
from string import ascii_letters

from cspuz.errors import InputError
from cspuz.polyomino.items import items_in
from cspuz.polyomino.source import text_or_file
from cspuz.vocabulary.shapes import PENTOMINOES, TETROMINOES, Polyomino, polyominoes
from urlcodecs.puzzle import MAX_CELLS

MAX_PIECES = 10_000
_LARGEST_SET = 10

_PREFIXES = ("mon", "d", "tr", "tetr", "pent", "hex", "hept", "oct", "non", "dec")
_SET_SIZES = {f"{prefix}omino": size for size, prefix in enumerate(_PREFIXES, 1)} | {"triomino": 3}
_LETTERED = {4: TETROMINOES, 5: PENTOMINOES}

_MIRRORED_TETROMINOES = {"J": "L", "Z": "S"}

_ITEM = re.compile(r"(?:(?P<name>\w{1,20})=)?(?P<what>[^*?=]+)(?P<copies>.*)")
_COPIES = re.compile(r"\*(?P<least>[0-9]{1,6})(?P<range>-(?P<most>[0-9]{1,6})?)?")
_SET = re.compile(r"(?P<one_sided>one-sided-)?(?:(?P<size>[0-9]{1,6})-omino|(?P<word>[a-z]+omino))(?:e?s)?")


@dataclass(frozen=True)
class Piece:
    """A shape that a tiling uses from `least` to `most` times; None is no limit. It may go unnamed."""

    shape: Polyomino
    name: str = ""
    least: int = 1
    most: int | None = 1

    def __post_init__(self) -> None:
        if self.least < 0 or (self.most is not None and self.most < self.least):
            raise InputError(f"a piece cannot be used from {self.least} to {self.most} times")
        if self.shape.height * self.shape.width > MAX_CELLS:
            raise InputError(f"a piece is too large: the limit is {MAX_CELLS:,} cells")
        if not self.shape.is_connected:
            raise InputError(f"the piece {str(self.shape)[:60]} is not connected")


PiecesLike = str | os.PathLike[str] | Mapping[str, Polyomino] | Iterable[Piece | Polyomino | str]


def read_pieces(pieces: PiecesLike, *, flips: bool = False) -> tuple[Piece, ...]:
    """Reads a list in text or in a file, shapes by name, or single pieces. `flips`: they may be flipped."""
    if isinstance(pieces, str | os.PathLike):
        pieces = [text_or_file(pieces)]
    elif isinstance(pieces, Mapping):
        pieces = [Piece(shape, name) for name, shape in pieces.items()]
    found: list[Piece] = []
    for entry in (each for one in pieces for each in (items_in(one) if isinstance(one, str) else [one])):
        if isinstance(entry, str):
            found += _read_item(entry, flips)
        else:
            found.append(Piece(entry) if isinstance(entry, Polyomino) else entry)
        if len(found) > MAX_PIECES:
            raise InputError(f"too many pieces: the limit is {MAX_PIECES:,}; write copies as in L*20")
    if not found:
        raise InputError("the list of pieces is empty")
    return tuple(found)


def spare_names(taken: Container[str]) -> Iterator[str]:
    """`A` to `Z`, `a` to `z`, then `A2` and so on, without those that are taken."""
    names = (
        letter + (str(lap) if lap > 1 else "") for lap in count(1) for letter in ascii_letters.swapcase()
    )
    return (name for name in names if name not in taken)


def _read_item(item: str, flips: bool) -> list[Piece]:
    try:
        if len(item) > 2 * MAX_CELLS:
            raise InputError(f"it is too large: the limit is {MAX_CELLS:,} cells")
        match = _ITEM.fullmatch(item)
        if not match:
            raise InputError("write a piece as SHAPE, NAME=SHAPE or SHAPE*COPIES")
        least, most = _read_copies(match["copies"])
        shapes = _read_shapes(match["what"], flips)
        if match["name"] and len(shapes) > 1:
            raise InputError("a name goes with one shape, not with a set")
        return [Piece(shape, match["name"] or name, least, most) for name, shape in shapes]
    except InputError as error:
        raise InputError(f"cannot read the piece {item[:60]!r}: {error}") from None


def _read_copies(text: str) -> tuple[int, int | None]:
    plain: dict[str, tuple[int, int | None]] = {"": (1, 1), "?": (0, 1), "*": (0, None)}
    if text in plain:
        return plain[text]
    match = _COPIES.fullmatch(text)
    if not match:
        raise InputError("copies are written *3, *1-3, *1- (at least), * (any number) or ? (optional)")
    most = match["most"] if match["range"] else match["least"]
    return int(match["least"]), int(most) if most else None


def _read_shapes(what: str, flips: bool) -> list[tuple[str, Polyomino]]:
    if what[0] in "#.":
        return [("", Polyomino.from_drawing(what))]
    if what.startswith("walk:"):
        return [("", Polyomino.from_walk(what.removeprefix("walk:")))]
    if match := _SET.fullmatch(what.lower()):
        size = int(match["size"]) if match["size"] else _SET_SIZES.get(match["word"])
        if flips and match["one_sided"]:
            raise InputError("one-sided pieces must not be flipped: add --no-flips (in Python, flips=False)")
        if size is not None:
            return _whole_set(size, one_sided=bool(match["one_sided"]))
    if (match := re.fullmatch(r"([A-Za-z])([45]?)", what)) and (
        one := _lettered(match[1], int(match[2] or 5))
    ):
        return [one]
    if re.fullmatch("[LUlu]+", what):
        raise InputError(
            "it could be pentominoes or a walk: put commas between the letters, or 'walk:' first"
        )
    if re.fullmatch("[RLUDrlud]*[RLUD][RLUDrlud]*", what):
        return [("", Polyomino.from_walk(what))]
    if what.isascii() and PENTOMINOES.keys() >= set(what.upper()) and len(what) <= MAX_PIECES:
        return [one for letter in what if (one := _lettered(letter, 5))]
    if len(what) == 1 and _lettered(what, 4):
        raise InputError(f"no pentomino has that letter: the tetromino is written {what}4")
    near = get_close_matches(what[:30].lower(), [f"{word}es" for word in _SET_SIZES], 1, 0.75)
    if near:
        raise InputError(f"did you mean {near[0]}?")
    raise InputError(
        "it is not a file, a set (tetrominoes), a letter (F, T4), a drawing (##/#.) or a walk (RRD)"
    )


def _lettered(letter: str, size: int) -> tuple[str, Polyomino] | None:
    """Lower case is the mirror image."""
    capital = letter.upper()
    if size == 4 and capital in _MIRRORED_TETROMINOES:
        shape = TETROMINOES[_MIRRORED_TETROMINOES[capital]].flipped()
    elif capital in _LETTERED[size]:
        shape = _LETTERED[size][capital]
    else:
        return None
    return (capital, shape) if letter == capital or shape.flipped() == shape else (letter, shape.flipped())


def _whole_set(size: int, *, one_sided: bool) -> list[tuple[str, Polyomino]]:
    if not 1 <= size <= _LARGEST_SET:
        raise InputError(f"whole sets have pieces of 1 to {_LARGEST_SET} cells")
    free = list(_LETTERED[size].items()) if size in _LETTERED else [("", s) for s in polyominoes(size)]
    if not one_sided:
        return free
    mirrored = [
        (name, shape) for name, shape in free if shape.flipped() not in shape.orientations(flips=False)
    ]
    return free + [(name.lower(), shape.flipped()) for name, shape in mirrored]
