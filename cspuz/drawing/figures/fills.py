"""The backgrounds of cells."""

from __future__ import annotations

from cspuz.drawing.figures.figure import Fill
from cspuz.drawing.palette import INK, PAPER, TERMINAL_COLOURS

_TINTS = {
    "red": "#ffb9b5",
    "green": "#b5ebb8",
    "blue": "#b9ccff",
    "yellow": "#fbf09a",
    "cyan": "#aeeff2",
    "magenta": "#f5baf0",
}
_PASTELS = (
    *(("#f6b0ab", 217), ("#a9cdf2", 153), ("#f9e68f", 229), ("#b2e2ad", 157)),
    *(("#d3bcf0", 183), ("#fbc98e", 223), ("#9fe3dc", 159), ("#f6bfdd", 218)),
    *(("#d6e88c", 193), ("#b3b9f2", 147), ("#dfc7a8", 187), ("#c5d2d6", 152)),
)

SHADE = Fill("shade", "#4d6490", ("█", "#"), style=TERMINAL_COLOURS["cyan"], dark=True, merges=True)
GAP = Fill("gap", PAPER)
"""Leaves its cell out of the board."""

TINTS = {
    name: Fill(name, colour, style=TERMINAL_COLOURS[name], initialled=True, styles_label=True)
    for name, colour in _TINTS.items()
}
REGION_FILLS = tuple(
    Fill("region", colour, style=f"30;48;5;{code}", merges=True, styles_label=True)
    for colour, code in _PASTELS
)

FILLS = (
    SHADE,
    GAP,
    Fill("black", INK, ("▓", "X"), dark=True),
    Fill("hole", INK, ("▓", "X"), dark=True, merges=True),
    Fill("white", PAPER, ("□", "o")),
    Fill("grey", "#cdd0d6", ("░", ":"), merges=True),
    Fill("ice", "#c4e6f8", ("░", "~"), style="94"),
    Fill("fire", "#ffcfb8", ("▒", "^"), style="91"),
    *TINTS.values(),
)
