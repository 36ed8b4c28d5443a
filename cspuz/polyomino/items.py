"""Splitting a list of pieces into its items, where a space may part two items or be a gap in a drawing."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from cspuz.errors import InputError
from cspuz.polyomino.typed import dotted_rows, narrowed
from cspuz.vocabulary.shapes import Polyomino

_ROW = re.compile(r"(?P<name>\s*+\w{1,20}\s*+=)?(?P<cells>[#.\s]*+)(?P<end>(?:[*?][-0-9\s]*+)?,?)\s*")
_ENDS_IN_ROW = re.compile(r"[\s,=][#.]++\s*+$")
_STARTS_WITH_ROW = re.compile(r"\s*+[#.]++(?!/)")
_COMMENT = re.compile(r"\s*+#++\s*+\w")
_LOOSE_SIGN = re.compile(r" (?=[*?=])|(?<==) |(?<=\*) (?=[0-9]++(?:-[0-9]*+)?(?:[ ,]|$))")
_DRAWN_WITH_SPACES = re.compile(r"(?:^|(?<=\S) *+)([#./ ]+)")


def items_in(text: str) -> list[str]:
    """Splits at commas and white space. Rows of a drawing on lines of their own make one item."""
    lines = narrowed(text).replace("×", "*").splitlines()
    may_have_comments = sum(bool(line.strip()) for line in lines) > 1
    items: list[str] = []
    block: list[re.Match[str]] = []
    for before, line in zip(["", *lines], [*lines, ""]):
        row = _row(line)
        if may_have_comments and _COMMENT.match(line):
            raise InputError(
                f"the line {line.strip()[:60]!r} may be a comment: remove it, or put a comma after '#'"
            )
        if _runs_on(before, line, row, in_block=bool(block)):
            raise InputError(
                f"a drawing may run on into {line.strip()[:60]!r}: put a blank line after each piece"
            )
        if block and (not row or row["name"] or block[-1]["end"]):
            items += _items_of_block(block)
            block = []
        if row:
            block.append(row)
        else:
            items += _items_of_line(line)
    return items


def _row(line: str) -> re.Match[str] | None:
    row = _ROW.fullmatch(line)
    return row if row and (row["name"] or row["cells"].strip()) else None


def _runs_on(before: str, line: str, row: re.Match[str] | None, *, in_block: bool) -> bool:
    """Whether two lines may hold rows of one drawing, though one of them holds other items too."""
    if row:
        return not (in_block or row["name"]) and bool(_ENDS_IN_ROW.search(before))
    return in_block and before.rstrip()[-1] in "#." and bool(_STARTS_WITH_ROW.match(line))


def _items_of_block(block: Sequence[re.Match[str]]) -> list[str]:
    if len(block) == 1:
        return _items_of_line(block[0].string)
    name, copies = block[0]["name"] or "", block[-1]["end"].removesuffix(",")
    drawings = set(_readings(len(name), [row["cells"] for row in block]))
    if len(drawings) > 1:
        raise InputError(
            f"the rows of {name.strip(' =')} line up in two ways: put its name on a line of its own"
        )
    return ["".join(f"{name}{drawings.pop()}{copies}".split())]


def _readings(name_width: int, rows: list[str]) -> Iterator[str]:
    """Rows after a name may be lined up with the first row, or with the start of the line."""
    bare = [row.strip() for row in rows if row.strip()]
    if len(set(map(len, bare))) == 1 and "." in "".join(bare) and len("".join(bare).split()) == 1:
        yield "/".join(bare)  # The dots give each row its place, however it is indented.
        return
    first, *others = rows
    ways = [rows]
    if name_width and first.strip() and all(row.startswith(" " * name_width) for row in others):
        ways.append([first, *(row[name_width:] for row in others)])
    if name_width and first.strip() and first.startswith(" "):
        ways.append([first[1:], *others])
    connected = []
    for way in ways:
        with suppress(InputError):
            connected += [drawing for drawing in ["/".join(dotted_rows(way))] if _is_connected(drawing)]
    yield from connected or ["/".join(dotted_rows(rows))]


def _items_of_line(line: str) -> list[str]:
    for match in _DRAWN_WITH_SPACES.finditer(line):
        run = match[1].rstrip()
        is_gapped = "/" in run and " " in run and "." not in run and _is_connected(run.replace(" ", "."))
        if is_gapped or "/ " in run or " /" in run:
            raise InputError(
                f"a space in {run[:60]!r} may be a gap or part two pieces: "
                "draw gaps with '.', and part pieces with commas"
            )
    return _LOOSE_SIGN.sub("", " ".join(line.split())).replace(",", " ").split()


def _is_connected(drawing: str) -> bool:
    return "#" in drawing and Polyomino.from_drawing(drawing).is_connected
