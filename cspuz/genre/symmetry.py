"""Turning and mirroring a puzzle with its answers, and telling when two puzzles are one."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import permutations
from typing import Any, NamedTuple

from cspuz.errors import InputError
from cspuz.genre.answers import Answer
from cspuz.genre.definition import Genre
from cspuz.genre.layers import AnswerLayer, ClueLayer
from cspuz.genre.places import Place, Spot
from cspuz.genre.turns import TURNS, Turn
from urlcodecs.geometry import Board, HexBoard
from urlcodecs.puzzle import Marks, Puzzle


def canonical_key(genre: Genre, puzzle: Puzzle) -> str:
    """Equal for two puzzles just when one is the other, turned or mirrored as its rules allow.

    It is the same in every process, but not from one version to the next.
    """
    return min(plain_key(genre, image) for image, _ in images(genre, puzzle))


def images(genre: Genre, puzzle: Puzzle, answer: Marks | None = None) -> Iterator[tuple[Puzzle, Answer]]:
    """The puzzle and an answer under each symmetry of the rules, the identity first."""
    views = [(puzzle, Answer(answer or {}))]
    if isinstance(puzzle.board, HexBoard) and _ignores_direction(genre, puzzle):
        for _ in range(2):
            views.append(_rolled(genre, *views[-1]))
    for view, marks in views:
        yield view, marks
        for turn in turns(genre, view):
            yield turned_puzzle(turn, genre, view), turned_answer(turn, genre, view, marks)


def turns(genre: Genre, puzzle: Puzzle) -> list[Turn]:
    """All that the board takes and that keep the rules, apart from the identity."""
    kept = genre.symmetric
    return [
        turn
        for turn in TURNS
        if puzzle.board.turned(*turn) and (kept(turn, puzzle) if callable(kept) else kept)
    ]


def turned_puzzle(turn: Turn, genre: Genre, puzzle: Puzzle) -> Puzzle:
    if not (board := puzzle.board.turned(*turn)):
        raise InputError(f"{puzzle.board} cannot be turned by {turn}")
    clues = _moved(genre.clues, puzzle.clues, turn.on(puzzle.board), turn)
    clues |= {layer.name: layer.relaid(turn, puzzle) for layer in genre.clues if layer.relaid}
    return replace(puzzle, board=board, clues={**puzzle.clues, **clues})


def turned_answer(turn: Turn, genre: Genre, puzzle: Puzzle, answer: Marks) -> Answer:
    """`puzzle` is the one before the turn."""
    return Answer(_moved(genre.answer, answer, turn.on(puzzle.board), turn))


def _moved(
    layers: Sequence[ClueLayer | AnswerLayer], values: Marks, move: Callable[[Spot], Spot], turn: Turn | None
) -> dict[str, Mapping[Any, Any]]:
    return {
        layer.name: {
            layer.place.moved(position, move): layer.turned(turn, value) if turn else value
            for position, value in values.get(layer.name, {}).items()
        }
        for layer in layers
    }


def _ignores_direction(genre: Genre, puzzle: Puzzle) -> bool:
    """Whether nothing in it points anywhere, so that it can take turns that its layers know nothing of."""
    layers: list[ClueLayer | AnswerLayer] = [*genre.clues, *genre.answer]
    values = [value for clues in puzzle.clues.values() for value in clues.values()]
    return (
        genre.symmetric is True
        and all(layer.place in (Place.CELL, Place.ROOM, Place.EDGE) for layer in layers)
        and all(layer.turned is Turn.value for layer in layers)
        and not any(layer.relaid for layer in genre.clues)
        and all(isinstance(value, int) or value == "?" for value in values)
    )


class _Third(NamedTuple):
    """A turn of hexagons by 120 degrees, and the shift that brings them back to the top left."""

    parity: int
    top: int = 0
    left: int = 0

    def cell(self, row: int, across: int) -> tuple[int, int]:
        across -= self.parity
        return (across - row) // 2 - self.top, (-across - 3 * row) // 2 - self.left

    def spot(self, spot: Spot) -> Spot:
        y, x = self.cell(spot[0] // 2, spot[1] // 2)
        return 2 * y + 1, 2 * x + 1


def _rolled(genre: Genre, puzzle: Puzzle, answer: Marks) -> tuple[Puzzle, Answer]:
    cells = puzzle.board.cells
    third = _Third(sum(cells[0]) % 2)
    third = _Third(third.parity, *map(min, zip(*[third.cell(*cell) for cell in cells])))
    turned = {third.cell(*cell) for cell in cells}
    boards: Iterator[Board] = (HexBoard(*sides) for sides in permutations(puzzle.board.size))
    board = next(board for board in boards if board.index.keys() == turned)
    clues = _moved(genre.clues, puzzle.clues, third.spot, None)
    return replace(puzzle, board=board, clues=clues), Answer(_moved(genre.answer, answer, third.spot, None))


def plain_key(genre: Genre, puzzle: Puzzle) -> str:
    """As `canonical_key`, but for the puzzle as it stands."""
    # A room's clue may be on any of its cells, except under the rules that tie it to one and forbid turns.
    places = {layer.name: layer.place for layer in genre.clues if genre.symmetric}
    layers = {}
    for name, clues in puzzle.clues.items():
        areas = places[name].areas(puzzle) if name in places else {}
        layers[name] = sorted(
            [(min(areas[at]) if at in areas else at, value) for at, value in clues.items()],
            key=lambda clue: clue[0],
        )
    rules = sorted({*puzzle.rules, *genre.variant_rules})
    parts = [genre.id, repr(puzzle.board), sorted(puzzle.flags), rules, layers]
    return json.dumps(parts, sort_keys=True, separators=(",", ":"), default=repr)
