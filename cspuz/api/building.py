"""`puzzle`: puzzles from Python lists or a text grid."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cspuz.api.named_rules import Rules, genre_under, resolved
from cspuz.api.variant_mark import with_rules_of
from cspuz.errors import InputError
from cspuz.genre.admission import admitted
from cspuz.genre.definition import Genre
from cspuz.genre.layers import ClueLayer
from urlcodecs import UNKNOWN, Grid, Puzzle, decode, encode_url
from urlcodecs.errors import quoted
from urlcodecs.puzzle import position_name

Table = str | Iterable[str | Iterable[Any]]


def puzzle(
    genre: str,
    grid: Table | None = None,
    *,
    rooms: Table | None = None,
    size: tuple[int, int] | None = None,
    flags: str = "",
    rules: Rules = None,
    **layers: Table | Mapping[Any, Any],
) -> Puzzle:
    """A puzzle from rows of clues, as lists or as text. `None` and `.` are blank.

    `grid` fills the genre's main layer of clues in cells, rooms or vertices. `rooms` has a label in each
    cell, and puts walls between different labels. Further layers go by name, as rows or by position. `size`
    is `(height, width)`, needed only if there are no rows. In text, `w` may stand for `white`, and so on.
    """
    return puzzle_of(genre_under(genre, resolved(rules)), grid, rooms, size, flags, layers)


def puzzle_of(
    found: Genre,
    grid: Table | None,
    rooms: Table | None,
    size: tuple[int, int] | None,
    flags: str,
    layers: Mapping[str, Table | Mapping[Any, Any]],
) -> Puzzle:
    declared = {layer.name: layer for layer in found.clues}
    if grid is not None:
        tabular = [layer for layer in found.clues if layer.place.extra_rows is not None]
        if not tabular:
            raise InputError(
                f"{found.id} has no clues in cells: give rooms=... or one of {', '.join(declared)}"
            )
        layers = {min(tabular, key=lambda layer: layer.name in ("hole", "tint")).name: grid, **layers}
    if unknown := sorted(set(layers) - set(declared)):
        raise InputError(f"{found.id} has no clue layer {unknown[0]!r}, only {', '.join(declared)}")
    tables = {name: _rows(table) for name, table in layers.items() if not isinstance(table, Mapping)}
    labels = None if rooms is None else _rows(rooms)
    sizes = {size_of(rows, declared[name].place.extra_rows or 0) for name, rows in tables.items()}
    sizes |= ({size_of(labels, 0)} if labels else set()) | ({size} if size else set())
    if len(sizes) != 1:
        raise InputError(
            f"the layers differ in size: {sorted(sizes)}" if sizes else "give rows, or size=(h, w)"
        )
    board = Grid.of(*sizes.pop())
    clues = {name: dict(table) for name, table in layers.items() if isinstance(table, Mapping)}
    if labels:
        clues["wall"] = {(a, b): True for a, b in board.edges if labels[a[0]][a[1]] != labels[b[0]][b[1]]}
    built = Puzzle(found.id, board, clues, frozenset(flags))
    for name, rows in tables.items():
        clues[name] = {
            (y, x): _value(token, declared[name], built, (y, x))
            for y, row in enumerate(rows)
            for x, token in enumerate(row)
            if not _is_blank(token, declared[name])
        }
    # Through its URL, so that it equals the puzzle that is read from there.
    url = encode_url(admitted(found, replace(built, clues=clues)), found.format)
    return with_rules_of(
        found, decode(url, find=dict.fromkeys(found.format.aliases, found.format).get).puzzle
    )


def _rows(table: Table) -> list[list[Any]]:
    """Text splits at spaces if any row has one, and else into characters."""
    rows: list[Any] = table.strip().splitlines() if isinstance(table, str) else list(table)
    spaced = any(isinstance(row, str) and len(row.split()) > 1 for row in rows)
    return [
        (row.split() if spaced else list(row.strip())) if isinstance(row, str) else list(row) for row in rows
    ]


def size_of(rows: Sequence[Sequence[Any]], extra: int) -> tuple[int, int]:
    if len(rows) <= extra or len(rows[0]) <= extra:
        raise InputError("the grid is empty")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError(f"row {number} has {len(row)} entries, but row 1 has {len(rows[0])}")
    return len(rows) - extra, len(rows[0]) - extra


def _is_blank(token: Any, layer: ClueLayer) -> bool:
    if _is_on_or_off(layer) and token in (0, "0"):
        return True
    return token in (".", "_", "") if isinstance(token, str) else token is None or token is False


def _is_on_or_off(layer: ClueLayer) -> bool:
    return not callable(layer.values) and len(layer.values) == 1 and layer.values[0] is True


def _value(token: Any, layer: ClueLayer, built: Puzzle, position: tuple[int, int]) -> Any:
    if _is_on_or_off(layer) and (isinstance(token, str) or token == 1):
        return True
    choices = layer.choices(built, position)
    sample = choices[0] if choices else 0
    if isinstance(token, list):
        return tuple(token)
    if not isinstance(token, str):
        return token
    entries = [int(part) if part.isdecimal() and len(part) < 20 else part for part in token.split(",")]
    if all(isinstance(entry, int) or entry == UNKNOWN for entry in entries):
        return tuple(entries) if isinstance(sample, tuple) or len(entries) > 1 else entries[0]
    words = [choice for choice in choices if isinstance(choice, str)]
    matches = [word for word in words if word == token] or [w for w in words if w.startswith(token.lower())]
    if len(matches) != 1:
        raise InputError(
            f"{quoted(token)} at {position_name(position)} is not a value of the layer {layer.name!r}"
        )
    return matches[0]
