"""Graphs, and the two forms that a constraint's arguments take."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import TYPE_CHECKING, Any

from cspuz.array import Array2D
from cspuz.engine.encodings.graphs import Link
from cspuz.grid_frame import BoolGridFrame

if TYPE_CHECKING:
    from cspuz.solver import Solver


class Graph:
    """An undirected graph, which may have parallel edges. Length, iteration and indexing are of its edges."""

    def __init__(self, num_vertices: int) -> None:
        self.num_vertices = num_vertices
        self.edges: list[tuple[int, int]] = []
        self.incident_edges: list[list[tuple[int, int]]] = [[] for _ in range(num_vertices)]
        """For each vertex, pairs of a neighbour and an edge number."""

    def add_edge(self, i: int, j: int) -> None:
        if not (0 <= i < self.num_vertices and 0 <= j < self.num_vertices):
            raise IndexError(f"the edge {(i, j)} does not fit a graph of {self.num_vertices} vertices")
        self.incident_edges[i].append((j, len(self.edges)))
        self.incident_edges[j].append((i, len(self.edges)))
        self.edges.append((i, j))

    def line_graph(self) -> Graph:
        """A vertex for each edge, joined where two edges meet."""
        meeting = {(a, b) for own in self.incident_edges for (_, a), (_, b) in combinations(own, 2) if a != b}
        graph = Graph(len(self.edges))
        for a, b in sorted(meeting):
            graph.add_edge(a, b)
        return graph

    def __len__(self) -> int:
        return len(self.edges)

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return iter(self.edges)

    def __getitem__(self, index: int) -> tuple[int, int]:
        return self.edges[index]


def grid_graph(height: int, width: int) -> Graph:
    """Its edges come in the order in which a frame over these points gives them."""
    graph = Graph(height * width)
    for vertex in range(height * width):
        if (vertex + 1) % width:
            graph.add_edge(vertex, vertex + 1)
    for vertex in range((height - 1) * width):
        graph.add_edge(vertex, vertex + width)
    return graph


def sized(values: Any, count: int, what: str) -> list[Any]:
    listed = list(values)
    if len(listed) != count:
        raise ValueError(f"the graph has {count} {what}, but {len(listed)} values were given")
    return listed


def on_vertices(values: Any, graph: Graph | None) -> tuple[list[Any], Graph]:
    if isinstance(values, Array2D) != (graph is None):
        raise TypeError("give either a 2D array without a graph, or a flat sequence with graph=...")
    graph = grid_graph(*values.shape) if graph is None else graph
    return sized(values, graph.num_vertices, "vertices"), graph


def on_edges(solver: Solver, values: Any, graph: Graph | None) -> tuple[list[Link], Graph]:
    if isinstance(values, BoolGridFrame) != (graph is None):
        raise TypeError("give either a BoolGridFrame without a graph, or a flat sequence with graph=...")
    graph = grid_graph(values.height + 1, values.width + 1) if graph is None else graph
    literals = solver.literals(sized(values, len(graph), "edges"))
    return [(a, b, literal) for (a, b), literal in zip(graph, literals)], graph
