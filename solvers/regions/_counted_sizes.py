"""Sizes that no number gives, counted outright where the cuts of `region_sizes` do not converge."""

from collections import Counter
from collections.abc import Callable, Mapping

from cspuz.clauses import Assignment, Thresholds
from cspuz.vocabulary.counters import running_counts
from cspuz.vocabulary.layers import ValueLayer
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.membership import region_of
from urlcodecs.geometry import Cell


class Tuning(Thresholds):
    # A watched cell's region is counted once it has had the wrong size more often than this.
    watched_size_faults = 40


def count_if_stalled(division: Division, sizes: ValueLayer, most: Mapping[Cell, int]) -> None:
    """Watches these cells, of whose regions the other constraints allow at most so many cells."""
    formula, faults = division.formula, Counter[Cell]()
    cuts: list[Callable[[Assignment], None]] = []

    def count(cell: Cell) -> None:
        cap = min(most[cell], len(division.spot))
        region = region_of(division, cell, reach=cap, cuts=cuts)
        at_least = running_counts(formula, region.literals.values(), cap + 1)[-1]
        for size, literal in sizes.options[cell].items():
            if 0 < size <= cap:
                formula.clauses += ((-literal, at_least[size]), (-literal, -at_least[size + 1]))

    def watch(true: Assignment) -> None:
        for cut in cuts:
            cut(true)
        for region in division.regions(true):
            for cell in filter(most.__contains__, [divmod(spot, division.stride) for spot in region]):
                if sizes.literal_for(cell, len(region)) not in true:
                    faults[cell] += 1
                    if faults[cell] == Tuning.watched_size_faults + 1:
                        count(cell)

    formula.rules.append(watch)
