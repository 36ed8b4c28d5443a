"""Constraints on graphs. Each takes a 2D array or a frame, or else a flat sequence together with a `Graph`.

`use_graph_primitive` is accepted and ignored: these stay whole, and each backend lowers them in its own way.
"""

from cspuz.graph.divisions import (
    division_connected,
    division_connected_variable_groups,
    division_connected_variable_groups_with_borders,
)
from cspuz.graph.edges import (
    active_edges_acyclic,
    active_edges_connected_crossable,
    active_edges_single_cycle,
    active_edges_single_cycle_crossable,
    active_edges_single_path,
)
from cspuz.graph.structure import Graph
from cspuz.graph.vertices import (
    active_vertices_connected,
    active_vertices_not_adjacent,
    active_vertices_not_adjacent_and_not_segmenting,
)
from cspuz.grid_frame import BoolGridFrame, BoolInnerGridFrame

__all__ = [
    "BoolGridFrame",
    "BoolInnerGridFrame",
    "Graph",
    "active_edges_acyclic",
    "active_edges_connected_crossable",
    "active_edges_single_cycle",
    "active_edges_single_cycle_crossable",
    "active_edges_single_path",
    "active_vertices_connected",
    "active_vertices_not_adjacent",
    "active_vertices_not_adjacent_and_not_segmenting",
    "division_connected",
    "division_connected_variable_groups",
    "division_connected_variable_groups_with_borders",
]
