import pickle
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cspuz.errors import InputError
from cspuz.polyomino import PENTOMINOES, TETROMINOES, Polyomino, polyominoes
from tests.polyomino import brute_force


def test_numbers_of_polyominoes():
    sizes = range(1, 10)
    assert [len(polyominoes(n)) for n in sizes] == [1, 1, 2, 5, 12, 35, 108, 369, 1285]
    assert [len(polyominoes(n, flips=False)) for n in sizes[:7]] == [1, 1, 2, 7, 18, 60, 196]
    fixed = [len(polyominoes(n, turns=False, flips=False)) for n in sizes]
    assert fixed == [1, 2, 6, 19, 63, 216, 760, 2725, 9910]


@pytest.mark.parametrize("size", [0, 13])
def test_sizes_that_cannot_be_listed(size):
    with pytest.raises(InputError):
        polyominoes(size)


def test_named_sets_are_the_free_shapes():
    assert "".join(PENTOMINOES) == "FILNPTUVWXYZ"
    assert sorted(shape.canonical() for shape in PENTOMINOES.values()) == list(polyominoes(5))
    assert sorted(shape.canonical() for shape in TETROMINOES.values()) == list(polyominoes(4))


def test_drawings_and_walks():
    assert Polyomino.from_drawing("...\r\n.#.\r\n.##") == Polyomino([(5, 5), (6, 5), (6, 6)])
    assert str(Polyomino.from_walk("RDRdL")) == "##./.##/.#."
    assert Polyomino.from_walk("RDRdL").flipped() == PENTOMINOES["F"]
    assert str(TETROMINOES["L"].turned()) == "###/#.."
    assert not Polyomino.from_walk("rR").is_connected


@settings(max_examples=60)
@given(st.sets(st.tuples(st.integers(-3, 3), st.integers(-3, 3)), min_size=1), st.booleans(), st.booleans())
def test_properties(cells, turns, flips):
    shape = Polyomino(cells)
    orientations = shape.orientations(turns=turns, flips=flips)
    assert {frozenset(each) for each in orientations} == brute_force.forms(cells, turns, flips)
    assert len({each.canonical(turns=turns, flips=flips) for each in orientations}) == 1
    assert shape.is_connected == brute_force.connected(cells)
    assert Polyomino.from_drawing(str(shape)) == shape == pickle.loads(pickle.dumps(shape))
    assert shape.turned(3).turned() == shape == Polyomino(shape.at(7, -2))
    assert set(shape.halo).isdisjoint(shape)


def test_shapes_load_without_numpy():
    code = "import sys, cspuz.polyomino; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
