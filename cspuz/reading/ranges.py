"""A range of a spreadsheet as a typed grid. Empty cells are not saved, so its extent has to show."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from cspuz.errors import InputError
from urlcodecs.sizes import require_small_enough
from urlcodecs.typed import BLANKS, is_sudoku_rows

_Cells = Mapping[tuple[int, int], Any]
_LONGEST_ENTRY = 12
_PAPER = ("FFFFFFFF", "00FFFFFF")


def grid_in_sheet(sheet: Any, values: Mapping[tuple[int, int], str | None]) -> str | None:
    """The grid with tabs between its entries; None if the sheet looks like no grid."""
    cells: _Cells = sheet._cells
    texts = {at: text.strip().removesuffix(".0") for at, text in values.items() if text and text.strip()}
    ruled = {at for at, cell in cells.items() if sum(map(bool, _sides(cell))) > 1}
    entries = {at for at, text in texts.items() if not _is_caption(text)}
    if not entries or 2 * len(entries) < len(texts):
        return None
    ys, xs = (range(min(each), max(each) + 1) for each in zip(*entries | ruled))
    if min(len(ys), len(xs)) < 2:
        return None
    require_small_enough(len(ys), len(xs))
    rows = [[texts.get((y, x), "") for x in xs] for y in ys]
    inside = {at: cell for at, cell in cells.items() if at[0] in ys and at[1] in xs}
    if unsaved := [cell for at, cell in inside.items() if values.get(at, "") is None]:
        raise InputError(
            f"the formula in {unsaved[0].coordinate} has no value: open the workbook and save it"
        )
    if not is_sudoku_rows(rows):
        _require_plain_look(inside, texts, ys, xs)
        if not ({(ys[0], xs[0]), (ys[-1], xs[-1])} <= ruled or _shows_its_extent(rows)):
            raise InputError(
                "the sheet does not show where its grid ends: give the grid borders, or write . in its blanks"
            )
    return "\n".join("\t".join(" ".join(entry.split()) for entry in row) for row in rows)


def _is_caption(text: str) -> bool:
    return len(text) > _LONGEST_ENTRY or (sum(map(str.isalpha, text)) > 3 and text not in ("white", "black"))


def _sides(cell: Any) -> list[str | None]:
    """The styles of its top, left, bottom and right borders."""
    border = cell.border
    return [side and side.style for side in (border.top, border.left, border.bottom, border.right)]


def _shows_its_extent(rows: list[list[str]]) -> bool:
    """Whether its blanks are written, or a full grid of rooms shows the size of the one above."""
    is_dotted = any(entry and entry in BLANKS for row in rows for entry in row)
    half = len(rows) // 2
    has_rooms = len(rows) % 2 and not any(rows[half]) and all(map(all, rows[half + 1 :]))
    return bool(all(map(all, rows)) or has_rooms or (is_dotted and rows[0][0] and rows[-1][-1]))


def _require_plain_look(inside: _Cells, texts: Mapping[tuple[int, int], str], ys: range, xs: range) -> None:
    """A black cell or a wall that is only formatting would be lost."""
    fills = {at: _fill(cell) for at, cell in inside.items()}
    if len(fills) < len(ys) * len(xs) or len(set(fills.values())) > 1:
        for at, fill in fills.items():
            if fill and at not in texts:
                raise InputError(
                    f"{inside[at].coordinate} is coloured but empty: write # if it is black, or else ."
                )
    styles = {
        style: cell
        for (y, x), cell in inside.items()
        for style, is_inner in zip(_sides(cell), (y > ys[0], x > xs[0], y < ys[-1], x < xs[-1]))
        if style and is_inner
    }
    if len(styles) > 1:
        raise InputError(
            f"borders at {' and '.join(cell.coordinate for cell in styles.values())} differ, and could be "
            "walls: draw them alike, and give rooms as a grid of letters"
        )


def _fill(cell: Any) -> Any:
    colour = getattr(cell.fill, "fgColor", None)
    if not cell.fill.fill_type or colour is None:
        return None
    is_paper = colour.value in _PAPER or (colour.type, colour.value, colour.tint) == ("theme", 0, 0)
    return None if is_paper else (colour.value, colour.tint)
