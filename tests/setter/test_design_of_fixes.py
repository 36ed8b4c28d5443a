import json

import pytest

import cspuz
from cspuz.cli import main
from cspuz.setter.grading import graded
from cspuz.workbench.bench import open_workbench
from tests.setter.drafts import damaged, example
from urlcodecs import Grid, Puzzle

# Two pairs of numbers, and each pair's square can be cut in either direction.
PAIRS = Puzzle(
    "shikaku", Grid.of(2, 8), {"number": {(0, 0): 2, (1, 1): 2, (0, 2): 4, (1, 5): 4, (0, 6): 2, (1, 7): 2}}
)


def fixed(fix):
    checked = cspuz.check(fix.url)
    assert checked.verdict == "unique"
    return checked


def has_half_turn(puzzle):
    cells, (height, width) = set(puzzle["number"]), puzzle.board.size
    return {(height - 1 - y, width - 1 - x) for y, x in cells} == cells


@pytest.fixture(scope="module")
def symmetric():
    """A Slitherlink that was unique before it lost a pair of clues."""
    puzzle = cspuz.generate("slitherlink", "5x4", seed=1, symmetry="half").puzzle
    y, x = min(puzzle["number"])
    return puzzle, puzzle.with_clue("number", (y, x), None).with_clue("number", (3 - y, 4 - x), None)


@pytest.mark.parametrize("draft", [PAIRS, damaged("slitherlink")["none"], damaged("sudoku")["none"]])
def test_a_kept_layout_changes_only_values(draft):
    result = cspuz.diagnose(draft, keep_layout=True, limit=3)
    assert result.fixes
    assert all(set(fixed(fix).puzzle["number"]) == set(result.puzzle["number"]) for fix in result.fixes)


@pytest.mark.parametrize("symmetry", ["half", True])
def test_every_fix_has_the_symmetry(symmetric, symmetry):
    fixes = cspuz.diagnose(symmetric[1], symmetry=symmetry, limit=4).fixes
    assert fixes
    assert all(has_half_turn(fixed(fix).puzzle) for fix in fixes)


def test_a_symmetry_that_the_draft_lacks_is_brought_about(symmetric):
    whole, _ = symmetric
    fixes = cspuz.diagnose(whole.with_clue("number", min(whole["number"]), None), symmetry="half").fixes
    assert whole in [fixed(fix).puzzle for fix in fixes]
    assert all(has_half_turn(fixed(fix).puzzle) for fix in fixes)


def test_fixes_that_keep_the_symmetry_come_first_and_then_the_smallest(symmetric):
    fixes = cspuz.diagnose(symmetric[1]).fixes
    keys = [(not has_half_turn(fixed(fix).puzzle), fix.changes) for fix in fixes]
    assert keys == sorted(keys)
    assert not keys[0][0]


def test_of_equal_fixes_the_one_that_keeps_the_difficulty_comes_first(monkeypatch):
    monkeypatch.setattr("cspuz.setter.ranking._RATING_SECONDS", 1000)
    whole = cspuz.generate("slitherlink", "5x4", seed=2).puzzle
    draft = whole.with_clue("number", max(whole["number"]), None)
    result = cspuz.diagnose(draft, limit=5)
    usual = graded(open_workbench(draft, "auto", None, False)[0], result.puzzle, result.forced).score
    rated = [fix for fix in result.fixes if fix.difficulty]
    gaps = [round(abs(cspuz.rate(fix.url).score - usual), 2) for fix in rated]
    assert len(set(gaps)) > 1
    assert gaps == sorted(gaps)


def test_every_fix_leads_to_the_answer():
    solved = cspuz.solve(PAIRS, limit=4)
    wanted = solved.answers[-1]
    fixes = cspuz.diagnose(PAIRS, answer={"url": solved.url, "answers": [solved.rows(wanted)]}).fixes
    assert fixes
    assert all(fixed(fix).answers == (wanted,) for fix in fixes)


def test_the_answer_finds_the_typo(tmp_path, capsys):
    intended = cspuz.check(example("slitherlink"))
    (file := tmp_path / "answer.txt").write_text(intended.to_pzprv3(), encoding="utf-8")
    assert main(["diagnose", damaged("slitherlink")["none"], "--answer", str(file), "--format", "json"]) == 1
    fixes = [cspuz.check(fix["url"]) for fix in json.loads(capsys.readouterr().out)["fixes"]]
    assert intended.puzzle in [fix.puzzle for fix in fixes]
    assert all(fix.answers == intended.answers for fix in fixes)


@pytest.mark.parametrize(("genre", "layer"), [("hashi", "number"), ("yajilin", "arrow")])
def test_the_answer_brings_back_clues_that_it_cannot_do_without(genre, layer):
    intended = cspuz.check(example(genre))
    first, *_, last = intended.puzzle[layer]
    draft = intended.puzzle.with_clue(layer, first, None).with_clue(layer, last, None)
    assert (
        fixed(cspuz.diagnose(draft, answer=intended.to_json(), limit=1).fixes[0]).answers == intended.answers
    )


def test_the_genre_option_holds_for_the_answer_too():
    with pytest.raises(cspuz.InputError, match="holds no marks"):
        cspuz.diagnose("4 .\n. .", genre="shikaku", answer="4 .\n. .")


def test_a_unique_draft_with_another_answer_gets_fixes(symmetric):
    other = cspuz.check(cspuz.generate("slitherlink", "5x4", seed=2).url)
    result = cspuz.diagnose(symmetric[0], answer=other.to_json())
    assert (result.verdict, result.unmet, result.redundant) == ("unique", ("answer",), ())
    assert fixed(result.fixes[0]).answers == other.answers


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"answer": "shikaku/2/2/4i"}, "holds no marks"),
        ({"answer": cspuz.check(example("shikaku")).to_json()}, "the answer is to a shikaku of 5x5"),
        ({"symmetry": "quarter"}, "not square"),
        ({"symmetry": "mirror", "keep_layout": True}, "lacks the symmetry mirror"),
    ],
)
def test_wishes_that_cannot_be_met(options, message):
    with pytest.raises(cspuz.InputError, match=message):
        cspuz.diagnose(PAIRS, **options)


def test_all_is_a_keyword_as_it_is_an_option():
    assert cspuz.diagnose("shikaku/3/2/2j5", all=True, limit=1).exhaustive
