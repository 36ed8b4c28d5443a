"""A tally counts its literals, in each encoding."""

from itertools import product

import pytest

from cspuz.engine.formula import Formula
from cspuz.engine.search import Search
from cspuz.vocabulary.counters import tally_of


@pytest.mark.parametrize(
    ("most", "encoding"), list(product((0, 2, 4, 9), ({}, {"native": 0}, {"stepwise": True})))
)
def test_a_tally_is_the_count_in_unary(most, encoding):
    formula = Formula()
    literals = list(formula.news(4))
    tally = tally_of(formula, literals, most, **encoding)
    found = list(Search(formula).solutions([*literals, *[entry for entry in tally if abs(entry) > 1]]))
    assert len(found) == sum(sum(row) <= most for row in product((0, 1), repeat=4))
    for true in found:
        count = len(true.intersection(literals))
        assert [entry in true for entry in tally] == [n < count for n in range(min(most, 4))]
