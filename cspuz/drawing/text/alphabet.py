"""The characters that stand for glyphs, lines and highlights: box drawing, or plain ASCII."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cspuz.drawing.figure import LINKS, REGION_FILLS, WALLS, Figure, Mark
from cspuz.genre.places import Place

LIGHT, HEAVY, DOUBLE = 1, 2, 3
FAINT, GIVEN, ANSWER = "2", "1", "36"

# Indexed by the weights of the arms up, down, left and right, read as a number in base 3.
_JUNCTIONS = " ╶╺╴─╼╸╾━╷┌┍┐┬┮┑┭┯╻┎┏┒┰┲┓┱┳╵└┕┘┴┶┙┵┷│├┝┤┼┾┥┽┿╽┟┢┧╁╆┪╅╈╹┖┗┚┸┺┛┹┻╿┞┡┦╀╄┩╃╇┃┠┣┨╂╊┫╉╋"

# Pairs are (box drawing, ASCII).
_FILLS = {
    "shade": "█#",
    "black": "▓X",
    "hole": "▓X",
    "grey": "░:",
    "ice": "░~",
    "fire": "▒^",
    "white": "□o",
}
_POINTERS = {"up": "↑^", "down": "↓v", "left": "←<", "right": "→>"}
_HEADS = {"up": "▲^", "down": "▼v", "left": "◀<", "right": "▶>"}
_CIRCLES = {"white": "○O", "black": "●@", "grey": "◍G"}
_SLOPES = {"slash": "╱/", "backslash": "╲\\", "nw se": "╱/", "ne sw": "╲\\"}
_HALVES = {"nw": ("█◤ ", "#/ "), "ne": (" ◥█", " \\#"), "sw": ("█◣ ", "#\\ "), "se": (" ◢█", " /#")}
_FIGURES = {
    "bulb": "✶*",
    "star": "★*",
    "tent": "▲A",
    "tree": "♣T",
    "sun": "☼S",
    "moon": "☾M",
    "triangle": "△A",
    "boulder": "◆@",
}
_INKS = {"red": "31", "green": "32", "yellow": "33", "blue": "34", "magenta": "35", "cyan": "36"}
_FILL_STYLES = {
    "shade": ANSWER,
    "ice": "94",
    "fire": "91",
    **_INKS,
    **{
        fill: f"30;48;5;{code}"
        for fill, code in zip(REGION_FILLS, (217, 153, 229, 157, 183, 223, 159, 218, 193, 147, 187, 152))
    },
}


class Brackets(NamedTuple):
    left: str
    right: str
    style: str


BRACKETS = {
    "difference": Brackets("[", "]", "1;33"),
    "conflict": Brackets("!", "!", "1;35"),
    "violation": Brackets(">", "<", "1;31"),
    "hint": Brackets("{", "}", "1;32"),
    "reason": Brackets("'", "'", "1;34"),
    "fix": Brackets("+", "+", "1;32"),
}


def fill_style(fill: str | None) -> str:
    return _FILL_STYLES.get(fill or "", "")


def label_style(marks: Sequence[Mark]) -> str:
    last = marks[-1]
    if last.glyph.fill in REGION_FILLS:
        return fill_style(last.glyph.fill)
    answered = any(not mark.given and not mark.glyph.fill for mark in marks)
    return _INKS.get(last.glyph.colour or last.glyph.fill or "", ANSWER if answered else GIVEN)


class Alphabet:
    """The characters for one figure. Which lines are heavy depends on which kinds it must tell apart."""

    def __init__(self, figure: Figure, ascii: bool) -> None:
        self._ascii = ascii
        kinds = {(mark.glyph.shape, mark.given) for mark in figure.marks()}
        linked = any(shape in LINKS for shape, _ in kinds)
        self.given_wall = LIGHT if linked else HEAVY
        self.frame = LIGHT if figure.open_frame else self.given_wall
        two_walls = ("wall", True) in kinds and (("wall", False) in kinds or figure.open_frame)
        self._ascii_lines = {
            LIGHT: ":." if linked else "|-",
            HEAVY: "H=" if two_walls else "|-",
            DOUBLE: "H=",
        }

    def pick(self, pair: Sequence[str]) -> str:
        return pair[self._ascii]

    def weight(self, mark: Mark) -> int:
        if mark.glyph.shape == "wall":
            return self.given_wall if mark.given else LIGHT
        return DOUBLE if mark.glyph.shape == "double-bridge" else HEAVY

    def junction(self, up: int, down: int, left: int, right: int) -> str:
        upright, level = max(up, down), max(left, right)
        if not self._ascii and DOUBLE not in (upright, level):
            return _JUNCTIONS[27 * up + 9 * down + 3 * left + right]
        if not (upright or level):
            return " "
        if upright and level:
            return ":" if self._ascii_lines[max(upright, level)] == ":." else self.pick("╬+")
        return (self._ascii_lines[upright or level] if self._ascii else "║═")[not upright]

    def fill(self, fill: str | None) -> str:
        return self.pick(_FILLS.get(fill or "", "  "))

    def label(self, marks: Sequence[Mark]) -> str:
        """All that the marks of one spot show, apart from fills and lines."""
        sums = {m.glyph.direction: text for m in marks if m.glyph.shape == "sum" for text in m.glyph.text}
        if sums:
            return f"{sums.get('down', '')}\\{sums.get('right', '')}"
        parts = [(mark, text) for mark in marks if (text := self._text(mark))]
        if any(not mark.given and mark.glyph.shape != "blank" for mark in marks):
            parts = [(mark, text) for mark, text in parts if mark.glyph.shape != "blank"]
        plain = all(mark.glyph.text and not mark.glyph.shape for mark, _ in parts)
        return ("=" if plain else "").join(text for _, text in parts)

    def _text(self, mark: Mark) -> str:
        fill, shape, colour, direction, labels = mark.glyph
        text, direction = ",".join(labels), direction or ""
        match shape:
            case None | "sum":
                return (fill[0].upper() if fill in _INKS else "") + text
            case "member":
                return text or self.pick("·.")
            case "blank":
                return self.pick("•x" if mark.place is Place.CELL else "×x")
            case "circle" | "dot":
                return self.pick(_CIRCLES.get(colour or "white", "○O")) + text
            case "ring" | "bomb" if text:
                return f"({text})" if mark.place is Place.CELL else text
            case "ring" | "dotted-ring":
                return (text or self.pick(_CIRCLES["white"])) + self._pointer(direction)
            case "arrow" | "tower":
                return text + self._pointer(direction)
            case "head":
                return self.pick(_HEADS[direction])
            case "half":
                return self.pick(_HALVES[direction])
            case "slant" | "diagonal" | "turns":
                return self.pick(_SLOPES[direction]) if direction in _SLOPES else ""
            case _ if shape in LINKS or shape in WALLS:
                return text
        return text + self.pick(_FIGURES.get(shape, shape[0] * 2)) + (colour[0] if colour else "")

    def _pointer(self, direction: str) -> str:
        return self.pick(_POINTERS[direction]) if direction else ""
