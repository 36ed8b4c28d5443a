"""Comparing the shadings that a constraint admits with those that plain Python accepts."""

from functools import cache
from itertools import compress, product

from cspuz.checking.groups import groups
from cspuz.solver import Solver
from cspuz.vocabulary.layers import BoolLayer
from tests.brute_force import subsets, true_sets
from urlcodecs import Grid

GRID = Grid(3, 4)


@cache
def shadings(board):
    return subsets(board.cells)


def admitted(board, state, backend="pysat"):
    cells = BoolLayer.new(Solver(), board, board.cells)
    state(cells)
    return true_sets(cells, backend)


def agree(board, state, accepts, backend="pysat"):
    expected = set(filter(accepts, shadings(board)))
    assert expected
    assert admitted(board, state, backend) == expected


def blocks_of(shaded, board=GRID):
    return groups(shaded, board.neighbors)


def block_at(cell, shaded, neighbors=GRID.neighbors):
    return next((block for block in groups(shaded, neighbors) if cell in block), [])


def answers_of(layer, backend="pysat"):
    layer.solver.add_answer_key(layer)
    cells = layer.board.cells
    return {
        frozenset(compress(cells, found[list(layer.at(cells))])) for found in layer.solver.answers(backend)
    }


def compare(board, constrain, holds, known=None, backend="pysat"):
    """Returns how many sets of cells keep the rule."""
    layer = BoolLayer.new(Solver(), board, board.cells, known)
    constrain(layer)
    options = [[known[cell]] if cell in (known or ()) else [False, True] for cell in board.cells]
    expected = set(filter(holds, (frozenset(compress(board.cells, bits)) for bits in product(*options))))
    assert answers_of(layer, backend) == expected
    return len(expected)


def is_connected(cells, neighbors):
    return len(groups(cells, neighbors)) < 2
