"""One line for each puzzle of a list, and reading such lines back. A workbook's rows travel as JSON."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Sequence
from typing import Any

ROW_FORMATS = ("json", "csv", "xlsx", "brief")
COLUMNS = ("line", "verdict", "genre", "seconds", "input", "warnings", "error", "file", "stamp", "rules")
RATED_COLUMNS = (*COLUMNS[:2], "difficulty", "score", "hardest", *COLUMNS[2:])
_STATUS = "unique|multiple|none|unknown|error"
_BRIEF = re.compile(
    rf" *(?:\d+|-)  ({_STATUS}) +(?:(easy|medium|hard|expert) +(\S+)  )?.*?(?:  rules: (.*?))?(?:  #(\w+))?"
)

Record = dict[str, Any]


def as_text(value: object) -> str:
    """On one line, and never a formula to a spreadsheet."""
    text = " ".join(str(value).split())
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text


def write_row(format: str, record: Record, status: str, columns: Sequence[str] = COLUMNS) -> str:
    if format == "json":
        return json.dumps(record) + "\n"
    rules = " ".join(record.get("rules", ()))
    if format == "brief":
        under = f"  rules: {as_text(rules)}" if rules else ""
        stamp = f"  #{record['stamp']}" if "stamp" in record else ""
        rated = f"{record['difficulty']:6} {float(record['score']):.2f}  " if record.get("difficulty") else ""
        return f"{record.get('line', '-'):>5}  {status:8}  {rated}{as_text(record['input'])}{under}{stamp}\n"
    record = record | {
        "warnings": "; ".join(record["warnings"]),
        "genre": record["genre"] or "",
        "rules": rules,
    }
    if isinstance(step := record.get("hardest"), dict):
        record["hardest"] = f"step {step['number']}: {step['technique']} at {step['marks'][0]['at']}"
    cells = ["" if record.get(column) is None else record[column] for column in columns]
    if format == "xlsx":
        return json.dumps(cells) + "\n"
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(map(as_text, cells))
    return line.getvalue()


def read_row(format: str, line: str, columns: Sequence[str] = COLUMNS) -> Record | None:
    """As much of the record as the line holds. None if it is no row of results."""
    if format == "brief":
        match = _BRIEF.fullmatch(line.rstrip("\n"))
        return match and {
            "verdict": match[1],
            "difficulty": match[2],
            "score": match[3],
            "rules": (match[4] or "").split(),
            "stamp": match[5],
            "warnings": [],
        }
    try:
        if format == "json":
            record = json.loads(line)
            return record if isinstance(record, dict) and record.keys() & {"verdict", "error"} else None
        record = dict(zip(columns, json.loads(line) if format == "xlsx" else next(csv.reader([line]))))
        if not re.fullmatch(f"{_STATUS}|", record["verdict"]):
            return None
        warnings = [record["warnings"]] if record["warnings"] else []
        rules = str(record.get("rules", "")).split()
        return record | {"seconds": float(record["seconds"]), "warnings": warnings, "rules": rules}
    except (ValueError, KeyError, TypeError, RecursionError, csv.Error):
        return None
