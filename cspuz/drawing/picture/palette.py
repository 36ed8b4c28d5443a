"""The colours and line widths of pictures. Givens are black and bold; answers are blue and lighter."""

from __future__ import annotations

from cspuz.drawing.figure import REGION_FILLS

PAPER = "#ffffff"
INK = "#16181d"
ANSWER = "#1f62c9"
RULING = "#a9aeb8"
NOTE = "#6f7887"

HAIRLINE = 0.025
OUTLINE = 0.045
WALL = 0.1
LINE = 0.12

_PASTELS = (
    *("#f6b0ab", "#a9cdf2", "#f9e68f", "#b2e2ad", "#d3bcf0", "#fbc98e"),
    *("#9fe3dc", "#f6bfdd", "#d6e88c", "#b3b9f2", "#dfc7a8", "#c5d2d6"),
)

DARK_FILLS = frozenset({"shade", "black", "hole"})
FILLS = {
    "shade": "#4d6490",
    "black": INK,
    "hole": INK,
    "white": PAPER,
    "grey": "#cdd0d6",
    "ice": "#c4e6f8",
    "fire": "#ffcfb8",
    "red": "#ffb9b5",
    "green": "#b5ebb8",
    "blue": "#b9ccff",
    "yellow": "#fbf09a",
    "cyan": "#aeeff2",
    "magenta": "#f5baf0",
    **dict(zip(REGION_FILLS, _PASTELS)),
}
COLOURS = {
    "white": PAPER,
    "black": INK,
    "grey": "#9da2ab",
    "red": "#d62f2f",
    "green": "#188a3a",
    "blue": "#2553d8",
}


def fill_colour(name: str | None) -> str:
    return FILLS.get(name, FILLS["grey"]) if name else PAPER
