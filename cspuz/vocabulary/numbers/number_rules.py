"""Rules for `fill_in` about which numbers may stand together."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache

from cspuz.clauses import Formula
from cspuz.limits import checkpoint
from cspuz.vocabulary.numbers.filling import Contradiction, NumberRule, Options, PencilMarks, numbers_in
from urlcodecs.geometry import Cell, Edge


def takers(cells: Sequence[Cell], options: Options) -> dict[int, list[int]]:
    """For each number, the literals of the cells that may hold it."""
    checkpoint()
    found = defaultdict(list)
    for cell in cells:
        for number, literal in options[cell].items():
            found[number].append(literal)
    return found


class Different(NumberRule):
    """No number occurs twice in the cells. A cell drops out once its number is struck from the others."""

    def __init__(self, cells: Sequence[Cell]) -> None:
        self.cells = cells

    def narrow(self, marks: PencilMarks) -> Sequence[Cell]:
        taken = once = twice = 0
        undecided = []
        for cell in self.cells:
            mask = marks[cell]
            if mask & (mask - 1):
                twice |= once & mask
                once |= mask
                undecided.append(cell)
            elif taken & mask:
                raise Contradiction
            else:
                taken |= mask
        self.cells = undecided
        free = once & ~taken
        spare = free.bit_count() - len(undecided)
        if spare < 0:
            raise Contradiction
        # With no number to spare, one that fits a single cell goes there.
        lone = 0 if spare else free & ~twice
        changed = []
        if lone or free != once:
            for cell in undecided:
                mask = marks[cell]
                if (kept := mask & lone or mask & free) != mask:
                    marks[cell] = kept
                    changed.append(cell)
        return changed

    def encode(self, formula: Formula, options: Options) -> None:
        if len(self.cells) > 1:
            places = takers(self.cells, options).values()
            if len(places) <= len(self.cells):
                formula.clauses += places
            for literals in places:
                formula.one_of(literals, or_none=True)


class Relation:
    """Which two numbers from 1 to `highest` go together. `allowed` must not depend on their order."""

    def __init__(self, highest: int, allowed: Callable[[int, int], bool]) -> None:
        numbers = range(1, highest + 1)
        masks = {a: sum([1 << b for b in numbers if allowed(a, b)]) for a in numbers}
        everything = (2 << highest) - 2
        self.strict = 2 * sum(map(int.bit_count, masks.values())) <= highest * highest
        self.listed = {a: numbers_in(mask if self.strict else everything ^ mask) for a, mask in masks.items()}
        """Each number's partners if the relation is strict, or else those that it excludes."""

        @cache
        def partners(mask: int) -> int:
            union = 0
            while mask and union != everything:
                top = mask.bit_length() - 1
                union |= masks[top]
                mask ^= 1 << top
            return union

        self.partners = partners


class Related(NumberRule):
    """The numbers of each pair go together. `thorough` adds implied clauses, which pay in a long search."""

    def __init__(self, pairs: Sequence[Edge], relation: Relation, *, thorough: bool = False) -> None:
        self.cells = list(set().union(*pairs))
        self._pairs = pairs
        """A pair drops out once either cell is decided."""
        self._relation = relation
        self._thorough = thorough

    def narrow(self, marks: PencilMarks) -> Sequence[Cell]:
        partners, changed, undecided = self._relation.partners, [], []
        for pair in self._pairs:
            a, b = pair
            old_a, old_b = marks[a], marks[b]
            if (new_a := old_a & partners(old_b)) != old_a:
                marks[a] = new_a
                changed.append(a)
            if (new_b := old_b & partners(old_a)) != old_b:
                marks[b] = new_b
                changed.append(b)
            if new_a & (new_a - 1) and new_b & (new_b - 1):
                undecided.append(pair)
        self._pairs = undecided
        return changed

    def encode(self, formula: Formula, options: Options) -> None:
        listed, clauses = self._relation.listed, formula.clauses
        for one, other in self._pairs:
            checkpoint()
            first, second = options[one], options[other]
            if self._relation.strict:
                clauses += [
                    (-literal, *[there[b] for b in listed[a] if b in there])
                    for here, there in ((first, second), (second, first))
                    for a, literal in here.items()
                ]
                continue
            clauses += [
                (-literal, -second[b]) for a, literal in first.items() for b in listed[a] if b in second
            ]
            for here, there in ((first, second), (second, first)) if self._thorough else ():
                clauses += [
                    (-literal, *[partner for b, partner in there.items() if b not in listed[a]])
                    for a, literal in here.items()
                ]
