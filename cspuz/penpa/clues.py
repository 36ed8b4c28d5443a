"""Finds the clues that account for every sign of a drawing."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from cspuz.errors import InputError
from cspuz.genre import ClueLayer, Genre, Glyph, Place, Seat
from cspuz.genre.glyph import Look
from cspuz.genre.looks import digit
from cspuz.penpa.legends import take_drawings
from cspuz.penpa.margins import gather_lists, take_pieces, take_words
from cspuz.penpa.sheet import Sheet, Spots
from cspuz.penpa.spelling import BOXED, HIDDEN, Signs, Values, looks_of, side_of, spelled
from cspuz.penpa.traits import Traits
from urlcodecs.geometry import Grid
from urlcodecs.penpa import Spot
from urlcodecs.penpa.drawing import spot_name
from urlcodecs.penpa.signs import BLACK, BLANK, DARK, GAP, GUIDE, LIGHT, RUBBED_OUT, SHADES, SPLIT, WALL, Sign
from urlcodecs.puzzle import UNKNOWN, Layers, Puzzle

_NOTHING: Signs = frozenset()
_STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
_OPEN_SIDES = [(side, UNKNOWN) for side in ("up", "down", "left", "right")]
_RANGE = r"[(\[{]?(\d{1,9})[-\u2013~](\d{1,9})[)\]}]?"


class _Slot(NamedTuple):
    layer: ClueLayer
    position: Any


class _Reading(NamedTuple):
    puzzle: Puzzle
    faults: list[tuple[Spot, str]]


def read_clues(traits: Traits, sheet: Sheet, *, named: bool, whole: bool = False) -> Puzzle:
    """Raises `InputError` at the first sign that is left over.

    Where the user `named` the genre, more ways to draw it are allowed. A `whole` drawing is one of ours.
    """
    matcher = _Matcher(traits, sheet, named, not whole)
    faults: list[tuple[Spot, str]] = []
    for looks in _ways_to_draw(traits.genre, named):
        reading = matcher.read(looks)
        if not reading.faults:
            if not whole:
                _require_items(traits.genre, reading.puzzle)
            return reading.puzzle
        faults = min(faults or reading.faults, reading.faults, key=len)
    more = f" (and {len(faults) - 1} more)" if len(faults) > 1 else ""
    raise InputError(f"{min(faults)[1]}{more}: correct the drawing, or name another genre with --genre")


def _require_items(genre: Genre, puzzle: Puzzle) -> None:
    for layer in genre.clues:
        if layer.place.seat is Seat.LIST and not puzzle[layer.name]:
            raise InputError(
                f"the drawing does not show the {layer.name} of {genre.id}: draw that beside the board"
            )


def _ways_to_draw(genre: Genre, named: bool) -> Iterator[dict[str, Look]]:
    """A look for each layer. What all the clues of a layer have, or all lack, says nothing about any."""
    usual = {layer.name: looks_of(layer)[0] for layer in genre.clues}
    yield usual
    for layer in genre.clues:
        for look in looks_of(layer):
            changes = [_as_is, _unringed, _greyed]
            changes += [partial(_framed, "circle", "black"), partial(_framed, "square", None)]
            for change in changes + [partial(_framed, "circle", "white")] * named:
                if look is not usual[layer.name] or change is not _as_is:
                    yield {**usual, layer.name: partial(_changed, change, look)}


def _changed(change: Any, look: Look, value: Any) -> Glyph:
    glyph: Glyph = change(look(value))
    return glyph


def _as_is(glyph: Glyph) -> Glyph:
    return glyph


def _unringed(glyph: Glyph) -> Glyph:
    return glyph._replace(shape=None, text=glyph.text or (UNKNOWN,)) if glyph.shape == "ring" else glyph


def _framed(shape: str, colour: str | None, glyph: Glyph) -> Glyph:
    """A clue that cannot take the frame gets no look: a frame round only the others could be a rule."""
    return Glyph() if glyph.shape or glyph.fill else glyph._replace(shape=shape, colour=colour)


def _greyed(glyph: Glyph) -> Glyph:
    return glyph._replace(fill="grey") if glyph.shape == "arrow" and glyph.text and not glyph.fill else glyph


class _Matcher:
    def __init__(self, traits: Traits, sheet: Sheet, named: bool, is_drawn: bool) -> None:
        self.is_drawn = is_drawn
        self.traits, self.genre, self.sheet = traits, traits.genre, sheet
        self.blank = traits.blank(Grid.of(sheet.height, sheet.width))
        self.items: Layers = {}
        self.ranges: dict[Spot, tuple[int, int]] = {}
        self.spots = dict(sheet.problem)
        self.slots: dict[Spot, list[_Slot]] = defaultdict(list)
        self.values: dict[str, Values] = {}
        if traits.has_lists:
            self.spots = gather_lists(sheet, self.blank.grid)
        if traits.piece_layer:
            self.items[traits.piece_layer] = dict(enumerate(take_pieces(sheet, self.spots)))
        if traits.word_layer:
            self.items[traits.word_layer] = dict(enumerate(take_words(sheet, self.spots)))
        if traits.drawn_layer:
            self.items[traits.drawn_layer] = take_drawings(sheet, self.spots)
        if traits.has_gates:
            self._label_gates()
        if "tower" in traits.clue_shapes:
            self._add_boxes()
        for layer in self.genre.clues:
            if layer.name not in (traits.piece_layer, traits.word_layer):
                self._add_slots(layer)
        self._drop_range_caption()
        self._join_captions()
        self.stand_ins = self._stand_ins(named)

    def _add_slots(self, layer: ClueLayer) -> None:
        grid, place = self.blank.grid, layer.place
        if place.seat is Seat.LIST:
            positions: Sequence[Any] = [0]
        elif place is Place.ROOM:
            positions = grid.cells
        elif layer.name in self.traits.sum_layers:
            positions = [*grid.cells, *grid.outside]
        elif place is Place.OUTSIDE and sum(other.place is place for other in self.genre.clues) > 1:
            positions = layer.positions(self.blank)  # Only their sides may tell the layers apart.
        else:
            positions = place.positions(self.blank)
        if positions:
            self.values[layer.name] = Values(layer, self.blank, positions[0])
        for position in positions:
            if place.seat is Seat.LIST or place.spot(position) in self.spots:
                self.slots[place.spot(position)].append(_Slot(layer, position))

    def _label_gates(self) -> None:
        """An arrow across the frame says the same as IN or OUT beside it."""
        for slot, inward in self.blank.grid.outside.items():
            side, beside = Place.SIDE.spot(inward.edge(slot)), Place.OUTSIDE.spot(slot)
            for way, label in ((inward, "IN"), (inward.opposite, "OUT")):
                if (arrow := Sign("arrow", str(way))) in self.spots.get(side, _NOTHING):
                    self.spots[side] -= {arrow}
                    self.spots[beside] = self.spots.get(beside, _NOTHING) | {Sign("text", (label,))}

    def _add_boxes(self) -> None:
        for (y, x), signs in self.sheet.problem.items():
            sides = [(y + dy, x + dx) for dy, dx in _STEPS]
            if BLANK in signs and all(
                not self.sheet.is_inside(side) or self.spots.get(side, _NOTHING) & {WALL, RUBBED_OUT}
                for side in sides
            ):
                self.spots[y, x] |= {BOXED}

    def _drop_range_caption(self) -> None:
        """A caption such as `(1-9)` is no news if those are the numbers to write."""
        for spot, signs in list(self.spots.items()):
            if self.sheet.is_off_board(spot) and [sign.kind for sign in signs] == ["text"]:
                found = re.fullmatch(_RANGE, "".join(next(iter(signs)).detail))
                if found and not self.traits.has_captions:
                    self.ranges[spot] = int(found[1]), int(found[2])
                    del self.spots[spot]

    def _join_captions(self) -> None:
        """A clue about the whole board may be anywhere beside it, and in two cells."""
        home = Place.ITEM.spot(0)
        beside = [
            spot
            for spot, signs in self.spots.items()
            if self.sheet.is_off_board(spot)
            and (spot == home or spot not in self.slots or signs != set(map(_unbracketed, signs)))
        ]
        signs = [_unbracketed(sign) for spot in beside for sign in self.spots[spot]]
        if self.traits.has_captions and signs and len(set(signs)) == len(signs):
            for spot in beside:
                del self.spots[spot]
            self.spots[home] = frozenset(signs)

    def _stand_ins(self, named: bool) -> dict[Sign, list[Sign]]:
        """What else a sign may be taken for, the likeliest first."""
        seen = {sign for signs in self.spots.values() for sign in signs}
        shades = [shade for shade in SHADES if shade in seen]
        table: dict[Sign, list[Sign]] = {GAP: [GAP, BLACK]} if self.traits.has_obstacles else {}
        if self.traits.sum_layers:
            table[SPLIT] = [BLACK]
        if len(shades) == 2 and shades[0] in (BLACK, DARK):
            table |= {shades[0]: [BLACK], shades[1]: [LIGHT]}
        elif shades == [DARK]:
            table[DARK] = [BLACK] if "shade" in self.traits.answer_fills else [BLACK, LIGHT]
        elif len(shades) == 1 and shades != [BLACK]:
            table[shades[0]] = [LIGHT, Sign("fill", "blue"), *[BLACK] * named]
        for kind, other in (("circle", "dot"), ("dot", "circle")):
            if not any(sign.kind == other for sign in seen):
                table |= {sign: [sign, Sign(other, sign.detail)] for sign in seen if sign.kind == kind}
        return table

    def read(self, looks: Mapping[str, Look]) -> _Reading:
        clues: Layers = defaultdict(dict, {name: dict(items) for name, items in self.items.items()})
        left: Spots = {}
        known: dict[Any, Sequence[Any] | None] = {}
        for spot, signs in self.spots.items():
            slots = self.slots.get(spot, ())
            # A wall that is no clue here may still be an idle one, which `_faults` judges.
            for meant in dict.fromkeys((signs, signs - {WALL})):
                key = meant, *[(slot.layer.name, side_of(slot.position)) for slot in slots]
                if key not in known:
                    known[key] = self._values_at(meant, slots, looks)
                if (values := known[key]) is not None:
                    break
            if values is None or meant != signs:
                left[spot] = _needed(signs if values is None else signs - meant)
            for slot, value in zip(slots, values or ()):
                if value is not None:
                    clues[slot.layer.name][slot.position] = value
        puzzle = self.traits.settled(replace(self.blank, clues=clues))
        return _Reading(puzzle, list(self._faults(puzzle, left)))

    def _values_at(
        self, signs: Signs, slots: Sequence[_Slot], looks: Mapping[str, Look]
    ) -> Sequence[Any] | None:
        """A value or None for each slot, if just one choice of them shows these signs."""
        if len(signs) > 2 * len(slots) + 3:
            return None
        for loose in (False, True):
            for meant in map(frozenset, product(*[self.stand_ins.get(sign, [sign]) for sign in signs])):
                options = [list(self._options(slot, meant, looks[slot.layer.name], loose)) for slot in slots]
                covers: dict[tuple[Any, ...], int] = {}
                for choice in product(*options):
                    used = [sign for _, part in choice for sign in part]
                    filled = [slot.layer for slot, (value, _) in zip(slots, choice) if value is not None]
                    if len(filled) > 1 and any(layer.alone for layer in filled):
                        continue
                    if len(used) == len(set(used)) and _needed(meant).issubset(used):
                        covers[tuple(value for value, _ in choice)] = len(used)
                if best := [values for values, count in covers.items() if count == max(covers.values())]:
                    return best[0] if len(best) == 1 else None
        # Outside the board, `?` stands where a number is left out.
        is_open = signs == {HIDDEN} and all(slot.layer.place is Place.OUTSIDE for slot in slots)
        return [None] * len(slots) if slots and is_open and not self.traits.has_lists else None

    def _options(self, slot: _Slot, signs: Signs, look: Look, loose: bool) -> Iterator[tuple[Any, Signs]]:
        yield None, _NOTHING
        for value in self.values[slot.layer.name].suggested_by(signs):
            glyph = look(value)
            forms = {spelled(glyph, slot.layer.place, slot.position)}
            if loose:
                forms.add(
                    spelled(glyph, Place.CELL, slot.position) if slot.layer.place is Place.ROOM else _NOTHING
                )
                if UNKNOWN in (value if isinstance(value, tuple) else (value,)):
                    forms |= {form ^ {HIDDEN} for form in forms if form and glyph.text in ((), (UNKNOWN,))}
            yield from ((value, form) for form in forms if form and form <= signs)

    def _faults(self, puzzle: Puzzle, left: Spots) -> Iterator[tuple[Spot, str]]:
        name = self.genre.id
        walls = self.traits.implied_walls(puzzle)
        for spot in walls:
            if WALL not in self.spots.get(spot, ()):
                yield spot, f"{name} has a wall at {spot_name(spot)}, but the drawing has none"
        idle = walls | self.traits.idle_sides(
            puzzle, {at for at, signs in self.spots.items() if WALL in signs}
        )
        captions = self.traits.captions(puzzle)
        for spot, signs in left.items():
            signs -= captions.get(spot, _NOTHING)
            is_frame = not (self.sheet.is_inside(spot) or self.sheet.is_off_board(spot))
            if spot in idle or (is_frame and not self.traits.has_open_frame):
                signs -= {WALL, RUBBED_OUT} if spot in idle and spot not in walls else {WALL}
            if self.traits.has_lists or self.traits.sum_layers:
                signs -= {GUIDE, WALL} if self.sheet.is_off_board(spot) else {GUIDE}
            if signs:
                what = " with ".join(sorted(map(str, signs))[:3])
                yield spot, f"{what} at {spot_name(spot)} is no clue of {name}, and could be a rule"
        yield from self._partly_filled_rooms(puzzle)
        for layer in self.genre.clues if self.is_drawn else ():
            for at, value in puzzle[layer.name].items():
                # Setters give a 0 meanings of their own, where the genre has no use for it.
                if (
                    type(value) is int
                    and value == 0
                    and 1 in (usual := layer.choices(puzzle, at))
                    and 0 not in usual
                ):
                    spot = layer.place.spot(at)
                    yield spot, f"the 0 at {spot_name(spot)} is no usual clue of {name}, and could be a rule"
        for spot, ends in self.ranges.items():
            choices = [layer.choices(puzzle) for layer in self.genre.answer if layer.look is digit]
            if not any(each and (each[0], each[-1]) == ends for each in choices):
                yield spot, f"the range at {spot_name(spot)} is not that of the numbers in this {name}"

    def _partly_filled_rooms(self, puzzle: Puzzle) -> Iterator[tuple[Spot, str]]:
        for layer in [layer for layer in self.genre.clues if layer.place is Place.ROOM]:
            filled = {cell for cell, value in puzzle[layer.name].items() if layer.look(value).fill}
            for cell, room in layer.place.areas(puzzle).items() if filled else ():
                if cell == room[0] and 0 < len(filled.intersection(room)) < len(room):
                    spot = layer.place.spot(cell)
                    yield spot, f"only a part of the room of {spot_name(spot)} is coloured"


def _needed(signs: Signs) -> Signs:
    """Less those that show nothing, or that a side of a cell has no number."""
    return frozenset(
        sign
        for sign in signs
        if sign not in (BLANK, BOXED) and not (sign.kind == "small" and sign.detail in _OPEN_SIDES)
    )


def _unbracketed(sign: Sign) -> Sign:
    inner = re.fullmatch(r"[(\[{](.*\S.*)[)\]}]", " ".join(sign.detail)[:99]) if sign.kind == "text" else None
    return Sign("text", tuple(inner[1].split())) if inner else sign
