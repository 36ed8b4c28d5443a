"""Lists in plain text: CSV with any usual separator, or just lines."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from cspuz.reading.cells import Cell, Row, Table, plain_cell, row_of
from cspuz.reading.formulas import Formula
from cspuz.reading.links import LOOSE_BODY, links_in
from cspuz.reading.markdown import cell_of

_SEPARATORS = "\t;,|"
_SAMPLED_ROWS = 200
_WIDEST = 200
_WRAPPED_BODY = re.compile(rf"(?<=\d/)\n({LOOSE_BODY})", re.MULTILINE)

_Record = tuple[int, list[str]]
"""A line number, and the fields that start there."""


def table_in_lines(text: str) -> Table:
    lines = enumerate(_WRAPPED_BODY.sub(r" \1\n", text).split("\n"), 1)
    return Table([row_of(number, [plain_cell(line)]) for number, line in lines], is_prose=True)


def table_in_csv(text: str, *, surely: bool) -> Table | None:
    """None if the text does not look like a table, unless it `surely` is one."""
    lines = text.split("\n")
    samples = {
        each: list(islice(_records(lines, each), _SAMPLED_ROWS)) for each in _SEPARATORS if each in text
    }
    separator = max(samples, key=lambda each: _fit(samples[each]), default=",")
    if not (surely or _is_regular(samples.get(separator, []))):
        return None
    return Table([_row(record) for record in _records(lines, separator)])


def _records(lines: Sequence[str], separator: str) -> Iterator[_Record]:
    at = 0
    while at < len(lines):
        rest = (lines[number] + "\n" for number in range(at, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            fields, length = next(reader), reader.line_num
        except csv.Error:
            # A stray quote must not swallow the rows after it.
            fields, length = [_unquoted(field) for field in lines[at].split(separator)], 1
        if fields:
            yield at + 1, _with_whole_links(fields, separator)
        at += length


def _unquoted(field: str) -> str:
    field = field.strip()
    return field.strip('"') if field.startswith('"') else field


def _with_whole_links(fields: list[str], separator: str) -> list[str]:
    """A formula or a Kudamono title may hold the separator, and is often pasted without quotes."""
    if len(fields) > _WIDEST:
        return fields
    for at, field in enumerate(fields):
        if field.upper().startswith("=HYPERLINK(") and not field.endswith(")"):
            last = next((end for end in range(at, len(fields)) if fields[end].endswith('"')), at)
            fields[at : last + 2] = [separator.join(fields[at : last + 1]) + ")"]
        elif "W=" in field:
            for link in links_in(separator.join(fields[at:]))[:1]:
                if link not in field:
                    end = at + 1 + link.count(separator)
                    fields[at:end] = [separator.join(fields[at:end])]
    return fields


def _row(record: _Record) -> Row:
    return row_of(record[0], [_cell(field) for field in record[1]])


def _cell(field: str) -> Cell:
    if field.startswith("=") and '"' in field:
        return Formula(field).cell(None, lambda reference: None)
    return cell_of(field)._replace(shown=field)


def _has_link_field(record: _Record) -> bool:
    cells = _row(record).cells.values()
    return any(cell.is_puzzle or cell.problem or cell.is_stray_link for cell in cells)


def _fit(sample: list[_Record]) -> tuple[int, int, int]:
    """The right separator leaves the puzzles in fields of their own, and splits most rows."""
    split = [record for record in sample if len(record[1]) > 1]
    puzzles = sum(cell.is_puzzle for record in sample for cell in _row(record).cells.values())
    return puzzles, sum(map(_has_link_field, split)), len(split)


def _is_regular(sample: list[_Record]) -> bool:
    """Whether the first link is in a field of its own, and the row before it, or every row, is as wide."""
    first = next((at for at, record in enumerate(sample) if _has_link_field(record)), None)
    if first is None or len(_row(sample[first]).cells) < 2:
        return False
    if not first and sum(map(_has_link_field, sample)) == 1 and not sample[0][1][0].isdigit():
        return False  # A sentence, more likely.
    width = len(sample[first][1])
    return all(len(fields) == width for _, fields in (sample[first - 1 : first] if first else sample))
