"""Finding the puzzles in a file: telling what kind of file it is, and handing it to its reader."""

from __future__ import annotations

import os
import re

from cspuz.errors import InputError
from cspuz.reading.cells import Table
from cspuz.reading.delimited import table_in_csv, table_in_lines
from cspuz.reading.documents import documents_in
from cspuz.reading.entry import MAX_FILE_BYTES, Entry
from cspuz.reading.feeds import table_in_feed
from cspuz.reading.links import links_in
from cspuz.reading.markdown import has_markup, tables_in_markdown
from cspuz.reading.pages import tables_in_html
from cspuz.reading.records import refuse_lost_rules, tables_in_json
from cspuz.reading.tables import entries_of
from cspuz.reading.text import text_of
from cspuz.reading.workbooks import Workbook
from urlcodecs.pzprv3.document import is_file
from urlcodecs.reading import is_game, is_non, is_webpbn
from urlcodecs.typed import is_grid

_TABLES = (".csv", ".tsv")
# A Markdown fence round pasted JSON, and comments above it.
_WRAPPING = re.compile(r"(?:\s*+(?:```|#|//).*+\n)*+\s*+")
_JSON_OBJECT = re.compile(r"""\{\s*+["'}“/]""")
_ROOT_ELEMENT = re.compile(r"\s*+(?:<[?!][^>]*+>\s*+)*+<(?:\w+:)?(\w+)(?:\s|/?>)")


def entries_in(data: bytes, name: str) -> list[Entry]:
    """Raises `InputError` if the file holds no puzzle."""
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"{name} is over {MAX_FILE_BYTES // 10**6} MB; split the list")
    if data.startswith(b"PK\x03\x04"):
        return _entries_in_workbook(data, name)
    text, suffix = text_of(data, name), os.path.splitext(name)[1].lower()
    body = _unwrapped(text)
    if body.startswith(("{", "[")) or suffix in (".json", ".jsonl"):
        if (tables := tables_in_json(text)) is not None:
            return _listed([], tables, name)
        if _JSON_OBJECT.match(body):
            return [Entry(body, name)]
        if body.startswith("["):
            refuse_lost_rules(body)
    if is_webpbn(text) and _root_element(text) != "html":
        from cspuz.reading.webpbn import entries_in_xml

        return entries_in_xml(text, name)
    if is_non(text) or (text.startswith("SAVEFILE") and is_game(text)):
        return [Entry(text, name)]
    if _root_element(text) == "puzzle" or (is_file(body) and "\n" not in body.strip()):
        return [Entry(body, name)]
    if suffix in (".sdk", ".ss") or _is_one_grid(text):
        return [Entry(text, name)]
    documents, rest = ([], text) if suffix in _TABLES and not is_file(body) else documents_in(text, name)
    return _listed(documents, _tables_in(rest, suffix), name)


def _entries_in_workbook(data: bytes, name: str) -> list[Entry]:
    """A workbook without links has a grid on each sheet. Several are numbered from 1, in place of lines."""
    workbook = Workbook(data, name, MAX_FILE_BYTES)
    tables = workbook.tables()
    cells = (cell for table in tables for row in table.rows for cell in row.cells.values())
    if any(cell.puzzles or cell.is_stray_link for cell in cells) or not (grids := workbook.grids()):
        return _listed([], tables, name)
    return grids if grids[1:] else [grids[0]._replace(line=None)]


def _is_one_grid(text: str) -> bool:
    return "pzprv3" not in text and is_grid(text) and not any(map(links_in, text.split("\n")))


def _unwrapped(text: str) -> str:
    wrapping = _WRAPPING.match(text)
    inner = text[wrapping.end() :] if wrapping else text
    return inner[: inner.rindex("```")] if inner.rstrip().endswith("\n```") else inner


def _root_element(text: str) -> str | None:
    root = _ROOT_ELEMENT.match(text)
    return root[1].lower() if root else None


def _tables_in(text: str, suffix: str) -> list[Table]:
    """A file's name says what it is only where its text leaves a doubt: standard input has none."""
    root, is_markdown = _root_element(text), suffix in (".md", ".markdown")
    if root in ("rss", "feed", "rdf") and (feed := table_in_feed(text)):
        return [feed]
    if (root and not is_markdown) or suffix in (".html", ".htm"):
        return tables_in_html(text)
    if is_markdown or (suffix not in _TABLES and has_markup(text)):
        return tables_in_markdown(text)
    if any(line[:1] != '"' and is_game(line) and "\t" not in line for line in text.split("\n", 9)[:9]):
        return [table_in_lines(text)]  # The commas of a game id part no fields.
    return [table_in_csv(text, surely=suffix in _TABLES) or table_in_lines(text)]


def _listed(documents: list[Entry], tables: list[Table], name: str) -> list[Entry]:
    found = [each for table in tables for each in entries_of(table, name)]
    entries = [*documents, *(each for each in found if isinstance(each, Entry))]
    if not entries:
        raise InputError(
            f"{name} holds no puzzle: expected a pzprv3 file, our JSON, a grid with no other text, "
            "or a list of URLs"
        )
    entries.sort(key=lambda entry: entry.line or 0)
    if passed := sorted(
        {each for each in found if isinstance(each, int)} - {entry.line for entry in entries}
    ):
        listed = ", ".join(map(str, passed[:10])) + (f" and {len(passed) - 10} more" if passed[10:] else "")
        entries[0] = entries[0]._replace(note=f"{name}: no puzzle URL on line {listed}")
    return entries
