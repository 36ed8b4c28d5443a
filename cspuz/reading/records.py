"""Lists in JSON and JSON Lines: our own results, or a data set with links under any key."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from cspuz.errors import InputError
from cspuz.reading.cells import Cell, Row, Table, plain_cell, row_of
from cspuz.reading.links import links_in
from cspuz.reading.markdown import cell_of
from cspuz.reading.rule_names import is_rules_heading

_VALUE_START = re.compile(r"[^\s,]")
# What is indented, or closes a bracket, still belongs to the broken value above it.
_NEXT_RECORD = re.compile(r"\n(?=[^\s\]}\"])|\n(?=[ \t]+\{.*\}[ \t]*$)", re.MULTILINE)
_KEY = re.compile(r"""["'“](\w{1,20})["'”]\s*+:""")
_DEEPEST = 50


class _Value(NamedTuple):
    line: int
    text: str
    value: Any
    problem: str | None = None


def tables_in_json(text: str) -> list[Table] | None:
    """None if the text is one object that is itself an input, or is no JSON at all.

    The records of a single value are numbered from 1, since they often share a line.
    """
    values = list(_values(text))
    if all(each.problem for each in values) or (text.lstrip().startswith("[") and values[0].problem):
        return None
    if len(values) > 1:
        return _tables_of_lines(values)
    value = values[0].value
    if isinstance(value, dict) and _is_ours(value):
        return None
    tables = _tables([(0, each) for each in _members(value) or [value]], count(1), 0)
    cells = [cell for table in tables for row in table.rows for cell in row.cells.values()]
    if isinstance(value, dict) and all(set(cell.puzzles) <= {str(value.get("url"))} for cell in cells):
        return None
    return tables


def refuse_lost_rules(text: str) -> None:
    """Broken JSON is searched for links as plain text, which would leave its variants without their rules."""
    if not any(map(is_rules_heading, _KEY.findall(text))):
        return
    try:
        json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        raise InputError(
            f"the list is not JSON ({error}), so its rules cannot be matched to its puzzles: mend it"
        ) from None


def _values(text: str) -> Iterator[_Value]:
    decoder = json.JSONDecoder(strict=False)
    end = counted = 0
    line = 1
    while found := _VALUE_START.search(text, end):
        start = found.start()
        line, counted = line + text.count("\n", counted, start), start
        try:
            value, end = decoder.raw_decode(text, start)
            problem = None
        except (ValueError, RecursionError) as error:
            following = _NEXT_RECORD.search(text, start)
            value, end = None, following.start() if following else len(text)
            problem = f"this line is not JSON ({getattr(error, 'msg', 'too large')}): mend or remove it"
        if not text.startswith(("#", "//", "```"), start):
            yield _Value(line, text[start:end], value, problem)


def _tables_of_lines(values: Sequence[_Value]) -> list[Table]:
    first = next(at for at, each in enumerate(values) if not each.problem)
    broken = [
        row_of(each.line, [_broken(each, is_title=at < first)])
        for at, each in enumerate(values)
        if each.problem
    ]
    records = [(each.line, each.value) for each in values if not each.problem]
    return [Table(broken, is_prose=True), *_tables(records, count(1), 0)]


def _broken(each: _Value, *, is_title: bool) -> Cell:
    cell = plain_cell(each.text)
    if "{" not in each.text and (is_title or cell.is_puzzle):
        return cell
    return Cell(each.text, problem=each.problem)


def _is_ours(record: Mapping[str, Any]) -> bool:
    """Whether it names its puzzle as our results do. Its other links are then no puzzles of the list."""
    if not isinstance(record.get("url") or record.get("input"), str):
        return False
    answers = record.get("answers")
    marks = [record.get("marks"), record.get("forced"), *(answers[:1] if isinstance(answers, list) else ())]
    return {"genre", "warnings"} <= record.keys() or any(isinstance(each, dict) for each in marks)


def _members(value: Any) -> list[Any] | None:
    """The records of a list, or of an object that has them under their numbers or names."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else None
    members = list(value.values())
    if all(key.isdigit() for key in value):
        return members
    if len(members) < 2 or not all(isinstance(each, dict) and not _members(each) for each in members):
        return None
    return members if set(members[0]).intersection(*members[1:]) else None


def _tables(records: Sequence[tuple[int, Any]], numbers: Iterator[int], depth: int) -> list[Table]:
    """A table of these records, and those of the lists in them. A record on line 0 takes the next number."""
    if records and all(_is_row(record) for _, record in records):
        return [Table([row_of(line or next(numbers), list(map(_cell, row))) for line, row in records])]
    columns: dict[str, int] = {}
    rows: list[Row] = []
    tables: list[Table] = []
    for line, record in records:
        fields = dict(_fields(record, "", depth))
        inner = []
        for members in (each for each in fields.values() if isinstance(each, list)):
            if depth < _DEEPEST and _mentions_a_puzzle(members):
                inner += _tables([(line, member) for member in members], numbers, depth + 1)
        cells = {columns.setdefault(key, len(columns)): _cell(value) for key, value in fields.items()}
        if not inner or any(cell.puzzles for cell in cells.values()):
            rows.append(Row(line or next(numbers), {at: cell for at, cell in cells.items() if cell.text}))
        tables += inner
    return [Table(rows, {at: key for key, at in columns.items()}), *tables]


def _fields(value: Any, path: str, depth: int) -> Iterator[tuple[str, Any]]:
    """The values under their dotted paths. Our own record is its `url`, so that its marks go with it."""
    if isinstance(value, dict) and _is_ours(value):
        text = json.dumps(value, ensure_ascii=False)
        yield f"{path}.url".lstrip("."), Cell(text, (text,))
    elif (members := _members(value)) is not None:
        yield path, members
    elif isinstance(value, dict) and depth < _DEEPEST:
        for key, each in value.items():
            yield from _fields(each, f"{path}.{key}" if path else key, depth + 1)
    else:
        yield path, value


def _is_row(record: Any) -> bool:
    return isinstance(record, list) and not any(isinstance(each, list | dict) for each in record)


def _cell(value: Any) -> Cell:
    if isinstance(value, Cell):
        return value
    if isinstance(value, list):
        # Such as tags or names of rules. Puzzles in a list are a table of their own.
        words = [each for each in value if isinstance(each, str)]
        return Cell("; ".join(words))
    if isinstance(value, int | float):
        return Cell(str(value), shown=value)
    return Cell() if value is None or isinstance(value, dict) else cell_of(str(value))


def _mentions_a_puzzle(value: Any) -> bool:
    waiting = [value]
    for each in waiting:
        if isinstance(each, str) and links_in(each):
            return True
        waiting += each.values() if isinstance(each, dict) else each if isinstance(each, list) else ()
    return False
