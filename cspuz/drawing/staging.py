"""Makes diagrams: applies the looks, and decides what is left undrawn."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from cspuz.drawing.diagram import Diagram
from cspuz.drawing.figures.catalog import mark_of
from cspuz.drawing.figures.figure import Fill, Mark, Ruling
from cspuz.drawing.figures.fills import REGION_FILLS
from cspuz.drawing.figures.labels import BLANK, MEMBER
from cspuz.drawing.figures.lines import WALL
from cspuz.genre.definition import Genre
from cspuz.genre.glyph import Glyph
from cspuz.genre.layers import AnswerLayer
from cspuz.genre.places import Place, Seat
from urlcodecs.errors import InputError
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import Layer, Marks, Puzzle

_BLANK = Glyph(shape=BLANK)


def printable(text: str) -> str:
    """One line without control characters, which would steer a terminal or break XML."""
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())


def puzzle_diagram(
    genre: Genre,
    puzzle: Puzzle,
    marks: Marks | None,
    partial: bool,
    highlights: Iterable[tuple[str, Place, Any]],
) -> Diagram:
    """`highlights` are a kind and a position each, the weakest first."""
    typical = _typical_marks(genre, puzzle)
    diagram = Diagram(puzzle.board, None, max((m.figure.ruling for m in typical), default=Ruling.SOLID))
    diagram.linked = any(
        m.figure.line and not m.figure.line.along and m.place.seat is Seat.LINE for m in typical
    )
    diagram.answer_on_frame = any(
        mark.figure is WALL and mark.place is Place.SIDE and not mark.given for mark in typical
    )
    diagram.open_frame = diagram.answer_on_frame or any(layer.place is Place.SIDE for layer in genre.clues)
    if any(mark.figure is WALL for mark in typical) or puzzle.clues.get("wall"):
        diagram.walled_holes = puzzle.clues.get("hole", ())
    seats = {layer.place.seat for layers in (genre.clues, genre.answer, genre.overlays) for layer in layers}
    diagram.cells_only = not partial and seats <= {Seat.CELL, Seat.MARGIN, Seat.LIST}
    for kind, place, position in highlights:
        diagram.highlight(kind, place, position)
    for layer in genre.clues:
        for position, value in sorted(puzzle[layer.name].items()):
            diagram.add(mark_of(layer.look(value), layer.place, position, given=True))
    played = _as_declared(genre, marks or {})
    for overlay in genre.overlays:
        if overlay.given or marks is not None:
            for position, value in overlay.place.normalised(overlay.values(puzzle, played)).items():
                diagram.add(mark_of(overlay.look(value), overlay.place, position, overlay.given))
    for answer in genre.answer:
        if values := played.get(answer.name):
            _add_answer(diagram, answer, values, answer.fixed(puzzle), partial)
    return diagram


def _as_declared(genre: Genre, marks: Marks) -> Marks:
    places = {layer.name: layer.place for layer in genre.answer}
    if unknown := [name for name, values in marks.items() if values and name not in places]:
        raise InputError(f"the answer has no layer {unknown[0]!r}, only {', '.join(places)}")
    return {name: place.normalised(marks[name]) for name, place in places.items() if name in marks}


def _typical_marks(genre: Genre, puzzle: Puzzle) -> list[Mark]:
    """A sample of the genre's marks, whether or not an answer is shown. The grid is chosen to suit them."""
    marks = [
        mark_of(answer.look(value), answer.place, None, given=False)
        for answer in genre.answer
        for value in answer.choices(puzzle)[:3]
        if value != answer.blank
    ]
    for clue in genre.clues:
        if clue.place.seat is Seat.CELL and puzzle[clue.name]:
            position, value = next(iter(puzzle[clue.name].items()))
            marks.append(mark_of(clue.look(value), clue.place, position, given=True))
    return marks


def _add_answer(diagram: Diagram, layer: AnswerLayer, values: Layer, fixed: Layer, partial: bool) -> None:
    place, holes = layer.place, diagram.walled_holes
    for position, value in values.items():
        # Most spans are blank, and a cross for each would bury the board.
        noted = (place, position) in diagram.span_highlights if place.seat is Seat.SPAN else partial
        if value is None or (value == layer.blank and (position in fixed or not noted)):
            continue
        mark = mark_of(_BLANK if value == layer.blank else layer.look(value), place, position, given=False)
        if place.seat not in (Seat.SPAN, Seat.LIST):
            spot = place.spot(position)
            clues = [other for other in diagram.spots.get(spot, ()) if other.given]
            is_repeat = any(each.glyph == mark.glyph and each.place.seat is not Seat.CORNER for each in clues)
            # A given circle that must be shaded does not show the shading; any other clue shows its value.
            shown = diagram.fill_at(spot) if mark.fill else clues
            if is_repeat or (position in fixed and shown):
                continue
            if mark.figure is WALL and (position[0] in holes or position[1] in holes):
                continue
        diagram.add(mark)


def region_diagram(
    regions: Sequence[tuple[str, Collection[Cell]]], uncovered: Collection[Cell], fills: dict[str, Fill]
) -> Diagram:
    """`fills` gives a label the same fill on all boards of a sheet."""
    cells = [*uncovered, *(cell for _, region in regions for cell in region)] or [(0, 0)]
    ys, xs = zip(*cells)
    top, left = min(ys), min(xs)
    grid = Grid.of(max(ys) - top + 1, max(xs) - left + 1)
    diagram = Diagram(grid, None)
    owner = {(y - top, x - left): -1 for y, x in uncovered}
    for label in sorted({str(label) for label, _ in regions} - fills.keys()):
        fills[label] = REGION_FILLS[len(fills) % len(REGION_FILLS)]
    alike = len({label for label, _ in regions}) == 1
    for index, (label, region) in enumerate(regions):
        own = sorted((y - top, x - left) for y, x in region)
        fill = fills[str(label)] if label and not alike else REGION_FILLS[index % len(REGION_FILLS)]
        text = (printable(str(label)),)
        for cell in own:
            owner[cell] = index
            shape = None if cell == own[len(own) // 2] and label else MEMBER
            diagram.add(mark_of(Glyph(fill=fill, shape=shape, text=text), Place.CELL, cell, given=True))
    diagram.gaps = {cell for cell in grid.cells if cell not in owner}
    for a, b in grid.edges:
        if a in owner and b in owner and owner[a] != owner[b]:
            diagram.add(mark_of(Glyph(shape=WALL), Place.EDGE, (a, b), given=True))
    return diagram
