"""What a place says of its positions."""

import pickle
from dataclasses import replace

import pytest

import cspuz
from cspuz.drawing import to_svg
from cspuz.genre import Place
from cspuz.genre.registry import find_genre
from cspuz.workbench.entries import entry
from urlcodecs import Document, Grid, HexBoard, Puzzle, encode_file

EDGE, REVERSED = ((0, 0), (0, 1)), ((0, 1), (0, 0))


@pytest.mark.parametrize(
    ("place", "position", "english", "japanese"),
    [
        (Place.CELL, (1, 2), "R2C3", "R2C3"),
        (Place.ROOM, (1, 2), "the room of R2C3", "R2C3の部屋"),
        (Place.EDGE, EDGE, "R1C1-R1C2", "R1C1-R1C2"),
        (Place.SIDE, ((-1, 0), (0, 0)), "the top of R1C1", "R1C1の上"),
        (Place.VERTEX, (3, 1), "the bottom left corner of R3C2", "R3C2の左下の角"),
        (Place.POINT, (3, 3), "the centre of R2C2", "R2C2の中央"),
        (Place.OUTSIDE, (1, 3), "the right of row 2", "2行目の右"),
        (Place.OUTSIDE, (-1, 0), "the top of column 1", "1列目の上"),
        (Place.ITEM, 1, "item 2", "2番目"),
    ],
)
def test_a_position_has_a_name_in_both_languages(place, position, english, japanese):
    assert (place.name(Grid(3, 3), position), place.name_ja(Grid(3, 3), position)) == (english, japanese)
    assert pickle.loads(pickle.dumps(place)) is place


@pytest.mark.parametrize(
    ("name", "kind", "index", "value", "words"),
    [
        ("nurikabe", "answer", 0, True, "黒マス"),
        ("nurikabe", "answer", 0, False, "白マス"),
        ("akari", "answer", 0, False, "照明なし"),
        ("yajilin", "clues", 0, ("up", 1), "矢印「↑ 1」"),
        ("moonsun", "clues", 1, "moon", "記号「月」"),
    ],
)
def test_json_has_a_value_in_japanese(name, kind, index, value, words):
    layer = getattr(find_genre(name), kind)[index]
    assert entry(Puzzle(name, Grid(1, 1)), layer, (0, 0), value).to_json()["what_ja"] == words


def test_the_tables_of_edges_hold_each_once_on_any_board():
    puzzle = Puzzle("slicy", HexBoard(3, 2, 2))
    listed = [edge for table in Place.EDGE.tables(puzzle).values() for row in table for edge in row]
    assert sorted(listed) == sorted(puzzle.board.edges)


def test_a_clue_on_an_edge_is_the_same_in_either_direction():
    blank = Puzzle("kropki", Grid(2, 2))
    puzzle = blank.with_clue("dot", EDGE, "white")
    assert blank.with_clue("dot", REVERSED, "white") == puzzle
    assert replace(blank, clues={"dot": {REVERSED: "white"}}) == puzzle
    assert puzzle.with_clue("dot", REVERSED, None) == blank
    assert REVERSED in puzzle["dot"]
    assert puzzle["dot"][REVERSED] == puzzle["dot"].get(REVERSED) == "white"
    with pytest.raises(cspuz.InputError, match="R1C2-R1C1 is given twice"):
        replace(blank, clues={"dot": {EDGE: "white", REVERSED: "black"}})


def test_a_mark_on_an_edge_is_the_same_in_either_direction():
    scene = cspuz.solve(find_genre("masyu").example).scenes()[0]
    backwards = {"line": {(b, a): value for (a, b), value in scene.marks["line"].items()}}
    assert cspuz.verify(Document(scene.puzzle, backwards)).valid
    assert encode_file(scene.puzzle, backwards) == encode_file(scene.puzzle, scene.marks)
    assert to_svg(replace(scene, marks=backwards)) == to_svg(scene)
