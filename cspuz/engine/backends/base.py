"""What a search asks of a solver."""

from __future__ import annotations

from collections.abc import Sequence

from cspuz.engine.formula import Assignment, Clause, Formula, Whole
from cspuz.limits.deadline import CUT_SHORT, Deadline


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
