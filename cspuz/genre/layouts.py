"""Random rooms, pieces and terrain, for `Recipe.layout` and `Drafting`."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from itertools import product
from typing import TYPE_CHECKING, Any

from cspuz.genre import Drafting
from urlcodecs.geometry import Board, Cell, Grid
from urlcodecs.puzzle import Puzzle

if TYPE_CHECKING:
    from random import Random

_STEPS_A_CELL = 20


def with_rooms(puzzle: Puzzle, labels: Mapping[Cell, Any]) -> Puzzle:
    """With walls between just the cells whose labels differ. A cell without one is a hole."""
    edges = [edge for edge in puzzle.board.edges if all(cell in labels for cell in edge)]
    walls = {(a, b): True for a, b in edges if labels[a] != labels[b]}
    return replace(puzzle, clues={**puzzle.clues, "wall": walls})


def spread(
    labels: Mapping[Cell, Any], neighbors: Mapping[Cell, Sequence[Cell]], random: Random
) -> dict[Cell, Any]:
    """The labels, grown at random over all the cells that they can reach."""
    grown, growing = dict(labels), list(labels)
    while growing:
        cell = random.choice(growing)
        if free := [other for other in neighbors[cell] if other not in grown]:
            growing.append(random.choice(free))
            grown[growing[-1]] = grown[cell]
        else:
            growing.remove(cell)
    return grown


def rooms_and_holes(blank: Puzzle, labels: Mapping[Cell, Any]) -> Puzzle:
    """With no clues but the walls between different labels, and a hole in each cell that has none."""
    holes = {cell: True for cell in blank.board.cells if cell not in labels}
    return with_rooms(replace(blank, clues={"hole": holes}), labels)


def rectangular_rooms(size: int) -> Callable[[Puzzle, Random], Puzzle]:
    """Cuts the board straight through, again and again, into rooms of about `size` cells."""

    def pieces(ys: range, xs: range, random: Random) -> Iterator[tuple[range, range]]:
        if len(ys) * len(xs) <= random.uniform(size, 2 * size):
            yield ys, xs
        elif (cut := random.randrange(1, len(ys) + len(xs) - 1)) < len(ys):
            yield from pieces(ys[:cut], xs, random)
            yield from pieces(ys[cut:], xs, random)
        else:
            yield from pieces(ys, xs[: cut - len(ys) + 1], random)
            yield from pieces(ys, xs[cut - len(ys) + 1 :], random)

    def layout(blank: Puzzle, random: Random) -> Puzzle:
        rooms = pieces(range(blank.grid.height), range(blank.grid.width), random)
        return rooms_and_holes(blank, {cell: room for room in rooms for cell in product(*room)})

    return layout


def ragged_rooms(size: float) -> Callable[[Puzzle, Random], Puzzle]:
    """Grows rooms of about `size` cells from random seeds."""

    def layout(blank: Puzzle, random: Random) -> Puzzle:
        board = blank.board
        seeds = random.sample(board.cells, max(round(len(board.cells) / size), 1))
        room_of = {seed: seed for seed in seeds}
        claims = [(other, seed) for seed in seeds for other in board.neighbors[seed]]
        while claims:
            cell, seed = claims.pop(random.randrange(len(claims)))
            if cell not in room_of:
                room_of[cell] = seed
                claims += [(other, seed) for other in board.neighbors[cell]]
        return rooms_and_holes(blank, room_of)

    return layout


Piece = Mapping[Cell, Any]
"""Cells that belong together, each with whatever its maker wants to keep of it."""


def grown(board: Board, start: Cell, size: int, free: Container[Cell], random: Random) -> list[Cell]:
    """Connected free cells from that one, up to so many."""
    cells = [start]
    while len(cells) < size:
        rim = [
            other for cell in cells for other in board.neighbors[cell] if other in free and other not in cells
        ]
        if not rim:
            break
        cells.append(random.choice(rim))
    return cells


def random_pieces(
    board: Board,
    cells: Iterable[Cell],
    piece_at: Callable[[Cell, Set[Cell], Mapping[Cell, Piece]], Piece | None],
    random: Random,
) -> list[Piece] | None:
    """Covers the cells, the most enclosed first. Where no piece fits, those beside it are taken up again.

    `piece_at` gets a cell to cover, the free cells, and the pieces so far by their cells.
    """
    free, laid = set(cells), dict[Cell, Piece]()
    for _ in range(_STEPS_A_CELL * len(free) + 1):
        if not free:
            return [piece for cell, piece in laid.items() if cell == min(piece)]
        cell = min(free, key=lambda at: (sum(other in free for other in board.neighbors[at]), at))
        if piece := piece_at(cell, free, laid):
            laid.update(dict.fromkeys(piece, piece))
            free.difference_update(piece)
            continue
        for other in board.neighbors[cell]:
            for freed in laid.get(other, ()) if random.random() < 0.5 else ():
                del laid[freed]
                free.add(freed)
    return None


def walled(blank: Puzzle, pieces: Iterable[Iterable[Cell]]) -> Puzzle:
    """With just these rooms, which cover the board."""
    return rooms_and_holes(blank, {cell: number for number, piece in enumerate(pieces) for cell in piece})


def any_pieces(board: Board, cells: Iterable[Cell], sizes: Sequence[int], random: Random) -> list[list[Cell]]:
    """Covers the cells with pieces of these sizes, or smaller ones where there is no room."""

    def piece_at(cell: Cell, free: Set[Cell], _: object) -> Piece:
        return dict.fromkeys(grown(board, cell, random.choice(sizes), free, random))

    return list(map(list, random_pieces(board, cells, piece_at, random) or ()))


def just_once(draft: Callable[[Puzzle, Random], Puzzle | None]) -> Drafting:
    """For a `planted` recipe: a first draft, which the generator then varies in its own way."""
    return Drafting(lambda blank, _, random: draft(blank, random))


def afresh(draft: Callable[[Puzzle, Random], Puzzle | None]) -> Drafting:
    """For drafts that often have one answer as they are: in place of a change, another is drawn."""
    return Drafting(
        lambda blank, _, random: draft(blank, random),
        lambda puzzle, forced, spot, random: draft(replace(puzzle, clues={}), random),
    )


def random_dominoes(grid: Grid, random: Random) -> dict[Cell, Cell]:
    """Each cell's partner in a random tiling. On a board of odd area, one cell has none."""
    path = [cell for y, row in enumerate(grid.rows) for cell in (row[::-1] if y % 2 else row)]
    partner = dict(zip(path[::2], path[1::2])) | dict(zip(path[1::2], path[::2]))
    for _ in range(20 * len(grid.junctions)):
        a, b, c, d = sorted(random.choice(grid.junctions))
        if (partner.get(a), partner.get(d)) in ((b, c), (c, b)):
            partner[a], partner[d] = partner[d], partner[a]
            partner[partner[a]], partner[partner[d]] = a, d
    return partner


def scattered(
    layer: str, share: float, values: Sequence[Any] = (True,)
) -> Callable[[Puzzle, Random], Puzzle]:
    """Adds clues of these values to about that share of the cells that have none."""

    def layout(puzzle: Puzzle, random: Random) -> Puzzle:
        bare = sorted(set(puzzle.board.cells).difference(*puzzle.clues.values()))
        clues = {cell: random.choice(values) for cell in bare if random.random() < share}
        return replace(puzzle, clues={**puzzle.clues, layer: clues})

    return layout
