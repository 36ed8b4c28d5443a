"""Constraints that split the vertices into connected groups."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain, repeat
from typing import TYPE_CHECKING, Any

from cspuz.array import Array2D, IntArray1D, IntArray2D
from cspuz.engine.encodings.graphs import Connected, Link
from cspuz.engine.encodings.integers import Integer
from cspuz.engine.encodings.partition import Partition
from cspuz.engine.encodings.within_radius import WithinRadius
from cspuz.engine.formula import TRUE
from cspuz.expr import is_integer
from cspuz.graph.structure import Graph, grid_graph, on_edges, on_vertices, sized
from cspuz.graph.vertices import active_vertices_connected
from cspuz.grid_frame import BoolInnerGridFrame

if TYPE_CHECKING:
    from cspuz.solver import Solver


def division_connected(
    solver: Solver,
    division: Any,
    num_regions: int,
    graph: Graph | None = None,
    *,
    roots: Iterable[Any] | None = None,
    allow_empty_group: bool = False,
) -> None:
    """For each label below `num_regions`, the vertices with that value are connected. Other values are free.

    `roots[label]`, unless None, is a vertex that has that label: `(y, x)` on a grid, a number on a graph.
    """
    values, structure = on_vertices(division, graph)
    neighbors = [[other for other, _ in own] for own in structure.incident_edges]
    labels = IntArray1D(values).reshape(division.shape) if graph is None else IntArray1D(values)
    for label, root in zip(range(num_regions), chain(() if roots is None else roots, repeat(None))):
        members = labels == label
        if root is not None:
            if isinstance(root, int) == (graph is None):
                raise TypeError("a root is (y, x) on a grid, and a vertex number on a graph")
            vertices = range(len(values))
            index = vertices[root] if graph is not None else IntArray2D(vertices, division.shape)[tuple(root)]
            solver.ensure(members.data[index])
            literals = solver.literals(members)
            solver.formula.wholes.append(WithinRadius(literals, neighbors, index))
            members.data[index] = True
        elif not allow_empty_group:
            solver.any_of(members)
        active_vertices_connected(solver, members, graph)


def division_connected_variable_groups(
    solver: Solver,
    *,
    graph: Graph | None = None,
    shape: tuple[int, int] | None = None,
    group_size: Any = None,
) -> Any:
    """Split the vertices into connected groups. Returns integers that are equal just within a group.

    `group_size` is one size for all, or for each vertex a size or None. A group's integer is the number of
    one of its vertices.
    """
    if graph is not None and shape is not None:
        raise ValueError("give graph or shape, not both")
    if graph is None:
        shape, group_size = _on_grid(shape, group_size)
        graph = grid_graph(*shape)
    formula, count = solver.formula, graph.num_vertices
    # A group takes the number of its first vertex, so a division has just one numbering.
    ids = [
        solver._add_int_var(0, count - 1, Integer(formula, range(count), binary=True)) for _ in range(count)
    ]
    solver.ensure(number <= vertex for vertex, number in enumerate(ids))
    links = [(a, b, solver.literal(ids[a] == ids[b])) for a, b in graph]
    firsts = [solver.literal(number == vertex) for vertex, number in enumerate(ids)]
    formula.wholes.append(Connected([TRUE] * count, links, firsts))
    _partition(solver, links, count, group_size)
    return IntArray1D(ids) if shape is None else IntArray2D(ids, shape)


def division_connected_variable_groups_with_borders(
    solver: Solver,
    *,
    group_size: Any,
    is_border: Any,
    graph: Graph | None = None,
    use_graph_primitive: bool | None = None,
) -> None:
    """Split the vertices into connected groups of those sizes. Just the edges between groups are borders."""
    if isinstance(is_border, BoolInnerGridFrame) != (graph is None):
        raise TypeError("give either a BoolInnerGridFrame without a graph, or a flat sequence with graph=...")
    if graph is None:
        _, group_size = _on_grid((is_border.height, is_border.width), group_size)
        is_border = is_border.dual()
    elif isinstance(group_size, Array2D):
        raise TypeError("with a graph, group_size is a flat sequence")
    borders, graph = on_edges(solver, is_border, graph)
    _partition(solver, [(a, b, -border) for a, b, border in borders], graph.num_vertices, group_size)


def _on_grid(shape: tuple[int, int] | None, group_size: Any) -> tuple[tuple[int, int], Any]:
    """The grid's shape, and the sizes flattened."""
    if group_size is None or is_integer(group_size):
        if shape is None:
            raise ValueError("give graph, shape, or a 2D group_size")
        return shape, group_size
    sizes = group_size
    if not isinstance(sizes, Array2D):
        sizes = list(sizes)
        flat = any(size is None or is_integer(size) for size in sizes)
        if flat and shape is None:
            raise ValueError("a flat group_size needs graph or shape")
        sizes = IntArray2D(sizes, shape if flat else None)
    if shape is not None and tuple(shape) != sizes.shape:
        raise ValueError(f"group_size has the shape {sizes.shape}, not {shape}")
    return (sizes.shape[0], sizes.shape[1]), sizes.data


def _partition(solver: Solver, links: list[Link], count: int, group_size: Any) -> None:
    same_for_all = group_size is None or is_integer(group_size)
    sizes = [group_size] * count if same_for_all else sized(group_size, count, "vertices")
    integer = solver._lowering.arithmetic.integer
    Partition(solver.formula, links, [None if size is None else integer(size) for size in sizes])
