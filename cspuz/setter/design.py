"""Where clues may stand: a symmetry, a layout that the setter drew, or just where a draft has them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from itertools import product
from typing import Any, Literal

from cspuz.errors import InputError
from cspuz.genre.definition import Genre
from cspuz.genre.layers import ClueLayer
from cspuz.genre.places import Place
from cspuz.genre.turns import Turn
from cspuz.workbench.changes import Change, rewrite, together
from urlcodecs.errors import quoted
from urlcodecs.geometry import Board
from urlcodecs.puzzle import Puzzle

Symmetry = Literal["half", "quarter", "mirror", "diagonal"]
Site = tuple[ClueLayer, Any]
"""A layer, and a position that holds a clue of it or could."""

SYMMETRIES: dict[str, tuple[Turn, ...]] = {
    "half": (Turn(True, True, False),),
    "quarter": (Turn(True, False, True),),
    "mirror": (Turn(False, True, False), Turn(True, False, False)),
    "diagonal": (Turn(False, False, True), Turn(True, True, True)),
}
"""Of two axes the first is meant, unless a draft or a layout has only the second."""

_STILL, *_TURNS = (Turn(*bits) for bits in product((False, True), repeat=3))


class Design:
    def __init__(
        self,
        genre: Genre,
        board: Board,
        turns: Iterable[Turn] = (),
        layout: frozenset[Any] | None = None,
        kept: Puzzle | None = None,
    ) -> None:
        """`layout` holds the positions of `layout_place` that have a clue; `kept` has all clues in place."""
        self.genre, self.board, self.layout, self.kept = genre, board, layout, kept
        self.turns = _generated(turns)
        """The identity first."""
        self._moves = [turn.on(board) for turn in self.turns]
        self._layers = placed_layers(genre)

    @property
    def is_symmetric(self) -> bool:
        return len(self.turns) > 1

    @property
    def is_free(self) -> bool:
        return not self.is_symmetric and self.layout is None and self.kept is None

    def images(self, place: Place, position: Any) -> list[Any]:
        """One for each of `turns`."""
        return [position, *(place.normal(place.moved(position, move)) for move in self._moves[1:])]

    def orbit(self, puzzle: Puzzle, layer: ClueLayer, position: Any) -> list[Any]:
        """The positions that gain and lose a clue together with this one, which comes first."""
        if not self.is_symmetric or layer not in self._layers:
            return [position]
        images = self.images(layer.place, position)
        if areas := layer.place.areas(puzzle):
            held = {areas[at][0]: at for at in (*puzzle[layer.name], position) if at in areas}
            images = [held.get(areas[at][0], areas[at][0]) for at in images if at in areas]
        elif layer.where:
            allowed = {position, *layer.positions(puzzle)}
            images = [at for at in images if at in allowed]
        return list(dict.fromkeys(images))

    def fixes(self, layer: ClueLayer) -> bool:
        """Whether no clue of this layer may come, go or move."""
        if self.kept is not None:
            return True
        return self.layout is not None and layer in self._layers and layer.place is layout_place(self.genre)

    def holds(self, puzzle: Puzzle) -> bool:
        if self.is_free:
            return True
        if self.kept is not None and _positions(self.genre, puzzle) != _positions(self.genre, self.kept):
            return False
        taken = self._taken(puzzle)
        if self.layout is not None and taken.get(layout_place(self.genre), set()) != self.layout:
            return False
        return not self.gaps(puzzle)

    def keeping(self, puzzle: Puzzle, omission: Change) -> Change | None:
        """The omission, if need be together with those of its clue's images. None if that is not enough."""
        if self.is_free or self.holds(omission.applied(puzzle)):
            return omission
        clue = omission.removed[0]
        layer = next(layer for layer in self.genre.clues if layer.name == clue.layer)
        orbit = sorted(at for at in self.orbit(puzzle, layer, clue.position) if at in puzzle[layer.name])
        whole = together([rewrite(puzzle, layer, at, None) for at in orbit])
        return whole if len(omission.removed) == 1 and self.holds(whole.applied(puzzle)) else None

    def gaps(self, puzzle: Puzzle) -> list[Site]:
        """The blank sites that the symmetry asks a clue for."""
        taken, found = self._taken(puzzle), {}
        for layer in self._layers if self.is_symmetric else ():
            for position in sorted(puzzle[layer.name]):
                if position in taken[layer.place]:
                    for at in self.orbit(puzzle, layer, position):
                        if at not in taken[layer.place] and _counts(self.board, layer, at):
                            found[layer.place, at] = layer, at
        return list(found.values())

    def symmetrised(self, puzzle: Puzzle) -> Puzzle:
        """The clues of one part of the board, repeated in the others."""
        clues = dict(puzzle.clues)
        for layer in self._layers:
            if not layer.where and layer.place is not Place.ROOM:
                clues[layer.name] = {
                    at: layer.turned(turn, value)
                    for position, value in puzzle[layer.name].items()
                    for images in [self.images(layer.place, position)]
                    if position == min(images)
                    for at, turn in zip(images, self.turns)
                }
        return replace(puzzle, clues=clues)

    def _taken(self, puzzle: Puzzle) -> dict[Place | None, set[Any]]:
        taken: dict[Place | None, set[Any]] = {}
        for layer in self._layers:
            positions = (at for at in puzzle[layer.name] if _counts(self.board, layer, at))
            taken.setdefault(layer.place, set()).update(positions)
        return taken


def placed_layers(genre: Genre) -> list[ClueLayer]:
    """Those that a design is about. A tint is only the ground for other clues, if cells can have any."""
    layers = [layer for layer in genre.clues if layer.place is not Place.ITEM]
    clues = [layer for layer in layers if layer.name != "tint"]
    return clues if any(layer.place is Place.CELL for layer in clues) else layers


def layout_place(genre: Genre) -> Place | None:
    """What the characters of a layout stand for."""
    places = [layer.place for layer in placed_layers(genre)]
    return next((place for place in (Place.CELL, Place.VERTEX) if place in places), None)


def axes(symmetry: str, board: Board) -> list[Turn]:
    """The turns that go by this name and bring the board onto itself."""
    if symmetry not in SYMMETRIES:
        raise InputError(f"a symmetry is one of {', '.join(SYMMETRIES)}, not {quoted(str(symmetry))}")
    if turns := [turn for turn in SYMMETRIES[symmetry] if board.turned(*turn) == board]:
        return turns
    cause = (
        "it is not square" if board.height != board.width and symmetry[0] in "qd" else "its shape has none"
    )
    raise InputError(f"this board cannot have the symmetry {symmetry}, as {cause}: choose another")


def own_turns(genre: Genre, puzzle: Puzzle) -> list[Turn]:
    """Those under which the puzzle's clues stand alike."""
    board = puzzle.board
    turns = [turn for turn in _TURNS if board.turned(*turn) == board]
    return [turn for turn in turns if Design(genre, board, [turn]).holds(puzzle)]


def _counts(board: Board, layer: ClueLayer, position: Any) -> bool:
    """A cell's clue that is kept in the margin has no place in the pattern."""
    return layer.place is not Place.CELL or position in board


def _positions(genre: Genre, puzzle: Puzzle) -> dict[str, set[Any]]:
    return {
        layer.name: {areas[at][0] if at in areas else at for at in puzzle[layer.name]}
        for layer in genre.clues
        for areas in [layer.place.areas(puzzle)]
    }


def _generated(turns: Iterable[Turn]) -> list[Turn]:
    """All that these turns make, one after another."""
    given, by_effect = list(turns), {turn.vector(1, 2): turn for turn in (_STILL, *_TURNS)}
    group = [_STILL]
    for made in group:
        for turn in given:
            if (both := by_effect[turn.vector(*made.vector(1, 2))]) not in group:
                group.append(both)
    return group
