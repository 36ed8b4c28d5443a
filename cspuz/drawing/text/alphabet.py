"""The characters that stand for marks, lines and highlights: box drawing, or plain ASCII."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cspuz.drawing.diagram import Diagram
from cspuz.drawing.figures.figure import DOUBLE, HEAVY, LIGHT, Line, Mark, Text
from cspuz.drawing.figures.labels import BLANK, LABEL
from cspuz.drawing.figures.lines import WALL
from cspuz.drawing.palette import TERMINAL_COLOURS

FAINT, GIVEN, ANSWER = "2", "1", "36"

# Indexed by the weights of the arms up, down, left and right, read as a number in base 3.
_JUNCTIONS = " ╶╺╴─╼╸╾━╷┌┍┐┬┮┑┭┯╻┎┏┒┰┲┓┱┳╵└┕┘┴┶┙┵┷│├┝┤┼┾┥┽┿╽┟┢┧╁╆┪╅╈╹┖┗┚┸┺┛┹┻╿┞┡┦╀╄┩╃╇┃┠┣┨╂╊┫╉╋"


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


def label_style(marks: Sequence[Mark]) -> str:
    last = marks[-1]
    if last.fill and last.fill.styles_label and not last.glyph.colour:
        return last.fill.style
    answered = any(not mark.given and not mark.fill for mark in marks)
    return TERMINAL_COLOURS.get(last.glyph.colour or "", ANSWER if answered else GIVEN)


class Alphabet:
    """The characters for one diagram. Which lines are heavy depends on which kinds it must tell apart."""

    def __init__(self, diagram: Diagram, ascii: bool) -> None:
        self._ascii = ascii
        kinds = {(mark.figure, mark.given) for mark in diagram.marks()}
        linked = any(figure.line and not figure.line.along for figure, _ in kinds)
        self.given_wall = LIGHT if linked else HEAVY
        self.frame = LIGHT if diagram.open_frame else self.given_wall
        self._heavy_answer = diagram.answer_on_frame
        two_walls = (WALL, True) in kinds and ((WALL, False) in kinds or diagram.open_frame)
        two_walls |= self._heavy_answer or any(figure.line and figure.line.track for figure, _ in kinds)
        self._ascii_lines = {
            LIGHT: ":." if linked else "|-",
            HEAVY: "H=" if two_walls else "|-",
            DOUBLE: "H=",
        }

    def pick(self, text: Text) -> str:
        return text if isinstance(text, str) else text[self._ascii]

    def weight(self, line: Line, given: bool) -> int:
        is_strong = (given or self._heavy_answer) and not line.track
        return self.given_wall if is_strong and line.along and line.weight == LIGHT else line.weight

    def junction(self, up: int, down: int, left: int, right: int) -> str:
        upright, level = max(up, down), max(left, right)
        if not self._ascii and DOUBLE not in (upright, level):
            return _JUNCTIONS[27 * up + 9 * down + 3 * left + right]
        if not (upright or level):
            return " "
        if upright and level:
            return ":" if self._ascii_lines[max(upright, level)] == ":." else self.pick(("╬", "+"))
        return (self._ascii_lines[upright or level] if self._ascii else "║═")[not upright]

    def slope(self, down: float, right: float) -> str:
        """The stroke that is nearest to this direction."""
        if abs(down) > 3 * abs(right):
            return self.pick(("│", "|"))
        if abs(right) > 3 * abs(down):
            return self.pick(("━", "-"))
        return self.pick(("╲", "\\") if down * right > 0 else ("╱", "/"))

    def label(self, marks: Sequence[Mark]) -> str:
        """All that the marks of one spot show, apart from fills and lines."""
        for mark in marks:
            if (joint := mark.figure.joint_text) and (
                text := joint([other for other in marks if other.figure is mark.figure])
            ):
                return self.pick(text)
        parts = [(mark, text) for mark in marks if (text := self._text(mark))]
        if any(not mark.given and mark.figure is not BLANK for mark in marks):
            parts = [(mark, text) for mark, text in parts if mark.figure is not BLANK]
        plain = all(mark.glyph.text and mark.figure is LABEL for mark, _ in parts)
        return ("=" if plain else "").join(text for _, text in parts)

    def _text(self, mark: Mark) -> str:
        text = mark.figure.text
        if callable(text):
            return self.pick(text(mark))
        return mark.label + self.pick(text) + (mark.glyph.colour or "")[:1]
