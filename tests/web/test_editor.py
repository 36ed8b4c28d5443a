"""What edits mean, for any genre."""

import json
import runpy
from pathlib import Path

import pytest

import cspuz
from benchmarks.editor import shortfall
from cspuz.genre import registry
from cspuz.web.editor.board import board, compare
from cspuz.web.replies import respond
from tests.sampling import sample

UNIQUE = "https://puzz.link/p?shikaku/3/2/2j4"


def clues(source, *edits, **fields):
    return dict(cspuz.load(board(source, edits=edits, **fields)["url"]).puzzle.clues)


def at(layer, *position, **what):
    return {"clue": layer, "at": [list(position)], **what}


def test_nine_genres_in_ten_can_be_drawn_and_played():
    names = sample(registry.genre_ids(), "editor")
    unserved = {name: why for name in names if (why := shortfall(name))}
    assert len(unserved) <= len(names) / 10, unserved


def test_a_plug_in_can_be_drawn_and_played(monkeypatch):
    (path,) = Path(__file__).parents[2].glob("examples/*/src/*.py")
    genre = runpy.run_path(str(path))["GENRE"]
    monkeypatch.setitem(registry._plug_ins().genres, genre.id, genre)
    try:
        assert shortfall(genre.id) is None
    finally:
        registry.find_genre.cache_clear()


@pytest.mark.parametrize(
    ("genre", "layer", "text", "value"),
    [
        ("nurikabe", "number", "12", 12),
        ("nurikabe", "number", "1?", "?"),
        ("slither", "number", "12", 2),
        ("tapa", "numbers", "13", (1, 3)),
        ("masyu", "circle", "2", "black"),
        ("masyu", "circle", "w", "white"),
        ("pentominous", "number", "l", 2),
    ],
)
def test_typed_keys_become_a_clue(genre, layer, text, value):
    assert clues("", at(layer, 1, 1, text=text), genre=genre) == {layer: {(1, 1): value}}


def test_an_impossible_clue_is_refused_in_both_languages():
    reply = board("slither/2/2/j", edits=[at("number", 0, 0, text="7")])
    assert reply["url"] == board("slither/2/2/j")["url"]
    assert "R1C1" in reply["refused"]["text"]
    assert "0 から 4 まで" in reply["refused"]["text_ja"]


def test_a_clue_replaces_one_that_it_cannot_stand_with():
    edits = at("number", 0, 0, text="3"), at("hole", 0, 0, step="next")
    assert clues("", *edits, genre="fivecells") == {"hole": {(0, 0): True}}


def test_a_rooms_number_is_replaced_from_any_of_its_cells():
    edits = at("number", 0, 0, text="3"), at("number", 5, 5, text="4")
    assert clues("", *edits, genre="heyawake") == {"number": {(0, 0): 4}}


def test_outside_clues_follow_their_side_and_cut_off_clues_go():
    edits = [{"size": [4, 4]}, at("outside", 4, 0, text="2"), at("outside", -1, 3, text="1")]
    assert clues("", *edits, {"size": [3, 3]}, genre="skyscrapers") == {"outside": {(3, 0): 2}}
    assert clues(UNIQUE, {"shift": [0, 1]}) == {"number": {(0, 1): 2}}


def test_a_clue_on_a_place_of_the_genres_own_moves_too():
    edits = at("compass", 0, 8, step="next"), at("number", [0, 8], "right", text="2"), {"shift": [0, 1]}
    assert clues("", *edits, genre="compass")["number"] == {((0, 9), "right"): 2}


def test_variant_rules_stay_through_an_edit():
    reply = board("kurotto/v:shaded-connected/4/1/j", edits=[at("number", 0, 0, text="1")])
    assert cspuz.check(reply["url"]).rules == ("shaded-connected",)
    assert "v:" not in reply["text"]


@pytest.mark.parametrize("genre", ["sudoku", "shakashaka", "yajilin", "hashi", "kouchoku", "statuepark"])
def test_marks_come_back_from_their_text(genre):
    solved = cspuz.solve(cspuz.genres(genre)[0].example)
    opened = board(json.dumps(solved.to_json()))
    reopened = board(opened["url"], marks=opened["marks"])
    assert reopened["solved"]
    assert json.loads(reopened["played"])["marks"] == solved.to_json()["answers"][0]


def test_a_file_is_an_answer_only_to_its_own_puzzle():
    def relation(file):
        return compare(UNIQUE, file)["relation"]

    assert relation(cspuz.solve(UNIQUE).to_pzprv3()) == "answer"
    assert relation(cspuz.solve("shikaku/3/2/4j2").to_pzprv3()) == "other"
    assert relation("shikaku/3/2/4j2") == "puzzle"


@pytest.mark.parametrize(
    "fields",
    [
        {"marks": "o" * 99},
        {"marks": "7"},
        {"input": '{"draft":"masyu"'},
        {"input": '{"draft":"masyu","size":[999,999],"flags":[],"variant":null,"clues":{}}'},
        {"input": '{"draft":"masyu","size":[2,2],"flags":[],"variant":null,"clues":{"x":[[[5,5],1]]}}'},
        {"input": '{"draft":"masyu","size":[2,2],"flags":[],"variant":null,"clues":{"circle":[[[0,0],7]]}}'},
    ],
)
def test_a_damaged_address_is_bad_input(fields):
    assert respond("board", json.dumps({"input": UNIQUE} | fields))[0] == 400


@pytest.mark.parametrize(
    "edit", [{}, {"size": [0, 3]}, {"flag": "z"}, at("bulb", 0, 0, step="next"), at("number", 0, 0, value={})]
)
def test_a_senseless_edit_changes_nothing(edit):
    reply = board(UNIQUE, edits=[edit])
    assert reply["url"] == UNIQUE
    assert reply["refused"]["text_ja"]
