"""From a link to its drawing."""

from __future__ import annotations

import json
from collections.abc import Iterator
from itertools import accumulate, product
from typing import Any

from urlcodecs.errors import InputError, quoted
from urlcodecs.penpa.drawing import ESCAPES, HISTORY, Canvas, Drawing, Mark, spot_name
from urlcodecs.penpa.packing import damaged, inflate, unpack
from urlcodecs.sizes import require_small_enough

_GRIDS = {"1": "solid", "2": "dashed", "3": "dots"}
_LINES, _FIELDS = 18, 22


def read_link(link: str) -> Drawing:
    """Raises `InputError` for a damaged link, and for a board that is no plain grid of square cells."""
    text = unpack(link)
    if text[:1].isdigit():
        raise InputError("this link is in the first format of Penpa: open it in Penpa+ and share it anew")
    lines = text.split("\n", _LINES)
    try:
        return _drawing(lines + [""] * (_LINES - len(lines)))
    except InputError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise damaged("what it holds is no drawing") from None


def _drawing(lines: list[str]) -> Drawing:
    header = lines[0].split(",", _FIELDS) + [""] * _FIELDS
    if header[0] not in ("square", "sudoku", "kakuro"):
        raise InputError(f"the Penpa+ grid is of the kind {quoted(header[0])}: only square cells are read")
    canvas = Canvas(int(header[2]), int(header[1]))
    if min(canvas.height, canvas.width) < 1:
        raise ValueError(canvas)
    require_small_enough(canvas.height, canvas.width)
    if header[4:7] != ["0", "1", "1"]:
        raise InputError("the Penpa+ board is shown turned or mirrored: turn it back and share it anew")
    if _has_picture(header[21]):
        raise InputError("the Penpa+ drawing has a background picture, which could hold clues: remove it")
    points = set(accumulate(json.loads(lines[5])))
    ys, xs = zip(*[canvas.locate(point)[0] for point in points])
    if not all(type(value) is int and value % 2 for value in (*ys, *xs)):
        raise ValueError(points)
    canvas = canvas._replace(top=min(ys) // 2, left=min(xs) // 2)
    height, width = (max(ys) - min(ys)) // 2 + 1, (max(xs) - min(xs)) // 2 + 1
    centres = product(range(1, 2 * height, 2), range(1, 2 * width, 2))
    settings = json.loads(lines[2].partition("~")[0])
    grid, _, frame = settings["grid"] if isinstance(settings, dict) else settings
    problem = list(_marks(lines[3], canvas))
    if lines[13] in ("1", '"true"'):
        _require_no_own_colours(problem, list(_marks(lines[14], canvas)))
    rules = header[18]
    for character, escape in ESCAPES.items():
        rules = rules.replace(escape, character)
    return Drawing(
        height,
        width,
        problem,
        list(_marks(lines[4], canvas)),
        {spot for spot in centres if canvas.point(spot) not in points},
        _GRIDS[str(grid)],
        str(frame) == "1",
        header[15].removeprefix("Title:").replace("%2C", ",").strip(),
        rules.strip(),
        [str(tag) for tag in json.loads(lines[17] or "[]") or ()],
        header[16].removeprefix("Author:").replace("%2C", ",").strip(),
    )


def _has_picture(field: str) -> bool:
    return bool(field and json.loads(inflate(field).replace("zO", "null")).get("url"))


def _marks(line: str, canvas: Canvas) -> Iterator[Mark]:
    for layer, entries in json.loads(line or "{}").items():
        if layer in HISTORY or not entries:
            continue
        if isinstance(entries, list):
            # A path that was deleted leaves an empty list.
            yield from (Mark(layer, canvas.locate(int(path[0]))[0], None) for path in entries if path)
            continue
        for key, value in entries.items():
            if value is not None:
                first, comma, second = key.removesuffix("E").partition(",")
                spot, part = canvas.locate(int(first))
                yield Mark(
                    layer, spot, _frozen(value), canvas.locate(int(second))[0] if comma else None, part
                )


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        raise TypeError(value)
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _require_no_own_colours(problem: list[Mark], colours: list[Mark]) -> None:
    coloured = {mark._replace(value=None) for mark in colours}
    for mark in problem:
        if mark._replace(value=None) in coloured:
            raise InputError(
                f"the Penpa+ mark at {spot_name(mark.spot)} has a custom colour, which could be a rule: "
                "switch custom colours off and share it anew"
            )
