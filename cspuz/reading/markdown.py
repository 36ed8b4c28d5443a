"""Lists in Markdown, which is read as the HTML that it stands for."""

from __future__ import annotations

import re
from functools import cache
from typing import TYPE_CHECKING, Any

from cspuz.reading.cells import Cell, Table, plain_cell, row_of
from cspuz.reading.pages import joined, tables_in_html
from urlcodecs.pzprv3.document import is_file

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_LABELLED_LINK = re.compile(r"\]\(|<a\s", re.IGNORECASE)
_OTHER_MARKUP = re.compile(
    r"^ *+\[[^]\n]++\]: |^[| ]*+:?-++:? *+\|[-:| ]*+$|<table\b", re.MULTILINE | re.IGNORECASE
)


def has_markup(text: str) -> bool:
    return bool(_LABELLED_LINK.search(text) or _OTHER_MARKUP.search(text))


def cell_of(text: str) -> Cell:
    """A value from a table or a data set, where a link may come with a label in Markdown or HTML."""
    if not _LABELLED_LINK.search(text) or is_file(text.strip()):
        return plain_cell(text)
    tables = tables_in_html(_parser().renderInline(text))
    return joined([cell for table in tables for row in table.rows for cell in row.cells.values()])


def tables_in_markdown(text: str) -> list[Table]:
    found: dict[str, Any] = {}
    html = _html_line_for_line(text, found)
    tables = tables_in_html(html)
    # A definition that nothing refers to shows nowhere, but it is a link in the file.
    definitions = [*found.get("references", {}).values(), *found.get("duplicate_refs", ())]
    cells = [(each["map"][0] + 1, plain_cell(each["href"])) for each in definitions]
    used = {
        puzzle for table in tables for row in table.rows for c in row.cells.values() for puzzle in c.puzzles
    }
    unused = [row_of(line, [cell]) for line, cell in cells if not used.issuperset(cell.puzzles)]
    return [*tables, Table(unused, is_prose=True)]


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    class KeepingLinks(MarkdownIt):
        def normalizeLink(self, url: str) -> str:
            return url

        def normalizeLinkText(self, link: str) -> str:
            return link

    # Emphasis would eat the `*` and `_` of a link that is written out. Code is read like any other text.
    return KeepingLinks().enable("table").disable(["emphasis", "code", "fence", "backticks"])


def _html_line_for_line(text: str, found: dict[str, Any]) -> str:
    """Each part is on the line that it had in the text."""
    parser, source = _parser(), text.split("\n")
    parts: list[str] = []
    line = columns = 0
    for token in parser.parse(text, found):
        if token.map and token.map[0] > line:
            parts.append("\n" * (token.map[0] - line))
            line = token.map[0]
        if token.type == "inline":
            part = parser.renderInline(token.content, found)
        elif token.type == "html_block":
            part = token.content
        elif token.type == "tr_close":
            # Markdown drops the cells that a row has beyond its header.
            beyond = re.split(r"(?<!\\)\|", source[line].strip().removeprefix("|"))[columns:]
            part = "".join(f"<td>{parser.renderInline(cell, found)}" for cell in beyond) + "</tr>"
        elif token.type == "td_open" and not columns and "|" not in source[line]:
            part = "<td colspan=2>"  # Text right below a table, which Markdown takes for a row.
        else:
            part = f"<{'/' * (token.nesting < 0)}{token.tag}>"
        columns = 0 if token.type == "tr_open" else columns + (token.type in ("td_open", "th_open"))
        parts.append(part)
        line += part.count("\n")
    return "".join(parts)
