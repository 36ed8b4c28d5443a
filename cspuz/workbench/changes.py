"""The changes that a setter can make to a puzzle's clues."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cspuz.genre.definition import Genre
from cspuz.genre.facts import rooms
from cspuz.genre.layers import ClueLayer
from cspuz.genre.places import Place
from cspuz.workbench.entries import Entry, clues_of, entry
from urlcodecs.geometry import Cell, edge_between
from urlcodecs.puzzle import Puzzle


class Change(NamedTuple):
    """Clues to take out and clues to write, which a setter would see as one action."""

    removed: tuple[Entry, ...] = ()
    added: tuple[Entry, ...] = ()
    wording: str | None = None

    def applied(self, puzzle: Puzzle) -> Puzzle:
        clues = {name: dict(layer) for name, layer in puzzle.clues.items()}
        for clue in self.removed:
            clues.get(clue.layer, {}).pop(clue.position, None)
        for clue in self.added:
            clues.setdefault(clue.layer, {})[clue.position] = clue.value
        return replace(puzzle, clues=clues)

    def __str__(self) -> str:
        if self.wording:
            return self.wording
        if not self.removed:
            return f"add {self.added[0]}"
        if not self.added:
            return f"remove {self.removed[0]}"
        old, new = self.removed[0], self.added[0]
        if old.position != new.position:
            return f"move {old} to {new.at}"
        return f"change {old} to {new.what.removeprefix(new.layer).strip()}"


def together(changes: Sequence[Change]) -> Change:
    """Changes at different positions as one."""
    removed = tuple(clue for change in changes for clue in change.removed)
    added = tuple(clue for change in changes for clue in change.added)
    return Change(removed, added, "; ".join(map(str, changes)))


def rewrite(puzzle: Puzzle, layer: ClueLayer, position: Any, value: Any) -> Change:
    """Add, replace or, with None, remove one clue."""
    old = puzzle[layer.name].get(position)
    return Change(
        () if old is None else (entry(puzzle, layer, position, old),),
        () if value is None else (entry(puzzle, layer, position, value),),
    )


def sites(puzzle: Puzzle, layer: ClueLayer) -> list[Any]:
    """The positions that hold a clue of this layer, then those that could."""
    areas = layer.place.areas(puzzle)
    taken = {site for position in puzzle[layer.name] for site in areas.get(position, [position])}
    return [*sorted(puzzle[layer.name]), *[site for site in layer.positions(puzzle) if site not in taken]]


def weakest(genre: Genre, clue: Entry) -> Any:
    """What the clue can be loosened to: None if it can go, and its own value if nothing is weaker."""
    loosen = next(layer.loosen for layer in genre.clues if layer.name == clue.layer)
    return loosen(clue.value) if loosen else clue.value


def loosenable(genre: Genre, puzzle: Puzzle) -> list[Entry]:
    return [clue for clue in clues_of(genre, puzzle) if weakest(genre, clue) != clue.value]


def loosening(genre: Genre, clues: Collection[Entry]) -> Change:
    """Makes these clues as weak as they can be. Every answer stays an answer."""
    weak = [replace(clue, value=weakest(genre, clue)) for clue in clues]
    return Change(tuple(clues), tuple(clue for clue in weak if clue.value is not None))


def layout_of(genre: Genre, puzzle: Puzzle) -> tuple[str, ...]:
    """The layers of which something is left when every clue is loosened."""
    return tuple(
        dict.fromkeys(clue.layer for clue in clues_of(genre, puzzle) if weakest(genre, clue) is not None)
    )


def room_walls(genre: Genre) -> ClueLayer | None:
    """The layer that parts the board into rooms, if the genre has one."""
    return next(
        (
            layer
            for layer in genre.clues
            if (layer.name, layer.place, layer.loosen) == ("wall", Place.EDGE, None)
        ),
        None,
    )


def moves(genre: Genre, puzzle: Puzzle, cells: Iterable[Cell]) -> Iterator[Change]:
    """Each of these cells going to a next room, and each clue on them that must stay going to a next cell."""
    board, walls = puzzle.board, room_walls(genre)
    room_of = {cell: room for room in rooms(puzzle) for cell in room} if walls else {}
    for cell in cells:
        if walls and cell in room_of:
            others = {room_of[other][0]: other for other in board.neighbors[cell] if other in room_of}
            for other in others.values():
                if room_of[other] is not room_of[cell]:
                    yield from _room_move(genre, puzzle, walls, cell, room_of[cell], room_of[other], other)
        for layer in genre.clues:
            value = puzzle[layer.name].get(cell) if layer.place is Place.CELL else None
            if value is not None and (not layer.loosen or layer.loosen(value) is not None):
                for other in board.neighbors[cell]:
                    if other not in puzzle[layer.name]:
                        yield Change(
                            (entry(puzzle, layer, cell, value),), (entry(puzzle, layer, other, value),)
                        )


def _room_move(
    genre: Genre, puzzle: Puzzle, walls: ClueLayer, cell: Cell, old: list[Cell], new: list[Cell], via: Cell
) -> Iterator[Change]:
    """Nothing if the old room would fall apart."""
    board = puzzle.board
    rest = [other for other in old if other != cell]
    if len(board.rooms(puzzle["wall"], set(board.cells).difference(rest))) > 1:
        return
    edits = [
        rewrite(puzzle, walls, edge, wall)
        for other in board.neighbors[cell]
        for edge, wall in [(edge_between(cell, other), None if other in new else True)]
        if other not in puzzle["hole"] and puzzle["wall"].get(edge) != wall
    ]
    for layer in genre.clues:
        if layer.place is Place.ROOM and cell in puzzle[layer.name]:
            if not rest:
                return
            number = puzzle[layer.name][cell]
            edits += [rewrite(puzzle, layer, cell, None), rewrite(puzzle, layer, rest[0], number)]
    wording = f"move {Place.CELL.name(board, cell)} to {Place.ROOM.name(board, via)}"
    yield together(edits)._replace(wording=wording)


def mergers(genre: Genre, puzzle: Puzzle) -> Iterator[Change]:
    """For each two rooms that touch, the removal of the whole border between them."""
    if not (walls := room_walls(genre)):
        return
    first = {cell: room[0] for room in rooms(puzzle) for cell in room}
    borders: dict[tuple[Cell, Cell], list[Entry]] = {}
    for a, b in sorted(puzzle["wall"]):
        if a in first and b in first and first[a] != first[b]:
            borders.setdefault(edge_between(first[a], first[b]), []).append(
                entry(puzzle, walls, (a, b), True)
            )
    for border in borders.values():
        yield Change(tuple(border), (), f"join the rooms on both sides of {border[0].at}")
