import pytest

import cspuz
from solvers.shading.stostone import fallen
from urlcodecs import Grid, Puzzle


def test_an_odd_height_is_refused():
    with pytest.raises(cspuz.InputError, match="cannot have 3 rows"):
        cspuz.check("stostone/2/3/00g")


def test_a_stone_rests_on_the_first_thing_that_any_of_its_cells_meets():
    resting = fallen(Puzzle("stostone", Grid(4, 2)), {(0, 0), (0, 1), (2, 1)})
    assert resting == {(0, 0): (2, 0), (0, 1): (2, 1), (2, 1): (3, 1)}


def test_hooked_stones_fall_together():
    hook = {(0, 0), (0, 1), (1, 0), (2, 0), (2, 1)}
    walls = dict.fromkeys([((0, 1), (1, 1)), ((1, 0), (1, 1)), ((1, 1), (2, 1))], True)
    resting = fallen(Puzzle("stostone", Grid(4, 2), {"wall": walls}), {*hook, (1, 1)})
    assert resting == {(y, x): (y + 1, x) for y in range(3) for x in range(2)}
