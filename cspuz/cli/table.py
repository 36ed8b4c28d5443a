"""The results of a list as one table, in which duplicates are flagged."""

from __future__ import annotations

import argparse
import json
import os
from typing import Any

from cspuz.batch.findings import Duplicates
from cspuz.cli.destination import Sink, encoded, holds_data, is_stream, partial_path
from cspuz.cli.rows import Columns, Record, brief_row, json_row, original_of
from cspuz.cli.runner import Outcome
from cspuz.reading.entry import Entry


class ResultTable:
    """New rows go out as they come. A workbook, or a table with earlier rows, is put together at the end."""

    def __init__(self, arguments: argparse.Namespace, format: str, sink: Sink, columns: Columns) -> None:
        self.duplicates = 0
        self._format, self._sink, self._columns = format, sink, columns
        self._to_file, self._resumed = not is_stream(arguments.output), arguments.resume
        self._seen, self._count = Duplicates[tuple[Entry, int]](), 0
        self._cells: list[list[Any]] = []
        self._opening = self._line(columns.headings) if format in ("csv", "xlsx") else ""
        self._lines = [self._opening]
        if arguments.resume and holds_data(partial := partial_path(arguments.output)):
            with open(partial, "rb") as file:
                file.seek(-1, os.SEEK_END)
                self._opening = (
                    "\n" * (file.read() != b"\n") + self._opening
                )  # After a row that was cut short.

    def add(self, entry: Entry, outcome: Outcome, *, is_new: bool) -> Outcome:
        """The outcome with what is to be written now."""
        original, text = self._original(entry, outcome), outcome.output
        if isinstance(text, dict):
            text = self._row(entry, text | original)
        elif original:
            note = f"{entry.place()}: duplicate of {original_of(entry.fields() | original)}"
            outcome = outcome._replace(notes=[*outcome.notes, note])
        if self._resumed:
            self._lines.append(text)
        if not is_new or (self._format == "xlsx" and not self._to_file):
            return outcome._replace(output="")
        opening, self._opening = self._opening, ""
        return outcome._replace(output=opening + text)

    def finish(self) -> None:
        if self._format == "xlsx":
            from cspuz.cli.workbook import write_workbook

            whole = write_workbook(self._columns.headings, self._cells)
        elif self._resumed:
            whole = encoded("".join(self._lines))
        else:
            return
        if self._to_file:
            self._sink.whole = whole
        else:
            self._sink.write(whole)

    def _original(self, entry: Entry, outcome: Outcome) -> Record:
        self._count += 1
        if not (earlier := outcome.identity and self._seen.earlier(outcome.identity, (entry, self._count))):
            return {}
        self.duplicates += 1
        (first, number), turned = earlier
        return {"duplicate_of": {"number": number, "file": first.file, "line": first.line, "turned": turned}}

    def _row(self, entry: Entry, record: Record) -> str:
        if self._format == "json":
            return json_row(entry, record)
        if self._format == "brief":
            return brief_row(record)
        cells = self._columns.cells(entry, record)
        if self._format == "xlsx":
            self._cells.append(cells)
        return self._line(cells)

    def _line(self, cells: list[Any]) -> str:
        """Until a workbook is whole, its rows are kept as JSON."""
        return (
            self._columns.csv_line(cells) if self._format == "csv" else json.dumps(cells, default=str) + "\n"
        )
