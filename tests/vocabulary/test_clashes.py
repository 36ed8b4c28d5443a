"""Sifting keeps every option that some solution uses, and strikes out what it promises to."""

from itertools import combinations, product
from random import Random

import pytest

from cspuz.vocabulary.clashes import sifted, survivors
from cspuz.vocabulary.regions.boxes import usable_boxes
from cspuz.vocabulary.regions.tiling import tile
from tests.divisions import BAR, CORNER, DOMINO, SQUARE, compare
from urlcodecs.geometry import Grid


@pytest.mark.parametrize("seed", range(30))
def test_survivors_hold_every_solution(seed):
    random, count = Random(seed), 9
    pairs = [pair for pair in combinations(range(count), 2) if random.random() < 0.35]
    clashes = [sum(1 << a + b - one for a, b in pairs if one in (a, b)) for one in range(count)]
    needs = [sum(1 << one for one in random.sample(range(count), random.randint(1, 3))) for _ in range(4)]
    left = survivors((1 << count) - 1, needs, clashes)
    for chosen in range(1 << count):
        if all(chosen & need for need in needs) and not any(chosen >> a & chosen >> b & 1 for a, b in pairs):
            assert chosen & left == chosen


def test_a_place_that_blocks_every_way_to_cover_a_cell_goes():
    places = ["ab", "ac", "bc", "cd", "bd"]
    assert [place for place, kept in zip(places, sifted(places, "a")) if kept] == ["ab", "ac", "cd", "bd"]


def test_nothing_survives_a_need_that_cannot_be_met():
    assert not any(sifted(["ab", "bc"], "abc"))


def test_boxes_that_make_a_crossroads_go():
    dots = [(y, x, 1, 1) for y, x in product(range(2), repeat=2)]
    assert usable_boxes(Grid(2, 2), dots) == dots
    assert not usable_boxes(Grid(2, 2), dots, no_crossroads=True)


def test_a_narrowed_tiling_has_the_same_answers():
    def allowed(regions):
        (corner,) = (region for region in regions if (0, 0) in region)
        return {(0, 1), (1, 0)} <= set(corner) and all(len(region) in (2, 3) for region in regions)

    assert compare(SQUARE, lambda d: tile(d, [DOMINO, BAR, CORNER], {(0, 0): 2}, narrowed=True), allowed)
