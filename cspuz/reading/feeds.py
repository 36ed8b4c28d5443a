"""Lists in RSS and Atom feeds: a row for each item, and a column for each of its elements."""

from __future__ import annotations

from xml.parsers import expat

from cspuz.reading.cells import Cell, Row, Table
from cspuz.reading.markdown import cell_of
from cspuz.reading.pages import joined, tables_in_html

_ITEMS = ("item", "entry")
_HTML = ("description", "summary", "content", "encoded")
# These label an item, or identify it by a link that it once had.
_LABELS = ("title", "guid", "id")


def table_in_feed(text: str) -> Table | None:
    """None if the text is not well-formed."""
    parser = expat.ParserCreate()
    feed = _Feed(parser)
    # Feeds in the wild leave blank lines before the declaration, which XML forbids.
    body = text.lstrip()
    feed.lines_before = text.count("\n", 0, len(text) - len(body))
    try:
        parser.Parse(body, True)
    except (expat.ExpatError, ValueError):
        return None
    link = feed.columns.get("link", -1)
    if not any(row.cells.get(link, Cell()).puzzles for row in feed.rows):
        # A blog, whose posts need not all have a puzzle.
        posts = [
            Row(line, {at: cell for at, cell in cells.items() if cell.puzzles}) for line, cells in feed.rows
        ]
        return Table(posts, is_prose=True)
    return Table(feed.rows, {at: name for name, at in feed.columns.items()})


class _Feed:
    def __init__(self, parser: expat.XMLParserType) -> None:
        self.rows: list[Row] = []
        self.columns: dict[str, int] = {}
        self.lines_before = 0
        self._parser = parser
        self._line = 0
        self._path: list[str] = []
        """The open elements, from the item inwards."""
        self._markup: dict[str, list[str]] = {}
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._add

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        if not self._path and name in _ITEMS:
            self._line, self._markup = self.lines_before + self._parser.CurrentLineNumber, {}
        elif not self._path:
            return
        self._path.append(name)
        target = (attributes.get("href") or attributes.get("url") or "").replace('"', "%22")
        is_html = len(self._path) > 2 and self._path[1] in _HTML
        self._add(f'<{name} href="{target}">' if is_html else f" {target} ")

    def _add(self, text: str) -> None:
        if len(self._path) > 1:
            self._markup.setdefault(self._path[1], []).append(text)

    def _end(self, tag: str) -> None:
        if len(self._path) > 2 and self._path[1] in _HTML:
            self._add(f"</{self._path[-1]}>")
        if len(self._path) == 1:
            self._end_item()
        del self._path[-1:]

    def _end_item(self) -> None:
        cells = {name: _cell(name, "".join(parts)) for name, parts in self._markup.items()}
        if any(cell.puzzles for name, cell in cells.items() if name not in _LABELS):
            cells |= {name: Cell(cells[name].text) for name in _LABELS if name in cells}
        columns = {self.columns.setdefault(name, len(self.columns)): cell for name, cell in cells.items()}
        self.rows.append(Row(self._line, {at: cell for at, cell in columns.items() if cell.text}))


def _cell(name: str, text: str) -> Cell:
    if name not in _HTML or "</" not in text:
        return cell_of(text)
    return joined(
        [cell for table in tables_in_html(text) for row in table.rows for cell in row.cells.values()]
    )
