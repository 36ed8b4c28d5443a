"""The rows of earlier runs that a fresh run would give again."""

from __future__ import annotations

import csv
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any
from zipfile import is_zipfile

from cspuz.cli.destination import holds_data, partial_path
from cspuz.cli.rows import STATUS, Record, read_brief_row
from cspuz.cli.stamps import stamp
from cspuz.errors import InputError
from cspuz.reading.entry import Entry
from cspuz.reading.own_columns import result_columns

# What a row says about its place in the list, which may have changed.
_OF_THE_LIST = ("file", "line", "stamp", "duplicate_of", "columns")


class EarlierRows:
    """Those in `-o FILE` and in its partial file, found by their stamps."""

    def __init__(self, path: str, format: str) -> None:
        self._records: dict[str, Record] = {}
        for name in filter(holds_data, (path, partial_path(path))):
            records = _records_in(name, format)
            self._records |= {str(record["stamp"]): record for record in records if record.get("stamp")}

    def record_for(self, entry: Entry, options: Mapping[str, Any]) -> Record | None:
        """The row for where the entry stands now. Errors have no stamp, so they are tried again."""
        if entry.error is not None:
            return None
        limit = options["timeout"]
        for out_of_time in (False, True):
            its_stamp = stamp(entry, options, out_of_time=out_of_time)
            row = self._records.get(its_stamp)
            if row and (out_of_time or limit is None or row.get("seconds", 0) < limit):
                kept = {name: value for name, value in row.items() if name not in _OF_THE_LIST}
                return kept | entry.fields() | {"stamp": its_stamp}
        return None


def _records_in(name: str, format: str) -> Iterable[Record]:
    if is_zipfile(name):
        from cspuz.cli.workbook import read_workbook

        rows = read_workbook(name)
        if rows and not _columns_in(rows[0]):
            raise _foreign(name)
        return _records_of(rows)
    with open(name, encoding="utf-8-sig", errors="replace") as file:
        lines = [line for line in file if line.endswith("\n")]
    if lines and not _opens_results(lines):
        raise _foreign(name)
    if format == "csv":
        return _records_of(_csv_rows(lines))
    if format == "brief":
        return filter(None, map(read_brief_row, lines))
    values = map(_parsed, lines)
    if format == "xlsx":
        return _records_of(value for value in values if isinstance(value, list))
    return (value for value in values if isinstance(value, dict))


def _foreign(name: str) -> InputError:
    return InputError(f"cannot resume: {name} holds no results of a list; choose another name")


def _opens_results(lines: Sequence[str]) -> bool:
    value = _parsed(lines[0])
    if isinstance(value, dict):
        return bool(value.keys() & {"verdict", "error"})
    header = value if isinstance(value, list) else next(_csv_rows(lines), [])
    return bool(_columns_in(header) or read_brief_row(lines[0]))


def _parsed(line: str) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _csv_rows(lines: Sequence[str]) -> Iterator[list[str]]:
    """A row that was cut short costs only itself."""
    at = 0
    while at < len(lines):
        reader = csv.reader(map(lines.__getitem__, range(at, len(lines))), strict=True)
        try:
            yield next(reader)
            at += reader.line_num
        except csv.Error:
            at += 1


def _columns_in(row: Sequence[Any]) -> dict[str, int]:
    return result_columns(list(map(str, row)))


def _records_of(rows: Iterable[Sequence[Any]]) -> Iterator[Record]:
    """Each run that added to a partial file began with its own header."""
    columns: dict[str, int] = {}
    for row in rows:
        if header := _columns_in(row):
            columns = header
            continue
        with suppress(LookupError, ValueError, TypeError):
            record = {name: row[index] for name, index in columns.items()}
            if re.fullmatch(STATUS, record["verdict"]):
                warnings = [record["warnings"]] if record["warnings"] else []
                rules = str(record.get("rules", "")).split()
                yield record | {"seconds": float(record["seconds"]), "warnings": warnings, "rules": rules}
