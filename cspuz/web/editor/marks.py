"""A player's marks as a short text for the address.

Layers are joined by `*`. Each position is `-` (undecided), `x` (blank), `o` (marked), a digit or `_word_`.
"""

from __future__ import annotations

import re
from typing import Any

from cspuz.errors import InputError
from cspuz.genre.definition import Genre
from cspuz.genre.layers import AnswerLayer
from urlcodecs.puzzle import Marks, Puzzle

_TOKEN = re.compile(r"_[^_]*_|.")


def write_marks(genre: Genre, puzzle: Puzzle, marks: Marks) -> str:
    """What the puzzle itself gives is left out."""
    texts = []
    for layer in genre.answer:
        values, fixed = layer.place.normalised(marks.get(layer.name, {})), layer.fixed(puzzle)
        own = {at: value for at, value in values.items() if at not in fixed or fixed[at] != value}
        tokens = (_token(layer, own.get(at)) for at in layer.place.positions(puzzle))
        texts.append("".join(tokens).rstrip("-"))
    return "*".join(texts).rstrip("*")


def read_marks(genre: Genre, puzzle: Puzzle, text: str) -> Marks:
    texts, marks = text.split("*"), {}
    misfit = InputError("the marks in the address do not fit this puzzle: clear them")
    if len(texts) > len(genre.answer):
        raise misfit
    for layer, part in zip(genre.answer, texts):
        positions, tokens = layer.place.positions(puzzle), _TOKEN.findall(part)
        values = {_token(layer, value): value for value in (layer.blank, *layer.choices(puzzle))}
        if not all(isinstance(value, bool) for value in values.values()):
            # A file may hold a number that is out of range, which is for the checker to say.
            values = {t: int(t.strip("_")) for t in tokens if re.fullmatch(r"\d|_\d{2,9}_", t)} | values
        if len(tokens) > len(positions) or not set(tokens) <= {"-", *values}:
            raise misfit
        marks[layer.name] = {at: values[token] for at, token in zip(positions, tokens) if token != "-"}
    return marks


def with_givens(genre: Genre, puzzle: Puzzle, marks: Marks) -> Marks:
    """On the page, what the puzzle gives cannot be marked, and need not be."""
    return {layer.name: {**layer.fixed(puzzle), **marks.get(layer.name, {})} for layer in genre.answer}


def _token(layer: AnswerLayer, value: Any) -> str:
    if value is None:
        return "-"
    if value == layer.blank:
        return "x"
    if value is True:
        return "o"
    word = re.sub(r"[*_]", lambda match: f"%{ord(match[0]):X}", str(value))
    return word if type(value) is int and len(word) == 1 else f"_{word}_"
