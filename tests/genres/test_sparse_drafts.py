"""Drafts with few clues or none, which only guesses or a counting argument settle soon."""

from itertools import islice, product

import pytest

import cspuz
from cspuz.errors import InputError
from cspuz.genre.solving import PuzzleSearch
from cspuz.limits.deadline import Allowance
from solvers.numbers import bosanowa
from solvers.numbers._difference_parities import pattern
from urlcodecs import Grid, Puzzle


@pytest.mark.parametrize(
    ("draft", "answers"),
    [
        ("snakeegg/10/10/zzzv//i", 2),
        (f"kissing/10/10/{'0' * 36}//p", 2),
        ("ququ/6/6/zj5zzzr-2ak.k7h4zk-4dk", 0),
        ("bosanowa/5/5/00000y-2dj-2d", 2),
        ("lohkous/10/10/123f124g23o123c13b2g12n13a13s12f13a124a1o1c", 2),
    ],
)
def test_a_sparse_draft_is_settled_in_few_steps(draft, answers):
    search = PuzzleSearch(cspuz.load(draft), deadline=Allowance(12_000))
    assert len(list(islice(search.answers(), 2))) == answers


@pytest.mark.parametrize(("side", "verdict"), [(1, "none"), (3, "multiple"), (4, "none"), (8, "none")])
def test_a_blank_bosanowa_has_a_verdict(side, verdict):
    assert cspuz.check(Puzzle("bosanowa", Grid.of(side, side))).verdict == verdict


def test_a_bosanowa_group_with_no_given_keeps_every_multiple_of_its_answer():
    answers = cspuz.solve(Puzzle("bosanowa", Grid.of(1, 3)), all=True).answers
    rows = sorted([answer["number"][0, x] for x in range(3)] for answer in answers)
    assert rows == [[n, 2 * n, n] for n in range(1, 500)]


def test_a_large_bosanowa_group_with_no_given_is_refused():
    with pytest.raises(InputError, match="add a given"):
        cspuz.check(Puzzle("bosanowa", Grid.of(11, 10)))


def test_a_bosanowa_is_searched_only_within_the_time_limit(monkeypatch):
    monkeypatch.setattr(bosanowa, "small_answers", lambda *_: pytest.fail("searched while reading"))
    assert cspuz.check(Puzzle("bosanowa", Grid.of(3, 3)), timeout=0).verdict == "unknown"


@pytest.mark.parametrize(("height", "width"), [(1, 3), (1, 6), (2, 3), (2, 4), (3, 3)])
def test_bosanowa_parities_are_just_those_that_add_up(height, width):
    beside = Grid.of(height, width).neighbors
    fillings = [dict(zip(beside, bits)) for bits in product((0, 1), repeat=len(beside))]
    right = {
        tuple(odd.values())
        for odd in fillings
        if all(sum(odd[at] ^ odd[other] for other in beside[at]) % 2 == odd[at] for at in beside)
    }
    masks = found.odd.values() if (found := pattern(beside, {})) else [0] * len(beside)
    choices = range(1, 2 << len(beside), 2)
    assert {tuple((mask & free).bit_count() % 2 for mask in masks) for free in choices} == right
