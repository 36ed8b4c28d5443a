"""The CP-SAT backend. Sums, circuits and ranks are native; it starts from nothing at every call.

It calls OR-Tools' extension module directly. The public `cp_model` imports NumPy and pandas, which takes
0.9 s and 86 MB where this takes 0.16 s and 32 MB.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from math import inf
from typing import Any

from ortools.sat.python import cp_model_helper

from cspuz.engine.backends.base import Backend
from cspuz.engine.backends.detached import call_detached
from cspuz.engine.encodings.graphs import Ranked
from cspuz.engine.encodings.loops import SingleLoop
from cspuz.engine.encodings.sums import Sum
from cspuz.engine.formula import TRUE, Assignment, Formula, Guard, Whole
from cspuz.engine.tuning import Tuning
from cspuz.errors import InternalError, OutOfTime
from cspuz.limits.deadline import Deadline, checkpoint

# CP-SAT's integers have 64 bits; wider sums are encoded in clauses.
_WIDEST_SUM = 2**60
_Status = cp_model_helper.CpSolverStatus


class CpSatBackend(Backend):
    def __init__(self, formula: Formula) -> None:
        super().__init__(formula)
        self._hint: Iterable[int] = ()
        self._core: list[int] = []
        self._start()

    def _start(self) -> None:
        self._proto: Any = cp_model_helper.CpModelProto()
        self._index = [0]
        """Each of our variables' place in the CP-SAT model, which also holds integers."""
        self._clauses_read = self._own_read = self._at_mosts_read = self._wholes_read = 0
        self.lazy = []
        self._in_use = False
        """Left true by a call that was cut short: the model may be half-written, or still being read."""

    @cached_property
    def model(self) -> Any:
        """As a `CpModel`."""
        from ortools.sat.python.cp_model import CpModel

        return CpModel(self._proto)

    @property
    def lazy_rounds(self) -> int:
        return Tuning.cpsat_lazy_rounds

    def _new_variable(self, high: int) -> int:
        checkpoint()
        self._proto.variables.add().domain.extend((0, high))
        return len(self._proto.variables) - 1

    def _declare(self) -> None:
        self._index += [self._new_variable(1) for _ in range(len(self._index), self.formula.top + 1)]

    def _refs(self, literals: Iterable[int]) -> list[int]:
        checkpoint()
        index = self._index
        return [index[literal] if literal > 0 else ~index[-literal] for literal in literals]

    def variable(self, literal: int) -> Any:
        """One of our literals in `model`."""
        variable = self.model.get_bool_var_from_proto_index(self._index[abs(literal)])
        return variable if literal > 0 else ~variable

    def _add_linear(self, steps: Iterable[tuple[int, int]], low: int, high: int, unless: Guard = ()) -> None:
        weights: dict[int, int] = {}
        for literal, weight in steps:
            if literal < 0:
                low, high, weight = low - weight, high - weight, -weight
            variable = self._index[abs(literal)]
            weights[variable] = weights.get(variable, 0) + weight
        constraint = self._proto.constraints.add()
        constraint.enforcement_literal.extend(self._refs(-literal for literal in unless))
        constraint.linear.vars.extend(list(weights))
        constraint.linear.coeffs.extend(list(weights.values()))
        constraint.linear.domain.extend((low, high))

    def _take_natively(self, whole: Whole) -> bool:
        self._declare()
        if isinstance(whole, Sum) and whole.low <= whole.high and whole.span < _WIDEST_SUM:
            steps = [step for term in whole.terms for step in term.steps()]
            self._add_linear(steps, whole.low, whole.high, whole.unless)
        elif isinstance(whole, SingleLoop) and whole.links and all(a != b for a, b, _ in whole.links):
            self._add_circuit(whole)
        elif isinstance(whole, Ranked):
            self._add_ranks(whole)
        else:
            return False
        return True

    def _add_circuit(self, loop: SingleLoop) -> None:
        arcs = [(vertex, vertex, -literal) for vertex, literal in enumerate(loop.active)]
        for a, b, literal in loop.links:
            forth, back = self.formula.news(2)
            # Both arcs at once would pass for a circuit of two vertices.
            self.formula.exactly([forth, back, -literal], 1)
            arcs += ((a, b, forth), (b, a, back))
        self._declare()
        tails, heads, literals = zip(*arcs)
        circuit = self._proto.constraints.add().circuit
        circuit.tails.extend(tails)
        circuit.heads.extend(heads)
        circuit.literals.extend(self._refs(literals))

    def _add_ranks(self, ranked: Ranked) -> None:
        ranks = [self._new_variable(ranked.count) for _ in range(ranked.count)]
        for tail, head, arc in ranked.arcs:
            if tail == head:
                self.formula.clauses.append((-arc,))
                continue
            constraint = self._proto.constraints.add()
            constraint.enforcement_literal.extend(self._refs((arc,)))
            constraint.linear.vars.extend((ranks[tail], ranks[head]))
            constraint.linear.coeffs.extend((1, -1))
            constraint.linear.domain.extend((1, ranked.count))

    def catch_up(self, deadline: Deadline) -> None:
        """Bring `model` up to the formula."""
        formula, add = self.formula, self._proto.constraints.add
        self._read_wholes(deadline)
        self._declare()
        for clause in formula.clauses[self._clauses_read :] + self.own_clauses[self._own_read :]:
            if TRUE not in clause or len(clause) == 1:
                add().bool_or.literals.extend(self._refs(clause or (-TRUE,)))
        for literals, bound in formula.at_mosts[self._at_mosts_read :]:
            if bound == 1:
                add().at_most_one.literals.extend(self._refs(literals))
            else:
                self._add_linear([(literal, 1) for literal in literals], 0, bound)
        self._clauses_read, self._own_read = len(formula.clauses), len(self.own_clauses)
        self._at_mosts_read = len(formula.at_mosts)

    def solve(self, assumptions: Sequence[int], deadline: Deadline) -> Assignment | None:
        if self._in_use:
            self._start()
        self._in_use = True
        self.catch_up(deadline)
        assumed = self._refs(assumptions)
        self._proto.assumptions.clear()
        self._proto.assumptions.extend(assumed)
        self._proto.clear_solution_hint()
        hint = {self._index[abs(literal)]: int(literal > 0) for literal in self._hint}
        self._proto.solution_hint.vars.extend(list(hint))
        self._proto.solution_hint.values.extend(list(hint.values()))
        response = _run(self._proto, deadline)
        self._in_use = False
        if response.status == _Status.INFEASIBLE:
            needed = set(response.sufficient_assumptions_for_infeasibility)
            self._core = [literal for literal, ref in zip(assumptions, assumed) if ref in needed]
            return None
        if response.status == _Status.UNKNOWN:
            raise OutOfTime
        if response.status == _Status.MODEL_INVALID:
            raise InternalError(f"CP-SAT refused the model: {response.solution_info}")
        values = list(response.solution)
        true = {v if values[place] else -v for v, place in enumerate(self._index) if v}
        self._hint = true
        return true

    def core(self) -> list[int]:
        return self._core

    def prefer(self, literals: Sequence[int]) -> None:
        self._hint = literals


def _run(proto: Any, deadline: Deadline) -> Any:
    deadline.check()
    parameters = cp_model_helper.SatParameters()
    parameters.num_workers = 1
    parameters.catch_sigint_signal = False
    # Puzzles are almost all clauses: the LP and the presolve cost more, per round, than they save.
    parameters.linearization_level = 0
    parameters.cp_model_presolve = False
    parameters.cp_model_probing_level = 0
    parameters.symmetry_level = 0
    if deadline.end != inf:
        parameters.max_time_in_seconds = max(deadline.remaining(), 0.0)
    solver: Any = cp_model_helper.SolveWrapper()
    solver.set_parameters(parameters)
    return call_detached(lambda: solver.solve(proto), solver.stop_search, deadline)
