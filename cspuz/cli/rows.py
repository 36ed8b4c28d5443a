"""The rows of a table of results: the editor's own columns, and then ours."""

from __future__ import annotations

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from cspuz.reading.entry import Entry
from cspuz.reading.own_columns import FORMULA_SIGNS, PREFIX, own_cells

ROW_FORMATS = ("json", "csv", "xlsx", "brief")
STATUS = "unique|multiple|none|unknown|error"
_LEADING = ("line", "verdict")
_TRAILING = ("genre", "seconds", "input", "warnings", "error", "file", "stamp", "rules", "duplicate_of")
_BRIEF = re.compile(
    rf" *(?:\d+|-)  ({STATUS}) +(?:(easy|medium|hard|expert) +(\S+)  )?(?:(\d+) redundant  )?"
    r".*?(?:  duplicate of .*?)?(?:  rules: (.*?))?(?:  #(\w+))?"
)
_TERMINAL_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_SIGNED_NUMBER = re.compile(r"[-+]\d+(?:[.,]\d+)?")

Record = dict[str, Any]


class Columns:
    """Those of one table. `findings` are ours that follow the verdict."""

    def __init__(self, entries: Iterable[Entry], findings: Sequence[str]) -> None:
        self._own = list(dict.fromkeys(key for entry in entries for key, _ in _keyed(entry)))
        self._ours = (*_LEADING, *findings, *_TRAILING)
        own = [heading for heading, _ in self._own]
        taken = {heading.lower() for heading in own}
        self.headings = [*own, *(PREFIX * (name in taken) + name for name in self._ours)]

    def cells(self, entry: Entry, record: Record) -> list[Any]:
        shown = record | {
            "input": _input(record),
            "warnings": "; ".join(record["warnings"]),
            "rules": " ".join(record.get("rules", ())),
            "duplicate_of": original_of(record),
        }
        if isinstance(step := record.get("hardest"), dict):
            shown["hardest"] = f"step {step['number']}: {step['technique']} at {step['marks'][0]['at']}"
        own, ours = dict(_keyed(entry)), map(shown.get, self._ours)
        return [*(own.get(key, "") for key in self._own), *("" if each is None else each for each in ours)]

    def csv_line(self, cells: Sequence[Any]) -> str:
        """Only the editor's cells keep their line breaks."""
        line, own = io.StringIO(), len(self._own)
        texts = [*map(_no_formula, map(str, cells[:own])), *map(_as_text, cells[own:])]
        # The writer quotes the characters of its terminator, and a lone CR needs that too.
        csv.writer(line, lineterminator="\r\n").writerow(texts)
        return line.getvalue()[:-2] + "\n"


def is_document(text: str) -> bool:
    """Whether it is a whole file or record, which would not be read back from a row."""
    return text.startswith("{") or "\n" in text.strip()


def _input(record: Record) -> str:
    return str((is_document(record["input"]) and record.get("url")) or record["input"])


def _keyed(entry: Entry) -> Iterator[tuple[tuple[str, int], Any]]:
    """Several columns may have one heading."""
    seen: Counter[str] = Counter()
    for heading, value in own_cells(entry):
        seen[heading] += 1
        yield (heading, seen[heading]), value


def _no_formula(text: str) -> str:
    is_formula = text.lstrip().startswith(FORMULA_SIGNS) and not _SIGNED_NUMBER.fullmatch(text)
    return f"'{text}" if is_formula else text


def _as_text(value: object) -> str:
    return _no_formula(" ".join(str(value).split()))


def original_of(record: Record) -> str:
    """Where the puzzle stood first, in words."""
    if not (first := record.get("duplicate_of")):
        return ""
    if first["line"] is None:
        place = first["file"] or f"puzzle {first['number']}"
    else:
        place = f"line {first['line']}" + f" of {first['file']}" * (first["file"] != record.get("file"))
    return str(place + " (turned or mirrored)" * first["turned"])


def json_row(entry: Entry, record: Record) -> str:
    own = {heading + f" ({count})" * (count > 1): value for (heading, count), value in _keyed(entry)}
    return json.dumps(record | ({"columns": own} if own else {}), default=str) + "\n"


def brief_row(record: Record) -> str:
    rules, original, redundant = (
        " ".join(record.get("rules", ())),
        original_of(record),
        record.get("redundant"),
    )
    parts = [
        f"{record.get('line', '-'):>5}  {record.get('verdict') or 'error':8}",
        record.get("difficulty") and f"{record['difficulty']:6} {float(record['score']):.2f}",
        redundant is not None and f"{redundant} redundant",
        _as_text(_input(record)) or " ",
        original and f"duplicate of {_as_text(original)}",
        rules and f"rules: {_as_text(rules)}",
        "stamp" in record and f"#{record['stamp']}",
    ]
    return (
        _TERMINAL_CONTROLS.sub("\N{REPLACEMENT CHARACTER}", "  ".join(map(str, filter(None, parts)))) + "\n"
    )


def read_brief_row(line: str) -> Record | None:
    """As much of the record as the line holds. None if it is no row of results."""
    if not (match := _BRIEF.fullmatch(line.rstrip("\n"))):
        return None
    record = dict(zip(("verdict", "difficulty", "score", "redundant", "rules", "stamp"), match.groups()))
    return record | {"rules": (record["rules"] or "").split(), "warnings": []}
