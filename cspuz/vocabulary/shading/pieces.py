"""Pieces of four cells that make up a layer's true cells, so many to a room."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache, reduce
from itertools import combinations
from operator import or_

from cspuz.clauses import FALSE, Formula, indices
from cspuz.vocabulary.connectivity import connected, lattice_of
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shading.room_pieces import from_origin, orientations
from urlcodecs.geometry import Cell, Edge, HexBoard

__all__ = ["tetrominoes_in_rooms"]

_Over = defaultdict[int, list[int]]
"""For each point of a lattice, the literals of the placements that cover it."""


def tetrominoes_in_rooms(
    cells: BoolLayer,
    walls: Collection[Edge],
    *,
    per_room: int = 1,
    solid: bool = False,
    joined: bool = False,
    rooms: Sequence[Sequence[Cell]] = (),
) -> None:
    """The walls cut the true cells into pieces of four, `per_room` in each room, on squares or hexagons.

    Pieces that meet across a wall differ in shape. Only with `solid` may a piece surround a vertex.
    With `joined`, the true cells are also connected, which rules out the pieces that touch no wall.
    `rooms` saves finding them from the walls.
    """
    formula, lattice = cells.solver.formula, lattice_of(cells)
    stride, possible = lattice.stride, lattice.possible
    walled = dict.fromkeys(lattice.shifts, 0)
    for (y, x), (other_y, other_x) in walls:
        walled[(other_y - y) * stride + other_x - x] |= 1 << y * stride + x
    passable = {shift: possible & possible >> shift & ~mask for shift, mask in walled.items()}
    crossings = {shift: indices(mask) for shift, mask in walled.items()}
    rooms = rooms or cells.board.rooms(walls)
    in_room: list[list[int]] = [[] for _ in rooms]
    room_at = {y * stride + x: own for room, own in zip(rooms, in_room) for y, x in room}
    outlets = -1
    if joined:
        connected(cells)
        if len(rooms) * per_room > 1:
            outlets = reduce(or_, [mask | mask << shift for shift, mask in walled.items()])
    over: _Over = defaultdict(list)
    for forms in _four_cell_shapes(isinstance(cells.board, HexBoard), solid, stride):
        alike: _Over = defaultdict(list)
        for offsets, trees in forms:
            origins = 0
            for (a, to_a), (b, to_b), (c, to_c) in trees:
                origins |= passable[to_a] >> a & passable[to_b] >> b & passable[to_c] >> c
            _, second, third, fourth = offsets
            origins &= outlets | outlets >> second | outlets >> third | outlets >> fourth
            if origins:
                points = indices(origins)
                for point, literal in zip(points, _place(formula, points, offsets, alike)):
                    room_at[point].append(literal)
        for shift, points in crossings.items():
            _keep_apart(formula, alike, points, shift)
        for point, literals in alike.items():
            over[point] += literals
    for chosen in in_room:
        formula.exactly(chosen, per_room)
    for point, literal in enumerate(lattice.literals):
        if literal != FALSE:
            formula.one_of([*over[point], -literal])
    if per_room > 1:
        for shift, mask in passable.items():
            _keep_apart(formula, over, indices(mask), shift)


def _place(formula: Formula, origins: list[int], offsets: Sequence[int], over: _Over) -> range:
    literals = formula.news(len(origins))
    _, second, third, fourth = offsets
    for origin, literal in zip(origins, literals):
        over[origin].append(literal)
        over[origin + second].append(literal)
        over[origin + third].append(literal)
        over[origin + fourth].append(literal)
    return literals


def _keep_apart(formula: Formula, over: _Over, points: list[int], shift: int) -> None:
    """No two of these placements meet between one of the points and the point `shift` after it."""
    for point in points:
        if (here := over.get(point)) and (there := over.get(point + shift)):
            formula.one_of(list({*here, *there}), or_none=True)


_Tree = tuple[tuple[int, int], ...]
"""Three steps that join four cells, each as the offset that it starts from and its shift."""


@cache
def _four_cell_shapes(hexagonal: bool, solid: bool, stride: int) -> list[list[tuple[list[int], list[_Tree]]]]:
    """For each shape, its orientations: the offsets of the cells, and every way to join them."""
    return [
        [
            (
                [y * stride + x for y, x in shape],
                [
                    tuple((y * stride + x, (to_y - y) * stride + to_x - x) for (y, x), (to_y, to_x) in tree)
                    for tree in combinations(joints, 3)
                    if len({cell for joint in tree for cell in joint}) == 4
                ],
            )
            for shape, joints in forms
            if all(abs(x) < stride for _, x in shape)
        ]
        for forms in _four_cell_orientations(hexagonal)
        if solid or len(forms[0][1]) == 3
    ]


@cache
def _four_cell_orientations(hexagonal: bool) -> list[list[tuple[tuple[Cell, ...], list[Edge]]]]:
    """For each shape, its orientations: the cells, the first of them (0, 0), and the edges between them."""
    steps = [(0, 2), (1, -1), (1, 1)] if hexagonal else [(0, 1), (1, 0)]
    steps += [(-dy, -dx) for dy, dx in steps]
    shapes: set[tuple[Cell, ...]] = {((0, 0),)}
    for _ in range(3):
        grown = [{*shape, (y + dy, x + dx)} for shape in shapes for y, x in shape for dy, dx in steps]
        size = max(map(len, grown))
        shapes = {from_origin(shape) for shape in grown if len(shape) == size}
    classes = []
    while shapes:
        congruent = orientations(min(shapes), hexagonal)
        shapes.difference_update(congruent)
        classes.append(
            [
                (shape, [(a, b) for a, b in combinations(shape, 2) if (b[0] - a[0], b[1] - a[1]) in steps])
                for shape in congruent
            ]
        )
    return classes
