"""Every named rule against the checker, in a seeded sample of the genres that it fits."""

from random import Random
from zlib import crc32

import pytest

from cspuz.genre.registry import find_genre, genre_ids
from cspuz.testing import soak
from cspuz.testing.variants import pairs, singles
from cspuz.variants.naming import all_variants

NAMES = sorted({variant.name for variant in all_variants()})


def versions(name):
    """One from each genre that the rule fits."""
    for genre in sorted(genre_ids(), key=lambda genre: crc32(f"{genre} {name}".encode())):
        if fitting := list(singles(find_genre(genre), [name])):
            yield Random(name).choice(fitting)


@pytest.mark.parametrize("name", NAMES)
def test_a_rule_agrees_with_the_checker(name):
    solvable = 0
    for number, genre in enumerate(versions(name), 1):
        report = soak(genre, boards=6)
        assert report.faults == [], (genre.id, genre.variant_rules)
        solvable += report.counts["solvable"]
        if solvable and number >= 3:
            break
    assert solvable


@pytest.mark.parametrize(
    "name", ["yajilin", "masyu", "nurikabe", "heyawake", "shikaku", "sudoku", "slitherlink"]
)
def test_pairs_of_rules_agree_with_the_checker(name):
    for genre in pairs(find_genre(name), 4, Random(name)):
        assert soak(genre, boards=4).faults == [], genre.variant_rules
