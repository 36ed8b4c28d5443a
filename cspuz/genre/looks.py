"""The stock looks: functions from a layer's value to a `Glyph`.

A look only says what stands at a position. The renderers do the rest: givens are black and answers
coloured, text on a dark cell is white, a room's number sits in its corner, and the grid suits what is drawn
on it. What follows from several positions at once is an overlay: see `cspuz.genre.overlays`.
"""

from __future__ import annotations

from collections.abc import Sequence
from string import ascii_lowercase, ascii_uppercase

from cspuz.genre.glyph import Glyph
from urlcodecs.geometry import Direction
from urlcodecs.puzzle import UNKNOWN

_LETTERS = ascii_uppercase + ascii_lowercase
_PENTOMINOES = "FILNPTUVWXYZ"

Number = int | str


def _known(value: Number | None) -> tuple[str, ...]:
    """The label of a clue whose figure alone stands for `?`."""
    return () if value in (UNKNOWN, None) else (str(value),)


def _spelled(value: Number, alphabet: str, first: int) -> Glyph:
    known = isinstance(value, int) and 0 <= value - first < len(alphabet)
    return number(alphabet[int(value) - first] if known else value)


def _sum(total: int, direction: Direction) -> Glyph:
    """Files write 0 where there is no sum, so it is not shown."""
    return Glyph(fill="black", shape="sum", direction=direction, text=(str(total),) if total else ())


# Clues that are text


def number(value: Number) -> Glyph:
    """A number, `?` or any other text, in a cell, a room or outside the board."""
    return Glyph(text=(str(value),))


def numbers(values: Sequence[Number]) -> Glyph:
    """Several numbers: a cluster in a cell, or a list running away from the board outside it."""
    return Glyph(text=tuple(map(str, values)))


def letter(value: Number) -> Glyph:
    """1 to 26 as `A` to `Z`, and 27 to 52 as `a` to `z`. Text stays as it is."""
    return _spelled(value, _LETTERS, 1)


def pentomino(value: Number) -> Glyph:
    """0 to 11 as the pentomino letters `F` to `Z`."""
    return _spelled(value, _PENTOMINOES, 0)


def circled_number(value: Number) -> Glyph:
    """A number in a white circle, on a cell or a vertex: islands, hubs, capes. `?` is an empty circle."""
    return Glyph(shape="ring", text=_known(value))


def block(value: Number) -> Glyph:
    """A black cell with a white number. `?` is a plain black cell."""
    return Glyph(fill="black", text=_known(value))


def shaded_number(value: Number) -> Glyph:
    """A number or `?` on a cell that is given as shaded."""
    return Glyph(fill="black", text=(str(value),))


def across(total: int) -> Glyph:
    """The sum of the run to the right, in a split black cell on the board or just off it."""
    return _sum(total, Direction.RIGHT)


def down(total: int) -> Glyph:
    """The sum of the run below, in a split black cell on the board or just off it."""
    return _sum(total, Direction.DOWN)


def operator(sign: str) -> Glyph:
    """`+` or `=` on an edge."""
    return Glyph(text=(sign,))


# Clues that are part of the board


def wall(_: bool) -> Glyph:
    """A given wall or a room's border."""
    return Glyph(shape="wall")


def hole(_: bool) -> Glyph:
    """A black cell that takes no part in the puzzle."""
    return Glyph(fill="hole")


def gap(_: bool) -> Glyph:
    """A cell that is left out of the board and shows as bare paper. Lines may pass over it."""
    return Glyph(fill="gap")


def ice(_: bool) -> Glyph:
    return Glyph(fill="ice")


def fire(_: bool) -> Glyph:
    """A fire cell. Add `overlays.turns` to draw the lines in it as turns."""
    return Glyph(fill="fire")


def grey(_: bool) -> Glyph:
    return Glyph(fill="grey")


def tint(colour: str) -> Glyph:
    """A red, green, blue, yellow, cyan or magenta cell, which also shows its initial."""
    return Glyph(fill=colour)


# Clues that are figures


def circle(colour: str) -> Glyph:
    """A white, black or grey circle, as a clue or in an answer."""
    return Glyph(shape="circle", colour=colour)


def dot(colour: str) -> Glyph:
    """A small white or black dot on an edge or a point."""
    return Glyph(shape="dot", colour=colour)


def arrow(clue: tuple[Direction | None, Number | None]) -> Glyph:
    """A number with an arrow. `(None, None)` is a grey obstacle."""
    direction, count = clue
    if count is None:
        return Glyph(fill="grey")
    return Glyph(shape="arrow" if direction else None, direction=direction, text=(str(count),))


def tower(clue: tuple[Direction | None, Number, str]) -> Glyph:
    """A framed white, black or grey cell with a number and an arrow, either of which may be missing."""
    direction, count, colour = clue
    return Glyph(fill=colour, shape="tower", direction=direction, text=_known(count))


def dotted_ring(clue: tuple[Direction | None, Number]) -> Glyph:
    """A circled number with a dot on one side. The grid then runs through the cells' centres."""
    direction, turns = clue
    return Glyph(shape="dotted-ring", direction=direction, text=_known(turns))


def symbol(name: str) -> Glyph:
    """`sun`, `moon`, `tree`, `start`, `goal`, `circle`, `triangle`, `?`, or a `Direction` as an arrow."""
    if name in tuple(Direction):
        return Glyph(shape="arrow", direction=name)
    if name in ("start", "goal", UNKNOWN):
        return number(name[0].upper())
    return circle("white") if name == "circle" else Glyph(shape=name)


def bomb(steps: Number) -> Glyph:
    """A bomb with its number or `?`. 0 is a boulder."""
    return Glyph(shape="boulder") if steps == 0 else Glyph(shape="bomb", text=(str(steps),))


def bank(piece: Sequence[str]) -> Glyph:
    """A polyomino beside the board, from rows of `#` and `.`."""
    return Glyph(shape="piece", text=tuple(piece))


def star_count(count: int) -> Glyph:
    """A number of stars, beside the board."""
    return Glyph(shape="star", text=(str(count),))


# Answers


def shaded(_: bool) -> Glyph:
    return Glyph(fill="shade")


def digit(value: Number) -> Glyph:
    """A number that the player writes. In a cell that holds a text clue, both are shown."""
    return number(value)


def bulb(colour: bool | str) -> Glyph:
    """A bulb: `True` for a plain one, or `red`, `green` or `blue`."""
    return Glyph(shape="bulb", colour=colour if isinstance(colour, str) else None)


def star(_: bool) -> Glyph:
    return Glyph(shape="star")


def tent(_: bool) -> Glyph:
    return Glyph(shape="tent")


def link(_: bool) -> Glyph:
    """A line that joins the centres of the two cells of an edge."""
    return Glyph(shape="link")


def bridge(count: int) -> Glyph:
    """One or two lines that join the centres of the two cells of an edge. No grid is drawn."""
    return Glyph(shape="double-bridge" if count == 2 else "bridge")


def fence(_: bool) -> Glyph:
    """A line along a side. The grid is then drawn as dots."""
    return Glyph(shape="fence")


def answer_wall(_: bool) -> Glyph:
    """A wall between two parts of a division. The grid is then dashed."""
    return Glyph(shape="wall")


def slant(direction: str) -> Glyph:
    """A cell's `slash` or `backslash`, from corner to corner."""
    return Glyph(shape="slant", direction=direction)


def diagonal(direction: str) -> Glyph:
    """A `slash` or `backslash` through a vertex, from cell centre to cell centre. No grid is drawn."""
    return Glyph(shape="diagonal", direction=direction)


def triangle(corner: str) -> Glyph:
    """The half of a cell at its `nw`, `ne`, `sw` or `se` corner, shaded."""
    return Glyph(shape="half", direction=corner)


def head(direction: str) -> Glyph:
    """The arrowhead at the end of a line, as a clue or in an answer."""
    return Glyph(shape="head", direction=direction)
