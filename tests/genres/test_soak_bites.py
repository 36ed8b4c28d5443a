"""The soak must fail when one constraint of a model is dropped or tightened."""

import dataclasses
import sys

import pytest

from cspuz.genre import Model
from cspuz.genre.registry import find_genre
from cspuz.testing import soak


def first_fault(genre):
    """Several seeds, since the boards that one seed draws change with every new tuning variable."""
    faults = (fault for seed in range(6) for fault in soak(genre, boards=200, seed=seed).faults)
    return next(faults, "no fault")


@pytest.mark.parametrize(
    ("name", "constraint"),
    [
        ("tapa", "no_block"),
        ("tapa", "connected"),
        ("lits", "no_block"),
        ("nurimisaki", "no_block"),
        ("creek", "connected"),
        ("aqre", "connected"),
        ("akari", "light_up"),
        ("slitherlink", "count_sides"),
        ("gokigen", "acyclic_slants"),
        ("starbattle", "exactly"),
    ],
)
def test_a_dropped_constraint_is_caught(name, constraint, monkeypatch):
    genre = find_genre(name)
    owner = Model if hasattr(Model, constraint) else sys.modules[genre.model.__module__]
    monkeypatch.setattr(owner, constraint, lambda *arguments, **keywords: None)
    assert "checker rejects" in first_fault(genre)


def never_both(layer, first, second):
    """A slip that only loses answers, and only some: the checker alone would never notice it."""

    def tighten(m, puzzle):
        marks = m.bools(layer)
        m.not_all(marks[first], marks[second])

    return tighten


@pytest.mark.parametrize(
    ("name", "tighten"),
    [
        ("nurikabe", never_both("shaded", (0, 0), (1, 1))),
        ("heyawake", never_both("shaded", (0, 0), (1, 1))),
        ("cave", never_both("shaded", (0, 0), (0, 1))),
        ("kurotto", never_both("shaded", (0, 0), (1, 0))),
        ("akari", never_both("bulb", (0, 1), (1, 0))),
        ("tents", never_both("tent", (0, 0), (0, 2))),
        ("masyu", never_both("line", ((0, 0), (0, 1)), ((1, 0), (1, 1)))),
        ("numberlink", never_both("line", ((0, 0), (0, 1)), ((1, 0), (1, 1)))),
        ("shikaku", never_both("wall", ((0, 0), (0, 1)), ((0, 1), (1, 1)))),
        ("fillomino", never_both("wall", ((0, 0), (0, 1)), ((0, 0), (1, 0)))),
    ],
)
def test_a_tightened_model_is_caught(name, tighten):
    genre = find_genre(name)

    def model(m, puzzle):
        genre.model(m, puzzle)
        tighten(m, puzzle)

    assert "the model misses" in first_fault(dataclasses.replace(genre, model=model, symmetric=False))
