"""Answers that players may draw in more than one way."""

import pytest

import cspuz


def fillomino(numbers):
    return f"pzprv3\nfillomino\n1\n3\n1 . .\n{numbers}\n0 0\n"


def tentaisho(upright):
    return f"pzprv3\ntentaisho\n3\n3\n.....\n.....\n..1..\n.....\n.....\n{upright}\n" + "0 0 0\n" * 5


def test_fillomino_may_be_answered_in_numbers_alone():
    assert cspuz.verify(fillomino(". 2 2")).valid
    assert not cspuz.verify(fillomino(". 2 3")).valid
    assert cspuz.verify(fillomino(". . .")).valid, "as in puzz.link, the 1 needs no wall"


def test_wafusuma_needs_no_walls_round_a_group_that_has_its_size():
    row = "pzprv3.1/wafusuma/1/3/. ./. . ./{}/0 0"
    assert cspuz.verify(row.format("2 2 .")).valid
    assert not cspuz.verify(row.format("2 . .")).valid


def test_one_height_fills_a_walled_region_of_topo():
    row = "pzprv3.1/topo/1/3/0 ./. . ./{}/0 0"
    assert cspuz.verify(row.format("0 1 .")).valid
    assert not cspuz.verify(row.format("0 . .")).valid


def test_tentaisho_forgives_a_stray_wall():
    assert cspuz.verify(tentaisho("1 0\n0 0\n0 0")).valid


def test_tentaisho_forgives_no_wall_through_a_dot():
    assert not cspuz.verify("pzprv3\ntentaisho\n2\n2\n...\n.1.\n...\n1\n0\n0 0\n0 0\n0 0\n").valid


def test_a_wall_may_cut_across_a_ring_but_not_end_loose():
    ring = "pzprv3/nikoji/3/3/1 . ./. 2 ./. . ./{}/1 1/0 0/0 1 0/0 1 0"
    assert cspuz.verify(ring.format("0 0")).valid
    assert cspuz.verify(ring.format("1 0")).valid
    assert not cspuz.verify(ring.format("1 1")).valid
    assert not cspuz.verify("pzprv3/nikoji/2/2/1 ./. ./1/0/0 0").valid


def test_a_wall_may_cut_across_a_ring_round_a_hole():
    ring = "pzprv3/narrow/3/3/2 . ./. * ./. . ./0 1 0 0/0 0 0 0/0 0 0 0" + "/0 0 0" * 4
    assert cspuz.verify(ring).valid


def test_double_choco_forgives_a_wall_across_a_ring():
    ring = "pzprv3/dbchoco/3/4/. . - -/. . - -/. . - -/{}/1 0 1/0 0 0/0 1 1 0/0 1 1 0"
    assert cspuz.verify(ring.format("1 0 0")).valid
    assert not cspuz.verify("pzprv3/dbchoco/2/2/. -/. -/1/0/0 0").valid


def test_a_black_circle_of_statue_park_needs_its_own_shading():
    board = "pzprv3/statuepark/1/3/1/21o/2 . ./{}/0"
    assert cspuz.verify(board.format("# # .")).valid
    assert not cspuz.verify(board.format(". # .")).valid


def test_a_pencil_mark_beside_a_hole_is_no_opening():
    assert cspuz.verify("pzprv3/fourcells/1/5/* . . . ./-1 0 0 0").valid
    assert cspuz.verify("pzprv3/pentominous/1/6/* . . . . ./. . . . . ./-1 0 0 0 0").valid


@pytest.mark.parametrize(
    ("file", "rule"),
    [
        ("pzprv3/fillomino/1/3/1 . ./. . ./0 0", "drop=region-size"),
        ("pzprv3/fillomino/1/3/2 . 4/. . ./0 0", "off-by-one"),
        ("pzprv3.1/wafusuma/1/3/. ./1 . ./. . ./0 0", "drop=region-size"),
        ("pzprv3/pentominous/1/5/0 1 . . ./. . . . ./0 0 0 0", "drop=letters"),
    ],
)
def test_no_wall_is_inferred_from_clues_whose_rule_is_gone(file, rule):
    result = cspuz.verify(file, rules=[rule])
    assert result.valid
    assert not any(result.answer["wall"].values())


def test_a_diagonal_may_cut_across_a_ring_but_not_end_loose():
    numbers = "/".join([". . . . .", "1 . . . .", ". . 1 . .", ". . . . .", ". . . . ."])
    ring = f"pzprv3/slashpack/5/5/{numbers}/" + "{}/. 2 1 . ./. 1 . 1 ./. . 1 2 ./. . . . ."
    assert cspuz.verify(ring.format(". . . . .")).valid
    assert cspuz.verify(ring.format(". 1 . . .")).valid
    assert not cspuz.verify(ring.format("1 . . . .")).valid
