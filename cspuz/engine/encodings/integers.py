"""Integer variables as literals. Each encoding is made when a constraint first needs it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from cspuz.engine.encodings.sums import Term, keep_at_most
from cspuz.engine.formula import FALSE, TRUE, Assignment, Formula
from cspuz.engine.tuning import Tuning


class Integer:
    """One of `values` (ascending): a literal per value, a literal per threshold, or bits for a wide range."""

    __slots__ = ("_bits", "_direct", "_order", "formula", "values")

    def __init__(
        self,
        formula: Formula,
        values: Sequence[int],
        direct: dict[int, int] | None = None,
        *,
        binary: bool = False,
    ) -> None:
        self.formula = formula
        self.values = values
        self._direct = direct
        self._order: list[int] | None = None
        self._bits: range | None = None
        if not values:
            formula.clauses.append(())
            self.values, self._direct = (0,), None
        elif isinstance(values, range) and (binary or values[-1] - values[0] >= Tuning.unary_values):
            span = values[-1] - values[0]
            self._bits = formula.news(span.bit_length())
            keep_at_most(formula, self._bits, span, ())

    @property
    def is_binary(self) -> bool:
        return self._bits is not None

    @property
    def direct(self) -> dict[int, int]:
        """The literal of each value."""
        if self._direct is None:
            if len(self.values) <= 2:
                order = self.order
                self._direct = dict(zip(self.values, (-order[0], order[0]) if order else (TRUE,)))
            else:
                self._direct = dict(zip(self.values, self.formula.news(len(self.values))))
                if self._order is None:
                    self.formula.exactly(list(self._direct.values()), 1)
                else:
                    self._link()
        return self._direct

    @property
    def order(self) -> list[int]:
        """Literal i says that the integer is above `values[i]`."""
        if self._order is None:
            self._order = list(self.formula.news(len(self.values) - 1))
            self.formula.clauses += [(low, -high) for low, high in pairwise(self._order)]
            if self._direct is not None:
                self._link()
        return self._order

    def _link(self) -> None:
        for value, (reached, passed) in zip(self.values, pairwise([TRUE, *self.order, FALSE])):
            equal = self.direct[value]
            self.formula.clauses += ((-equal, reached), (-equal, -passed), (equal, -reached, passed))

    def equals(self, value: int) -> int:
        if self._bits is None:
            return self.direct.get(value, FALSE)
        if not self.values[0] <= value <= self.values[-1]:
            return FALSE
        offset = value - self.values[0]
        return self.formula.all_of(bit if offset >> i & 1 else -bit for i, bit in enumerate(self._bits))

    def same_bits(self, other: Integer) -> int:
        """For two in binary with the same values, the literal that says they are equal; else 0."""
        if self._bits is None or other._bits is None or self.values != other.values:
            return 0
        return -self.formula.any_of(map(self.formula.differ, self._bits, other._bits))

    def tie_to(self, other: Integer) -> None:
        """Require that this equals `other`, which has few values."""
        self.formula.clauses += [(-literal, self.equals(value)) for value, literal in other.direct.items()]

    def at_least(self, value: int) -> int:
        if self._bits is not None and self.values[0] < value <= self.values[-1]:
            reached, offset = TRUE, value - self.values[0]
            for i, bit in enumerate(self._bits):
                reached = (self.formula.all_of if offset >> i & 1 else self.formula.any_of)((bit, reached))
            return reached
        if self._bits is not None:
            return TRUE if value <= self.values[0] else FALSE
        index = bisect_left(self.values, value)
        return TRUE if index == 0 else FALSE if index == len(self.values) else self.order[index - 1]

    def terms(self, factor: int) -> list[Term]:
        """Terms that add up to `factor` times this integer."""
        if self._bits is None:
            return [Term(self.values, self.order).times(factor)]
        bit_terms = [Term((0, 1 << i), [bit]).times(factor) for i, bit in enumerate(self._bits)]
        return [Term((self.values[0] * factor,), []), *bit_terms]

    def literals(self) -> list[int]:
        """Literals whose truth settles the value, and the other way round."""
        if self._bits is not None:
            return list(self._bits)
        return self._order if self._order is not None else list(self.direct.values())

    def value(self, true: Assignment) -> int:
        if self._bits is not None:
            return self.values[0] + sum(1 << i for i, bit in enumerate(self._bits) if bit in true)
        for value, literal in (self._direct or {}).items():
            if literal in true:
                return value
        return self.values[sum(literal in true for literal in self._order or ())]
