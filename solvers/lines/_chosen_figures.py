"""Lines that come from a choice among whole figures."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from cspuz.clauses import FALSE, Thresholds, indices
from cspuz.genre import Model
from cspuz.vocabulary.clashes import survivors
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell, edge_between


class Tuning(Thresholds):
    # If sifting leaves at most this many figures, each gets a variable, and each clash a clause.
    chosen_figures = 150


def choose_if_few(
    m: Model, allowed: int, needs: Sequence[int], clashes: Mapping[int, int] | Sequence[int]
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


def draw_strokes(m: Model, strokes: Iterable[tuple[Sequence[Cell], int]]) -> None:
    """Makes the layer "line" from paths of cells, each with whether it is drawn."""
    across = defaultdict(list)
    for cells, literal in strokes:
        for step in pairwise(cells):
            across[edge_between(*step)].append(literal)
    literals = dict.fromkeys(m.puzzle.grid.edges, FALSE)
    literals.update(zip(across, map(m.formula.any_of, across.values())))
    m.define("line", BoolLayer(m, m.puzzle.board, literals))
