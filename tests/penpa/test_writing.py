import base64
import json
import zlib

import pytest

import cspuz
from cspuz.api.inputs import read
from cspuz.genre.registry import find_genre, genre_ids
from cspuz.penpa.writing import link_to_solve, write_penpa
from tests.penpa.drawn import packed
from urlcodecs import Grid, Puzzle
from urlcodecs.penpa import read_link, write_link

URL = "https://puzz.link/p?shikaku/3/2/2j4"


def inflated(link, key):
    data = link.partition(f"&{key}=")[2].partition("&")[0]
    return zlib.decompress(base64.b64decode(data), -15).decode().replace("zZ", "z")


@pytest.mark.parametrize("name", genre_ids())
def test_an_example_and_its_answer_come_back(name):
    solved = cspuz.solve(find_genre(name).example)
    if not isinstance(solved.puzzle.board, Grid):
        with pytest.raises(cspuz.InputError, match="square cells"):
            solved.to_penpa()
        return
    result = cspuz.verify(solved.to_penpa())
    assert (result.genre, result.valid, result.warnings) == (name, True, ())
    assert result.answer == solved.answers[0]


def test_a_unique_puzzle_gets_a_link_that_checks_its_answer():
    link = cspuz.check(URL).to_penpa()
    assert "#m=solve&" in link
    assert read(link).marks is None
    assert json.loads(inflated(link, "a")) == [[], [], ["51,58,1", "58,65,1"], [], [], []]
    assert find_genre("shikaku").all_rules[0].text.replace(",", "%2C") in inflated(link, "p")


def test_a_draft_with_several_answers_gets_no_check():
    draft = read("slither/2/2/")
    link = write_penpa(draft.genre, draft.puzzle, {})
    assert "#m=solve&" in link
    assert "&a=" not in link


def test_a_partial_answer_keeps_its_blanks():
    forced = cspuz.solve(cspuz.puzzle("slitherlink", ["....", ".03.", "....", "...."]), forced=True)
    assert set(forced.forced["line"].values()) == {True, False}
    assert read(forced.to_penpa()).marks == forced.forced


@pytest.mark.parametrize(("url", "rules"), [("masyu/f/3/2/00", []), ("nurikabe/3/3/2n", ["toroidal"])])
def test_flags_and_variant_rules_travel(url, rules):
    loaded = read(url, rules=rules)
    link = link_to_solve(loaded.genre, loaded.puzzle, None)
    assert read(link).puzzle == loaded.puzzle != read(url.replace("/f/", "/")).puzzle
    assert inflated(link, "p").endswith("\n[]"), "a variant has no tag"


def test_rules_that_cannot_travel_are_refused():
    with pytest.raises(cspuz.InputError, match="could not state"):
        cspuz.check("shikaku/v:odd/3/2/2j4", lenient=True).to_penpa()


def test_a_rule_that_was_typed_into_our_link_is_noticed():
    text = inflated(cspuz.check(URL).to_penpa(), "p")
    with pytest.raises(cspuz.InputError, match="rules in words"):
        read(packed(text.replace("(cspuz", "No squares. (cspuz")))


def test_a_genre_that_no_site_has_is_linked_in_penpa():
    result = cspuz.check("binairo/r/4/4/1011f0")
    assert result.url.startswith("https://swaroopg92.github.io/penpa-edit/#m=solve&p=")
    assert read(result.url).puzzle == read(result.to_json()).puzzle == result.puzzle
    assert [cspuz.verify(link).valid for link in result.to_url().split()] == [True, True]


def test_a_grey_room_is_grey_in_every_cell():
    walls = {((0, 1), (0, 2)): True, ((1, 1), (1, 2)): True}
    loaded = read(Puzzle("ovotovata", Grid(2, 3), {"wall": walls, "tint": {(0, 0): True}}))
    drawing = read_link(link_to_solve(loaded.genre, loaded.puzzle, None))
    in_cells = [mark for mark in drawing.problem if mark.spot[0] % 2 and mark.spot[1] % 2]
    assert sorted(mark.spot for mark in in_cells) == [(1, 1), (1, 3), (3, 1), (3, 3)]
    patchy = drawing._replace(problem=[mark for mark in drawing.problem if mark.spot != (3, 3)])
    with pytest.raises(cspuz.InputError, match="only a part of the room"):
        read(write_link(patchy, None))
