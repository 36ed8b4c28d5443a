"""Lists in HTML."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from html.parser import HTMLParser

from cspuz.reading.cells import Cell, Row, Table, linked_cell, plain_cell, row_of
from cspuz.reading.links import links_in

# These may stand within a word, so a link that is written out runs on through them.
_INLINE = frozenset({"b", "code", "em", "font", "i", "mark", "small", "span", "strong", "u", "wbr"})
_LABELS = frozenset({"alt", "aria-label", "content", "title"})
_WIDEST_SPAN = 1000


def tables_in_html(html: str) -> list[Table]:
    """The page's tables, and its other lines as one more."""
    page = _Page()
    # The parser gives up on such a section unless it knows the keyword.
    page.feed(html.replace("<![", "<! ["))
    page.close()
    lines = [row_of(line, cells) for line, cells in page.prose.items()]
    return [Table(lines, is_prose=True), *(Table(grid.rows()) for grid in page.grids)]


def joined(cells: list[Cell]) -> Cell:
    """One cell for the runs of text and the links that a table's cell holds."""
    puzzles = tuple(dict.fromkeys(text for cell in cells for text in cell.puzzles))
    problem = next((cell.problem for cell in cells if cell.problem), None)
    text = " ".join(dict.fromkeys(cell.text for cell in cells if cell.text))
    shown = [cell.shown or cell.text for cell in cells if cell.text]
    return Cell(text, puzzles, problem, shown[0] if len(shown) == 1 else " ".join(shown) or None)


@dataclass
class _Grid:
    """A table that is being read."""

    lines: list[tuple[int, dict[int, list[Cell]]]] = field(default_factory=list)
    cell: list[Cell] | None = None
    """The parts of the open cell."""
    column: int = 0
    taken_until: dict[int, int] = field(default_factory=dict)
    """For each column, how many rows there are once the cell that spans it from above has ended."""
    banners: set[int] = field(default_factory=set)
    """The rows that start with a cell over several columns."""

    def start_row(self, line: int) -> None:
        self.lines.append((line, {}))
        self.cell, self.column = None, 0

    def start_cell(self, line: int, across: int, down: int) -> None:
        if not self.lines:
            self.start_row(line)
        while self.taken_until.get(self.column, 0) >= len(self.lines):
            self.column += 1
        if across > 1 and not self.column:
            self.banners.add(len(self.lines) - 1)
        self.cell = self.lines[-1][1][self.column] = []
        for column in range(self.column, self.column + across):
            self.taken_until[column] = len(self.lines) + down - 1

    def rows(self) -> list[Row]:
        rows = []
        for number, (line, parts) in enumerate(self.lines):
            cells = {at: cell for at, cell in zip(parts, map(joined, parts.values())) if cell != Cell()}
            is_title = (
                number in self.banners and cells.keys() == {0} and not any(c.puzzles for c in cells.values())
            )
            rows += [] if is_title else [Row(line, cells)]
        return rows


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.prose: defaultdict[int, list[Cell]] = defaultdict(list)
        self.grids: list[_Grid] = []
        self._open: list[_Grid] = []
        self._target: str | None = None
        self._text: list[str] = []
        self._line = 1
        """Where `_text`, or the link that it labels, began."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        line = self.getpos()[0]
        if tag in _INLINE or (self._target is not None and tag not in ("a", "table", "tr", "td", "th")):
            return
        self._end_run()
        if tag == "a" and values.get("href", "#")[:1] not in ("", "#"):
            self._target, self._line = values["href"], line
        elif tag == "table":
            self._open.append(_Grid())
            self.grids.append(self._open[-1])
        elif tag == "tr" and self._open:
            self._open[-1].start_row(line)
        elif tag in ("td", "th") and self._open:
            self._open[-1].start_cell(line, _span(values.get("colspan")), _span(values.get("rowspan")))
        else:
            for name, value in values.items():
                if name not in _LABELS and links_in(value):
                    self._add(line, plain_cell(value))

    def handle_endtag(self, tag: str) -> None:
        if tag in _INLINE or (self._target is not None and tag not in ("a", "table", "tr", "td", "th")):
            return
        self._end_run()
        if tag == "table" and self._open:
            self._open.pop()
        elif tag in ("tr", "td", "th") and self._open:
            self._open[-1].cell = None

    def handle_data(self, data: str) -> None:
        if not self._text and self._target is None:
            self._line = self.getpos()[0]
        self._text.append(data)

    def close(self) -> None:
        super().close()
        self._end_run()

    def _end_run(self) -> None:
        text, target = "".join(self._text), self._target
        self._text, self._target = [], None
        if target is None:
            for line, part in enumerate(text.split("\n"), self._line):
                self._add(line, plain_cell(part))
            return
        # Browsers drop the line breaks in a target.
        cell = linked_cell(target.replace("\n", ""), text)
        is_navigation = not (cell.puzzles or cell.problem or self._in_cell() or text.strip() == cell.text)
        self._add(self._line, Cell(f"{text.strip()} <{cell.text}>") if is_navigation else cell)

    def _in_cell(self) -> bool:
        return bool(self._open) and self._open[-1].cell is not None

    def _add(self, line: int, cell: Cell) -> None:
        if cell.text:
            parts = self._open[-1].cell if self._open else None
            (self.prose[line] if parts is None else parts).append(cell)


def _span(value: str | None) -> int:
    return min(max(int(value[:9]), 1), _WIDEST_SPAN) if value and value.isdecimal() else 1
