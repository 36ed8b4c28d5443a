"""Answers found by putting every filling of a few positions through the checker."""

from __future__ import annotations

from itertools import product
from random import Random
from typing import Any, NamedTuple

from cspuz.genre.answers import Answer
from cspuz.genre.definition import Genre
from cspuz.genre.judging import broken_rules, completed, violations
from cspuz.genre.layers import AnswerLayer
from cspuz.genre.places import Place
from urlcodecs.puzzle import Marks, Puzzle


class Window(NamedTuple):
    """The answers that agree with `rest`, which is empty if the window is the whole board."""

    rest: Marks
    answers: list[Answer]


def accepts(genre: Genre, puzzle: Puzzle, answer: Answer) -> bool:
    return next(violations(genre, puzzle, answer), None) is None


def brute_force(
    genre: Genre, puzzle: Puzzle, base: Answer | None, fillings: int, random: Random
) -> Window | None:
    """Try the whole board if it has at most that many fillings, or else one patch of `base`, if given."""
    centre_y, centre_x = Place.CELL.spot(random.choice(puzzle.board.cells))
    centre_y, centre_x = centre_y + random.choice((-1, 0, 1)), centre_x + random.choice((-1, 0, 1))

    def distance(slot: tuple[AnswerLayer, Any]) -> float:
        y, x = slot[0].place.spot(slot[1])
        return (y - centre_y) ** 2 + (x - centre_x) ** 2 + random.random()

    slots = [
        (layer, position)
        for layer in genre.answer
        for fixed in [layer.fixed(puzzle)]
        for position in layer.place.positions(puzzle)
        if position not in fixed
    ]
    slots.sort(key=distance)
    choices, count = [], 1
    for layer, _ in slots:
        count *= len(layer.choices(puzzle))
        if count > fillings:
            break
        choices.append(layer.choices(puzzle))
    rest: dict[str, dict[Any, Any]] = {}
    for layer, position in slots[len(choices) :]:
        if base is None:
            return None
        rest.setdefault(layer.name, {})[position] = base[layer.name][position]
    puzzle = genre.bound(puzzle)
    filled: dict[str, Any] = completed(genre, puzzle, rest)
    window = [(filled[layer.name], position) for layer, position in slots[: len(choices)]]
    answers, trial = [], Answer(filled)
    for values in product(*choices):
        for (values_of_layer, position), value in zip(window, values):
            values_of_layer[position] = value
        if next(broken_rules(genre, puzzle, trial), None) is None and accepts(genre, puzzle, trial):
            answers.append(Answer({name: dict(layer) for name, layer in filled.items()}))
    return Window(rest, answers)
