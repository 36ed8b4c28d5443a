"""Blocks of true cells that are, or are not, filled rectangles."""

from __future__ import annotations

from collections.abc import Iterable, Set
from itertools import chain, product, repeat
from operator import neg

from cspuz.clauses import FALSE, Assignment
from cspuz.vocabulary.connectivity import lattice_of
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.patterns import forbid
from urlcodecs.geometry import Cell

# The commonest rectangles, by height and width: ruling them out in advance saves rounds.
_SMALL_RECTANGLES = ((1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2))


def all_rectangles(cells: BoolLayer) -> None:
    """Every block is a rectangle, which is to say that no 2x2 square has just three true cells."""
    forbid(cells, ".#/##", "#./##", "##/.#", "##/#.")


def all_squares(cells: BoolLayer) -> None:
    """Every block is a rectangle whose diagonal from the top left leaves it by both far sides at once."""
    all_rectangles(cells)
    formula, literal = cells.solver.formula, cells.literals.get
    on_diagonal = {cell: formula.new() for cell, own in cells.literals.items() if own != FALSE}
    for (y, x), diagonal in on_diagonal.items():
        up, left, down, right = (literal(c, FALSE) for c in ((y - 1, x), (y, x - 1), (y + 1, x), (y, x + 1)))
        own = cells.literals[y, x]
        formula.clauses += (
            (-own, up, left, diagonal),
            (-diagonal, own),
            (-diagonal, -down, right),
            (-diagonal, down, -right),
            (-diagonal, -right, on_diagonal.get((y + 1, x + 1), FALSE)),
        )


def no_rectangles(cells: BoolLayer) -> None:
    """No block is a rectangle."""
    formula, lattice = cells.solver.formula, lattice_of(cells)
    stride = lattice.stride
    for height, width in _SMALL_RECTANGLES:
        inside, rim = ([y * stride + x for y, x in part] for part in _rectangle(range(height), range(width)))
        formula.clauses += lattice.everywhere(inside, rim, lattice.possible)

    def rule(true: Assignment) -> None:
        for block in lattice.parts(lattice.where(true)):
            top, left = divmod((block & -block).bit_length() - 1, stride)
            bottom, right = divmod(block.bit_length() - 1, stride)
            row = (2 << right) - (1 << left)
            if left <= right and block == sum(row << y * stride for y in range(top, bottom + 1)):
                rim = lattice.at(lattice.grow(block) & lattice.possible ^ block)
                formula.clauses.append(rim + [-literal for literal in lattice.at(block)])

    formula.rules.append(rule)


def rectangle_area(cells: BoolLayer, cell: Cell, area: int, without: Set[Cell] = frozenset()) -> None:
    """If the cell is true, its block is a rectangle of that many cells, and none of those `without`."""
    formula, board, (y, x), literal = cells.solver.formula, cells.board, cell, cells.literals.get
    ways = []
    for height in range(1, min(area, board.height) + 1):
        width, rest = divmod(area, height)
        for top in range(max(y - height + 1, 0), min(y, board.height - height) + 1) if not rest else ():
            ys = range(top, top + height)
            for left in range(max(x - width + 1, 0), min(x, board.width - width) + 1):
                xs = range(left, left + width)
                if without.isdisjoint(product(ys, xs)):
                    inside, rim = _rectangle(ys, xs)
                    ways.append(way := formula.new())
                    needed = *map(literal, inside, repeat(FALSE)), *map(neg, filter(None, map(literal, rim)))
                    formula.clauses += zip(repeat(-way), needed)
    formula.clauses.append([-cells.literals[cell], *ways])


def _rectangle(ys: range, xs: range) -> tuple[Iterable[Cell], Iterable[Cell]]:
    """Its cells, and those that share a side with it."""
    return product(ys, xs), chain(product((ys.start - 1, ys.stop), xs), product(ys, (xs.start - 1, xs.stop)))
