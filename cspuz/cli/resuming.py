"""The rows of earlier runs that a fresh run would give again."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any
from zipfile import is_zipfile

from cspuz.cli.destination import holds_data, partial_path
from cspuz.cli.rows import COLUMNS, ROW_FORMATS, Record, read_row
from cspuz.cli.stamps import stamp
from cspuz.errors import InputError
from cspuz.reading.entry import Entry


class EarlierRows:
    """Those in `-o FILE` and in its partial file, found by their stamps."""

    def __init__(self, path: str, format: str, columns: Sequence[str]) -> None:
        self._lines: dict[str, str] = {}
        self._format, self._columns = format, columns
        for name in filter(holds_data, (path, partial_path(path))):
            for number, line in enumerate(_lines_in(name)):
                if number == 0 and line.endswith("\n") and not _opens_a_table(line):
                    raise InputError(f"cannot resume: {name} holds no results of a list; choose another name")
                if line.endswith("\n") and (row := read_row(format, line, columns)) and row.get("stamp"):
                    self._lines[str(row["stamp"])] = line

    def record_for(self, entry: Entry, options: Mapping[str, Any]) -> Record | None:
        """The row for where the entry stands now. Errors have no stamp, so they are tried again."""
        if entry.error is not None:
            return None
        limit = options["timeout"]
        for out_of_time in (False, True):
            its_stamp = stamp(entry, options, out_of_time=out_of_time)
            row = read_row(self._format, self._lines.get(its_stamp, ""), self._columns)
            if row and (out_of_time or limit is None or row.get("seconds", 0) < limit):
                kept = {name: value for name, value in row.items() if name not in ("file", "line", "stamp")}
                return kept | entry.fields() | {"stamp": its_stamp}
        return None


def _lines_in(name: str) -> Iterator[str]:
    if is_zipfile(name):
        from cspuz.cli.workbook import read_workbook

        yield from read_workbook(name)
    else:
        with open(name, encoding="utf-8-sig", errors="replace") as file:
            yield from file


def _opens_a_table(line: str) -> bool:
    is_header = all(column in line for column in COLUMNS[:5])
    return is_header or any(read_row(format, line) for format in ROW_FORMATS)
