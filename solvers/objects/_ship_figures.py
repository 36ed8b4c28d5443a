"""How the given parts of ships are drawn."""

from cspuz.drawing.figures import Figure, Mark, Stamp
from cspuz.drawing.palette import INK, OUTLINE
from cspuz.drawing.shapes import Point, arc
from cspuz.genre import Glyph

_RADIUS = 0.36
_CORNERS = {"se": (1, 1), "sw": (-1, 1), "nw": (-1, -1), "ne": (1, -1)}
_TEXTS: dict[str | None, tuple[str, str]] = {
    **{"up": ("▲", "^"), "down": ("▼", "v"), "left": ("◀", "<"), "right": ("▶", ">")},
    **{"nw": ("╭", "F"), "ne": ("╮", "7"), "sw": ("╰", "L"), "se": ("╯", "J")},
    **{"middle": ("■", "H"), "single": ("●", "@")},
}


def _outline(stamp: Stamp) -> list[Point]:
    """A square whose corners are round where the ship goes on along neither side."""
    part, outline = str(stamp.mark.glyph.direction), []
    for quarter, (corner, (x, y)) in enumerate(_CORNERS.items()):
        ends = ("down" if y > 0 else "up", "right" if x > 0 else "left")
        is_round = part in ("single", corner, *ends)
        outline += (
            arc((0, 0), _RADIUS, 90 * quarter, 90 * quarter + 90)
            if is_round
            else [(x * _RADIUS, y * _RADIUS)]
        )
    return outline


def _paint_part(stamp: Stamp) -> None:
    stamp.pen.polygon(_outline(stamp), stamp.ink)


def _paint_hollow_part(stamp: Stamp) -> None:
    points = _outline(stamp)
    stamp.pen.lines([[*points, points[0]]], stamp.ink, OUTLINE)


def _hollow_text(mark: Mark) -> tuple[str, str]:
    fancy, plain = _TEXTS[mark.glyph.direction]
    return fancy.translate(str.maketrans("▲▼◀▶■●", "△▽◁▷□○")), plain.replace("@", "O")


def _paint_water(stamp: Stamp) -> None:
    waves = [[(step / 7 - 2 / 7, y + 0.05 * (-1) ** step) for step in range(5)] for y in (-0.12, 0.12)]
    stamp.pen.lines(waves, INK, OUTLINE)


_PART = Figure("ship-part", lambda mark: _TEXTS[mark.glyph.direction], _paint_part)
_HOLLOW_PART = Figure("hollow-ship-part", _hollow_text, _paint_hollow_part)
_WATER = Figure("water", ("≈", "~"), _paint_water)


def part_look(part: str) -> Glyph:
    if part == "water":
        return Glyph(shape=_WATER)
    return Glyph(text=("?",)) if part == "ship" else Glyph(shape=_PART, direction=part)


def hollow_part_look(part: str) -> Glyph:
    """For parts that a ship need not use."""
    return part_look(part) if part in ("water", "ship") else Glyph(shape=_HOLLOW_PART, direction=part)
