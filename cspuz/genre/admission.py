"""Whether a genre can have a puzzle at all. One that it cannot have gets a refusal, never a verdict.

A legal clue that no answer meets, such as an island larger than the board, is the solver's business.
"""

from __future__ import annotations

import reprlib
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from numbers import Integral
from typing import Any

from cspuz.errors import InputError
from cspuz.genre.definition import Genre
from cspuz.genre.domains import Domain, one_of
from cspuz.genre.layers import ClueLayer
from cspuz.genre.places import Place
from urlcodecs.geometry import Board, Grid, HexBoard
from urlcodecs.puzzle import MAX_CELLS, Layer, Puzzle
from urlcodecs.room_clues import gather_room_clues
from urlcodecs.sizes import Size, require_small_enough


def admitted(genre: Genre, puzzle: Puzzle, *, decoded: bool = False) -> Puzzle:
    """The puzzle with its clues in the form that models expect; `InputError` if the genre cannot have it.

    A puzzle just `decoded` from text is spared the tests that every reader passes by its nature.
    """
    if puzzle.facts.get(admitted) is genre:
        return puzzle
    if puzzle.genre not in genre.format.aliases:
        raise InputError(f"this is a {puzzle.genre} puzzle, not a {genre.id} one: use its own genre")
    _require_known_names(genre, puzzle)
    puzzle = genre.bound(puzzle)
    filled = [layer for layer in genre.clues if layer.name in puzzle.clues]
    if not decoded:
        _require_board(genre, puzzle.board)
        placed = {layer.name: _normalised(genre, layer, puzzle[layer.name]) for layer in filled}
        if placed != puzzle.clues or puzzle.genre != genre.id or not isinstance(puzzle.flags, frozenset):
            puzzle = replace(puzzle, genre=genre.id, clues=placed, flags=frozenset(puzzle.flags))
    # A `where` may read other layers, so those come first.
    for layer in sorted(filled, key=lambda layer: bool(layer.where)):
        _require_no_overlap(genre, puzzle, layer, filled)
        if layer.where or not decoded:
            _require_positions(genre, puzzle, layer)
    for layer in filled:
        if usual := _respelled(genre, puzzle, layer, decoded):
            puzzle = replace(puzzle, clues={**puzzle.clues, layer.name: usual})
    if not decoded:
        _require_what_formats_do(genre, puzzle, filled)
    for rule in genre.all_rules:
        if rule.admit and rule.holds_under(puzzle.flags):
            rule.admit(puzzle)
    puzzle.facts[admitted] = genre
    return puzzle


def is_admissible(genre: Genre, puzzle: Puzzle) -> bool:
    try:
        admitted(genre, puzzle)
    except InputError:
        return False
    return True


def _require_board(genre: Genre, board: Board) -> None:
    url, kudamono = genre.format.url, genre.format.kudamono
    if kudamono:
        kind: type[Board] = HexBoard if kudamono.hexagonal else Grid
    else:
        kind = Grid if url and type(url.size) is Size else Board
    if not isinstance(board, kind):
        raise InputError(f"{genre.id} cannot have the board {_shown(board)}: give a {kind.__name__}")
    if isinstance(board, Grid | HexBoard):
        if not all(isinstance(side, Integral) and side is not True and int(side) > 0 for side in board.size):
            raise InputError(f"{genre.id} cannot have the board {board}: give whole numbers from 1 up")
        if isinstance(board, Grid):
            require_small_enough(board.height, board.width)
        elif board.height * board.width > 2 * MAX_CELLS or len(board.cells) > MAX_CELLS:
            raise InputError(f"the board {board} is too large: the limit is {MAX_CELLS:,} cells")
    if url and kind is Board:
        url.size.header(board, url.size.url_fields, f"{genre.id} puzzle")


def _require_known_names(genre: Genre, puzzle: Puzzle) -> None:
    names = [layer.name for layer in genre.clues]
    for name in puzzle.clues:
        if name not in names:
            raise InputError(f"{genre.id} has no clue layer {name!r}, only {', '.join(names)}")
    if puzzle.flags:
        known = [*genre.flags, *(genre.format.url.display_flags if genre.format.url else "")]
        for flag in sorted(puzzle.flags, key=str):
            if flag not in known:
                advice = f", only {', '.join(known)}" if known else ": leave it out"
                raise InputError(f"{genre.id} has no flag {flag!r}{advice}")


def _normalised(genre: Genre, layer: ClueLayer, clues: Layer) -> Layer:
    """The clues by the usual spelling of their positions."""
    # `(0.0, True)` would pass for `(0, 1)` in a set, and then fail as an index.
    if not _are_exact(clues):
        position = next(position for position in clues if not _are_exact([position]))
        raise InputError(
            f"{genre.id} cannot have the {layer.name} at {_shown(position)}: give a position in whole numbers"
        )
    if layer.place in (Place.EDGE, Place.SIDE):
        return clues  # A puzzle sorts its edges itself.
    try:
        return layer.place.normalised(clues)
    except InputError:
        raise
    except (TypeError, ValueError):
        return clues  # With a position of another kind, which `_require_positions` names.


def _are_exact(items: Collection[Any]) -> bool:
    """Whether these are integers or names, or tuples of them to any depth."""
    kinds = set(map(type, items))
    if kinds <= {int}:
        return True
    if kinds == {tuple}:
        return _are_exact(list(chain.from_iterable(items)))
    return all(
        _are_exact(item)
        if isinstance(item, tuple)
        else isinstance(item, Integral | str) and not isinstance(item, bool)
        for item in items
    )


def _require_no_overlap(genre: Genre, puzzle: Puzzle, layer: ClueLayer, filled: Iterable[ClueLayer]) -> None:
    clues = puzzle[layer.name]
    for other in filled:
        shared = other is not layer and other.alone and _site(other) is _site(layer)
        if shared and not clues.keys().isdisjoint(puzzle[other.name].keys()):
            position = next(position for position in clues if position in puzzle[other.name])
            at = _name(puzzle, layer, position)
            raise InputError(
                f"{genre.id} cannot have both the {layer.name} and the {other.name} at {at}: remove one"
            )


def _require_positions(genre: Genre, puzzle: Puzzle, layer: ClueLayer) -> None:
    clues = puzzle[layer.name]
    if layer.where:
        allowed = layer.where(puzzle)
    elif layer.place is Place.ITEM:
        allowed = [position for position in clues if isinstance(position, int) and position >= 0]
    else:
        allowed = _site(layer).positions(puzzle)
    strays = set(clues)
    strays.difference_update(allowed)
    if strays:
        position = next(position for position in clues if position in strays)
        example = f"move it to a position of this layer, such as {allowed[0]}, or " if allowed else ""
        raise InputError(
            f"{genre.id} cannot have the {layer.name} at {_name(puzzle, layer, position)}: {example}remove it"
        )


def _require_what_formats_do(genre: Genre, puzzle: Puzzle, filled: Iterable[ClueLayer]) -> None:
    for layer in filled:
        # A Kudamono URL keeps a room's clues on their cells, and so holds several.
        if layer.place is Place.ROOM and len(puzzle[layer.name]) > 1 and not genre.format.kudamono:
            gather_room_clues(puzzle, layer.name)
    if genre.format.validate:
        genre.format.validate(puzzle)


def _site(layer: ClueLayer) -> Place:
    """A room's clue may stand on any of its cells."""
    return Place.CELL if layer.place is Place.ROOM else layer.place


def _respelled(genre: Genre, puzzle: Puzzle, layer: ClueLayer, decoded: bool) -> dict[Any, Any]:
    """The clues in their usual form, as `Direction.UP` for "up"; nothing if all are known to have it."""
    clues, legal = puzzle[layer.name], layer.legal or layer._fixed_values
    domain = legal(puzzle) if callable(legal) else legal
    if domain:
        values = clues.values()
        # From Python by identity, since equality would take `True` for `1`.
        distinct = set(values) if decoded else dict(zip(map(id, values), values)).values()
        with suppress(ValueError):
            if all(_is_same(domain.read(value), value) for value in distinct):
                return {}
    return {
        at: _read(genre, puzzle, layer, domain or one_of(*layer.choices(puzzle, at)), at, value)
        for at, value in clues.items()
    }


def legal_clue(genre: Genre, puzzle: Puzzle, layer: ClueLayer, position: Any, value: Any) -> Any:
    """One clue in its usual form; `InputError` if the genre cannot have that value there."""
    legal = layer.legal or layer._fixed_values
    domain = legal(puzzle) if callable(legal) else legal
    return _read(genre, puzzle, layer, domain or one_of(*layer.choices(puzzle, position)), position, value)


def _read(genre: Genre, puzzle: Puzzle, layer: ClueLayer, domain: Domain, position: Any, value: Any) -> Any:
    try:
        return domain.read(value)
    except ValueError:
        advice = f"write {domain.text}"
        if value is None or (isinstance(value, int | tuple) and value in (0, (0,))):
            advice = f"a blank is probably meant, so leave it out, or {advice}"
        at = _name(puzzle, layer, position)
        raise InputError(
            f"{genre.id} cannot have the {layer.name} {_shown(value)} at {at}: {advice}"
        ) from None


def _is_same(form: Any, value: Any) -> bool:
    if type(form) is not type(value):
        return False
    return all(map(_is_same, form, value)) if type(form) is tuple else True


def _name(puzzle: Puzzle, layer: ClueLayer, position: Any) -> str:
    """In words if the board has such a position, and else as it was given."""
    if position in (*_site(layer).positions(puzzle), *layer.positions(puzzle)):
        return layer.place.name(puzzle.board, position)
    return _shown(position)


def _shown(value: Any) -> str:
    if isinstance(value, tuple) and len(value) < 9:
        return f"({', '.join(map(_shown, value))}{',' * (len(value) == 1)})"
    return " ".join(reprlib.repr(str(value) if isinstance(value, str) else value).split())
