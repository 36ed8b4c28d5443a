"""Finding the puzzles in a file: pzprv3, our JSON, or URLs among other text, CSV, Markdown or a workbook."""

from __future__ import annotations

import io
import json
import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from cspuz.errors import InputError
from cspuz.genre.registry import format_named
from cspuz.limits.deadline import Deadline
from cspuz.reading.entry import Entry
from urlcodecs.puzzle import MAX_INPUT_BYTES
from urlcodecs.pzprv3.document import is_file

MAX_FILE_BYTES = 100_000_000

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp932", "cp1252", "latin_1"]
# A Markdown fence round a pasted document, and comments above it that hold no URL.
_WRAPPING = re.compile(r"\ufeff?(?:\s*+(?:```|#|//)[^/\r\n]*+[\r\n]++)*+")
# A Kudamono title may hold any text, so such a URL runs at least to its last parameter.
_URL_CHARACTER = r"[!#-&(-+\--:=?-Z^_a-z~]"
_WORD = re.compile(
    rf"""(?: https?://pedros\.works/ | (?<![^\s"<,;|]) W= ) (?: (?!https?://) [^\s"<>|] )*
           & [A-Z][A-Z-]* = {_URL_CHARACTER}*
       | (?: https?:// )? (?: (?!https?://) {_URL_CHARACTER} )+""",
    re.VERBOSE,
)
_PUZZLE_SITE = re.compile(r"(?:puzz\.link|pzv\.jp|pzprxs|pzplus|pedros\.works|kanpen\.net|penpa-edit).*[?#]")
_PUZZLE_QUERY = re.compile(r"\?(?:\w+=\w+&)*(?:pzprv3|[a-zA-Z][\w+-]*(?:/|%2F)(?:[^/]*/){0,2}\d)|^W=\d.*&")
_BARE_PUZZLE = re.compile(r"([a-zA-Z][a-zA-Z0-9-]*)(?:_edit|_play)?/((?:[^/]*/){0,2}\d+/\d+)?")


def entries_in(data: bytes, name: str) -> list[Entry]:
    """Raises `InputError` if the file holds no puzzle."""
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"{name} is over {MAX_FILE_BYTES // 10**6} MB; split the list")
    text = _workbook_text(data, name) if data.startswith(b"PK\x03\x04") else text_of(data, name)
    document = _unwrapped(text)
    opening = document[:1000].lstrip()
    if is_file(opening) or opening.startswith("<?xml"):
        return [Entry(document, name)]
    every_line = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    lines = {number: line for number, line in enumerate(every_line, 1) if line.strip()}
    if opening.startswith("{"):
        records = [Entry(line, name, number) for number, line in lines.items() if "{" in line]
        return records if len(records) > 1 and _is_json(records[0].text) else [Entry(document, name)]
    entries = [Entry(url, name, number) for number, line in lines.items() for url in _urls_in(line)]
    if not entries:
        raise InputError(f"{name} holds no puzzle: expected a pzprv3 file, our JSON, or a list of URLs")
    if passed := sorted(lines.keys() - {entry.line for entry in entries}):
        listed = ", ".join(map(str, passed[:10])) + (f" and {len(passed) - 10} more" if passed[10:] else "")
        entries[0] = entries[0]._replace(note=f"{name}: no puzzle URL on line {listed}")
    return entries


def _unwrapped(text: str) -> str:
    wrapping = _WRAPPING.match(text)
    inner = text[wrapping.end() :] if wrapping else text
    return inner[: inner.rindex("```")] if inner.rstrip().endswith("\n```") else inner


def text_of(data: bytes, name: str) -> str:
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False).best()
    text = str(match) if match is not None else "\0"
    if "\0" in text.rstrip("\0")[:1000] or not (text.strip("\0") or not data):
        raise InputError(f"{name} is not text that we can read: save it as UTF-8 text or CSV")
    return text


def _is_json(line: str) -> bool:
    try:
        json.loads(line.lstrip("\ufeff"))
    except (ValueError, RecursionError):
        return False
    return True


def _workbook_text(data: bytes, name: str) -> str:
    """Each row as a line, sheet after sheet. A link counts as text of its cell."""
    from zipfile import ZipFile

    from openpyxl import load_workbook

    try:
        unpacked = sum(member.file_size for member in ZipFile(io.BytesIO(data)).infolist())
        with Deadline(), warnings.catch_warnings(action="ignore"):
            sheets = load_workbook(io.BytesIO(data)).worksheets if unpacked <= MAX_FILE_BYTES else None
    except Exception:
        raise InputError(f"{name} is not an Excel workbook that we can read: save it as CSV") from None
    if sheets is None:
        raise InputError(f"{name} unpacks to over {MAX_FILE_BYTES // 10**6} MB; split the list")
    return "\n".join(line for sheet in sheets for line in _sheet_lines(sheet))


def _sheet_lines(sheet: Any) -> list[str]:
    # `iter_rows` would make up every empty cell before the last one in use, and there may be billions.
    rows: defaultdict[int, list[str]] = defaultdict(list)
    for (row, _), cell in sorted(sheet._cells.items()):
        rows[row] += f"{cell.value or ''} {getattr(cell.hyperlink, 'target', None) or ''}".split()
    return [" ".join(rows.get(row, ())) for row in range(1, max(rows, default=0) + 1)]


def _urls_in(line: str) -> list[str]:
    """The line's puzzles, each once. A line that is nothing but some other link gives that, to be refused."""
    if len(line) > MAX_INPUT_BYTES:
        return [line]
    words = list(_words(line.replace("&amp;", "&").replace("\\/", "/")))
    alone = len(words) == 1 and words[0] == line.strip()
    return list(dict.fromkeys(word for word in words if _is_puzzle(word, alone)))


def _words(line: str) -> Iterator[str]:
    for match in _WORD.finditer(line):
        word = match[0].lstrip("(*_")
        # What closes a Markdown link or its emphasis is no part of the URL. Kudamono's own brackets pair up.
        if word.count(")") > word.count("("):
            word = word[: word.rindex(")")].rstrip(")")
        yield word.rstrip("*_")


def _is_puzzle(word: str, alone: bool) -> bool:
    head = word[:500]
    if _PUZZLE_SITE.search(head) or _PUZZLE_QUERY.search(head):
        return "rules.html" not in head
    if bare := _BARE_PUZZLE.match(head):
        signs = alone + bool(bare[2])
        return signs == 2 or (signs == 1 and format_named(bare[1]) is not None)
    return alone and word.startswith(("http://", "https://"))
