"""The bounds on bridges lose no answer."""

from itertools import product
from random import Random

import pytest

from cspuz.checking.groups import groups
from cspuz.checking.lines import joined
from cspuz.vocabulary.lines.bridge_bounds import bridge_bounds
from cspuz.vocabulary.lines.bridges import spans
from urlcodecs.geometry import Grid


@pytest.mark.parametrize("seed", range(12))
def test_every_network_lies_within_the_bounds_of_its_own_counts(seed):
    grid = Grid(3, 4)
    nodes = Random(seed).sample(grid.cells, 2 + seed % 5)
    places = spans(grid, nodes)
    for amounts in product(range(3), repeat=len(places)):
        built = [span for span, amount in zip(places, amounts) if amount]
        passed = [cell for span in built for cell in span[1:-1]]
        line = joined((span[0], span[-1]) for span in built)
        if len(set(passed)) == len(passed) and list(map(len, groups(line, line))) == [len(nodes)]:
            counts = {node: sum(n for span, n in zip(places, amounts) if node in span) for node in nodes}
            low, high = bridge_bounds(places, counts, 2, has_third_node=len(nodes) > 2)
            assert all(least <= amount <= most for least, amount, most in zip(low, amounts, high))


def test_a_full_corner_settles_its_neighbours():
    counts = {(0, 0): 4, (0, 2): 3, (2, 0): 2, (2, 2): 1}
    places = spans(Grid(3, 3), counts)
    assert bridge_bounds(places, counts, 2, has_third_node=True) == ([2, 0, 2, 1], [2, 0, 2, 1])
