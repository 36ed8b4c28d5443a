from random import Random

import pytest

from cspuz.clauses import whole_grid
from cspuz.vocabulary.growth import Growth

STRIDE = 5
BOARD = whole_grid(4, 4)
CELLS = [1 << spot for spot in range(BOARD.bit_length()) if BOARD >> spot & 1]


def beside(cells: int) -> int:
    return (cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE) & BOARD & ~cells


@pytest.mark.parametrize("size", range(1, 8))
def test_narrowing_loses_no_shape(size: int) -> None:
    random = Random(size)
    for _ in range(150):
        seed = random.choice(CELLS)
        allowed = seed | sum(random.sample(CELLS, 11))
        sticky = sum(random.sample(CELLS, random.randrange(5)))
        shapes = {seed}
        for _ in range(size - 1):
            shapes = {shape | cell for shape in shapes for cell in CELLS if cell & beside(shape) & allowed}
        growth = Growth(seed, size, BOARD, STRIDE)
        growth.narrow(allowed, sticky)
        for shape in shapes:
            if not beside(shape) & sticky:
                assert not growth.core & ~shape
                assert not shape & ~growth.room
                assert not growth.fence & ~beside(shape)


def test_a_group_takes_its_one_way_out() -> None:
    growth = Growth(1, 3, BOARD, STRIDE)
    assert growth.narrow(0b1111, 0)
    assert growth.is_complete
    assert (growth.core, growth.fence) == (0b111, beside(0b111))
    assert not growth.narrow(0b1111, 0)
