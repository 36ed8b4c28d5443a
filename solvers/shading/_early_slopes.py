"""Connectivity for genres whose other rules leave the cells in many pieces."""

from cspuz.clauses import CellsConnected, SlopedAtOnce
from cspuz.genre import Model, Rule, Shortcut, View
from cspuz.vocabulary.connectivity import lattice_of
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def early_slopes(rule: Rule, cells: View[BoolLayer, set[Cell]], *, thin: bool = False) -> Shortcut:
    """States the rule that the cells are connected, without a first round of cuts.

    `thin` says that they fill no 2x2 square, which only saves clauses.
    """

    def constrain(m: Model, puzzle: Puzzle) -> None:
        joined = CellsConnected(lattice_of(m.view(cells)))
        m.formula.wholes += joined, SlopedAtOnce(joined, thin=thin)

    return Shortcut(constrain, replaces=[rule])
