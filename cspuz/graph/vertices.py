"""Constraints on a set of true vertices."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from cspuz.array import Array2D, BoolArray1D
from cspuz.engine.encodings.graphs import Acyclic, Connected
from cspuz.engine.formula import TRUE
from cspuz.graph.structure import Graph, on_vertices
from cspuz.vocabulary.connectivity import connected
from cspuz.vocabulary.layers import BoolLayer

if TYPE_CHECKING:
    from cspuz.solver import Solver


def active_vertices_connected(
    solver: Solver,
    is_active: Any,
    graph: Graph | None = None,
    *,
    acyclic: bool = False,
    use_graph_primitive: bool | None = None,
) -> None:
    """The true vertices, if any, are connected, and with `acyclic` form a tree."""
    values, graph = on_vertices(is_active, graph)
    active, links = solver.literals(values), [(a, b, TRUE) for a, b in graph]
    if isinstance(is_active, Array2D) and values:
        connected(BoolLayer.of_array(solver, is_active))
    else:
        solver.formula.wholes.append(Connected(active, links))
    if acyclic:
        solver.formula.wholes.append(Acyclic(active, links))


def active_vertices_not_adjacent(solver: Solver, is_active: Any, graph: Graph | None = None) -> None:
    """No edge has both ends true."""
    values, graph = on_vertices(is_active, graph)
    for a, b in graph:
        solver.not_all(values[a], values[b])


def active_vertices_not_adjacent_and_not_segmenting(
    solver: Solver, is_active: Any, graph: Graph | None = None
) -> None:
    """No edge has both ends true, and the false vertices are connected."""
    array = is_active if isinstance(is_active, Array2D) else BoolArray1D(is_active)
    active_vertices_not_adjacent(solver, array, graph)
    active_vertices_connected(solver, ~array, graph)  # type: ignore[operator]
