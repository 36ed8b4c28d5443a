"""A board of hexagons as text: slanted and upright strokes for its walls."""

from __future__ import annotations

from cspuz.drawing.figure import LINKS, WALLS, Figure, Spot, cell_spot
from cspuz.drawing.text.alphabet import ANSWER, BRACKETS, FAINT, Alphabet, fill_style, label_style
from cspuz.drawing.text.canvas import Canvas, columns
from cspuz.genre.places import Place
from urlcodecs.geometry import Edge


def hexagonal_text(figure: Figure, alphabet: Alphabet) -> Canvas:
    canvas = Canvas()
    labels = {spot: alphabet.label(marks) for spot, marks in figure.spots.items()}
    sizes = {spot: len(columns(label)) or 1 for spot, label in labels.items()}
    longest = max((size + 2 * (spot in figure.highlights) for spot, size in sizes.items()), default=1)
    stretch = longest // 4 + 1

    def write(spot: Spot, text: str, style: str, shift: int = 0) -> None:
        canvas.put(spot[0], max(0, (spot[1] + 1) * stretch + shift), text, style)

    def stroke(edge: Edge, along: bool, style: str) -> None:
        (row, u), (other_row, other_u) = edge
        level = "│|" if along else "━-"
        slope = "╱/" if (other_u > u) == along else "╲\\"
        write(Place.EDGE.spot(edge), alphabet.pick(level if row == other_row else slope), style)

    for spot in map(cell_spot, filter(figure.has_cell, figure.board.cells)):
        if fill := figure.fill_at(spot):
            write(spot, alphabet.fill(fill) * (4 * stretch - 1), fill_style(fill), 1 - 2 * stretch)
        else:
            write(spot, alphabet.pick("·."), FAINT)
    for edge in figure.outline():
        stroke(edge, True, "")
    for mark in figure.marks():
        if mark.glyph.shape in WALLS or mark.glyph.shape in LINKS:
            stroke(mark.position, mark.glyph.shape in WALLS, "" if mark.given else ANSWER)
    for spot, label in labels.items():
        if label:
            write(spot, label, label_style(figure.spots[spot]), -(sizes[spot] // 2))
    for spot, kinds in figure.highlights.items():
        brackets, size = BRACKETS[kinds[-1]], sizes.get(spot, 1)
        write(spot, brackets.left, brackets.style, -(size // 2) - 1)
        write(spot, brackets.right, brackets.style, size - size // 2)
    return canvas
