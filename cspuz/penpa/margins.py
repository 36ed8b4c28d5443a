"""What takes several cells beside the board: lists of numbers, and banks of pieces."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from cspuz.genre import Place
from cspuz.penpa.sheet import Sheet, Spots
from urlcodecs.geometry import Cell, Grid
from urlcodecs.penpa import Spot
from urlcodecs.penpa.signs import SHADES, Sign


def gather_lists(sheet: Sheet, grid: Grid) -> Spots:
    """The problem, with each run of numbers that leads away from the board as one text next to it."""
    spots = dict(sheet.problem)
    for slot, inward in grid.outside.items():
        labels: list[str] = []
        cell = slot
        while len(signs := list(spots.get(Place.CELL.spot(cell), ()))) == 1 and signs[0].kind == "text":
            labels.append(",".join(signs[0].detail))
            del spots[Place.CELL.spot(cell)]
            cell = inward.step(cell, -1)
        if labels:
            spots[Place.CELL.spot(slot)] = frozenset(
                [Sign("text", tuple(labels[::-1] if -1 in slot else labels))]
            )
    return spots


def spread_list(grid: Grid, slot: Cell, labels: Sequence[str]) -> Iterator[tuple[Spot, Sign]]:
    for distance, label in enumerate(labels[::-1] if -1 in slot else labels):
        yield Place.CELL.spot(grid.outside[slot].step(slot, -distance)), Sign("text", (label,))


def take_pieces(sheet: Sheet, spots: Spots) -> list[tuple[str, ...]]:
    """Removes the shaded shapes beside the board from `spots`, and gives them in reading order."""
    free = {
        at for at, signs in spots.items() if sheet.is_off_board(at) and len(signs) == 1 and signs <= {*SHADES}
    }
    pieces = []
    for first in sorted(free):
        if first in free:
            free.remove(first)
            piece = [first]
            for y, x in piece:
                near = free.intersection([(y - 2, x), (y + 2, x), (y, x - 2), (y, x + 2)])
                free -= near
                piece += near
                del spots[y, x]
            pieces.append(_rows(set(piece)))
    return pieces


def take_words(sheet: Sheet, spots: Spots) -> list[str]:
    """Removes the words beside the board from `spots`, and gives them in reading order."""
    words = []
    for spot, signs in sorted(spots.items(), key=lambda item: item[0]):
        if sheet.is_off_board(spot) and [sign.kind for sign in signs] == ["text"]:
            labels = next(iter(signs)).detail
            if all(label.isascii() and label.isalpha() and label.isupper() for label in labels):
                words += labels
                del spots[spot]
    return words


def spread_words(grid: Grid, words: Iterable[str]) -> Iterator[tuple[Spot, Sign]]:
    """One to a row, under the middle of the board."""
    for y, word in enumerate(words, grid.height):
        yield Place.CELL.spot((y, grid.width // 2)), Sign("text", (word,))


def _rows(piece: set[Spot]) -> tuple[str, ...]:
    ys, xs = (range(min(values), max(values) + 1, 2) for values in zip(*piece))
    return tuple("".join("#" if (y, x) in piece else "." for x in xs) for y in ys)


def spread_pieces(grid: Grid, pieces: Iterable[Sequence[str]]) -> Iterator[Spot]:
    """The cells of the pieces, in rows under the board and its outside clues."""
    top, left, bottom = grid.height + 1, 0, 0
    for rows in pieces:
        if left and left + len(rows[0]) > max(grid.width, 12):
            top, left = bottom + 1, 0
        for y, row in enumerate(rows):
            yield from (Place.CELL.spot((top + y, left + x)) for x, entry in enumerate(row) if entry == "#")
        left, bottom = left + len(rows[0]) + 1, max(bottom, top + len(rows))
