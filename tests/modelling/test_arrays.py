import itertools

import numpy as np
import pytest

from cspuz import BoolGridFrame, Solver, cond, count_true
from cspuz.array import Array1D, BoolArray1D, BoolArray2D, IntArray1D, IntArray2D
from cspuz.constraints import flatten_iterator, then
from cspuz.expr import Op
from cspuz.grid_frame import BoolInnerGridFrame


def ids(items):
    return [item.id for item in items]


def values(solver, item):
    solver.add_answer_key(solver.bool_var())
    return next(solver.answers())[item]


def test_indexing_and_slicing_follow_lists():
    array = Solver().bool_array((3, 4))
    rows = [list(range(4 * y, 4 * y + 4)) for y in range(3)]
    slices = [slice(*ends) for ends in itertools.product((None, -9, 1, 9), (None, -9, -1, 2), (1, 2, -1))]
    for ys, xs in itertools.product(slices, repeat=2):
        assert ids(array[ys, xs]) == [value for row in rows[ys] for value in row[xs]]
    assert (array[-1, np.int64(0)].id, array[1][2].id, len(array)) == (8, 6, 3)
    assert ids(array[:, 1]) == [1, 5, 9]
    assert isinstance(array[1], BoolArray1D) and array[1:].shape == (2, 4)
    assert ids(array[[(2, 0), (0, 1)]]) == [8, 1]
    assert ids(array.four_neighbors(1, 0)) == [0, 8, 5]
    assert array.four_neighbor_indices((0, 3)) == [(1, 3), (0, 2)]
    assert array.flatten().size() == 12 and array.reshape((2, 6))[1, 0].id == 6
    with pytest.raises(IndexError):
        array[3, 0]


@pytest.mark.parametrize("arguments", [([],), ([[1], [1, 2]],), ([1, 2, 3], (2, 2))])
def test_data_must_fill_a_shape(arguments):
    with pytest.raises(ValueError):
        IntArray2D(*arguments)


def test_operators_broadcast_from_either_side_and_take_constants():
    solver = Solver()
    b, n = solver.bool_var(), solver.int_var(2, 2)
    solver.ensure(b)
    bools, ints = BoolArray1D([True, False, ~b]), IntArray1D([1, n, 3])
    expressions = [b & ~bools, False | bools, bools == b, b.then(bools), then(True, bools), n < ints]
    expressions += [5 - ints, -ints + n, bools.cond(ints, 0), cond(b, ints, 9)]
    assert all(isinstance(expression, Array1D) for expression in expressions)
    yes, no = True, False
    assert values(solver, expressions) == [
        [no, yes, yes], [yes, no, no], [yes, no, no], [yes, no, no], [yes, no, no], [no, no, yes],
        [4, 3, 2], [1, 0, -1], [1, 0, 0], [1, 2, 3],
    ]  # fmt: skip


def test_windows_fold():
    array = BoolArray2D([[True, True, False], [True, True, False]])
    assert values(Solver(), [array.conv2d(2, 2, "and"), array.conv2d(1, 2, "or")]) == [
        [[True, False]],
        [[True, True], [True, True]],
    ]
    assert array.conv2d(4, 1, "or").shape == (0, 3)
    with pytest.raises(ValueError):
        array.conv2d(1, 1, "xor")


def test_reading_off_the_board_gives_the_default():
    array = BoolArray2D([[True]])
    assert values(Solver(), [~array.get(-1, 0, False), array.get(0, 0, False)]) == [True, True]


def test_frames_index_their_edges():
    solver = Solver()
    frame = BoolGridFrame(solver, 1, 2)
    assert ids(frame) == ids(frame.all_edges()) == list(range(7))
    assert (frame[2, 1].id, frame[1, 4].id) == (2, 6)
    assert ids(frame.cell_neighbors(0, 1)) == [1, 3, 5, 6]
    assert ids(frame.vertex_neighbors((0, 1))) == [5, 0, 1]
    assert frame.dual().vertical is frame.horizontal and frame.dual().dual().height == 1
    inner = BoolInnerGridFrame(solver, 2, 2)
    assert ids(inner) == ids(inner.vertical) + ids(inner.horizontal)
    for position in [(0, 0), (1, 1), (-1, 0), (3, 0)]:
        with pytest.raises(IndexError):
            frame[position]


def test_the_tree_is_exposed():
    a, b = Solver().bool_array(2)
    assert (a & b).op is Op.AND and ids((a & b).operands) == [0, 1]
    assert a.is_variable() and not (~a).is_variable()
    assert list(flatten_iterator(1, [2, (n for n in [3, [4]])])) == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("mistake", "error", "advice"),
    [
        (lambda s, b, n: b[0] and b[1], ValueError, "a & b"),
        (lambda s, b, n: 0 < n < 2, ValueError, r"\(a < b\)"),
        (lambda s, b, n: not b, ValueError, "fold_or"),
        (lambda s, b, n: b & b[1:], ValueError, "slice both"),
        (lambda s, b, n: sum(b), TypeError, "count_true"),
        (lambda s, b, n: b[0] == 1, TypeError, "compare an integer"),
        (lambda s, b, n: n != None, TypeError, "expected an integer"),  # noqa: E711
        (lambda s, b, n: b.then(n), TypeError, "compare integers"),
        (lambda s, b, n: s.ensure(1), TypeError, "expected a Boolean"),
        (lambda s, b, n: count_true(n), TypeError, "expected a Boolean"),
        (lambda s, b, n: (~b[0]).sol, ValueError, "only variables"),
        (lambda s, b, n: s.add_answer_key(~b[0]), TypeError, "make a variable"),
        (lambda s, b, n: s.add_answer_key(n, n), ValueError, "already"),
        (lambda s, b, n: s.is_unique(), ValueError, "add_answer_key"),
        (lambda s, b, n: s.find_answer("minisat"), ValueError, "choose from"),
        (lambda s, b, n: s.int_array(1, 2, 1), ValueError, "empty"),
        (lambda s, b, n: {b[0]}, TypeError, "unhashable"),
    ],
)
def test_mistakes_say_what_to_write(mistake, error, advice):
    solver = Solver()
    with pytest.raises(error, match=advice):
        mistake(solver, solver.bool_array(3), solver.int_var(0, 2))
