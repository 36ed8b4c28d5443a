"""Constraints on a set of true edges."""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING, Any

from cspuz.array import BoolArray2D
from cspuz.engine.encodings.graphs import Acyclic, Connected, Link
from cspuz.engine.encodings.loops import add_single_loop
from cspuz.engine.formula import FALSE, TRUE
from cspuz.graph.structure import Graph, on_edges
from cspuz.grid_frame import BoolGridFrame

if TYPE_CHECKING:
    from cspuz.solver import Solver


def _per_vertex(solver: Solver, edges: Any, graph: Graph) -> Any:
    if isinstance(edges, BoolGridFrame):
        return solver.bool_array((edges.height + 1, edges.width + 1))
    return solver.bool_array(graph.num_vertices)


def active_edges_single_cycle(
    solver: Solver,
    is_active_edge: Any,
    graph: Graph | None = None,
    *,
    use_graph_primitive: bool | None = None,
) -> Any:
    """The true edges form one simple cycle, or there are none. Returns which vertices it visits."""
    links, graph = on_edges(solver, is_active_edge, graph)
    visited = _per_vertex(solver, is_active_edge, graph)
    add_single_loop(solver.formula, [variable._lit for variable in visited], links)
    return visited


def active_edges_single_path(
    solver: Solver,
    is_active_edge: Any,
    graph: Graph | None = None,
    *,
    use_graph_primitive: bool | None = None,
) -> Any:
    """The true edges, at least one, form one simple path. Returns which vertices it visits."""
    links, graph = on_edges(solver, is_active_edge, graph)
    visited = _per_vertex(solver, is_active_edge, graph)
    # One more vertex, linked to both ends, closes the path into a loop.
    formula, closing = solver.formula, graph.num_vertices
    ends = [(vertex, closing, formula.new()) for vertex in range(closing)]
    add_single_loop(formula, [*[variable._lit for variable in visited], TRUE], links + ends)
    return visited


def active_edges_acyclic(solver: Solver, is_active_edge: Any, graph: Graph | None = None) -> None:
    """The true edges form a forest."""
    links, graph = on_edges(solver, is_active_edge, graph)
    solver.formula.wholes.append(Acyclic([TRUE] * graph.num_vertices, links))


def active_edges_connected_crossable(
    solver: Solver,
    is_active_edge: BoolGridFrame,
    *,
    single_cycle: bool = False,
    use_graph_primitive: bool | None = None,
) -> tuple[BoolArray2D, BoolArray2D]:
    """The true edges, if any, form one path or cycle that goes straight where it crosses itself.

    Returns which points it visits, and at which it crosses.
    """
    links, graph = on_edges(solver, is_active_edge, None)
    visited, crossing = _per_vertex(solver, is_active_edge, graph), _per_vertex(solver, is_active_edge, graph)
    formula, literals = solver.formula, [literal for _, _, literal in links]
    joints: list[Link] = []
    for incident, used, crossed in zip(graph.incident_edges, visited, crossing):
        own = [literals[edge] for _, edge in incident]
        formula.exactly([formula.any_of(own), -used._lit], 1)
        formula.exactly([formula.all_of(own) if len(own) == 4 else FALSE, -crossed._lit], 1)
        formula.at_most(own, 2, (crossed._lit,))
        if single_cycle:
            formula.at_least(own, 2, (-used._lit,))
        # At a point with four edges, they come as left, right, up, down.
        for (i, (_, a)), (j, (_, b)) in combinations(enumerate(incident), 2):
            joints.append((a, b, TRUE if i // 2 == j // 2 else -crossed._lit))
    formula.wholes.append(Connected(literals, joints))
    return visited, crossing


def active_edges_single_cycle_crossable(
    solver: Solver, is_active_edge: BoolGridFrame, *, use_graph_primitive: bool | None = None
) -> tuple[BoolArray2D, BoolArray2D]:
    """`active_edges_connected_crossable`, for a cycle only."""
    return active_edges_connected_crossable(solver, is_active_edge, single_cycle=True)
