"""How the given parts of ships are drawn."""

from cspuz.drawing.figures import Figure, Stamp
from cspuz.drawing.palette import INK, OUTLINE
from cspuz.drawing.shapes import arc
from cspuz.genre import Glyph

_RADIUS = 0.36
_CORNERS = {"se": (1, 1), "sw": (-1, 1), "nw": (-1, -1), "ne": (1, -1)}
_TEXTS: dict[str | None, tuple[str, str]] = {
    **{"up": ("▲", "^"), "down": ("▼", "v"), "left": ("◀", "<"), "right": ("▶", ">")},
    **{"nw": ("╭", "F"), "ne": ("╮", "7"), "sw": ("╰", "L"), "se": ("╯", "J")},
    **{"middle": ("■", "H"), "single": ("●", "@")},
}


def _paint_part(stamp: Stamp) -> None:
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
    stamp.pen.polygon(outline, stamp.ink)


def _paint_water(stamp: Stamp) -> None:
    waves = [[(step / 7 - 2 / 7, y + 0.05 * (-1) ** step) for step in range(5)] for y in (-0.12, 0.12)]
    stamp.pen.lines(waves, INK, OUTLINE)


_PART = Figure("ship-part", lambda mark: _TEXTS[mark.glyph.direction], _paint_part)
_WATER = Figure("water", ("≈", "~"), _paint_water)


def part_look(part: str) -> Glyph:
    if part == "water":
        return Glyph(shape=_WATER)
    return Glyph(text=("?",)) if part == "ship" else Glyph(shape=_PART, direction=part)
