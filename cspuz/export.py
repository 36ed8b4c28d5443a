"""Handing a model to other solvers."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from cspuz.engine import export
from cspuz.solver import Solver

if TYPE_CHECKING:
    from ortools.sat.python.cp_model import CpModel

__all__ = ["CpSatExport", "DimacsExport", "to_cp_sat", "to_dimacs"]


class DimacsExport(NamedTuple):
    text: str
    literals: list[int]
    """The DIMACS literal of each Boolean that was asked for."""


class CpSatExport(NamedTuple):
    model: CpModel
    literals: list[Any]
    """The CP-SAT literal of each Boolean that was asked for."""


def to_dimacs(
    solver: Solver, booleans: Iterable[Any] = (), *, without_lazy_rules: bool = False
) -> DimacsExport:
    """The model as CNF. `booleans` (nested) are those to be read from a solution, such as `n == 3`."""
    literals = solver.literals(booleans)
    comments = [" ".join(map(str, ("ind", *sorted(set(map(abs, literals))), 0)))] if literals else []
    return DimacsExport(export.dimacs(solver.formula, comments, without_lazy_rules), literals)


def to_cp_sat(
    solver: Solver, booleans: Iterable[Any] = (), *, without_lazy_rules: bool = False
) -> CpSatExport:
    """The model as a `CpModel` of its own, to which an objective or further constraints can be added."""
    literals = solver.literals(booleans)
    backend = export.cp_sat(solver.formula, without_lazy_rules)
    return CpSatExport(backend.model, list(map(backend.variable, literals)))
