"""Turning and mirroring a puzzle with its answers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cspuz.errors import InputError
from cspuz.genre.answers import Answer
from cspuz.genre.definition import Genre
from cspuz.genre.layers import AnswerLayer, ClueLayer
from cspuz.genre.turns import Turn
from urlcodecs.geometry import Board
from urlcodecs.puzzle import Marks, Puzzle


def turns(board: Board) -> list[Turn]:
    """All that this board takes, apart from the identity."""
    every = (Turn(bool(bits & 1), bool(bits & 2), bool(bits & 4)) for bits in range(1, 8))
    return [turn for turn in every if board.turned(*turn)]


def turned_puzzle(turn: Turn, genre: Genre, puzzle: Puzzle) -> Puzzle:
    if not (board := puzzle.board.turned(*turn)):
        raise InputError(f"{puzzle.board} cannot be turned by {turn}")
    return replace(puzzle, board=board, clues=_turned(turn, genre.clues, puzzle.board, puzzle.clues))


def turned_answer(turn: Turn, genre: Genre, puzzle: Puzzle, answer: Marks) -> Answer:
    """`puzzle` is the one before the turn."""
    return Answer(_turned(turn, genre.answer, puzzle.board, answer))


def _turned(turn: Turn, layers: Sequence[ClueLayer | AnswerLayer], board: Board, values: Marks) -> Marks:
    move = turn.on(board)
    return {
        layer.name: {
            layer.place.moved(position, move): layer.turned(turn, value)
            for position, value in values.get(layer.name, {}).items()
        }
        for layer in layers
    }
