"""One line for each puzzle of a list, as CSV or brief text, and reading such lines back to resume a run."""

from __future__ import annotations

import csv
import io
import json
from typing import Any

COLUMNS = ("line", "verdict", "genre", "seconds", "input", "warnings", "error", "file")
CSV_HEADER = ",".join(COLUMNS) + "\n"


def as_text(value: object) -> str:
    """On one line, and never a formula to a spreadsheet."""
    text = " ".join(str(value).split())
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text


def write_row(format: str, record: dict[str, Any], status: str) -> str:
    if format == "brief":
        return f"{record.get('line', '-'):>5}  {status:8}  {as_text(record['input'])}\n"
    cells = record | {"warnings": "; ".join(record["warnings"]), "genre": record["genre"] or ""}
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow([as_text(cells.get(column, "")) for column in COLUMNS])
    return line.getvalue()


def read_row(format: str, line: str) -> tuple[str, str] | None:
    """The input (through `as_text`) and the status of a whole line; None for anything else."""
    try:
        if not line.endswith("\n"):
            return None
        if format == "brief":
            _, status, text = line.split(maxsplit=2)
            return text.strip(), status
        record = json.loads(line) if format == "json" else dict(zip(COLUMNS, next(csv.reader([line]))))
        return as_text(record["input"]), record.get("verdict") or "error"
    except (ValueError, KeyError, TypeError, csv.Error):
        return None
