"""Older spellings, and faulty ones, of some loop genres and of Scrabble."""

import pytest

import cspuz
from urlcodecs import InputError, decode


@pytest.mark.parametrize(
    ("older", "usual"),
    [
        ("remlen/3/2/00g03", "remlen/3/2/00g0/3"),
        ("W=3x2&L=z1b2x1&G=parrot-loop", "W=3x2&L=(0)1(2)2x1&G=parrot-loop"),
        ("W=2x2&L=(3)1(1)9&G=crosswall", "W=2x2&L-N=(3)1&L-S=(1)2&G=crosswall"),
        ("W=1&H=1&L=(3)1(1)9&G=crosswall", "W=2x2&L-N=(3)1&L-S=(1)2&G=crosswall"),
    ],
)
def test_an_older_spelling_is_the_same_puzzle(older, usual):
    assert decode(older).puzzle == decode(usual).puzzle


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("W=2x2&L=(3)1&L-S=(1)2&G=crosswall", "together"),
        ("W=2x2&L=(3)2&G=crosswall", "neither a size nor a depth"),
        ("W=10&H=3&L=(3)1&G=crosswall", "old size form"),
        ("W=2x2&L-N=(0)1&G=crosswall", "not supported"),
        ("W=2x2&L=x1&LI-S=(1)1&G=cross-border-parity-loop", "hole"),
        ("scrabble/2/2/j", "cut short"),
        ("scrabble/2/2/j/2/AT", "cut short"),
        ("scrabble/2/2/j/1/AT/TO", "more words"),
        ("scrabble/2/2/j/1/at", "capitals"),
        ("roundtrip/2/2/1m", "cannot have"),
        ("lixloop/2/2/18c", "unexpected"),
        ("lixloop/2/2/04c", "no arrow"),
        ("disloop/2/2/3i", "unexpected"),
        ("ovotovata/2/2/002", "unexpected"),
        ("pzprv3.2/ovotovata/1/2/0 /- . /", "only a part"),
    ],
)
def test_a_faulty_puzzle_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        cspuz.check(text)
