"""Answers that players may draw in more than one way."""

import cspuz


def fillomino(numbers):
    return f"pzprv3\nfillomino\n1\n3\n1 . .\n{numbers}\n0 0\n"


def tentaisho(upright):
    return f"pzprv3\ntentaisho\n3\n3\n.....\n.....\n..1..\n.....\n.....\n{upright}\n" + "0 0 0\n" * 5


def test_fillomino_may_be_answered_in_numbers_alone():
    assert cspuz.verify(fillomino(". 2 2")).valid
    assert not cspuz.verify(fillomino(". 2 3")).valid
    assert not cspuz.verify(fillomino(". . .")).valid


def test_tentaisho_forgives_a_stray_wall():
    assert cspuz.verify(tentaisho("1 0\n0 0\n0 0")).valid


def test_tentaisho_forgives_no_wall_through_a_dot():
    assert not cspuz.verify("pzprv3\ntentaisho\n2\n2\n...\n.1.\n...\n1\n0\n0 0\n0 0\n0 0\n").valid
