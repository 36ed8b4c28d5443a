"""From a table to its entries: which column holds the puzzles, and which rows are owed a result."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from unicodedata import normalize

from cspuz.reading.audited import to_check_again
from cspuz.reading.cells import Cell, Row, Table
from cspuz.reading.entry import Entry
from cspuz.reading.links import is_mistyped_puzzle
from cspuz.reading.own_columns import PREFIX
from cspuz.reading.rule_names import rule_in_remark, rules_in_line, stray_rules
from urlcodecs.errors import quoted

_LINK_HEADING = re.compile(r"url|link|puzz|pzpr|^input$|リンク|問題|パズル", re.IGNORECASE)
_COMMENT = re.compile(r"#(?!\d)|//|```")
_TOTAL = re.compile(r"(?:(?:grand |sub)?totals?|sum|[合小総]計):?", re.IGNORECASE)


def entries_of(table: Table, file: str) -> Iterator[Entry | int]:
    """The entries, and the line of each row other than a header that gives none."""
    rows = [row for row in table.rows if table.names is not None or not _is_empty(row)]
    column = None if table.is_prose else _puzzle_column(rows)
    header = _header(rows, column) if column is not None and table.names is None else None
    names = {at: cell.text for at, cell in header.cells.items()} if header else table.names or {}
    own_names = {name.removeprefix(PREFIX): at for at, name in sorted(names.items(), key=_is_prefixed)}
    if {"verdict", "input"} <= own_names.keys():
        column = own_names["input"]
        own = range(min(column, own_names["verdict"]))
        theirs = _puzzle_column([Row(line, {at: c[at] for at in own if at in c}) for line, c in rows])
        rows = [to_check_again(row, names, column, theirs, own) for row in rows]
    elif column is not None and not _is_column_of_puzzles(rows, column, names.get(column, "")):
        column = None
    in_body = table.names is not None
    headings = [] if table.is_prose else _headings(rows, names, header)
    for row in rows:
        if header and _texts(row) == _texts(header):
            in_body = True
            continue
        in_body = in_body or (header is None and not _is_title(row))
        columns = tuple((names[at], cell.text) for at, cell in row.cells.items() if at in names)
        columns += rules_in_line(_text(row)) if not names else ()
        puzzles = list(_puzzles(row))
        remark = rule_in_remark(_text(row), puzzles, columns) if puzzles and not names else None
        entries = [
            Entry(text, file, row.line, stray_rules(columns, text) or remark, columns=columns)
            for text in puzzles
        ]
        if column is not None and in_body and _lacks_its_puzzle(row, column):
            entries.insert(0, _stand_in(row.cells.get(column, Cell()), file, row.line, columns))
        elif column is None:
            owed = [c for c in row.cells.values() if c.problem or (table.is_prose and c.is_stray_link)]
            entries += [_stand_in(cell, file, row.line, columns) for cell in owed]
        cells = tuple((name, _shown(row.cells.get(at, Cell()))) for at, name in headings) if entries else ()
        yield from (entry._replace(row=cells) for entry in entries)
        if not entries:
            yield row.line


def _is_prefixed(column: tuple[int, str]) -> bool:
    return column[1].startswith(PREFIX)


def _headings(rows: Sequence[Row], names: Mapping[int, str], header: Row | None) -> list[tuple[int, str]]:
    """The columns that are in use. A list of links and nothing else has none."""
    body = [row for row in rows if not header or row.line > header.line]
    used = sorted({*names, *(at for row in body for at in row.cells)})
    if not header and len(used) < 2:
        return []
    return [(at, names.get(at) or f"column {at + 1}") for at in used]


def _shown(cell: Cell) -> object:
    return cell.text if cell.shown is None else cell.shown


def _puzzle_column(rows: Sequence[Row]) -> int | None:
    """The column with most puzzles, or else with most links of any kind."""
    cells = [(at, cell) for row in rows for at, cell in row.cells.items()]
    votes = Counter(at for at, cell in cells if cell.puzzles or cell.problem)
    votes.update(at for at, cell in cells if cell.is_puzzle)
    if not votes:
        headed = {at for at, cell in cells if not cell.is_stray_link and _names_links(cell.text)}
        strays = [at for at, cell in cells if cell.is_stray_link]
        votes = Counter([at for at in strays if at in headed] or strays)
    return max(sorted(votes), key=votes.__getitem__, default=None)


def _is_column_of_puzzles(rows: Sequence[Row], column: int, name: str) -> bool:
    """A page's layout may be a table too, with puzzles somewhere in its text."""
    cells = [row.cells[column] for row in rows if column in row.cells]
    return _names_links(name) or any(cell.is_puzzle or cell.problem for cell in cells)


def _names_links(heading: str) -> bool:
    return bool(_LINK_HEADING.search(normalize("NFKC", heading)))


def _is_empty(row: Row) -> bool:
    """Also if it is only a rule of dashes, or the like."""
    return not any(cell.problem or re.search(r"\w", cell.text) for cell in row.cells.values())


def _texts(row: Row) -> dict[int, str]:
    return {at: cell.text for at, cell in row.cells.items()}


def _text(row: Row) -> str:
    return " ".join(cell.text for cell in row.cells.values())


def _has_link(row: Row) -> bool:
    return any(cell.puzzles or cell.problem for cell in row.cells.values())


def _header(rows: Sequence[Row], column: int) -> Row | None:
    """The row above the first link that names the columns. Titles come before it, submissions after."""
    above = []
    for row in rows:
        cell = row.cells.get(column)
        if cell and (cell.puzzles or cell.problem or cell.is_stray_link):
            break
        if not _has_link(row) and (cell or (len(row.cells) > 1 and _names_links(_text(row)))):
            above.append(row)
    named = [row for row in above if _names_links(row.cells.get(column, Cell()).text)]
    if all(len(row.cells) == 1 for row in rows):
        return (named or above)[-1] if above else None
    wordy = [row for row in above if not any(cell.text[:1].isdigit() for cell in row.cells.values())]
    candidates = [row for row in named if len(row.cells) > 1] or [row for row in wordy if len(row.cells) > 1]
    return max(candidates or named[-1:], key=lambda row: len(row.cells), default=None)


def _is_title(row: Row) -> bool:
    cell, *others = row.cells.values()
    return not (others or cell.is_puzzle or cell.problem or cell.is_stray_link or cell.text.isdigit())


def _puzzles(row: Row) -> list[str]:
    """Each once, and without the parts that another of the row's links was put together or cut from."""
    found = list(dict.fromkeys(text for cell in row.cells.values() for text in cell.puzzles))
    if not 1 < len(found) <= 20:
        return found
    return [text for text in found if not any(_is_part(text, whole) for whole in found if whole != text)]


def _is_part(text: str, whole: str) -> bool:
    stem = text.removesuffix("...").removesuffix("…")
    return whole.endswith(text) or (stem in whole and (stem != text or text.endswith(("/", "?"))))


def _lacks_its_puzzle(row: Row, column: int) -> bool:
    cell = row.cells.get(column, Cell())
    if cell.puzzles or cell.problem or cell.is_stray_link:
        return not cell.puzzles
    first = row.cells.get(0, Cell()).text
    if (_COMMENT.match(first) and len(row.cells) == 1) or _TOTAL.fullmatch(first):
        return False
    # A stray separator moves the link to another column.
    return not any(other.is_puzzle for other in row.cells.values())


def _stand_in(cell: Cell, file: str, line: int, columns: tuple[tuple[str, str], ...]) -> Entry:
    """The entry for a cell that should have held a puzzle."""
    if cell.problem:
        error = cell.problem
    elif is_mistyped_puzzle(cell.text):
        error = None  # The codecs can say better what is wrong with it.
    elif cell.is_stray_link:
        error = "this link is shortened, or to a site that we cannot read: open it and paste the puzzle's own"
    elif cell.text:
        error = f"this row has {quoted(cell.text)} in place of a puzzle: paste the puzzle's link there"
    else:
        error = "this row has no puzzle: paste its link, or remove the row"
    return Entry(cell.text, file, line, error, columns=columns)
