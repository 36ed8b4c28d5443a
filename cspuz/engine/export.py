"""A formula in the forms that other solvers read, with every constraint spelled out."""

from __future__ import annotations

from copy import copy
from typing import TYPE_CHECKING

from cspuz.engine.backends import require_cp_sat
from cspuz.engine.encodings.sums import encode_at_most
from cspuz.engine.formula import Formula
from cspuz.errors import InputError
from cspuz.limits.deadline import Deadline

if TYPE_CHECKING:
    from cspuz.engine.backends.cpsat import CpSatBackend


def _eager_copy(formula: Formula, without_lazy_rules: bool) -> Formula:
    if formula.rules and not without_lazy_rules:
        raise InputError(
            "the model has lazy rules, which are Python code and cannot be exported; "
            "pass without_lazy_rules=True to export the rest, which may have more solutions"
        )
    twin = copy(formula)
    twin.clauses, twin.at_mosts = list(formula.clauses), list(formula.at_mosts)
    twin.wholes = [copy(whole) for whole in formula.wholes if not whole.encoded]
    return twin


def dimacs(formula: Formula, comments: list[str], without_lazy_rules: bool) -> str:
    twin = _eager_copy(formula, without_lazy_rules)
    # Encoding one whole constraint may add others, which this loop then reaches.
    for whole in twin.wholes:
        whole.encode(twin)
    for literals, bound in twin.at_mosts:
        encode_at_most(twin, literals, bound)
    lines = [*[f"c {comment}" for comment in comments], f"p cnf {twin.top} {len(twin.clauses)}"]
    return "\n".join([*lines, *[" ".join(map(str, (*clause, 0))) for clause in twin.clauses], ""])


def cp_sat(formula: Formula, without_lazy_rules: bool) -> CpSatBackend:
    require_cp_sat()
    from cspuz.engine.backends.cpsat import CpSatBackend

    backend = CpSatBackend(_eager_copy(formula, without_lazy_rules))
    backend.catch_up(Deadline())
    while backend.lazy:
        backend.lazy.pop().encode(backend.formula)
        backend.catch_up(Deadline())
    return backend
