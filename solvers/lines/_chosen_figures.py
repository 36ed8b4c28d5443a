"""Lines that come from a choice among whole figures."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from cspuz.clauses import FALSE, Thresholds, indices
from cspuz.solver import Solver
from cspuz.vocabulary.clashes import survivors
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell, Grid, edge_between


class Tuning(Thresholds):
    # If sifting leaves at most this many figures, each gets a variable, and each clash a clause.
    chosen_figures = 150


def choose_if_few(
    m: Solver, allowed: int, needs: Sequence[int], clashes: Mapping[int, int] | Sequence[int]
) -> dict[int, int] | None:
    """A literal for each of the `survivors`, held to the needs and clashes. None if there are too many."""
    left = survivors(allowed, needs, clashes)
    if left.bit_count() > Tuning.chosen_figures:
        return None
    chosen = dict(zip(indices(left), m.formula.news(left.bit_count())))
    m.formula.clauses += [[chosen[number] for number in indices(ways)] for ways in {n & left for n in needs}]
    for number, literal in chosen.items():
        rivals = clashes[number] & left & (1 << number) - 1
        m.formula.clauses += [(-literal, -chosen[rival]) for rival in indices(rivals)]
    return chosen


def drawn(m: Solver, grid: Grid, strokes: Iterable[tuple[Sequence[Cell], int]]) -> BoolLayer:
    """The inner edges of some paths of cells, each given with whether it is drawn."""
    across = defaultdict(list)
    for cells, literal in strokes:
        for step in pairwise(cells):
            across[edge_between(*step)].append(literal)
    literals = dict.fromkeys(grid.edges, FALSE)
    literals.update(zip(across, map(m.formula.any_of, across.values())))
    return BoolLayer(m, grid, literals)
