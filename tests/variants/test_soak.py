"""Every named rule against the checker, in a seeded sample of the genres that it fits."""

from functools import cache
from random import Random

import pytest

from cspuz.genre.registry import find_genre, genre_ids
from cspuz.testing import soak
from cspuz.testing.variants import pairs, singles
from cspuz.variants.naming import all_variants

NAMES = sorted({variant.name for variant in all_variants()})


@cache
def versions(name):
    return [single for genre in genre_ids() for single in singles(find_genre(genre), [name])]


@pytest.mark.parametrize("name", NAMES)
def test_a_rule_agrees_with_the_checker(name):
    solvable = 0
    for genre in Random(name).sample(versions(name), min(len(versions(name)), 3)):
        report = soak(genre, boards=6)
        assert report.faults == [], (genre.id, genre.variant_rules)
        solvable += report.counts["solvable"]
    assert solvable


@pytest.mark.parametrize(
    "name", ["yajilin", "masyu", "nurikabe", "heyawake", "shikaku", "sudoku", "slitherlink"]
)
def test_pairs_of_rules_agree_with_the_checker(name):
    for genre in pairs(find_genre(name), 4, Random(name)):
        assert soak(genre, boards=4).faults == [], genre.variant_rules
