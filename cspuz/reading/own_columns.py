"""The columns that a list's keeper made, as against those that an earlier audit added."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import Any

from cspuz.reading.entry import Entry

PREFIX = "cspuz."
"""Goes before the name of a column of results, if the keeper has one of that name."""
FORMULA_SIGNS = tuple("=+-@＝＋－＠")
"""A spreadsheet takes text that starts with one for a formula. A Japanese one does so in full width too."""

_SIGNS = ("line", "verdict", "seconds", "input")
_ALWAYS = (*_SIGNS, "genre", "warnings", "error", "file")
_SOMETIMES = ("difficulty", "score", "hardest", "redundant")
_LATER = ("stamp", "rules", "duplicate_of")


def result_columns(headings: Sequence[str]) -> dict[str, int]:
    """Where each column of results is, if this is a table of results."""
    at = {
        heading.removeprefix(PREFIX): index
        for index, heading in sorted(enumerate(headings), key=lambda pair: pair[1].startswith(PREFIX))
    }
    if not at.keys() >= set(_SIGNS):
        return {}
    ours = {name: at[name] for name in _ALWAYS if name in at}
    first, last = min(ours.values()), max(ours.values())
    ours |= {name: at[name] for name in _SOMETIMES if first < at.get(name, -1) < last}
    return ours | {name: at[name] for name in _LATER if first < at.get(name, -1)}


def own_cells(entry: Entry) -> list[tuple[str, Any]]:
    """The heading and the value of each of the keeper's cells in the entry's row, empty ones too."""
    if (record := _record(entry)) is not None:
        columns = record.get("columns")
        return list(columns.items()) if isinstance(columns, Mapping) else []
    ours = result_columns([heading for heading, _ in entry.row]).values()
    return [cell for index, cell in enumerate(entry.row) if index not in ours]


def fields_of(entry: Entry) -> list[tuple[str, Any]]:
    """All that the list says about the entry, the keeper's word first."""
    return [*own_cells(entry), *(_record(entry) or {}).items(), *entry.columns]


def _record(entry: Entry) -> Mapping[str, Any] | None:
    """The entry as JSON, if it is one of our results."""
    try:
        record: Mapping[str, Any] | None = json.loads(entry.text) if entry.text.startswith("{") else None
    except (ValueError, RecursionError):
        return None
    return record
