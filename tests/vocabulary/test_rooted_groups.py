"""Rooted groups against every set of links on a small board, wherever the first horizon lies."""

from itertools import compress, product

import pytest

from cspuz import Solver
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.rooted_groups import RootedGroups
from tests.thresholds import set_threshold
from urlcodecs.geometry import Grid

GRID = Grid(2, 4)
SIZES = {(0, 0): 5, (1, 2): 3}


def allowed(links, saturated):
    walls = set(GRID.edges) - links
    groups = GRID.rooms(walls)
    if saturated and any(a in group and b in group for a, b in walls for group in groups):
        return False
    return all([SIZES[cell] for cell in group if cell in SIZES] == [len(group)] for group in groups)


@pytest.mark.parametrize("saturated", [False, True])
@pytest.mark.parametrize("claims", [0, 1, 4])
def test_groups_obey_their_rule_beyond_the_first_horizon(monkeypatch, backend, claims, saturated):
    set_threshold(monkeypatch, "fully_claimed_groups", 0)
    set_threshold(monkeypatch, "claims_per_cell", claims)
    solver = Solver()
    line = BoolLayer.new(solver, GRID, GRID.edges)
    solver.add_answer_key(line)
    Network(solver, GRID.cells).link_across(line).reach(list(SIZES))

    def sized(root, group, complete):
        solver.exactly(SIZES[root], group, when=complete)

    RootedGroups(
        solver, GRID, [(*edge, line[edge]) for edge in GRID.edges], SIZES, sized, saturated=saturated
    )
    every = (frozenset(compress(GRID.edges, bits)) for bits in product((0, 1), repeat=len(GRID.edges)))
    expected = {links for links in every if allowed(links, saturated)}
    assert expected
    assert {frozenset(answer.marked(line)) for answer in solver.answers(backend)} == expected
