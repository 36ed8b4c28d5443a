"""From a drawing to its link."""

from __future__ import annotations

import json
from collections.abc import Sequence
from itertools import pairwise, product
from typing import Any

from urlcodecs.penpa.drawing import ESCAPES, HISTORY, PATHS, STROKES, Canvas, Drawing, Mark
from urlcodecs.penpa.packing import deflate, pack

ADDRESS = "https://swaroopg92.github.io/penpa-edit/"

_CELL_PIXELS = 38
_GRIDS = {"solid": ["1", "2"], "dashed": ["2", "2"], "dots": ["3", "1"]}
# By a symbol's name: the switch that has it checked, and its letter in the answer.
_CHECKED_SYMBOLS = {
    "circle_M": ("circle", "A"),
    "tri": ("tri", "B"),
    "arrow_S": ("arrow", "C"),
    "star": ("star", "E"),
    "tents": ("tent", "F"),
    "sun_moon": ("akari", "H"),
}
_MINE = 4
_DOUBLE_LINE = 30
_TOOLS = {"surface": ["", 1], "line": ["1", 3], "lineE": ["1", 3], "number": ["1", 2]}


def write_link(drawing: Drawing, answer: Sequence[Mark] | None = None) -> str:
    """An edit link if the drawing has solver's marks, and else a solve link, which checks for `answer`.

    There is no check if Penpa+ has none for some mark of the answer.
    """
    canvas = _canvas(drawing)
    width, height = canvas.width, canvas.height
    centre = canvas.point((height - 2 * canvas.top, width - 2 * canvas.left))
    rules = drawing.rules.translate(str.maketrans(ESCAPES))
    header = [
        *(
            "square",
            width,
            height,
            _CELL_PIXELS,
            0,
            1,
            1,
            _CELL_PIXELS * (width + 1),
            _CELL_PIXELS * (height + 1),
        ),
        *(centre, centre, 0, 0, 0, 0, f"Title: {drawing.title.replace(',', '%2C')}", "Author: ", "", rules),
        *("OFF", "false"),
    ]
    margins = [
        canvas.top,
        height - drawing.height - canvas.top,
        canvas.left,
        width - drawing.width - canvas.left,
    ]
    grid = [*_GRIDS[drawing.grid], "1" if drawing.framed else "2"]
    centres = product(range(1, 2 * drawing.height, 2), range(1, 2 * drawing.width, 2))
    cells = [canvas.point(spot) for spot in centres if spot not in drawing.missing]
    check = None if answer is None else _check(answer, canvas)
    lines = {
        0: ",".join(map(str, header)),
        1: _json(margins),
        2: _json({"grid": grid}) if drawing.solving else _json(grid) + _tool(answer or ()),
        3: _json(_layers(drawing.problem, canvas)),
        4: _json(_layers(drawing.solving, canvas)) if drawing.solving else "",
        5: _json([b - a for a, b in pairwise([0, *cells])]),
        10: "[3,2,3]",
        17: _json(drawing.tags),
    }
    if check:
        lines[8 if drawing.solving else 7] = _json(check[0])
    text = "\n".join(lines.get(number, "") for number in range(max(lines) + 1))
    link = f"{ADDRESS}#m={'edit' if drawing.solving else 'solve'}&p={pack(text)}"
    return f"{link}&a={deflate(_json(check[1]))}" if check else link


def _json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _canvas(drawing: Drawing) -> Canvas:
    """The board, with margins for the marks that are off it."""
    corners = [(0, 0), (2 * drawing.height, 2 * drawing.width)]
    ys, xs = zip(*corners, *[at for mark in drawing.problem for at in (mark.spot, mark.end or mark.spot)])
    top, left = -(min(ys) // 2), -(min(xs) // 2)
    return Canvas(top + (max(ys) + 1) // 2, left + (max(xs) + 1) // 2, top, left)


def _key(mark: Mark, canvas: Canvas) -> str:
    points = [canvas.point(mark.spot, mark.part), *([canvas.point(mark.end)] if mark.end else [])]
    return ",".join(map(str, sorted(points)))


def _layers(marks: Sequence[Mark], canvas: Canvas) -> dict[str, Any]:
    layers: dict[str, Any] = {name: {"__a": []} for name in HISTORY}
    layers |= {name: {} for name in ("surface", "number", "numberS", "symbol", *STROKES)}
    layers |= {name: [] for name in PATHS}
    for mark in marks:
        layers[mark.layer][_key(mark, canvas)] = mark.value
    return layers


def _tool(answer: Sequence[Mark]) -> str:
    """The page starts with the tool that draws the answer."""
    if not answer:
        return ""
    layer = answer[0].layer
    return f"~{_json(layer)}~{_json(_TOOLS.get(layer) or answer[0].value[1:])}"


def _check(answer: Sequence[Mark], canvas: Canvas) -> tuple[dict[str, bool], list[list[str]]] | None:
    """The switches for the kinds of mark to compare, and the six lists that they must come to."""
    switches, lists = {}, [list[str]() for _ in range(6)]
    for mark in answer:
        if mark.layer == "surface":
            switch, index, suffix = "surface", 0, ""
        elif mark.layer in ("line", "lineE"):
            switch, index = ("loopline", 1) if mark.layer == "line" else ("loopedge", 2)
            suffix = ",2" if mark.value == _DOUBLE_LINE else ",1"
        elif mark.layer == "number" and mark.value[0].isascii() and mark.value[0].isalnum():
            switch, index, suffix = "number", 4, f",{mark.value[0]}"
        elif mark.layer == "symbol" and mark.value[1] in _CHECKED_SYMBOLS:
            variant, name, _ = mark.value
            switch, letter = (
                ("mine", "I") if (name, variant) == ("sun_moon", _MINE) else _CHECKED_SYMBOLS[name]
            )
            if switch == "circle" and variant > 2:
                return None
            index, suffix = 5, f",{1 if name == 'star' else variant}{letter}"
        else:
            return None
        switches[f"sol_{switch}"] = True
        lists[index].append(_key(mark, canvas) + suffix)
    return switches, [sorted(entries) for entries in lists]
