"""Each layer as a tool for the page: where it can be used, and its keys."""

from __future__ import annotations

from typing import Any

from cspuz.drawing.diagram import Diagram
from cspuz.drawing.figures.catalog import mark_of
from cspuz.drawing.figures.labels import BLANK
from cspuz.drawing.picture.board import BoardPicture
from cspuz.drawing.picture.sheet import Panel, Sheet
from cspuz.drawing.picture.svg import svg
from cspuz.drawing.shapes import Pen
from cspuz.genre.glyph import Glyph
from cspuz.genre.layers import ClueLayer
from cspuz.genre.places import Place, Seat, Spot
from cspuz.web.editor.drafts import Draft
from cspuz.web.editor.palette import Palette, is_number
from cspuz.workbench.entries import entry
from urlcodecs.geometry import Board, Direction, Grid
from urlcodecs.puzzle import UNKNOWN

_MOST_KEYS = 26
_ASIDE = 0.3
_SWATCH_BOARD = Grid(3, 3)
_SWATCH_SITES = {
    Place.EDGE: ((1, 0), (1, 1)),
    Place.SIDE: ((1, 0), (1, 1)),
    Place.VERTEX: (1, 1),
    Place.POINT: (3, 3),
}


def tools_of(draft: Draft) -> dict[str, list[dict[str, Any]]]:
    genre = draft.genre
    return {
        "clue": [_tool(Palette(draft, layer)) for layer in genre.clues],
        "mark": [_tool(Palette(draft, layer)) for layer in genre.answer],
    }


def _tool(palette: Palette) -> dict[str, Any]:
    layer, puzzle = palette.layer, palette.draft.puzzle
    tool = {
        "layer": layer.name,
        "name_ja": layer.words_ja[None],
        "keys": _keys(palette),
        "kind": palette.kind,
    }
    if layer.place.seat is Seat.LIST:
        items = [_key(palette, value) for _, value in sorted(puzzle[layer.name].items())]
        grows = isinstance(layer, ClueLayer) and not layer.where
        several = {"several": True} if not grows and palette.slots else {}
        return tool | {"kind": "items" if grows else "count", "targets": [], "items": items, **several}
    glyph = layer.look(palette.values[0]) if palette.values else None
    line = glyph and mark_of(glyph, layer.place, None, given=True).figure.line
    board, place = puzzle.board, layer.place
    targets = [{"at": site, "point": _point(board, place, site)} for site in palette.sites]
    if line:
        for target, site in zip(targets, palette.sites):
            ends = board.border(site) if line.along else [_at(board, end) for end in place.ends(site)]
            target["ends"] = [[round(x, 3), round(y, 3)] for x, y in ends]
        tool["kind"] = "span" if place.seat is Seat.SPAN else "line"
    return tool | {"targets": targets, "icon": glyph and _swatch(palette, glyph)}


def _at(board: Board, spot: Spot) -> tuple[float, float]:
    return board.centre((spot[0] - 1) / 2, (spot[1] - 1) / 2)


def _point(board: Board, place: Place, site: Any) -> list[float]:
    """Positions that share a spot and differ in a direction each lie that way from it."""
    x, y = _at(board, place.spot(site))
    if isinstance(site, tuple) and isinstance(way := site[-1], Direction):
        x, y = x + _ASIDE * way.dx, y + _ASIDE * way.dy
    return [round(x, 3), round(y, 3)]


def _keys(palette: Palette) -> list[dict[str, Any]]:
    """Each has the fields of its `edit`, and a `label` and perhaps a picture."""
    layer, kind = palette.layer, palette.kind
    if not palette.sites:
        return []
    if kind == "symbol" or layer.place.seat is Seat.LIST:
        # The rest can be typed, unless a keyboard may lack their letters.
        foreign = [value for value in palette.values[_MOST_KEYS:] if not palette.label(value).isascii()]
        keys = [_key(palette, value) for value in (*palette.values[:_MOST_KEYS], *foreign)]
    else:
        keys = [{"edit": {"text": key}, "label": key} for key in _typed_keys(palette)]
        odd = [value for value in palette.values if not is_number(value)]
        if kind == "compound":
            keys += _part_keys(palette)
            odd = [value for value in odd if not (isinstance(value, tuple) and any(map(is_number, value)))]
        keys += [
            _key(palette, value) for value in odd[:_MOST_KEYS] if kind != "list" and not _is_typed(value)
        ]
    if palette.can_be_blank and not isinstance(layer, ClueLayer):
        keys.append(_key(palette, layer.blank, Glyph(shape=BLANK)))
    return keys


def _is_typed(value: Any) -> bool:
    return isinstance(value, str) and value[:1].isdigit()


def _typed_keys(palette: Palette) -> str:
    site, values = palette.sites[0], palette.values
    if palette.kind == "number":
        has_tens = any(type(value) is int and value > 9 for value in values)
        digits = [
            digit
            for digit in "1234567890"
            if has_tens or int(digit) in values or palette.accepts(site, int(digit))
        ]
        return "".join(dict.fromkeys([*digits, *UNKNOWN * palette.accepts(site, UNKNOWN), *palette.signs]))
    return "1234567890" + palette.signs + "," * (palette.kind == "list" or len(palette.slots) > 1)


def _part_keys(palette: Palette) -> list[dict[str, Any]]:
    words = palette.layer.words_ja
    return [
        {"edit": {"part": index, "value": value}, "label": str(value), "label_ja": words.get(value, value)}
        for index, part in enumerate(palette.parts)
        for value in (Direction if any(isinstance(each, Direction) for each in part) else part)
        if isinstance(value, str) and not (value == UNKNOWN and index in palette.slots)
    ]


def _key(palette: Palette, value: Any, glyph: Glyph | None = None) -> dict[str, Any]:
    said = entry(palette.draft.puzzle, palette.layer, None, value)
    key = {"edit": {"value": value}, "label": said.what, "label_ja": said.what_ja}
    if palette.layer.place.seat is Seat.LIST:
        return key
    return key | {"svg": _swatch(palette, glyph or palette.layer.look(value))}


def _swatch(palette: Palette, glyph: Glyph) -> str:
    place = palette.layer.place
    if place in (Place.CELL, Place.ROOM, Place.OUTSIDE):
        place = Place.CELL
    elif place not in _SWATCH_SITES:
        # A figure for a place of the genre's own may not know how to stand on a stock one.
        is_line = place.seat is Seat.SPAN and glyph.shape != BLANK
        glyph = Glyph(shape="link") if is_line else Glyph(text=glyph.text or ("×",))
        place = Place.EDGE if is_line else Place.CELL
    return _drawn(glyph, place, isinstance(palette.layer, ClueLayer))


def _drawn(glyph: Glyph, place: Place, given: bool) -> str:
    """One value on a scrap of board."""
    site, diagram, pen = _SWATCH_SITES.get(place, (1, 1)), Diagram(_SWATCH_BOARD, None), Pen([])
    diagram.add(mark_of(glyph, place, site, given))
    BoardPicture(diagram, pen).draw()
    x, y = diagram.point(place.spot(site))
    return svg(Sheet([Panel(pen.shapes, (0.6 - x, 0.6 - y))], 1.2, 1.2, ""))
