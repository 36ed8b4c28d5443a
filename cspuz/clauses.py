"""The literal-level API, for an encoding that the vocabulary lacks.

A literal is a non-zero int, and its negation is its negative. `solver.formula` is the `Formula` to add to,
`solver.literal(x)` is the literal of an expression, and `layer.literals` has those of a layer.
"""

from cspuz.engine.encodings.graphs import Acyclic, Connected, Disconnected, Link, add_cut
from cspuz.engine.encodings.integers import Integer
from cspuz.engine.encodings.loop_faces import GridLinks, require_parting, two_colour
from cspuz.engine.encodings.loops import (
    SingleLoop,
    add_degrees,
    add_loop_on_grid,
    add_pass_through,
    add_single_loop,
    require_balance,
)
from cspuz.engine.encodings.sums import Sum, Term
from cspuz.engine.formula import FALSE, TRUE, Assignment, Clause, Formula, Guard, Hunch, Outline, Whole
from cspuz.engine.lattice.cell_sets import CellSets, Lattice, flags, indices, whole_grid
from cspuz.engine.lattice.connected_cells import CellsConnected, SlopedAtOnce
from cspuz.engine.lattice.linked_points import PointsReach
from cspuz.engine.lattice.scattered_gaps import ConnectedRoundGaps
from cspuz.engine.lattice.stray_groups import Slopes
from cspuz.engine.search import quick_solution
from cspuz.engine.tuning import Thresholds

__all__ = [
    "FALSE",
    "TRUE",
    "Acyclic",
    "Assignment",
    "CellSets",
    "CellsConnected",
    "Clause",
    "Connected",
    "ConnectedRoundGaps",
    "Disconnected",
    "Formula",
    "GridLinks",
    "Guard",
    "Hunch",
    "Integer",
    "Lattice",
    "Link",
    "Outline",
    "PointsReach",
    "SingleLoop",
    "SlopedAtOnce",
    "Slopes",
    "Sum",
    "Term",
    "Thresholds",
    "Whole",
    "add_cut",
    "add_degrees",
    "add_loop_on_grid",
    "add_pass_through",
    "add_single_loop",
    "flags",
    "indices",
    "quick_solution",
    "require_balance",
    "require_parting",
    "two_colour",
    "whole_grid",
]
