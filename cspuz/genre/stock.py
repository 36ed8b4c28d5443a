"""Layers that many genres declare in the same way."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from operator import countOf
from typing import Any

from cspuz.genre import domains, looks
from cspuz.genre.domains import Domain
from cspuz.genre.glyph import Look
from cspuz.genre.layers import AnswerLayer, ClueLayer, removable
from cspuz.genre.places import Place
from urlcodecs.geometry import Grid
from urlcodecs.puzzle import UNKNOWN, Layer, Puzzle

Given = Callable[[Puzzle], Layer]

ROOM_WALLS = ClueLayer("wall", Place.EDGE, looks.wall, (True,))
HOLES = ClueLayer("hole", Place.CELL, looks.hole, (True,), alone=True)


def number_clues(
    low: int,
    high: int | Callable[[Puzzle], int],
    loosen: Callable[[Any], Any] | None,
    *,
    place: Place = Place.CELL,
    look: Look = looks.number,
    unknown: bool = True,
    legal: Domain | Callable[[Puzzle], Domain] | None = None,
) -> ClueLayer:
    """The layer "number": from `low` to `high`, and `?` if `unknown`.

    Unless `legal` says otherwise, a draft may also have numbers below `low`, and above a `high` that depends
    on the puzzle. Where 0 is no clue, a board that has several and no blank cell has 0 for blank.
    """
    most = domains.LARGEST if callable(high) else high
    from_zero, from_one = (domains.numbers(least, most, unknown=unknown) for least in (min(low, 0), 1))

    def usual(puzzle: Puzzle) -> Domain:
        clues = puzzle["number"]
        is_full = low > 0 and place is Place.CELL and len(clues) + len(puzzle["hole"]) >= area(puzzle)
        return from_one if is_full and countOf(clues.values(), 0) > 1 else from_zero

    def values(puzzle: Puzzle, position: Any) -> Sequence[Any]:
        numbers = range(low, (high(puzzle) if callable(high) else high) + 1)
        return [*numbers, UNKNOWN] if unknown else numbers

    return ClueLayer("number", place, look, values, loosen, legal=legal or usual)


def given_digits(highest: Callable[[Puzzle], int], legal: Domain | None = None) -> ClueLayer:
    """The layer "number" for givens of `digits`. By default, only those and `?` are legal."""
    return number_clues(
        1,
        highest,
        removable,
        unknown=False,
        legal=legal or (lambda puzzle: domains.numbers(1, highest(puzzle), unknown=True)),
    )


def circle_clues(*colours: str, loosen: Callable[[Any], Any] | None = removable) -> ClueLayer:
    return ClueLayer("circle", Place.CELL, looks.circle, colours, loosen)


def area(puzzle: Puzzle) -> int:
    return len(puzzle.board.cells)


def longer_side(puzzle: Puzzle) -> int:
    return max(puzzle.board.height, puzzle.board.width)


def cross_size(puzzle: Puzzle) -> int:
    """The number of cells in one row and one column together."""
    return puzzle.board.height + puzzle.board.width - 1


def terrain_clues(look: Look) -> list[ClueLayer]:
    """The layer "tint" with this look, and numbers on the other cells that count cells."""
    numbers = replace(
        number_clues(1, area, removable),
        where=lambda puzzle: [cell for cell in puzzle.board.cells if cell not in puzzle["tint"]],
    )
    return [ClueLayer("tint", Place.CELL, look, (True,), alone=True), numbers]


def on_clues(value: Any, *layers: str) -> Given:
    """Gives every position that holds a clue of these layers that value."""
    return lambda puzzle: {position: value for layer in layers for position in puzzle[layer]}


def beside_clues(value: Any, *layers: str) -> Given:
    """Gives every inner edge of a cell that holds a clue of these layers that value."""
    return lambda puzzle: {
        edge: value for layer in layers for cell in puzzle[layer] for edge in puzzle.board.edges_of[cell]
    }


def shading(given: Given | None = None) -> AnswerLayer:
    return AnswerLayer("shaded", Place.CELL, looks.shaded, given=given, values_ja={False: "白マス"})


def links(given: Given | None = None) -> AnswerLayer:
    """Lines between the centres of neighbouring cells."""
    return AnswerLayer("line", Place.EDGE, looks.link, given=given, ends=tuple)


def fences() -> AnswerLayer:
    """Lines along the sides of cells."""
    return AnswerLayer("line", Place.SIDE, looks.fence, ends=Grid.ends)


def walls(given: Given | None = None) -> AnswerLayer:
    return AnswerLayer("wall", Place.EDGE, looks.answer_wall, given=given)


def _given_digits(puzzle: Puzzle) -> Layer:
    numbers = puzzle.clues.get("number", {})
    givens = {cell: 0 if value == UNKNOWN else value for cell, value in numbers.items()}
    return {**givens, **dict.fromkeys(puzzle["hole"], 0)}


def digits(highest: Callable[[Puzzle], int]) -> AnswerLayer:
    """A number from 1 up in each cell. Clues of "number" stay; a `?` and a hole hold 0."""
    return AnswerLayer(
        "number", Place.CELL, looks.digit, lambda puzzle: range(1, highest(puzzle) + 1), 0, _given_digits
    )
