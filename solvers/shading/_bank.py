"""Pieces from a bank that make up a layer's true cells."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import cast

from cspuz.clauses import FALSE, TRUE, Lattice, Thresholds, indices
from cspuz.vocabulary.connectivity import connected, lattice_of
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shapes import Polyomino
from urlcodecs.geometry import Cell, Grid


class Tuning(Thresholds):
    # Pieces from a bank get a bound on the space that they waste, from this many vertices to each spare one.
    vertices_per_spare = 6


def place_bank(cells: BoolLayer, bank: Iterable[Polyomino], *, rest_connected: bool = False) -> None:
    """The blocks of true cells match the bank's shapes one to one, turned and flipped at will.

    With `rest_connected`, the false cells of a whole grid are connected, which limits how many pieces fit.
    """
    formula, lattice = cells.solver.formula, lattice_of(cells)
    copies = Counter(shape.canonical() for shape in bank)
    area = sum(len(shape) * count for shape, count in copies.items())
    fits = area <= lattice.possible.bit_count() and all(shape.is_connected for shape in copies)
    if rest_connected:
        connected(~cells)
        # Touching pieces share a vertex, and never close a ring, so there are fewer contacts than pieces.
        vertices = (cells.board.height + 1) * (cells.board.width + 1)
        spare = vertices - sum((_count_vertices(shape) - 1) * count for shape, count in copies.items())
        fits &= spare > 0
        if fits and spare * Tuning.vertices_per_spare <= vertices:
            _limit_waste(cells, spare)
    if not fits:
        formula.clauses.append(())
        return
    over: defaultdict[int, list[int]] = defaultdict(list)
    # The padding serves a halo off either end, since a negative index wraps round into it.
    inside = lattice.literals + [FALSE] * lattice.stride
    outside = [-literal for literal in inside]
    for shape, count in copies.items():
        chosen: list[int] = []
        for turned in shape.orientations():
            if turned.width >= lattice.stride:
                continue
            origins = lattice.possible
            offsets = _offsets(lattice, turned.cells, turned.cells[0])
            for offset in offsets:
                origins &= lattice.possible >> offset
            halo = _offsets(lattice, turned.halo, turned.cells[0])
            for offset in halo:
                origins &= ~(lattice.certain >> offset if offset > 0 else lattice.certain << -offset)
            points = indices(origins)
            literals = formula.news(len(points))
            for point, literal in zip(points, literals):
                for offset in offsets:
                    over[point + offset].append(literal)
            chosen += literals
            for table, wanted in ((inside, offsets), (outside, halo)):
                formula.clauses += [
                    (-literal, needed)
                    for point, literal in zip(points, literals)
                    for offset in wanted
                    if (needed := table[point + offset]) != TRUE
                ]
        formula.exactly(chosen, count)
    formula.clauses += [(-literal, *over[point]) for point, literal in enumerate(lattice.literals)]


def _limit_waste(cells: BoolLayer, spare: int) -> None:
    """By Euler's formula, each bare inner vertex and each bare side on the frame takes a spare vertex."""
    formula, grid, literal = cells.solver.formula, cast(Grid, cells.board), cells.literals
    frame = (*grid.rows[0], *grid.rows[-1], *grid.columns[0], *grid.columns[-1])
    bare = [-formula.any_of([literal[cell] for cell in square]) for square in grid.junctions]
    formula.at_most(bare + [-literal[cell] for cell in frame], spare)


def _count_vertices(shape: Polyomino) -> int:
    return len({(y + dy, x + dx) for y, x in shape for dy in (0, 1) for dx in (0, 1)})


def _offsets(lattice: Lattice, cells: Iterable[Cell], origin: Cell) -> list[int]:
    return [(y - origin[0]) * lattice.stride + x - origin[1] for y, x in cells]
