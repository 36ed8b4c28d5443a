"""The soak must fail when one constraint of a model is dropped or tightened."""

import dataclasses
import re
from random import Random

import pytest

import cspuz
from cspuz.genre import Shortcut
from cspuz.genre.registry import find_genre
from cspuz.testing import soak
from cspuz.testing.comparing import Disagreement, check_loosening
from cspuz.testing.swapping import soak_cuts
from urlcodecs import decode


def first_fault(genre):
    faults = (fault for seed in range(6) for fault in soak(genre, boards=200, seed=seed).faults)
    return next(faults, "no fault")


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("country", "beside-walls"),
        ("timebomb", "blast-boulders"),
        ("heyawake", "cross-one-wall"),
        ("kurotto", "blocks-beside"),
        ("tawa", "shaded-supported"),
        ("cave", "cells-in-sight"),
        ("akari", "all-lit"),
        ("starbattle", "stars-apart"),
        ("sudoku", "box-differs"),
        ("herugolf", "dry-landings"),
        ("kouchoku", "right-angle-crossings"),
        ("kouchoku", "letters-apart"),
        ("masyu", "white-circles"),
        ("masyu", "visit-circles"),
        ("fillomino", "neighbours-differ-in-size"),
        ("the-longest", "given-edges-longest"),
    ],
)
def test_a_dropped_constraint_is_caught(name, rule):
    genre = find_genre(name)
    (silenced,) = [own for own in genre.rules if own.name == rule]
    silence = Shortcut(lambda m, puzzle: None, replaces=[silenced])
    others = [own for own in genre.shortcuts if silenced.name not in [r.name for r in own.assumes]]
    assert "checker rejects" in first_fault(dataclasses.replace(genre, shortcuts=[silence, *others]))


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
        ("cave", never_both("shaded", (0, 0), (0, 1))),
        ("akari", never_both("bulb", (0, 1), (1, 0))),
        ("masyu", never_both("line", ((0, 0), (0, 1)), ((1, 0), (1, 1)))),
        ("fillomino", never_both("wall", ((0, 0), (0, 1)), ((0, 0), (1, 0)))),
    ],
)
def test_a_tightened_model_is_caught(name, tighten):
    genre = find_genre(name)
    tightened = dataclasses.replace(genre, shortcuts=[*genre.shortcuts, Shortcut(tighten)], symmetric=False)
    assert re.search("the model misses|shortcuts lacks", first_fault(tightened))


@pytest.mark.parametrize("name", ["heyawake", "tapa"])
def test_glances_catch_a_slip_that_the_examined_board_does_not_show(name):
    genre = find_genre(name)
    example = decode(genre.example).puzzle

    def tighten(m, puzzle):
        if puzzle != example:
            m.ensure(m.bools("shaded")[0, 0] ^ m.bools("shaded")[2, 2])

    tightened = dataclasses.replace(genre, shortcuts=[*genre.shortcuts, Shortcut(tighten)], symmetric=False)
    assert soak(tightened, boards=1).faults == []
    assert "the model misses" in soak(tightened, boards=1, glances=150).faults[0]
    report = soak(genre, boards=1, glances=30)
    assert report.faults == [] and report.counts["glances"] == 30


def test_swapping_catches_a_cut_that_loses_an_answer():
    def reject_the_first_candidate(m, puzzle):
        literals, seen = m.bools("shaded").literals.values(), []

        def cut(true):
            if not seen:
                seen.append(true)
                m.formula.clauses.append([-each if each in true else each for each in literals])

        if puzzle != example:
            m.formula.rules.append(cut)

    genre = find_genre("tapa")
    example = decode(genre.example).puzzle
    lossy = dataclasses.replace(genre, shortcuts=[*genre.shortcuts, Shortcut(reject_the_first_candidate)])
    assert "the model misses" in soak_cuts(lossy, boards=30).faults[0]
    report = soak_cuts(genre, boards=10)
    assert report.faults == [] and report.counts["with cuts"] > 0


def test_a_clue_that_a_flag_makes_firm_is_not_loosened():
    url = "https://pzprxs.vercel.app/p?scrabble/g/4/4/j-14g55m-14/3/OAT/NEST/TREE"
    genre, result = find_genre("scrabble"), cspuz.check(url)
    check_loosening(genre, result.puzzle, result.answers[0], Random(0))
    assert cspuz.load(url).genre.clues[0].loosen is None
    assert cspuz.load(url.replace("/g/", "/")).genre.clues[0].loosen
    loose = dataclasses.replace(genre, clues=[dataclasses.replace(own, firm_under="") for own in genre.clues])
    with pytest.raises(Disagreement, match="loses an answer"):
        check_loosening(loose, result.puzzle, result.answers[0], Random(0))
