"""Each rule of each genre does work of its own, in its check and in the model, and the two share no code."""

import re
import sys
from itertools import islice
from pathlib import Path

import pytest

from cspuz.genre import MARKS, Answer, Model, Rule
from cspuz.genre.judging import violations
from cspuz.genre.registry import find_genre, genre_ids
from cspuz.genre.solving import PuzzleSearch
from cspuz.rules.counting import positive
from cspuz.testing import soak
from tests.genres.find_wrong_answers import broken, rule_names, stored
from tests.sampling import sample
from urlcodecs import decode

ROOT = Path(__file__).parents[2]
MODEL_SIDE = ("cspuz/engine/", "cspuz/vocabulary/", "cspuz/solver.py", "cspuz/expr.py")


@pytest.fixture(params=genre_ids())
def genre(request):
    return find_genre(request.param)


def models(genre):
    """With its shortcuts, and without them if that is another model."""
    return [genre] if genre.with_fewest_shortcuts is genre else [genre, genre.with_fewest_shortcuts]


def test_rules_have_plain_names_and_both_languages(genre):
    genre.check_plans()
    assert all(isinstance(rule, Rule) for rule in genre.rules)
    names = {rule.name for rule in genre.all_rules}
    for rule in genre.all_rules:
        assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", rule.name)
        assert rule.text.isascii() and rule.text.endswith(".") and rule.text_ja.endswith("。")
    for shortcut in genre.shortcuts:
        assert {rule.name for rule in (*shortcut.replaces, *shortcut.assumes, *shortcut.includes)} <= names


def test_each_rule_has_a_wrong_answer_that_only_it_rejects(genre):
    cases = list(stored(genre))
    assert [name for name, _, _ in cases] == rule_names(genre), "run tests.genres.find_wrong_answers"
    for name, puzzle, answer in cases:
        assert broken(genre, puzzle, answer) == {name}


def test_the_model_refuses_each_wrong_answer_unless_its_rule_is_dropped(genre):
    for name, puzzle, answer in stored(genre):
        for modelled in models(genre):
            assert PuzzleSearch(Model(modelled, puzzle)).find(answer) is None, name
        if name in genre.droppable():
            assert PuzzleSearch(Model(genre.without(name), puzzle)).find(answer) == answer, name


def test_a_mark_of_no_known_kind_breaks_the_rule_of_marks(genre):
    puzzle = decode(genre.example).puzzle
    right = PuzzleSearch(Model(genre, puzzle)).find()
    for layer in genre.answer:
        answer = Answer({**right, layer.name: dict(right[layer.name])})
        answer[layer.name][next(iter(answer[layer.name]))] = "scribble"
        assert broken(genre, puzzle, answer) == {MARKS.name}


@pytest.mark.parametrize("genre", sample(genre_ids(), "less"), indirect=True)
def test_the_model_less_one_rule_agrees_with_brute_force(genre):
    for name in genre.droppable():
        assert soak(genre.without(name), boards=3).faults == [], name


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("simplegako", "counts-its-equals"),
        ("soulmates", "mates"),
        ("toichika2", "distance"),
        ("toichika2", "one-partner"),
        ("topo", "given-borders"),
        ("view", "empty-cells-in-sight"),
    ],
)
def test_a_rule_that_bounds_the_numbers_cannot_be_dropped(name, rule):
    """Without it the answer layer would keep a range that no rule states."""
    assert rule not in find_genre(name).droppable()


def code_run_by(work):
    """The project's functions that the work runs, less those that only read the puzzle or the layers."""
    seen, reading = set(), []

    def watch(frame, event, _):
        if event == "call":
            if reading or frame.f_code.co_name in ("kept_fact", "fixed", "choices", "positions"):
                reading.append(frame)
            elif frame.f_code.co_filename.startswith(str(ROOT)):
                seen.add(frame.f_code)
        elif event == "return" and reading:
            reading.pop()

    sys.setprofile(watch)
    try:
        work()
    finally:
        sys.setprofile(None)
    return {(Path(code.co_filename).relative_to(ROOT).as_posix(), code) for code in seen}


def test_checks_share_no_code_with_constraints(genre):
    """Both may use the board's geometry and what is marked `puzzle_fact`, and read a clue's number."""
    cases = [(puzzle, answer) for _, puzzle, answer in stored(genre)]
    example = decode(genre.example).puzzle
    cases.append((example, PuzzleSearch(Model(genre, example)).find()))

    def model():
        for modelled in models(genre):
            for puzzle, _ in cases:
                search = PuzzleSearch(Model(modelled, puzzle))
                list(islice(search.search.solutions(search.model._answer_keys()), 2))

    modelling = code_run_by(model)
    checking = code_run_by(lambda: [list(violations(genre, *case)) for case in cases])
    readers = {rule.count.number.__code__ for rule in genre.all_rules if rule.count} | {positive.__code__}
    assert [(path, code.co_name) for path, code in checking if path.startswith(MODEL_SIDE)] == []
    assert [(path, code.co_name) for path, code in modelling if path.startswith("cspuz/checking/")] == []
    assert [
        (path, code.co_qualname)
        for path, code in modelling & checking
        if path.startswith(("solvers/", "cspuz/rules/")) and code not in readers and not is_accessor(code)
    ] == []


def is_accessor(code):
    """A lambda of the puzzle alone, by which a genre tells a common rule where its clues are."""
    return code.co_name == "<lambda>" and code.co_varnames[: code.co_argcount] == ("puzzle",)
