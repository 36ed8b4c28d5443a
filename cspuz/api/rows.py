"""Answers as rows of plain values, which is how JSON holds them.

A layer's place lays out its tables. Edges make two: `NAME_across` between left and right neighbours, and
`NAME_down` between upper and lower ones. An undecided position is None.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cspuz.errors import InputError
from cspuz.genre.answers import Answer
from cspuz.genre.definition import Genre
from cspuz.genre.layers import AnswerLayer
from urlcodecs.puzzle import Marks, Puzzle

Rows = dict[str, list[list[Any]]]


def _tables(layer: AnswerLayer, puzzle: Puzzle) -> Iterator[tuple[str, Sequence[Sequence[Any]]]]:
    return ((layer.name + suffix, table) for suffix, table in layer.place.tables(puzzle).items())


def to_rows(genre: Genre, puzzle: Puzzle, marks: Marks) -> Rows:
    return {
        name: [list(map(marks.get(layer.name, {}).get, row)) for row in table]
        for layer in genre.answer
        for name, table in _tables(layer, puzzle)
    }


def from_rows(genre: Genre, puzzle: Puzzle, rows: Any) -> Answer:
    """The marks in `rows`, which may come from anywhere. A missing table is undecided."""
    tables = [(layer, name, table) for layer in genre.answer for name, table in _tables(layer, puzzle)]
    names = [name for _, name, _ in tables]
    if not isinstance(rows, Mapping) or not set(rows) <= set(names):
        raise InputError(f"an answer of {genre.id} maps {' and '.join(names)} to rows of values")
    marks: dict[str, dict[Any, Any]] = {layer.name: {} for layer in genre.answer}
    for layer, name, table in tables:
        if name not in rows:
            continue
        given = rows[name]
        if not isinstance(given, list | tuple) or len(given) != len(table):
            raise InputError(f"{name} needs {len(table)} rows")
        choices = layer.choices(puzzle)
        named = {value: value for value in (layer.blank, *choices)} if not isinstance(choices, range) else {}
        for number, (positions, values) in enumerate(zip(table, given), 1):
            if not isinstance(values, list | tuple) or len(values) != len(positions):
                raise InputError(f"row {number} of {name} needs {len(positions)} values")
            for position, value in zip(positions, values):
                if value is None:
                    continue
                if not isinstance(value, int | str) or (value not in named and type(value) is not int):
                    raise InputError(
                        f"row {number} of {name} holds {value!r}, which is no value of that layer"
                    )
                marks[layer.name][position] = named.get(value, value)
    return Answer(marks)
