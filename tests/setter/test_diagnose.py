import json
import pickle

import pytest

import cspuz
from cspuz.genre.registry import find_genre, genre_ids
from tests.sampling import sample
from tests.setter.drafts import assert_survives, damaged, example, loosened
from urlcodecs import Grid, Puzzle


def edited(puzzle, fix):
    for clue in fix.removed:
        assert puzzle[clue.layer][clue.position] == clue.value
        puzzle = puzzle.with_clue(clue.layer, clue.position, None)
    for clue in fix.added:
        puzzle = puzzle.with_clue(clue.layer, clue.position, clue.value)
    return puzzle


@pytest.mark.parametrize("name", sample(genre_ids(), "fixes"))
def test_every_fix_for_a_damaged_example_holds(name):
    drafts = damaged(name)
    if not drafts:
        pytest.skip("a change to one clue of this example makes it faulty or leaves it unique")
    for verdict, url in drafts.items():
        result = cspuz.diagnose(url, limit=2)
        assert (result.verdict, result.complete) == (verdict, True)
        assert result.fixes, url
        for fix in result.fixes:
            checked = cspuz.check(fix.url)
            assert checked.verdict == "unique"
            assert checked.answers == cspuz.check(edited(result.puzzle, fix)).answers
        layers = {layer.name: layer for layer in find_genre(name).clues}
        # A file that lists rooms drops a loose piece of border, which a draft may have from the start.
        file = find_genre(name).format.file
        fits_file = not file or file.settle(result.puzzle) == result.puzzle
        for fix in (*result.fixes, *result.solvable):
            assert_survives(fix.url, in_file=fits_file)
            moved = [clue.value for clue in fix.removed]
            for clue in fix.added:
                assert clue.value in (*moved, *layers[clue.layer].choices(result.puzzle, clue.position))
        assert all(cspuz.check(fix.url).verdict == "multiple" for fix in result.solvable)
        if verdict == "none":
            assert cspuz.check(loosened(result.puzzle, result.conflict)).verdict == "none"
        assert json.loads(json.dumps(result.to_json()))["fixes"][0]["change"] in str(result)


@pytest.mark.parametrize("name", sample(genre_ids(), "redundant"))
def test_what_is_redundant_keeps_the_one_answer(name):
    result = cspuz.diagnose(find_genre(name).example)
    assert (result.verdict, result.fixes) == ("unique", ())
    for url in (result.minimal_url, *[fix.url for fix in result.redundant[:3]]):
        assert cspuz.check(url).answers == result.answers
        assert_survives(url)
    if result.redundant:
        assert cspuz.diagnose(result.minimal_url).redundant == ()


@pytest.mark.parametrize("name", ["slitherlink", "akari", "shikaku", "sudoku"])
def test_without_a_limit_no_single_change_is_missed(name):
    (layer,) = find_genre(name).clues
    for url in damaged(name).values():
        result = cspuz.diagnose(url, limit=None)
        puzzle = result.puzzle
        changed = [
            puzzle.with_clue(layer.name, position, value)
            for position in layer.positions(puzzle)
            for value in (None, *layer.choices(puzzle, position)[:10])
            if value != "?"
        ]
        expected = {one for one in changed if cspuz.check(one).verdict == "unique"}
        assert result.exhaustive
        assert expected <= {cspuz.check(fix.url).puzzle for fix in result.fixes}


@pytest.mark.parametrize("name", ["slitherlink", "sudoku", "shikaku", "tapa"])
def test_each_clue_of_a_minimal_conflict_is_needed(name):
    result = cspuz.diagnose(damaged(name)["none"], limit=1)
    assert result.conflict_minimal
    for clue in result.conflict:
        rest = [other for other in result.conflict if other != clue]
        assert cspuz.check(loosened(result.puzzle, rest)).verdict != "none"


def test_rooms_with_no_answer_claim_no_minimal_conflict():
    result = cspuz.diagnose(damaged("lits")["none"], limit=1)
    assert not result.conflict_minimal
    assert {clue.position for clue in result.conflict} == set(result.puzzle["wall"])


def test_a_cell_can_move_to_the_next_room():
    fixes = cspuz.diagnose(damaged("lits")["multiple"]).fixes
    assert any(fix.change.startswith("move R") and "room" in fix.change for fix in fixes)


def test_separate_areas_and_a_set_of_changes():
    # Two pairs of numbers far apart, and each pair's square can be cut in either direction.
    numbers = {(0, 0): 2, (1, 1): 2, (0, 2): 4, (1, 2): 4, (0, 6): 2, (1, 7): 2}
    result = cspuz.diagnose(Puzzle("shikaku", Grid.of(2, 8), {"number": numbers}))
    assert result.areas == (((0, 0), (0, 1), (1, 0), (1, 1)), ((0, 6), (0, 7), (1, 6), (1, 7)))
    assert result.forced["wall"][(0, 2), (1, 2)] is True
    (fix,) = result.fixes
    assert fix.change.count(";") == 1
    assert cspuz.check(fix.url).verdict == "unique"


def test_two_typos_need_a_set_of_changes():
    puzzle = example("sudoku").with_clue("number", (0, 0), 4).with_clue("number", (5, 5), 2)
    puzzle = puzzle.with_clue("number", (2, 0), 3)
    (fix,) = cspuz.diagnose(puzzle).fixes
    assert len(fix.removed) >= 3
    assert cspuz.check(fix.url).verdict == "unique"


def test_findings_stream_and_survive_the_time_limit(monkeypatch):
    seen = []

    def expire(fix):
        seen.append(fix)
        monkeypatch.setattr("cspuz.limits.deadline.time.monotonic", lambda: float("inf"))

    result = cspuz.diagnose(damaged("tapa")["multiple"], on_verdict=seen.append, on_fix=expire, timeout=1000)
    monkeypatch.undo()
    assert seen == ["multiple", *result.fixes]
    assert len(result.fixes) == 1
    assert not result.complete
    assert "incomplete" in result.summary()


def test_no_time_gives_no_verdict():
    result = cspuz.diagnose(example("masyu"), timeout=0)
    assert (result.verdict, result.complete, result.minimal_url) == ("unknown", False, None)


def test_both_backends_offer_the_same_fixes(backend):
    url = damaged("shikaku")["none"]
    result = cspuz.diagnose(url, backend=backend, limit=1)
    assert result.fixes == cspuz.diagnose(url, limit=1).fixes
    assert pickle.loads(pickle.dumps(result)) == result
    assert result._repr_svg_().startswith("<svg")


def test_bad_requests():
    with pytest.raises(cspuz.InputError, match="at least 1"):
        cspuz.diagnose(example("masyu"), limit=0)
    with pytest.raises(cspuz.InputError, match="pass the puzzle"):
        cspuz.diagnose(cspuz.load(example("masyu")))


def test_a_draft_with_hidden_distances_does_not_trip_the_genres_own_drafting():
    draft = example("rectslider")
    for cell in sorted(draft["number"]):
        draft = draft.with_clue("number", cell, "?")
    result = cspuz.diagnose(draft, limit=1)
    assert [cspuz.check(fix.url).verdict for fix in result.fixes] == ["unique"]
