"""What the framework promises to the author of a genre."""

import pickle
from dataclasses import replace

import pytest

import cspuz
from cspuz.genre import Genre, Model, Rule, Shortcut, View, Violation, stock
from cspuz.rules.shading import SHADED, SHADED_APART, SOME_SHADED
from urlcodecs import Format, Grid, Puzzle, decode
from urlcodecs.puzzlink import UrlFormat, number16

MASYU = "https://puzz.link/p?mashu/6/6/03002c90913i"
ROW = Puzzle("toy", Grid(1, 3))


def toy(*rules, **more):
    layers = {"clues": [stock.number_clues(0, 4, None)], "answer": [stock.shading()]}
    return Genre(Format("toy", url=UrlFormat("toy", number16())), "Toy", "おもちゃ", rules, **layers, **more)


def count(genre):
    return len(cspuz.solve(Model(genre, ROW), limit=None).answers)


def at_most_two(m, puzzle):
    m.at_most(2, m.view(SHADED))


def test_a_shortcut_goes_with_the_rule_that_it_rests_on():
    for shortcut in (
        Shortcut(at_most_two, assumes=[SHADED_APART]),
        Shortcut(lambda *both: (at_most_two(*both), SHADED_APART.constrain(*both)), replaces=[SHADED_APART]),
    ):
        genre = toy(SOME_SHADED, SHADED_APART, shortcuts=[shortcut])
        assert (count(genre), count(genre.without("shaded-apart"))) == (4, 7)


def test_a_rule_that_another_rests_on_cannot_be_dropped():
    genre = toy(replace(SOME_SHADED, assumes=[SHADED_APART]), SHADED_APART)
    assert genre.droppable() == ["some-shaded"]
    with pytest.raises(cspuz.InputError, match="some-shaded rests on shaded-apart"):
        genre.without("shaded-apart")


def test_a_view_is_built_once():
    built = []
    view = View("once", lambda m, puzzle: built.append(m))
    rules = [
        Rule(name, "A.", "あ。", constrain=lambda m, _: m.view(view), check=lambda *_: ()) for name in "ab"
    ]
    assert count(toy(*rules)) == 8 and len(built) == 1


def test_what_two_rules_know_must_agree():
    def knowing(name, value):
        return Rule(
            name, "A.", "あ。", prepare=lambda m, _: m.know("shaded", {(0, 0): value}), check=lambda *_: ()
        )

    assert count(toy(knowing("a", True), knowing("b", True))) == 4
    assert count(toy(knowing("a", True), knowing("b", False))) == 0


def test_knowing_of_a_misspelt_layer_is_loud():
    rule = Rule("a", "A.", "あ。", prepare=lambda m, _: m.know("shadde", {(0, 0): True}), check=lambda *_: ())
    with pytest.raises(cspuz.InternalError, match="shadde"):
        count(toy(rule))


def test_plain_sentences_are_one_rule():
    def checker(puzzle, answer):
        return [Violation("All three are shaded.")] * (len(answer.marked("shaded")) == 3)

    genre = toy(
        "Shade cells.", "Not all.", rules_ja=["塗る。", "全部は不可。"], model=at_most_two, checker=checker
    )
    assert count(genre) == 7
    assert genre.texts() == (("Shade cells.", "Not all."), ("塗る。", "全部は不可。"))
    assert genre.droppable() == []


def test_a_violation_names_its_rule_in_both_languages():
    blank = cspuz.verify({"url": MASYU, "marks": {"line_across": [[False] * 5] * 6}})
    for result in (blank, pickle.loads(pickle.dumps(blank))):
        (missed,) = [violation for violation in result.violations if violation.name == "visit-circles"]
        assert (missed.rule, missed.text_ja) == ("The loop misses a circle.", "輪はすべての丸を通ります。")
        assert missed.to_json() in result.to_json()["violations"]


def test_a_misspelt_layer_raises():
    model = cspuz.load(MASYU)
    for puzzle in (
        decode(MASYU).puzzle,
        model.puzzle,
        cspuz.check(MASYU).puzzle,
        model.puzzle.with_clue("circle", (0, 0), "black"),
    ):
        with pytest.raises(KeyError, match="no clue layer 'cirlce', only circle"):
            puzzle["cirlce"]
    with pytest.raises(KeyError, match="no answer layer 'lnie'"):
        model.bools("lnie")


def test_an_edge_is_the_same_in_either_direction():
    model, edge, reverse = cspuz.load(MASYU), ((0, 2), (0, 3)), ((0, 3), (0, 2))
    line = model.bools("line")
    assert reverse in line and list(line.only([reverse]).literals) == [edge]
    model.ensure(line[reverse], line.at([reverse]))
    model.bools("line", {reverse: True})
    (answer,) = cspuz.check(model).answers
    assert reverse in answer.marked("line") and reverse not in answer.unmarked("line")


def test_a_layer_that_exists_still_takes_what_is_known():
    model = cspuz.load(MASYU)
    model.bools("line", {((0, 2), (0, 3)): False})
    assert cspuz.check(model).verdict == "none"
    model = cspuz.load("https://puzz.link/p?sudoku/4/4/12j1o")
    model.values("number", {(0, 2): [1, 2]})
    assert cspuz.check(model).verdict == "none"
