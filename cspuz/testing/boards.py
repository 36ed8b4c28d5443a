"""Random boards of any genre, from its declared clue layers."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from cspuz.errors import InputError
from cspuz.genre.admission import admitted, legal_clue
from cspuz.genre.answers import Answer
from cspuz.genre.definition import Genre
from cspuz.genre.layers import ClueLayer
from cspuz.genre.places import Seat
from cspuz.testing.brute_force import accepts
from urlcodecs import UNKNOWN, Puzzle, decode, encode_url
from urlcodecs.format import Finder

_TRIED_VALUES = 40


def finder(genre: Genre) -> Finder:
    """Knows just this genre, so that it need not be installed."""
    return dict.fromkeys(genre.format.aliases, genre.format).get


def as_read(genre: Genre, puzzle: Puzzle) -> Puzzle | None:
    """The puzzle as its own URL gives it back; None if no URL holds it, or its genre cannot have it."""
    try:
        return admitted(genre, decode(encode_url(puzzle, genre.format), find=finder(genre)).puzzle)
    except InputError:
        return None


def if_answered(genre: Genre, puzzle: Puzzle, answer: Answer) -> Puzzle | None:
    """The puzzle as read, if the checker accepts that answer on it."""
    read = as_read(genre, puzzle)
    return read if read and accepts(genre, read, answer) else None


def fresh_board(genre: Genre, example: Puzzle, random: Random) -> Puzzle:
    """A tiny board, often of one row or column, with any flags and a random density of each kind of clue."""
    height, width = random.choices((1, 2, 2, 3, 3, 3, 4, 4, 5, 6), k=2)
    boards = example.board.resized(height, height if random.random() < 0.25 else width)
    puzzle = replace(example, board=random.choice(boards) if boards[1:] else boards[0], clues={})
    puzzle = replace(puzzle, flags=frozenset(flag for flag in genre.flags if random.random() < 0.3))
    for layer in genre.clues:
        density = random.choice((0, 0.1, 0.2, 0.3, 0.5, 0.9))
        for position in _positions(layer, puzzle):
            if random.random() < density or layer.place.seat is Seat.LIST:
                puzzle = puzzle.with_clue(
                    layer.name, position, _value(genre, layer, puzzle, position, random)
                )
    return puzzle


def changed_board(genre: Genre, puzzle: Puzzle, random: Random) -> Puzzle:
    """The puzzle with a clue added, replaced, moved or removed, or a flag switched.

    Some changes come in twos, since in some genres no clue stands alone.
    """
    if genre.flags and random.random() < 0.05:
        return replace(puzzle, flags=puzzle.flags ^ {random.choice(sorted(genre.flags))})
    layer = random.choice(genre.clues)
    clues, positions, kind = puzzle[layer.name], _positions(layer, puzzle), random.random()
    if not positions:
        return puzzle
    new = random.choice(positions)
    old = random.choice(sorted(clues)) if clues else None
    if old is None or kind < 0.4:
        value = _value(genre, layer, puzzle, new, random)
        changes = dict.fromkeys([new, random.choice(positions)] if random.random() < 0.3 else [new], value)
    elif kind < 0.55:
        changes = {old: _value(genre, layer, puzzle, old, random)}
    elif kind < 0.7 and layer.place.seat is not Seat.LIST:
        changes = {old: None, new: clues[old]}
    elif kind < 0.8:
        changes = {position: None for position, value in clues.items() if value == clues[old]}
    else:
        changes = {old: None}
    for position, value in changes.items():
        puzzle = puzzle.with_clue(layer.name, position, value)
    return puzzle


def with_any_clue(genre: Genre, puzzle: Puzzle, random: Random) -> Puzzle:
    """The puzzle with one more clue, or one replaced."""
    layer = random.choice(genre.clues)
    if not (positions := _positions(layer, puzzle)):
        return puzzle
    position = random.choice(positions)
    return puzzle.with_clue(layer.name, position, _value(genre, layer, puzzle, position, random))


def with_fitting_clues(genre: Genre, puzzle: Puzzle, answer: Answer, random: Random) -> Puzzle:
    """The puzzle with several more clues that are true of this answer, large numbers among them."""
    for _ in range(8):
        layer = random.choice(genre.clues)
        taken = list(puzzle[layer.name]) if random.random() < 0.4 else []
        if positions := taken or layer.positions(puzzle):
            position = random.choice(positions)
            for value in layer.choices(puzzle, position)[:_TRIED_VALUES]:
                if fitting := if_answered(genre, puzzle.with_clue(layer.name, position, value), answer):
                    puzzle = fitting
                    break
    return puzzle


def _positions(layer: ClueLayer, puzzle: Puzzle) -> list[Any]:
    positions = list(layer.positions(puzzle))
    return positions or ([len(puzzle[layer.name])] if layer.place.seat is Seat.LIST else [])


def _value(genre: Genre, layer: ClueLayer, puzzle: Puzzle, position: Any, random: Random) -> Any:
    """Mostly an early choice. Numbers are sometimes ones that an editor does not offer but a URL can hold."""
    choices = layer.choices(puzzle, position)
    if not choices:
        return None
    numbers = [choice for choice in choices if type(choice) is int]
    if numbers and layer.place.seat is not Seat.LIST and random.random() < 0.15:
        return random.choice((0, UNKNOWN, UNKNOWN, max(numbers) + 1))
    value = random.choice(choices[: random.choice((4, 8, len(choices)))])
    unusual = [
        other for other in _with_odd_part(genre, layer, puzzle, position, value) if other not in choices
    ]
    return random.choice(unusual) if unusual and random.random() < 0.1 else value


def _with_odd_part(
    genre: Genre, layer: ClueLayer, puzzle: Puzzle, position: Any, value: Any
) -> Iterator[Any]:
    """The legal clues that a tuple, such as an arrow, becomes if one of its numbers turns into 0 or `?`."""
    for at, part in enumerate(value if type(value) is tuple else ()):
        for odd in (0, UNKNOWN) if type(part) is int else ():
            with suppress(InputError):
                yield legal_clue(genre, puzzle, layer, position, (*value[:at], odd, *value[at + 1 :]))
