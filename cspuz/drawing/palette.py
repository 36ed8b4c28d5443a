"""The colours and line widths of pictures. Givens are black and bold; answers are blue and lighter."""

from __future__ import annotations

PAPER = "#ffffff"
INK = "#16181d"
ANSWER = "#1f62c9"
RULING = "#a9aeb8"
NOTE = "#6f7887"

HAIRLINE = 0.025
OUTLINE = 0.045
WALL = 0.1
LINE = 0.12
TEXT_SIZE = 0.62

COLOURS = {
    "white": PAPER,
    "black": INK,
    "grey": "#9da2ab",
    "red": "#d62f2f",
    "green": "#188a3a",
    "blue": "#2553d8",
    "yellow": "#c9a400",
    "cyan": "#119aa6",
    "magenta": "#b83bb0",
}
TERMINAL_COLOURS = {"red": "31", "green": "32", "yellow": "33", "blue": "34", "magenta": "35", "cyan": "36"}
