import json
from dataclasses import replace
from random import Random

import pytest

import cspuz
from cspuz.api.inputs import read
from cspuz.engine.encodings.graphs import Connected
from cspuz.genre import Deduction, stock
from cspuz.genre.registry import find_genre
from cspuz.hints.separation import needed_for_connection, separation
from cspuz.workbench.entries import entry, meet_at_a_point
from tests.hints.soundness import is_sound
from tests.setter.drafts import example, marked
from urlcodecs import Document, Grid, Puzzle

NURIKABE = "nurikabe/10/10/j4g8g5g2zj3zk5n8g5l3y7"
GENERAL = {"direct", "combination", "connection", "short trial", "long trial", "elimination", "search"}


def test_every_step_of_each_general_kind_is_sound():
    seen = set()
    for name in ("aqre", "litherslink", "invlitso", "country", "kropki", "archipelago"):
        path = cspuz.hint(example(name), all=True)
        assert [step for step in path.steps if not is_sound(path.puzzle, step)] == []
        seen.update(path.techniques)
    assert seen == GENERAL


def test_one_rule_at_one_place_is_one_step():
    puzzle = cspuz.puzzle("heyawake", ["2..", "...", "..."], rooms=["aaa"] * 3)
    result = cspuz.hint(Document(puzzle, {"shaded": {(1, 1): True}}))
    (step,) = result.steps
    assert (step.technique, step.rule) == ("direct", "shaded-apart")
    assert step.explanation == (
        "Not shaded at R1C2, R2C1, R2C3, R3C2. Given: shaded at R2C2. "
        'Anything else would break the rule "No two shaded cells share a side".'
    )
    shown = {light.kind: set(light.positions) for light in result.scenes()[0].highlights}
    assert shown == {"reason": {(1, 1)}, "hint": {(0, 1), (1, 0), (1, 2), (2, 1)}}


def test_a_chain_is_told_in_order():
    path = cspuz.hint(example("aqre"), all=True)
    chains = [(step, chain) for step in path.steps if "trial" in step.technique for chain in step.chains]
    assert any(len(chain) > 2 for _, chain in chains)
    for step, chain in chains:
        assert chain[0] == replace(step.marks[0], value=not step.marks[0].value)
        told = step.explanation.partition("Suppose")[2]
        places = [told.index(mark.at) for mark in chain[:10]]
        assert places == sorted(places)


def test_a_search_says_so():
    searches = [s for s in cspuz.hint(example("archipelago"), all=True).steps if s.technique == "search"]
    assert searches and all("deep search" in s.explanation and "探索" in s.explanation_ja for s in searches)


def test_the_first_hint_names_its_pattern_and_rule():
    (step,) = cspuz.hint(NURIKABE).to_json()["steps"]
    assert (step["technique"], step["rule"]) == ("between two islands", "one-clue-per-area")
    assert "two clues in one island" in step["explanation"] and "2つのシマの間" in step["explanation_ja"]


@pytest.mark.parametrize("name", ["nurikabe", "slitherlink", "sudoku", "yajilin", "shikaku", "hitori"])
def test_a_mistake_comes_with_the_rule_that_it_breaks(name):
    puzzle = example(name)
    right = [mark for step in cspuz.hint(puzzle, all=True).steps for mark in step.marks]
    for count in (0, len(right) // 2):
        value = right[count].value
        wrong = replace(right[count], value=not value if type(value) is bool else value % 6 + 1)
        result = cspuz.hint(marked(puzzle, [*right[:count], wrong]))
        why = result.refutation
        assert why.marks == result.mistakes == (wrong,) and set(why.using) <= set(right[:count])
        assert is_sound(puzzle, why, refutes=True)
        (rule,) = [rule for rule in find_genre(name).all_rules if rule.name == why.rule]
        assert rule.text.rstrip(".") in result.summary() and wrong.at in why.explanation
        assert json.loads(json.dumps(result.to_json()))["refutation"]["rule"] == why.rule


def test_marks_that_clash_are_refuted_by_each_other():
    result = cspuz.hint(Document(cspuz.puzzle("sudoku", size=(4, 4)), {"number": {(0, 0): 1, (0, 3): 1}}))
    why = result.refutation
    assert (why.rule, why.using + why.marks) == ("row-differs", result.mistakes)


def test_a_variant_gets_general_hints_by_its_own_rules():
    url, rules = find_genre("nurikabe").example, ["drop=no-shaded-2x2"]
    path = cspuz.hint(url, rules=rules, all=True)
    assert path.steps and set(path.techniques) <= GENERAL
    genre = find_genre("nurikabe").without("no-shaded-2x2")
    for step in path.steps:
        assert "no-shaded-2x2" not in step.rules and is_sound(read(url).puzzle, step, genre)


def test_a_deduction_without_words_is_taken_first_and_gets_a_rule(monkeypatch):
    puzzle = example("tapa")
    last = cspuz.hint(puzzle, all=True).steps[-1].marks[0]
    clues = [("numbers", cell) for cell in puzzle["numbers"]]
    deduction = Deduction("insight", {last.layer: {last.position: last.value}}, clues, {})
    genre = replace(find_genre("tapa"), techniques=lambda puzzle, marks: [deduction])
    monkeypatch.setattr("cspuz.api.inputs.find_genre", lambda name: genre)
    (step,) = cspuz.hint(puzzle).steps
    assert (step.technique, step.marks) == ("insight", (last,))
    assert step.rule in {rule.name for rule in genre.all_rules} and "insight" in step.explanation


@pytest.mark.parametrize("rooted", [False, True])
def test_connectivity_needs_just_what_would_otherwise_separate(rooted):
    random, found = Random(0), 0
    for _ in range(300):
        pairs = random.sample([(a, b) for a in range(6) for b in range(a)], 7)
        active, links = list(range(2, 8)), [(a, b, 8 + index) for index, (a, b) in enumerate(pairs)]
        graph = Connected(active, links, [1, 1, -1, -1, -1, -1] if rooted else None)
        true = {1} | {v * random.choice((1, 1, -1)) for v in random.sample(range(2, 15), 5)}
        if not separation(graph, true):
            undecided = [v * sign for v in range(2, 15) for sign in (1, -1) if not {v, -v} & true]
            forced = {literal for literal in undecided if separation(graph, true | {-literal})}
            assert set(needed_for_connection(graph, true)) == forced
            found += len(forced)
    assert found > 100


def test_fences_meet_at_a_corner_and_links_in_a_cell():
    puzzle, round_a_cell = Puzzle("masyu", Grid(3, 3)), Grid.sides_of((1, 1))
    for layer, meeting, apart in (
        (stock.links(), round_a_cell, Grid.sides_at((1, 1))),
        (stock.fences(), Grid.sides_at((1, 1)), round_a_cell),
    ):
        assert meet_at_a_point(entry(puzzle, layer, side, True) for side in meeting)
        assert not meet_at_a_point(entry(puzzle, layer, side, True) for side in apart)
