"""A genre's own place, board and figure work in every tool."""

import pickle
from dataclasses import replace
from textwrap import dedent
from xml.etree import ElementTree

import pytest

import cspuz
from cspuz.drawing import Highlight, to_png, to_svg, to_text
from cspuz.drawing.palette import ANSWER
from cspuz.genre import Turn, registry
from cspuz.testing import soak
from tests.drawing.own_parts import BRICKS, PEGS, STRINGS, VANES, WATER, Bricks
from urlcodecs import HexBoard

GENRES = {genre.id: genre for genre in (PEGS, BRICKS, VANES)}
each_genre = pytest.mark.parametrize("genre", GENRES.values(), ids=GENRES)


@pytest.fixture(autouse=True)
def plugged_in(monkeypatch):
    monkeypatch.setattr(registry, "_plug_ins", lambda: registry._PlugIns(GENRES, {}))
    yield
    registry.find_genre.cache_clear()


def solved(genre):
    return replace(cspuz.solve(genre.example).scenes()[0], caption=None)


def elements(scene, tag):
    return ElementTree.fromstring(to_svg(scene)).findall(f".//{{*}}{tag}")


@each_genre
def test_the_soak_draws_and_turns_its_boards(genre):
    report = soak(genre, boards=25)
    assert report.faults == []
    assert report.counts["turned"] > 10


def test_the_soak_notices_values_that_do_not_turn():
    rigid = replace(VANES, clues=[replace(VANES.clues[0], turned=Turn.value)])
    assert "the board before" in soak(rigid, boards=25).faults[0]


@each_genre
def test_an_answer_comes_back_from_json(genre):
    record = cspuz.solve(genre.example).to_json()
    assert cspuz.verify(record).valid


@each_genre
def test_hints_are_drawn_and_survive_pickling(genre):
    result = cspuz.hint(genre.example)
    marks = result.steps[0].marks
    assert [str(mark) for mark in pickle.loads(pickle.dumps(marks))] == list(map(str, marks))
    assert "{" in to_text(result.scenes(), ascii=True)
    assert to_png(result.scenes()).startswith(b"\x89PNG")


def test_a_board_of_its_own_kind_is_generated():
    made = cspuz.generate("bricks", "4x3", seed=1)
    assert made.puzzle.board == Bricks(3, 4, 0) != HexBoard(3, 4, 0)
    assert cspuz.check(made.url).verdict == "unique"


def test_long_lines_run_from_end_to_end():
    paths = {path.get("d") for path in elements(solved(PEGS), "path") if path.get("stroke") == ANSWER}
    assert paths == {"M0,0 80,40", "M0,0 40,120", "M0,0 160,120"}


def test_long_lines_are_sketched_and_listed_in_text():
    scene = replace(solved(PEGS), highlights=[Highlight("hint", STRINGS, [((1, 2), (0, 0))])], legend=False)
    assert to_text(scene) == dedent("""\
        3   ·   ·   ·   ·
         ╲ ╲╲
        ·╲  ·╲  1   ·   ·
          ╲     ╲
        ·  ╲·   ·  ╲·   ·
           ╲         ╲
        ·   1   ·   ·   1
        Ends by row and column:
        {R1C1-R2C3}  R1C1-R4C2  R1C1-R4C5""")


def test_bricks_are_drawn_from_what_their_board_declares():
    assert to_text(solved(BRICKS)) == dedent("""\
        ┏━━━┯━━━┯━━━┓
        ┃ 2 │███│ 1 ┃
        ┗━┱─┴─┬─┴─┬─┺━┓
          ┃███│   │ 0 ┃
          ┗━━━┷━━━┷━━━┛""")
    corners = [polygon.get("points") for polygon in elements(solved(BRICKS), "polygon")]
    assert "20,40 40,40 60,40 60,80 40,80 20,80" in corners


def test_a_figure_and_a_fill_show_in_text_and_in_pictures():
    scene = solved(VANES)
    assert "↑0↓0←0→1" in to_text(scene) and "≈" in to_text(scene)
    assert "^0v0<0>1" in to_text(scene, ascii=True) and "~" in to_text(scene, ascii=True)
    assert "".join(text.text for text in elements(scene, "text")) == "00011000"
    assert [polygon.get("fill") for polygon in elements(scene, "polygon")] == [WATER.colour]
