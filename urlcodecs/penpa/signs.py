"""What marks look like, whichever of the many tools of Penpa+ drew them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from urlcodecs.arithmetic import plain_arithmetic
from urlcodecs.errors import quoted
from urlcodecs.penpa.drawing import Mark, Spot


class Sign(NamedTuple):
    """One thing to be seen at a spot. Its kind is a fill, text, small text, a figure, a line, or `other`."""

    kind: str
    detail: Any = None
    """A colour, a direction, a tuple of labels, a part with its label, or for `other` a description."""

    def __str__(self) -> str:
        if self.kind in ("text", "small"):
            return f"the text {quoted(' '.join(self.detail) if self.kind == 'text' else self.detail[1])}"
        if self.kind == "fill":
            return "the deleted cell" if self == GAP else f"the {self.detail} shading"
        return f"the {self.detail}" if self.kind == "other" else f"the {self.kind}"


BLACK, DARK, GREY, LIGHT = SHADES = tuple(
    Sign("fill", name) for name in ("black", "dark", "grey", "light grey")
)
GREEN, GAP = Sign("fill", "green"), Sign("fill", "gap")
BLANK, FRACTION_BAR = Sign("blank text"), Sign("fraction bar")
WALL, LINK, CROSS = Sign("wall"), Sign("line"), Sign("cross")
GUIDE, RUBBED_OUT = Sign("thin or dotted line"), Sign("gap in the grid")
SPLIT, ROPE = Sign("split cell"), Sign("line", "grey")

_FILLS = {4: BLACK, 1: DARK, 8: GREY, 3: LIGHT, 2: GREEN} | {
    number: Sign("fill", name) for number, name in {5: "blue", 6: "red", 7: "yellow", 9: "pink"}.items()
}
_CIRCLES = {1: "white", 2: "black", 5: "grey", 8: "white"}
_RINGS = {6: "white", 7: "black"}
_COMPASS_POINTS = {1: "left", 3: "up", 5: "right", 7: "down"}
_TEXT_ARROWS = {"_0": "up", "_1": "left", "_2": "right", "_3": "down"}
_EDGE_ARROWS = ("right", "down", "left", "up", "left", "up", "right", "down")
_ARMS = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}
"""Lines from the centre of a cell to a side."""
# The first symbol that shows a sign is the one that is written.
_SYMBOLS: dict[tuple[str, Any], Sign] = {
    **{(f"circle_{size}", n): Sign("circle", colour) for size in "ML" for n, colour in _CIRCLES.items()},
    **{(f"circle_{size}", n): Sign("dot", colour) for size in ("SS", "S") for n, colour in _CIRCLES.items()},
    **{(f"triup_{size}", 1): Sign("triangle") for size in "ML"},
    **{(f"square_{size}", 1): Sign("square") for size in "LM"},
    **{
        (f"arrow_{style}", n): Sign("arrow", way)
        for style in ("S", "N_B", "B_B", "Short", "B_W", "N_W")
        for n, way in _COMPASS_POINTS.items()
    },
    **{("pencils", n): Sign("arrow", way) for n, way in enumerate(_COMPASS_POINTS.values(), 1)},
    **{("tri", n): Sign("half", corner) for n, corner in enumerate(("nw", "sw", "se", "ne"), 1)},
    **{
        ("firefly", n): Sign("dotted-ring", way)
        for n, way in enumerate(("right", "down", "left", "up", None), 1)
    },
    **{("sun_moon", n): Sign(name) for n, name in enumerate(("sun", "moon", "bulb", "mine"), 1)},
    **{("star", n): Sign("star") for n in (2, 1, 3)},
    **{("kakuro", n): SPLIT for n in range(1, 7)},
    **{("line", n): Sign(name) for n, name in {1: "dash", 2: "bar", 5: "plus", 6: "saltire"}.items()},
    ("circle_M", 4): Sign("dashed-circle"),
    ("square_M", 2): Sign("square", "black"),
    ("square_L", 5): Sign("square", "grey"),
    ("ox_B", 6): FRACTION_BAR,
    **{(f"diamond_{size}", 1): Sign("diamond") for size in "ML"},
    ("tents", 1): Sign("tree"),
    ("tents", 2): Sign("tent"),
    ("tents", 3): Sign("fish"),
    ("sudokuetc", 1): Sign("checker"),
    ("compass", 1): Sign("compass"),
    ("diamond_L", 2): Sign("boulder"),
    **{("inequality", n): Sign("inequality", way) for n, way in enumerate(_COMPASS_POINTS.values(), 1)},
    ("ox_B", 1): Sign("circle", "white"),
    ("ox_B", 2): Sign("triangle"),
    ("ox_B", 3): Sign("square"),
    ("star", 0): CROSS,
    ("ox_B", 4): CROSS,
    ("ox_E", 4): CROSS,
    ("ox_E", 8): CROSS,
}
_SYMBOL_OF = {sign: key for key, sign in reversed(_SYMBOLS.items())}
_FILL_OF = {sign: number for number, sign in _FILLS.items()}
_PATH_NAMES = {
    **dict.fromkeys(("thermo", "nobulbthermo"), "thermometer"),
    **dict.fromkeys(("cage", "killercages"), "cage"),
    **dict.fromkeys(("arrows", "direction"), "long arrow"),
    "wall": "bar",
}
_BLACK_LINES, _GUIDES = (2, 21), (1, 13, 80)
_GREEN_LINE, _GREY_LINE, _DOUBLE_LINE, _CROSS = 3, 5, 30, 98
_BLACK_TEXT, _GREEN_TEXT, _WHITE_TEXT = 1, 2, 4
_NORMAL, _ARROW, _CLUSTER, _LONG = "1", "2", "4", "8"
_SIZES = (_NORMAL, "10", "6", "5")


def is_symbol(sign: Sign) -> bool:
    return sign in _SYMBOL_OF


def signs_of(mark: Mark, given: bool) -> Iterator[tuple[Spot, Sign]]:
    """What a mark shows, and where. A solver may draw lines in any colour, but a setter only in black."""
    match mark:
        case Mark("surface", spot, colour, None, None):
            yield spot, _FILLS.get(colour) or Sign("other", "coloured shading")
        case Mark("number", spot, (str() | int() as text, style, kind), None, None):
            yield from ((spot, sign) for sign in _text(plain_arithmetic(str(text).strip()), style, str(kind)))
        case Mark("numberS", spot, (str() | int() as text, _), None, str(part)):
            if label := plain_arithmetic(str(text).strip()):
                yield spot, Sign("small", (part, label))
        case Mark("symbol", spot, (tuple(flags), "arrow_fouredge_B", _), None, None):
            yield from ((spot, Sign("arrow", way)) for way, on in zip(_EDGE_ARROWS, flags) if on)
        case Mark("symbol", spot, (tuple(flags), "arrow_cross", _), None, None) if any(flags):
            shown = [arrow for arrow, on in zip("←↑→↓", flags) if on]
            yield spot, Sign("text", ("".join(sorted(shown, key="↑↓←→".index)),))
        case Mark("symbol", spot, (tuple(flags), "dice", _), None, None):
            yield spot, Sign("text", (f"{sum(map(bool, flags))}•",))
        case Mark("symbol", spot, (variant, str(name), _), None, None):
            yield spot, _SYMBOLS.get((name, variant)) or Sign("other", f"symbol {quoted(name)}")
        case Mark("line" | "lineE", spot, style, None, None) if style == _CROSS:
            yield spot, CROSS
        case Mark("line" | "lineE" | "freeline" | "freelineE" | "deletelineE", _, _, (_, _), None):
            yield from _stroke(mark, given)
        case _:
            yield mark.spot, Sign("other", _PATH_NAMES.get(mark.layer) or f"{quoted(mark.layer)} mark")


def _text(text: str, style: Any, kind: str) -> Iterator[Sign]:
    if style in _RINGS and kind in (*_SIZES, _ARROW, _CLUSTER):
        yield Sign("circle", _RINGS[style])
    if kind == _ARROW and text[-2:-1] == "_":
        way = _TEXT_ARROWS.get(text[-2:])
        yield Sign("arrow", way) if way else Sign("other", "slanted arrow")
        text = text[:-2].strip()
    if kind not in (*_SIZES, _ARROW, _CLUSTER, _LONG):
        yield Sign("other", "note")
    elif text:
        yield Sign("text", tuple("".join(text.split()) if kind == _CLUSTER else text.split()))
    else:
        yield BLANK


def _stroke(mark: Mark, given: bool) -> Iterator[tuple[Spot, Sign]]:
    """A sign for each cell's length of it."""
    (y, x), (last_y, last_x) = sorted((mark.spot, mark.end or mark.spot))
    dy, dx = last_y - y, last_x - x
    length = max(dy, abs(dx))
    on_corners = not y % 2
    centres = [spot for spot in ((y, x), (last_y, last_x)) if spot[0] % 2 and spot[1] % 2]
    if given and mark.layer == "line" and mark.value in _BLACK_LINES and dy + abs(dx) == 1 and centres:
        sense = 1 if centres[0] == (y, x) else -1
        yield centres[0], Sign("arm", _ARMS[sense * dy, sense * dx])
        return
    if y % 2 != x % 2 or length % 2 or not length or {dy, abs(dx)} - {0, length}:
        yield mark.spot, Sign("other", "line")
        return
    if mark.layer == "deletelineE":
        sign = RUBBED_OUT
    elif given and mark.value == _GREY_LINE and not (on_corners or (dy and dx)):
        sign = ROPE
    elif given and mark.value not in _BLACK_LINES:
        sign = GUIDE if on_corners and mark.value in _GUIDES else Sign("other", "coloured or dashed line")
    elif dy and dx:
        sign = Sign("slant" if on_corners else "diagonal", "backslash" if dx > 0 else "slash")
    else:
        sign = WALL if on_corners else Sign("line", "double") if mark.value == _DOUBLE_LINE else LINK
    for step in range(1, length, 2):
        yield (y + step * dy // length, x + step * dx // length), sign


def marks_of(spot: Spot, signs: frozenset[Sign], given: bool) -> Iterator[Mark]:
    """Marks that show these signs, as far as Penpa+ has any."""
    is_dark = not signs.isdisjoint((BLACK, SPLIT, Sign("circle", "black"), Sign("mine")))
    ink = _GREEN_TEXT if not given else _WHITE_TEXT if is_dark else _BLACK_TEXT
    kinds = {sign.kind: sign.detail for sign in signs}
    is_labelled = "text" in kinds or BLANK in signs
    if is_labelled:
        yield Mark("number", spot, _number(kinds.get("text", ("",)), ink, kinds.get("arrow")))
    for sign in sorted(signs, key=repr):
        if sign in _FILL_OF:
            yield Mark("surface", spot, _FILL_OF[sign])
        elif sign.kind == "small":
            part, label = sign.detail
            # Small text is centred on its corner, so a long one would cross the side of its cell.
            padding = " " * (len(label) - 1 if part == "top left" and len(label) > 2 else 0)
            yield Mark("numberS", spot, (padding + label, ink), part=part)
        elif sign in _SYMBOL_OF and sign != CROSS and not (sign.kind == "arrow" and is_labelled):
            name, variant = _SYMBOL_OF[sign]
            name = "circle_L" if name == "circle_M" and is_labelled else name
            name = "arrow_B_W" if sign.kind == "arrow" and is_dark else name
            # Depth 2 is in front of the lines.
            yield Mark(
                "symbol", spot, (variant, name, 1 if spot[0] % 2 and spot[1] % 2 and not is_labelled else 2)
            )
        elif sign == CROSS:
            is_cell = spot[0] % 2 and spot[1] % 2
            yield Mark("symbol", spot, (4, "ox_E", 1)) if is_cell else Mark("line", spot, _CROSS)
        elif sign == GUIDE:
            yield stroke(*_ends(spot, WALL), _GUIDES[-1])
        elif sign.kind == "arm":
            dy, dx = next(step for step, way in _ARMS.items() if way == sign.detail)
            yield stroke(spot, (spot[0] + dy, spot[1] + dx), _BLACK_LINES[0])
        elif sign.kind in ("wall", "line", "slant", "diagonal"):
            style = _DOUBLE_LINE if sign.detail == "double" else _BLACK_LINES[0] if given else _GREEN_LINE
            yield stroke(*_ends(spot, sign), _GREY_LINE if sign == ROPE else style)


def stroke(start: Spot, end: Spot, style: int = _GREEN_LINE) -> Mark:
    return Mark("line" if start[0] % 2 else "lineE", start, style, end)


def _ends(spot: Spot, sign: Sign) -> tuple[Spot, Spot]:
    y, x = spot
    if sign.kind in ("slant", "diagonal"):
        dy, dx = 1, 1 if sign.detail == "backslash" else -1
    else:
        dy, dx = (y % 2, x % 2) if sign == WALL else (x % 2, y % 2)
    return (y - dy, x - dx), (y + dy, x + dx)


def _number(labels: tuple[str, ...], ink: int, arrow: str | None) -> tuple[str, int, str]:
    text = " ".join(labels)
    if arrow:
        return text + next(code for code, way in _TEXT_ARROWS.items() if way == arrow), ink, _ARROW
    if 1 < len(labels) == len("".join(labels)) <= 4:
        return "".join(labels), ink, _CLUSTER
    return text, ink, _NORMAL if len(text) < 3 else "6" if len(text) < 4 else "5"
