"""Connectivity of cells, and of any graph of Booleans."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from cspuz.clauses import FALSE, TRUE, Acyclic, CellsConnected, Connected, Disconnected, Lattice, Link
from cspuz.expr import BoolExprLike
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Board, Cell, Grid

if TYPE_CHECKING:
    from cspuz.solver import Solver

__all__ = ["Network", "connected", "reach"]

_SIDES = ((0, 1), (1, 0))
_SIDES_AND_CORNERS = ((0, 1), (1, -1), (1, 0), (1, 1))


def connected(cells: BoolLayer, *, diagonal: bool = False) -> None:
    """The true cells, if any, hang together by their sides, or with `diagonal` by their corners too."""
    _connect(cells, None, diagonal)


def reach(cells: BoolLayer, roots: Collection[Cell], *, diagonal: bool = False) -> None:
    """Every true cell is joined, through true cells, to a true one of `roots`."""
    _connect(cells, [root for root in roots if root in cells], diagonal)


def lattice_of(cells: BoolLayer, diagonal: bool = False) -> Lattice:
    board, literals = cells.board, cells.literals
    if not isinstance(board, Grid):
        # On staggered rows, cells that share a corner share a side.
        return Lattice(literals, _forward_steps(board))
    steps = _SIDES_AND_CORNERS if diagonal else _SIDES
    if tuple(literals) == board.cells:
        return Lattice.of_grid(list(literals.values()), board.width, steps)
    return Lattice(literals, steps)


@lru_cache(maxsize=32)
def _forward_steps(board: Board) -> list[Cell]:
    steps = {(row - y, column - x) for y, x in board.cells for row, column in board.beyond((y, x))}
    return sorted(step for step in steps if step > (0, 0))


def _connect(cells: BoolLayer, roots: Collection[Cell] | None, diagonal: bool) -> None:
    constraint = CellsConnected(lattice_of(cells, diagonal), roots)
    constraint.forbid_strays(cells.solver.formula)
    cells.solver.formula.wholes.append(constraint)


class Network:
    """A graph whose nodes and links are present or not. A link counts only while both its nodes are."""

    def __init__(
        self, solver: Solver, nodes: BoolLayer | Mapping[Any, BoolExprLike] | Iterable[Hashable]
    ) -> None:
        """`nodes` says when each is present; a plain iterable lists nodes that always are."""
        self._solver = solver
        self._literal = solver.literal
        if isinstance(nodes, BoolLayer):
            literals = nodes.literals
        elif isinstance(nodes, Mapping):
            literals = {node: self._literal(present) for node, present in nodes.items()}
        else:
            literals = dict.fromkeys(nodes, TRUE)
        self._number = {node: number for number, node in enumerate(literals)}
        self._active = list(literals.values())
        self._links: list[Link] = []

    def link(self, a: Hashable, b: Hashable, present: BoolExprLike = True) -> Network:
        self._links.append((self._number[a], self._number[b], self._literal(present)))
        return self

    def link_across(self, edges: BoolLayer) -> Network:
        """Link the two cells of each true edge, where both are nodes."""
        number = self._number
        self._links += [
            (number[a], number[b], literal)
            for (a, b), literal in edges.literals.items()
            if literal != FALSE and a in number and b in number
        ]
        return self

    def link_along(self, sides: BoolLayer) -> Network:
        """Link the two vertices of each true side, where the nodes are the grid's vertices."""
        number, literals = self._number, sides.literals
        self._links += [
            (number[a], number[b], literal)
            for (a, b), literal in zip(map(Grid.ends, literals), literals.values())
        ]
        return self

    def connected(self) -> None:
        """The present nodes, if any, hang together."""
        self._solver.formula.wholes.append(Connected(self._active, list(self._links)))

    def reach(self, roots: Mapping[Any, BoolExprLike] | Iterable[Hashable]) -> None:
        """Every present node is joined to a present root. A mapping says when each node is a root."""
        literals = [FALSE] * len(self._active)
        for node in roots:
            literals[self._number[node]] = self._literal(roots[node]) if isinstance(roots, Mapping) else TRUE
        self._solver.formula.wholes.append(Connected(self._active, list(self._links), literals))

    def not_connected(self) -> None:
        """The present nodes fall into two groups or more."""
        self._solver.formula.wholes.append(Disconnected(self._active, list(self._links)))

    def acyclic(self) -> None:
        """The links form no cycle."""
        self._solver.formula.wholes.append(Acyclic(self._active, list(self._links)))
