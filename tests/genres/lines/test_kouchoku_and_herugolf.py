from itertools import combinations
from random import Random

import pytest

import cspuz
from cspuz.clauses import indices
from solvers.loops._segment_crossings import _Clashes
from solvers.loops._segment_geometry import cross_askew
from urlcodecs import decode, encode_file
from urlcodecs.geometry import Grid

TRIANGLE = "pzprv3/kouchoku/1/1/1 1 /- . /"


def test_bit_masks_find_the_same_crossings_as_plain_geometry():
    segments = list(combinations(sorted(Random(0).sample(Grid(5, 6).vertices, 14)), 2))
    clashes = _Clashes(segments)
    for index, one in enumerate(segments):
        expected = [number for number, other in enumerate(segments) if cross_askew(one, other)]
        assert sorted(indices(clashes.of(index))) == expected


def test_segments_are_read_from_either_end_and_written_from_the_left():
    text = TRIANGLE + "3/2 0 0 0/2 0 0 2/0 2 0 0/"
    assert cspuz.verify(text).valid
    document = decode(text)
    assert encode_file(document.puzzle, document.marks).endswith("3\n0 0 0 2\n0 0 2 0\n0 2 2 0\n")


def test_a_segment_to_no_point_is_wrong():
    text = TRIANGLE + "4/0 0 2 0/0 2 2 0/0 0 0 2/0 0 2 2/"
    assert [violation.name for violation in cspuz.verify(text).violations] == ["marks"]
    assert [mark.position for mark in cspuz.hint(text).mistakes] == [((0, 0), (1, 1))]


def test_hints_pass_over_segments_that_the_clues_rule_out():
    result = cspuz.hint("kouchoku/2/1/aaa0.0", all=True)
    assert result.solved
    assert ((0, 0), (0, 2)) not in [mark.position for step in result.steps for mark in step.marks]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TRIANGLE + "2/0 0 2 0/", "cut short"),
        (TRIANGLE + "1/0 0 2/", "four coordinates"),
        (TRIANGLE + "1/0 0 1 1/", "corners"),
        (TRIANGLE + "1/0 0 4 0/", "corners"),
        (TRIANGLE + "1/2 0 2 0/", "different ends"),
        ("pzprv3/kouchoku/1/1/27 1 /- . /0/", "unexpected '27'"),
        ("herugolf/3/1/0.ih", r"number '\?'"),
        ("herugolf/3/1/00ih", "number 0"),
        ("herugolf/3/1/g2ih", "both the number and the water"),
        ("herugolf/3/1/42ih", "both the cup and the water"),
    ],
)
def test_what_is_refused(text, message):
    with pytest.raises(cspuz.InputError, match=message):
        cspuz.check(text)
