"""The solver's marks, both ways."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from cspuz.genre import AnswerLayer, Place, Seat
from cspuz.penpa.sheet import Sheet
from cspuz.penpa.spelling import Signs, looks_of, spelled
from cspuz.penpa.traits import Traits
from urlcodecs.penpa import Mark, Spot
from urlcodecs.penpa.signs import (
    BLACK,
    BLANK,
    CROSS,
    DARK,
    GREEN,
    LIGHT,
    LINK,
    SHADES,
    WALL,
    Sign,
    marks_of,
    stroke,
)
from urlcodecs.puzzle import Layers, Marks, Puzzle


def read_marks(
    traits: Traits, sheet: Sheet, strokes: Sequence[Mark], puzzle: Puzzle
) -> tuple[Layers, list[Spot]]:
    """The partial answer, and the spots of the marks that are no part of it."""
    spots = {spot: _in_one_shade(signs) - {BLANK} for spot, signs in sheet.solving.items()}
    marks: Layers = {}
    used: set[Spot] = set()
    for layer in traits.genre.answer if spots else ():
        if layer.place.seat is Seat.SPAN:
            drawn = {frozenset((mark.spot, mark.end)) for mark in strokes}
            spans = [at for at in layer.place.positions(puzzle) if frozenset(layer.place.ends(at)) in drawn]
            marks[layer.name] = dict.fromkeys(spans, True)
            used.update(spots if len(spans) == len(drawn) else ())
            continue
        marks[layer.name] = {}
        for position, value in _values(traits, layer, puzzle, spots):
            marks[layer.name][position] = value
            used.add(layer.place.spot(position))
    if traits.shows_sizes:
        # Players may number a division's regions in place of drawing its walls.
        for cell in puzzle.board.cells:
            for sign in spots.get(Place.CELL.spot(cell), ()):
                if sign.kind == "text" and "".join(sign.detail).isdecimal():
                    marks.setdefault("number", {})[cell] = int("".join(sign.detail)[:9])
                    used.add(Place.CELL.spot(cell))
    notes = {GREEN, CROSS}
    return marks, sorted(
        at for at, signs in spots.items() if at not in used and signs - notes and sheet.is_inside(at)
    )


def _in_one_shade(signs: Signs) -> Signs:
    return frozenset(BLACK if sign in SHADES else sign for sign in signs)


def _values(
    traits: Traits, layer: AnswerLayer, puzzle: Puzzle, spots: dict[Spot, Signs]
) -> Iterator[tuple[Any, Any]]:
    choices, fixed = layer.choices(puzzle), layer.fixed(puzzle)
    positions = layer.place.positions(puzzle)
    forms = {
        _in_one_shade(spelled(look(value), layer.place, positions[0])): value
        for look in looks_of(layer)
        for value in choices
        if value != layer.blank and positions
    }
    empty = {GREEN, CROSS, Sign("dot", "black"), *[LINK] * traits.is_division}
    for position in positions:
        if signs := spots.get(layer.place.spot(position)):
            shown = [forms[form] for form in {signs, *(frozenset([sign]) for sign in signs)} if form in forms]
            if len(shown) == 1:
                yield position, shown[0]
            elif not shown and signs & empty and layer.blank in choices and position not in fixed:
                yield position, layer.blank


def draw_marks(
    traits: Traits, puzzle: Puzzle, marks: Marks, walls: set[Spot], *, partial: bool
) -> list[Mark]:
    """What the player adds to the puzzle. `walls` are there already. A `partial` answer shows its blanks."""
    drawn: list[Mark] = []
    for layer in traits.genre.answer:
        fixed, look, place = layer.fixed(puzzle), looks_of(layer)[0], layer.place
        for position, value in marks.get(layer.name, {}).items():
            spot = place.spot(position)
            if value is None or (value == layer.blank and (position in fixed or not partial)):
                continue
            if place.seat is Seat.SPAN:
                start, end = place.ends(position)
                drawn += [stroke(start, end)] * (value != layer.blank)
            elif value == layer.blank:
                drawn += marks_of(spot, frozenset([GREEN if place is Place.CELL else CROSS]), given=False)
            else:
                signs = spelled(look(value), place, position)
                is_shown = (
                    spot in walls
                    if WALL in signs and look(value).shape != "fence"
                    else position in fixed and _shows(traits, puzzle, position, signs)
                )
                # Grey only points out the cells that another layer fills, and players leave it out.
                is_tint = signs == {LIGHT} and len(traits.genre.answer) > 1 and layer.tidy
                if not (is_shown or is_tint):
                    drawn += marks_of(spot, frozenset(DARK if s == BLACK else s for s in signs), given=False)
    return drawn


def _shows(traits: Traits, puzzle: Puzzle, position: Any, signs: Signs) -> bool:
    """Whether a clue shows that value already."""
    return any(
        signs <= spelled(looks_of(layer)[0](puzzle[layer.name][position]), layer.place, position)
        for layer in traits.genre.clues
        if position in puzzle[layer.name]
    )
