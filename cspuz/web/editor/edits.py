"""One action of the user's, applied to a draft.

An edit names a `clue` or a `mark` layer, the positions `at` which it acts, and one of: a `value` (null
erases), perhaps for one `part` of a compound; typed `text`; or a `step` through the values. The first
position decides, and the others follow it. One of the whole board is a `size`, `shift`, `flag` or `clear`.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from itertools import starmap
from typing import Any

from cspuz.errors import InputError
from cspuz.genre.layers import AnswerLayer, ClueLayer
from cspuz.genre.places import Seat, Spot
from cspuz.web.editor.drafts import Draft, as_tuples, resized, written
from cspuz.web.editor.palette import Palette
from urlcodecs.geometry import Board, Grid
from urlcodecs.puzzle import Marks

Edit = Mapping[str, Any]


def edited(draft: Draft, edit: Edit) -> Draft:
    """Raises `InputError` for an edit that cannot be made. One of the clues takes the marks away."""
    match edit:
        case {"mark": str(name), "at": list(positions)}:
            return _marked(_palette(draft, draft.genre.answer, name), as_tuples(positions), edit)
        case {"clue": str(name), "at": list(positions)}:
            changed = _clued(_palette(draft, draft.genre.clues, name), as_tuples(positions), edit)
        case {"size": [height, width]}:
            changed = _resized(draft, resized(draft.puzzle.board, height, width))
        case {"shift": [int(down), int(right)]}:
            changed = _shifted(draft, (down, right))
        case {"flag": str(flag)} if flag in draft.genre.flags:
            changed = replace(draft, puzzle=replace(draft.puzzle, flags=draft.puzzle.flags ^ {flag}))
        case {"clear": True}:
            changed = _moved(draft, draft.puzzle.board, lambda axis, at: None)
        case _:
            raise _unknown()
    return draft if changed.puzzle == draft.puzzle else replace(_without_strays(changed), marks={})


def _unknown() -> InputError:
    return InputError("this edit does not fit the puzzle")


def _palette(draft: Draft, layers: Any, name: str) -> Palette:
    for layer in layers:
        if layer.name == name:
            return Palette(draft, layer)
    raise _unknown()


def _sites(palette: Palette, positions: tuple[Any, ...]) -> list[Any]:
    own = {site: site for site in palette.sites}
    return [own[position] for position in positions if position in own]


def _new_value(palette: Palette, site: Any, old: Any, edit: Edit) -> Any:
    blank = [palette.layer.blank] if isinstance(palette.layer, AnswerLayer) and palette.can_be_blank else []
    match edit:
        case {"step": "blank"}:
            return blank[0] if blank and old != blank[0] else None
        case {"step": "next" | "previous" | "draw" as step}:
            cycle = [None, *palette.choices(site), *(blank if step != "draw" else [])]
            index = cycle.index(old) if old in cycle else 0
            return cycle[(index + (-1 if step == "previous" else 1)) % len(cycle)]
        case {"text": str(text)} if 0 < len(text) <= 200:
            value = palette.typed(site, old, text)
        case {"part": int(index), "value": part} if palette.kind == "compound":
            value = palette.with_parts(site, old, {index: as_tuples(part)})
        case {"value": value}:
            value = as_tuples(value)
        case _:
            raise _unknown()
    return None if value is None else palette.accepted(site, value)


def _marked(palette: Palette, positions: tuple[Any, ...], edit: Edit) -> Draft:
    draft, name = palette.draft, palette.layer.name
    if not (sites := _sites(palette, positions)):
        return draft
    marks = dict(draft.marks.get(name, {}))
    marks |= dict.fromkeys(sites, _new_value(palette, sites[0], marks.get(sites[0]), edit))
    return replace(draft, marks={**draft.marks, name: _filled(marks)})


def _clued(palette: Palette, positions: tuple[Any, ...], edit: Edit) -> Draft:
    draft, layer = palette.draft, palette.layer
    assert isinstance(layer, ClueLayer)
    if not (sites := _sites(palette, positions)):
        return draft
    clues = dict(draft.puzzle[layer.name])
    old = next((clues[at] for at in palette.areas.get(sites[0], sites[:1]) if at in clues), None)
    value = _new_value(palette, sites[0], old, edit)
    for site in sites:
        clues |= dict.fromkeys(palette.areas.get(site, ()))
        clues[site] = value if value is None else palette.accepted(site, value)
    clues = _filled(clues)
    if layer.place.seat is Seat.LIST:
        clues = dict(enumerate(clues[index] for index in sorted(clues)))
    changed = draft.with_clues({layer.name: clues})
    return changed if value is None else _making_room(changed, layer, set(sites))


def _making_room(draft: Draft, layer: ClueLayer, sites: set[Any]) -> Draft:
    """A new clue replaces those of other layers at its position, unless the genre can have both."""
    if layer.place.seat is Seat.LIST:
        return draft
    puzzle = draft.puzzle
    rivals = [
        other
        for other in draft.genre.clues
        if other is not layer and other.place is layer.place and not sites.isdisjoint(puzzle[other.name])
    ]

    def without(layers: list[ClueLayer]) -> Draft:
        return draft.with_clues(
            {
                other.name: {at: value for at, value in puzzle[other.name].items() if at not in sites}
                for other in layers
            }
        )

    if not rivals:
        return draft
    sharing, alone = without([other for other in rivals if other.alone or layer.alone]), without(rivals)
    return alone if _is_faulty(sharing) and not _is_faulty(alone) else sharing


def _is_faulty(draft: Draft) -> bool:
    return written(_without_strays(draft))[2] is not None


def _without_strays(draft: Draft) -> Draft:
    """A clue goes with what it stood on."""
    for layer in draft.genre.clues:
        if (clues := draft.puzzle[layer.name]) and layer.place.seat is not Seat.LIST:
            sites = set(Palette(draft, layer).sites)
            if not sites.issuperset(clues):
                draft = draft.with_clues({layer.name: {at: clues[at] for at in clues if at in sites}})
    return draft


def _resized(draft: Draft, board: Board) -> Draft:
    """Rows and columns come and go at the bottom and the right, and what stands beyond them follows."""
    if not isinstance(draft.puzzle.board, Grid):
        return replace(draft, puzzle=replace(draft.puzzle, board=board))

    def offset(axis: int, at: int) -> int | None:
        before, after = 2 * draft.puzzle.board.size[axis], 2 * board.size[axis]
        return after - before if at > before else 0 if at <= after else None

    return _moved(draft, board, offset)


def _shifted(draft: Draft, cells: tuple[int, int]) -> Draft:
    """What stands outside the board only moves along its side."""
    if not isinstance(board := draft.puzzle.board, Grid):
        raise _unknown()

    def offset(axis: int, at: int) -> int | None:
        inside = range(2 * board.size[axis] + 1)
        return 0 if at not in inside else 2 * cells[axis] if at + 2 * cells[axis] in inside else None

    return _moved(draft, board, offset)


def _moved(draft: Draft, board: Board, offset: Callable[[int, int], int | None]) -> Draft:
    """`offset` says how far a spot's coordinate on an axis moves; None if its clue goes. Lists stay."""
    clues = dict(draft.puzzle.clues)
    for layer in draft.genre.clues:
        if layer.place.seat is not Seat.LIST:
            clues[layer.name] = moved = {}
            for at, value in draft.puzzle[layer.name].items():
                down, right = starmap(offset, enumerate(layer.place.spot(at)))
                if down is not None and right is not None:
                    moved[layer.place.moved(at, partial(_plus, down, right))] = value
    return replace(draft, puzzle=replace(draft.puzzle, board=board, clues=clues))


def _plus(down: int, right: int, spot: Spot) -> Spot:
    return spot[0] + down, spot[1] + right


def _filled(values: Marks) -> dict[Any, Any]:
    return {position: value for position, value in values.items() if value is not None}
