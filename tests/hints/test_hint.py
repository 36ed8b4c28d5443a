import json
from dataclasses import replace

import pytest

import cspuz
from cspuz.genre.registry import find_genre, genre_ids
from cspuz.genre.setting import Deduction
from tests.hints.soundness import is_sound
from tests.sampling import sample
from tests.setter.drafts import damaged, example, follows, marked
from urlcodecs import Document, Grid, Puzzle


@pytest.mark.parametrize("name", sample(genre_ids(), "path"))
def test_the_path_reaches_the_answer_and_its_reasons_hold(name):
    puzzle, seen = example(name), []
    result = cspuz.hint(puzzle, all=True, on_step=seen.append)
    (answer,) = cspuz.check(puzzle).answers
    assert result.solved and result.marks == answer and result.difficulty
    assert tuple(seen) == result.steps
    known = set()
    for step in result.steps:
        assert known.issuperset(step.using) and known.isdisjoint(step.marks)
        known.update(step.marks)
    samples = {(step.technique, step.rules): step for step in result.steps}
    names = {rule.name for rule in find_genre(name).all_rules} | {"marks"}
    for step in (result.steps[0], *samples.values()):
        assert is_sound(puzzle, step), step
        assert step.rule in names and step.marks[0].at in step.explanation
        assert step.marks[0].at_ja in step.explanation_ja
    assert json.dumps(result.to_json()) and "difficulty" in str(result)


def test_a_wrong_technique_is_an_internal_error(monkeypatch):
    puzzle = example("sudoku")
    wrong = cspuz.check(puzzle).answers[0]["number"][0, 0] % 6 + 1
    deduction = Deduction("guess", {"number": {(0, 0): wrong}}, (), {})
    genre = replace(find_genre("sudoku"), techniques=lambda puzzle, marks: [deduction])
    monkeypatch.setattr("cspuz.api.inputs.find_genre", lambda name: genre)
    with pytest.raises(cspuz.InternalError, match="guess"):
        cspuz.hint(puzzle)


@pytest.mark.parametrize("name", ["slitherlink", "sudoku", "lits", "akari", "tapa"])
def test_several_answers_give_just_what_is_forced(name):
    url = damaged(name)["multiple"]
    result, forced = cspuz.hint(url, all=True), cspuz.solve(url, forced=True).forced
    for layer in find_genre(name).answer:
        assert {**layer.fixed(result.puzzle), **result.marks.get(layer.name, {})} == forced[layer.name]
    assert (result.verdict, result.solved, result.difficulty) == ("multiple", False, None)


def test_no_answer_gives_no_step():
    result = cspuz.hint(damaged("masyu")["none"])
    assert (result.verdict, result.steps, result.mistakes) == ("none", (), ())


def test_a_mistake_comes_first(backend):
    puzzle = example("nurikabe")
    right = [mark for step in cspuz.hint(puzzle, all=True).steps[:4] for mark in step.marks]
    wrong = replace(right[-1], value=not right[-1].value)
    result = cspuz.hint(marked(puzzle, [*right[:-1], wrong]), backend=backend)
    assert (result.mistakes, result.steps) == ((wrong,), ())
    assert wrong.at in result.summary()


def test_marks_that_are_only_wrong_together():
    puzzle = Puzzle("sudoku", Grid.of(4, 4))
    result = cspuz.hint(Document(puzzle, {"number": {(0, 0): 1, (0, 3): 1, (2, 2): 3}}))
    assert [mark.position for mark in result.mistakes] == [(0, 0), (0, 3)]


@pytest.mark.parametrize("form", ["to_pzprv3", "to_json"])
def test_a_hint_is_the_input_of_the_next(form, backend):
    first = cspuz.hint(example("akari"), backend=backend)
    text = getattr(first, form)()
    second = cspuz.hint(text if isinstance(text, str) else json.dumps(text), backend=backend)
    assert set(first.steps[0].marks).isdisjoint(second.steps[0].marks)
    assert follows(second.puzzle, second.steps[0])


def test_a_finished_board_needs_no_crosses():
    puzzle = example("masyu")
    (answer,) = cspuz.check(puzzle).answers
    result = cspuz.hint(Document(puzzle, {"line": dict.fromkeys(answer.marked("line"), True)}))
    assert (result.solved, result.steps) == (True, ())


def test_out_of_time():
    result = cspuz.hint(example("masyu"), timeout=0)
    assert (result.complete, result.steps, result.summary()) == (False, (), "out of time")


def test_a_single_hint_passes_over_edges_that_no_bridge_could_use():
    (step,) = cspuz.hint(cspuz.genres("hashi")[0].example).steps
    assert step.clues
