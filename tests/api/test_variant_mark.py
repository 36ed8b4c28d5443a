"""No link or file passes a result under added rules off as one under the standard rules."""

import json

import pytest

import cspuz
from cspuz.genre import Model
from cspuz.genre.registry import find_genre, genre_ids
from urlcodecs import decode

SUDOKU = "https://puzz.link/p?sudoku/4/4/12j1o"
MARKED = "https://puzz.link/p?sudoku/v:custom-rules/4/4/12j1o"


def extended():
    model = cspuz.load(SUDOKU)
    model.ensure(model.values("number")[0, 2] == 3)
    return model


def test_the_result_shows_it():
    result = cspuz.check(extended())
    assert (result.url, result.variant, result.to_json()["variant"]) == (
        MARKED,
        "custom-rules",
        "custom-rules",
    )
    assert "rules changed in Python" in result.warnings[0]
    assert result.warnings[0] in str(result)


def test_all_that_is_written_is_refused_unless_lenient(tmp_path):
    result = cspuz.solve(extended())
    (path := tmp_path / "answer.txt").write_text(result.to_pzprv3(), encoding="utf-8")
    texts = (result.url, result.to_url(), result.to_pzprv3(), json.dumps(result.to_json()))
    for source in (*texts, path, result.puzzle, cspuz.to_url(result.puzzle)):
        with pytest.raises(cspuz.InputError, match="variant"):
            cspuz.check(source)
        standard = cspuz.check(source, lenient=True)
        assert (standard.url, standard.verdict) == (MARKED, "multiple")
        assert "standard rules" in standard.warnings[0]


@pytest.mark.parametrize("name", genre_ids())
def test_solving_a_model_does_not_extend_it_but_a_rule_does(name):
    model = cspuz.load(find_genre(name).example)
    solved = cspuz.solve(model, forced=True)
    assert solved.forced == solved.answers[0]
    assert model.is_unique()
    plain = cspuz.check(model)
    assert (plain.variant, plain.warnings, cspuz.load(plain.url).puzzle) == (None, (), model.puzzle)
    assert "variant" not in plain.to_json()
    model.ensure(False)
    with pytest.raises(cspuz.InputError, match="variant"):
        cspuz.check(cspuz.check(model).url)


def test_a_lazy_rule_counts():
    model = cspuz.load(SUDOKU)
    model.add_lazy_rule(lambda candidate: None)
    assert cspuz.check(model).url == MARKED


def test_a_copy_of_a_genre_with_other_rules_counts():
    genre = find_genre("sudoku")
    puzzle = decode(SUDOKU).puzzle
    assert cspuz.check(Model(genre.without(genre.droppable()[0]), puzzle)).url == MARKED
    assert cspuz.check(Model(genre, puzzle)).url == SUDOKU


def test_a_model_keeps_the_label_and_the_warnings_of_its_input():
    model = cspuz.load("sudoku/v:mine/4/4/12j1o", lenient=True)
    assert "standard rules" in cspuz.check(model).warnings[0]
    model.ensure(False)
    result = cspuz.check(model)
    assert result.variant == "mine+custom-rules"
    assert not any("standard rules" in warning for warning in result.warnings)


def test_fixes_of_a_marked_draft_stay_marked():
    fixes = cspuz.diagnose("shikaku/v:/5/5/i4g232i5m82j", lenient=True).fixes
    assert "https://puzz.link/p?shikaku/v:/5/5/i4g222i5m82j" in [fix.url for fix in fixes]
