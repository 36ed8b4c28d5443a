"""The solvers behind a search, each imported only when chosen."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from cspuz.engine.formula import Assignment, Clause, Formula, Whole
from cspuz.errors import InputError
from cspuz.limits.deadline import Deadline
from cspuz.limits.watchdog import CUT_SHORT

BACKENDS = ("auto", "pysat", "cpsat")


class Backend:
    """Solves a formula as it stands at each call, apart from the constraints left in `lazy`."""

    def __init__(self, formula: Formula) -> None:
        self.formula = formula
        self.lazy: list[Whole] = []
        self.own_clauses: list[Clause] = []
        """Clauses of this search alone, such as those that exclude an answer."""
        self._wholes_read = 0

    @property
    def lazy_rounds(self) -> int:
        """How often a constraint may cut before it is encoded eagerly."""
        raise NotImplementedError

    def solve(self, assumptions: Sequence[int], deadline: Deadline) -> Assignment | None:
        raise NotImplementedError

    def core(self) -> list[int]:
        """After a failed `solve`, assumptions that suffice for the failure."""
        raise NotImplementedError

    def prefer(self, literals: Sequence[int]) -> None:
        """Try these values first in the next `solve`."""
        raise NotImplementedError

    def _take_natively(self, whole: Whole) -> bool:
        return False

    def _read_wholes(self, deadline: Deadline) -> None:
        wholes = self.formula.wholes
        while self._wholes_read < len(wholes):
            deadline.check()
            try:
                whole = wholes[self._wholes_read]
                self._wholes_read += 1
                if whole.encoded or self._take_natively(whole):
                    continue
                if whole.lazy:
                    self.lazy.append(whole)
                else:
                    whole.encode(self.formula)
                    whole.encoded = True
            except CUT_SHORT:
                self.formula.torn = True
                raise


def backend_class(name: str) -> type[Backend]:
    """Imports the backend. Call it before a time limit starts, since an import must not be cut short."""
    if name not in _loaded:
        if name not in BACKENDS:
            raise InputError(f"unknown backend {name!r}: choose from {', '.join(BACKENDS)}")
        _loaded[name] = (_import_cp_sat() if name == "cpsat" else import_module(f"{__name__}.pysat")).BACKEND
    return _loaded[name]


def _import_cp_sat() -> ModuleType:
    """Out of the reach of Ctrl-C, which would leave OR-Tools half initialised for good."""
    from cspuz.engine.backends.detached import call_detached

    return call_detached(lambda: import_module(f"{__name__}.cpsat"), lambda: None, Deadline())


_loaded: dict[str, type[Backend]] = {}
