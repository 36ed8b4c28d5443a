import dataclasses
import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import cspuz
from cspuz.genre import Shortcut
from cspuz.genre.model import Model
from cspuz.genre.registry import find_genre
from urlcodecs import Grid, Puzzle

UNIQUE = "https://puzz.link/p?shikaku/5/5/i4g222i5m82j"
BLANK_LOOP = "slither/2/2/"


def test_all_answers_are_listed_once(backend):
    result = cspuz.solve(BLANK_LOOP, limit=None, backend=backend)
    assert result.complete
    assert len({json.dumps(result.rows(answer)) for answer in result.answers}) == len(result.answers) == 13


def test_forced_marks_are_null_where_answers_differ(backend):
    record = cspuz.solve("slither/2/1/8", forced=True, limit=5, backend=backend).to_json()
    assert record["forced"] == {
        "line_across": [[True, False, True]],
        "line_down": [[True, True], [True, True]],
    }
    record = cspuz.solve("akari/4/1/g.h", forced=True, limit=5, backend=backend).to_json()
    assert record["forced"] == {"bulb": [[True, False, None, None]]}
    assert len(record["answers"]) == 2


def test_no_time_is_unknown_and_never_a_verdict(backend):
    assert cspuz.check(UNIQUE, timeout=0, backend=backend).verdict == "unknown"
    result = cspuz.solve(BLANK_LOOP, forced=True, timeout=0, backend=backend)
    assert (result.complete, result.forced) == (False, None)


def test_an_endless_listing_keeps_what_it_found():
    result = cspuz.solve("sudoku/9/9/", limit=None, timeout=0.5)
    assert not result.complete and "out of time" in result.summary()


def test_a_model_that_never_finishes_building_is_stopped(monkeypatch):
    def forever(m, puzzle):
        while True:
            m.bool_var()

    endless = dataclasses.replace(find_genre("shikaku"), shortcuts=[Shortcut(forever)])
    monkeypatch.setattr("cspuz.api.inputs.find_genre", lambda name: endless)
    assert cspuz.check(UNIQUE, timeout=0.05).verdict == "unknown"
    monkeypatch.undo()
    assert cspuz.check(UNIQUE, timeout=30).verdict == "unique"


def test_an_answer_that_the_checker_rejects_is_an_internal_error():
    shikaku = find_genre("shikaku")
    lax = dataclasses.replace(shikaku, shortcuts=[Shortcut(lambda m, puzzle: None, replaces=shikaku.rules)])
    with pytest.raises(cspuz.InternalError, match="checker rejects"):
        cspuz.check(Model(lax, cspuz.load(UNIQUE).puzzle))


def test_marks_are_used_only_on_request():
    solved = cspuz.solve(BLANK_LOOP).to_pzprv3()
    ignoring, using = cspuz.check(solved), cspuz.solve(solved, use_marks=True)
    assert (ignoring.verdict, ignoring.marks_used) == ("multiple", False) and "not used" in ignoring.warnings[
        0
    ]
    assert using.marks_used and not using.warnings and using.to_pzprv3() == solved


def test_a_rule_can_be_added_to_a_loaded_puzzle(backend):
    model = cspuz.load("sudoku/4/4/")
    numbers = model.values("number")
    model.ensure(cspuz.alldifferent(numbers[i, i] for i in range(4)))
    model.ensure(cspuz.alldifferent(numbers[i, 3 - i] for i in range(4)))
    assert len(cspuz.solve(model, limit=None, backend=backend).answers) == 48
    model.ensure(numbers.array()[0, :3] == cspuz.array.IntArray1D([1, 2, 3]), numbers[1, 0] == 3)
    assert cspuz.check(model, backend=backend).verdict == "unique"


def test_verify_names_the_rule_and_its_cells():
    result = cspuz.verify("pzprv3/lightup/1/3/# . #")
    (violation,) = result.to_json()["violations"]
    assert (violation["rule"], violation["name"]) == ("A bulb lights another.", "bulbs-apart")
    assert violation["cells"] == [[0, 0], [0, 2]]
    with pytest.raises(cspuz.InputError, match="no answer to verify"):
        cspuz.verify(UNIQUE)


@pytest.mark.parametrize(
    "record",
    [
        "{",
        "{}",
        '{"url": 3}',
        '{"url": "akari/2/1/h", "answers": 3}',
        '{"url": "akari/2/1/h", "answers": [3]}',
        '{"url": "akari/2/1/h", "answers": [{"lamp": []}]}',
        '{"url": "akari/2/1/h", "answers": [{"bulb": [[true]]}]}',
        '{"url": "akari/2/1/h", "answers": [{"bulb": [[true, "x"]]}]}',
        '{"url": "akari/2/1/h", "answers": [{"bulb": [[true, []]]}]}',
    ],
)
def test_damaged_json_is_refused(record):
    with pytest.raises(cspuz.InputError):
        cspuz.verify(record)


def test_results_are_frozen_picklable_and_draw_themselves():
    result = cspuz.check(BLANK_LOOP)
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.verdict = "unique"
    assert pickle.loads(pickle.dumps(result)).to_json() == result.to_json()
    assert "<svg" in result._repr_svg_() and str(result).startswith("multiple\n")


def test_calls_from_several_threads(backend):
    urls = [UNIQUE, BLANK_LOOP, "shikaku/3/1/i"] * 6
    with ThreadPoolExecutor(4) as pool:
        verdicts = list(pool.map(lambda url: cspuz.check(url, backend=backend, timeout=60).verdict, urls))
    assert verdicts == ["unique", "multiple", "none"] * 6


def test_puzzles_from_lists_and_text():
    from_lists = cspuz.puzzle("shikaku", [[2, None], ["?", None]])
    assert cspuz.to_url(from_lists) == "https://puzz.link/p?shikaku/2/2/2g.g"
    assert cspuz.puzzle("shikaku", "2.\n?.") == cspuz.puzzle("shikaku", ["2 .", "? ."]) == from_lists
    assert cspuz.puzzle("slitherlink", [[0, None]])["number"] == {(0, 0): 0}
    assert cspuz.puzzle("masyu", "B.\n.w", flags="f")["circle"] == {(0, 0): "black", (1, 1): "white"}
    assert cspuz.puzzle("tapa", "1,? 3")["numbers"] == {(0, 0): (1, "?"), (0, 1): (3,)}
    assert cspuz.puzzle("lits", rooms="aab")["wall"] == {((0, 1), (0, 2)): True}
    assert cspuz.puzzle("akari", size=(1, 2), number={(0, 1): 1}) == cspuz.puzzle("akari", ".1")


@pytest.mark.parametrize(
    ("arguments", "keywords", "message"),
    [
        (("masyu", "x."), {}, "R1C1"),
        (("shikaku", "1.\n."), {}, "row 2"),
        (("shikaku", "1."), {"flags": "z"}, "no flag"),
        (("shikaku", "1."), {"circle": {}}, "no clue layer"),
        (("shikaku", "1."), {"size": (3, 3)}, "differ in size"),
        (("slitherlink", "7."), {}, "R1C1"),
        (("shikakku",), {}, "did you mean shikaku"),
    ],
)
def test_bad_grids_are_refused(arguments, keywords, message):
    with pytest.raises(cspuz.InputError, match=message):
        cspuz.puzzle(*arguments, **keywords)


def test_a_misnamed_layer_is_not_ignored():
    with pytest.raises(cspuz.InputError, match="no clue layer"):
        cspuz.check(Puzzle("shikaku", Grid(1, 1), {"numbers": {(0, 0): 1}}))
