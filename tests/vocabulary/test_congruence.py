"""Congruence of layers against every pair of subsets of two small areas."""

from itertools import product

import pytest

from cspuz import Solver
from cspuz.vocabulary.connectivity import connected
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.congruence import congruent, not_congruent, translates
from cspuz.vocabulary.shapes import Polyomino
from tests.brute_force import subsets
from urlcodecs.geometry import Grid

GRID = Grid(5, 5)
WIDE = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2)]
TALL = [(2, 3), (2, 4), (3, 3), (3, 4), (4, 3), (4, 4)]
SMALL = [(0, 0), (0, 1), (1, 0)], [(3, 3), (3, 4), (4, 4)]
MOVES = [{"turns": turns, "flips": flips} for turns in (True, False) for flips in (True, False)]


def shape(cells, **moves):
    return Polyomino(cells).canonical(**moves) if cells else None


def compare(areas, constrain, allowed, backend="pysat", known=None):
    solver = Solver()
    layers = [BoolLayer.new(solver, GRID, area, known) for area in areas]
    constrain(*layers)
    solver.add_answer_key(layers)
    found = {tuple(frozenset(answer.marked(layer)) for layer in layers) for answer in solver.answers(backend)}
    assert found == {parts for parts in product(*map(subsets, areas)) if allowed(*parts)}
    assert found


@pytest.mark.parametrize("moves", MOVES)
def test_congruent(moves):
    compare(
        (WIDE, TALL),
        lambda a, b: congruent(a, b, **moves),
        lambda a, b: shape(a, **moves) == shape(b, **moves),
    )


@pytest.mark.parametrize("moves", MOVES)
def test_not_congruent(moves):
    compare(
        (WIDE[:5], TALL[:5]),
        lambda *layers: not_congruent(layers, **moves),
        lambda a, b: shape(a, **moves) != shape(b, **moves),
    )


def test_three_connected_layers_with_a_certain_cell_differ():
    def constrain(*layers):
        for layer in layers:
            connected(layer)
        not_congruent(layers, connected=True)

    def allowed(*parts):
        whole = all(Polyomino(part).is_connected for part in parts if part)
        return whole and (0, 0) in parts[0] and len(set(map(shape, parts))) == 3

    compare((WIDE[:5], TALL[:4], [(4, 0), (4, 1), (4, 2)]), constrain, allowed, known={(0, 0): True})


def test_translates_by_a_given_shift():
    compare(
        (WIDE, TALL), lambda a, b: translates(a, b, (2, 2)), lambda a, b: {(y + 2, x + 2) for y, x in a} == b
    )


def test_all_three_on_each_backend(backend):
    fixed = {"turns": False, "flips": False}
    compare(SMALL, congruent, lambda a, b: shape(a) == shape(b), backend)
    compare(SMALL, translates, lambda a, b: shape(a, **fixed) == shape(b, **fixed), backend)
    compare(SMALL, lambda *layers: not_congruent(layers), lambda a, b: shape(a) != shape(b), backend)
