"""Judging an answer by the genre's declared layers and its checker, without any solver."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cspuz.genre.answers import Answer, ViewedAnswer
from cspuz.genre.definition import Genre
from cspuz.genre.layers import AnswerLayer
from cspuz.genre.rule import BrokenRule, Rule, Violation
from urlcodecs.puzzle import Marks, Puzzle


def completed(genre: Genre, puzzle: Puzzle, marks: Marks) -> Answer:
    """The marks as a whole answer: undecided positions hold their given, or else are blank."""
    answer = Answer(marks)
    for layer in genre.answer:
        values = dict.fromkeys(layer.place.positions(puzzle), layer.blank)
        answer[layer.name] = {
            **values,
            **layer.fixed(puzzle),
            **layer.place.normalised(marks.get(layer.name, {})),
        }
    return answer


def as_meant(genre: Genre, puzzle: Puzzle, marks: Marks) -> Answer:
    """A player's finished marks as a whole answer, in the one form that the checker accepts."""
    normal = {layer.name: layer.place.normalised(marks.get(layer.name, {})) for layer in genre.answer}
    drawn: Marks = {**marks, **normal}
    tidied = {
        layer.name: layer.tidy(_with_trusted_clues(genre, puzzle, layer), drawn)
        for layer in genre.answer
        if layer.tidy
    }
    return completed(genre, puzzle, {**drawn, **tidied})


def _with_trusted_clues(genre: Genre, puzzle: Puzzle, layer: AnswerLayer) -> Puzzle:
    """A player's marks must not be completed from clues that no longer mean what they did."""
    holding = {rule.name for rule in genre.rules_under(puzzle.flags)}
    void = {name for name, rule in layer.tidy_reads.items() if rule.name not in holding}
    if not void:
        return puzzle
    return replace(puzzle, clues={name: clues for name, clues in puzzle.clues.items() if name not in void})


def _as_declared(*_: object) -> tuple[()]:
    return ()


MARKS = Rule(
    "marks",
    "Every mark is of a kind that the puzzle uses, and what the puzzle gives stays as it is.",
    "このパズルで使う印だけを書き込みます。最初から与えられたものは変えられません。",
    constrain=_as_declared,
    check=_as_declared,
    essential=True,
    frameless=True,
)
"""What the answer layers declare: their values and their givens. The model and `violations` hold to these.

Every genre has this rule. One whose layers say something that a player must be told lists it, `worded`.
"""


def violations(genre: Genre, puzzle: Puzzle, answer: Answer) -> Iterator[BrokenRule]:
    """What is wrong with a whole answer. The rules' checks only see answers that fit the declared layers."""
    puzzle = genre.bound(puzzle)
    if misfits := [misfit for layer in genre.answer for misfit in _misfits(layer, puzzle, answer)]:
        rule = next((rule for rule in genre.all_rules if rule.name == MARKS.name), MARKS)
        return map(rule.broken, misfits)
    return broken_rules(genre, puzzle, answer)


def broken_rules(genre: Genre, puzzle: Puzzle, answer: Answer) -> Iterator[BrokenRule]:
    """`violations` of a bound puzzle's answer that is known to fit the layers."""
    viewed = ViewedAnswer(answer, puzzle, genre.own_views)
    for rule in genre.all_rules:
        if rule.holds_under(puzzle.flags):
            for fault in rule.check(puzzle, viewed):
                yield rule.broken(fault)


def _misfits(layer: AnswerLayer, puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    values, fixed = answer[layer.name], layer.fixed(puzzle)
    positions = layer.place.positions(puzzle)
    if len(values) != len(positions) or not all(map(values.__contains__, positions)):
        yield Violation("The answer does not fit the board.")
        return
    if changed := [position for position, value in fixed.items() if values[position] != value]:
        yield Violation("A mark contradicts what the puzzle gives there.", _cells(layer, puzzle, changed))
    allowed = set(layer.choices(puzzle))
    if not allowed.issuperset(values.values()):
        odd = [
            position for position, value in values.items() if value not in allowed and position not in fixed
        ]
        if empty := [position for position in odd if values[position] == layer.blank]:
            yield Violation("A cell is not filled in.", _cells(layer, puzzle, empty))
        if wrong := [position for position in odd if values[position] != layer.blank]:
            yield Violation("A value is out of range.", _cells(layer, puzzle, wrong))


def _cells(layer: AnswerLayer, puzzle: Puzzle, positions: list[Any]) -> list[Any]:
    return sorted({cell for position in positions for cell in layer.place.cells(puzzle.board, position)})
