"""Upright and level strokes through a cell."""

from cspuz.drawing.figures import Figure

BARS = {
    "upright": Figure(
        "upright-bar", ("┃", "|"), lambda stamp: stamp.pen.lines([[(0, -0.5), (0, 0.5)]], stamp.ink, 0.12)
    ),
    "level": Figure(
        "level-bar", ("━", "-"), lambda stamp: stamp.pen.lines([[(-0.5, 0), (0.5, 0)]], stamp.ink, 0.12)
    ),
}
BARS_JA: dict[str | bool, str] = {"upright": "縦", "level": "横"}
