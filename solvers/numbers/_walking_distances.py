"""Soul Mates' model: how far a cell is from the others, by way of empty cells."""

from collections import defaultdict
from collections.abc import Container, Mapping

from cspuz.clauses import FALSE, TRUE, Assignment, Hunch, Thresholds
from cspuz.limits import checkpoint
from cspuz.vocabulary.layers import ValueLayer
from urlcodecs.geometry import Cell


class Tuning(Thresholds):
    # Numbers up to this, or up to the largest given, are tried first. The others are large.
    small_number = 3
    # With more open cells, each gets the constraints of large numbers only once a candidate puts one in it.
    eager_cells = 12


class Mates:
    """Every number has its partner. That takes many clauses for large numbers, so those come as needed."""

    def __init__(self, numbers: ValueLayer, holes: Container[Cell], largest_given: int) -> None:
        self._formula = formula = numbers.solver.formula
        self._options = numbers.options
        self._empty = numbers.where(0).literals
        self._beside = {
            cell: [other for other in beside if other not in holes]
            for cell, beside in numbers.board.neighbors.items()
        }
        self._reached = {cell: self._reach(cell) for cell, empty in self._empty.items() if empty != TRUE}
        formula.phases += [empty for empty in self._empty.values() if empty not in (TRUE, FALSE)]
        is_eager = sum(len(own) > 1 for own in self._options.values()) <= Tuning.eager_cells
        small = len(self._options) if is_eager else max(largest_given, Tuning.small_number)
        self._waiting: dict[Cell, dict[int, int]] = {}
        for cell, own in self._options.items():
            self._pair_off(cell, {n: literal for n, literal in own.items() if 0 < n <= small})
            if large := {n: literal for n, literal in own.items() if n > small}:
                self._waiting[cell] = large
        if self._waiting:
            all_small = formula.all_of([-x for large in self._waiting.values() for x in large.values()])
            formula.hunches.append(Hunch(all_small))
            formula.rules.append(self._catch_up)

    def _catch_up(self, true: Assignment) -> None:
        for cell in [cell for cell, large in self._waiting.items() if not true.isdisjoint(large.values())]:
            self._pair_off(cell, self._waiting.pop(cell))

    def _pair_off(self, source: Cell, own: Mapping[int, int]) -> None:
        """If the source holds one of these numbers, it reaches just one equal, and at that distance."""
        if not own:
            return
        formula, within = self._formula, self._within(source, max(own))
        mates = {cell: formula.new() for cell in sorted({cell for n in own for cell in within[n]})}
        formula.exactly([*mates.values(), -formula.any_of(own.values())], 1)
        for cell, reached in self._reached[source].items():
            checkpoint()
            mate = mates.get(cell, FALSE)
            for n, literal in own.items():
                equal = self._options[cell].get(n, FALSE)
                needed = equal, within[n].get(cell, FALSE), -within[max(n - 2, 0)].get(cell, FALSE)
                if FALSE in needed:
                    formula.clauses += [(-literal, -equal, -reached)] * (equal != FALSE)
                    formula.clauses += [(-literal, -mate)] * (mate != FALSE)
                else:
                    formula.clauses.append((-literal, -equal, -reached, mate))
                    formula.clauses += [(-mate, -literal, each) for each in needed if each != TRUE]

    def _reach(self, source: Cell) -> dict[Cell, int]:
        """A literal that must be true for each cell that a walk from the source arrives at."""
        reached = dict.fromkeys(self._beside[source], TRUE)
        for cell in (queue := list(reached)):
            for other in self._beside[cell] if self._empty[cell] != FALSE else ():
                if other != source:
                    if other not in reached:
                        reached[other] = self._formula.new()
                        queue.append(other)
                    self._formula.clauses.append((-reached[cell], -self._empty[cell], reached[other]))
        return reached

    def _within(self, source: Cell, steps: int) -> list[dict[Cell, int]]:
        """Entry n has the cells that a walk of n steps, or of an even number fewer, arrives at."""
        formula, within = self._formula, [{}, dict.fromkeys(self._beside[source], TRUE)]
        for step in range(2, steps + 1):
            ways = defaultdict(list, {cell: [literal] for cell, literal in within[step - 2].items()})
            for cell, literal in within[step - 1].items():
                if (passed := formula.all_of([literal, self._empty[cell]])) != FALSE:
                    for other in self._beside[cell]:
                        ways[other].append(passed)
            within.append({cell: formula.any_of(each) for cell, each in ways.items() if cell != source})
        return within
