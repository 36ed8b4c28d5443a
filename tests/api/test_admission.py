"""A puzzle that its genre cannot have gets no verdict, from any source."""

from dataclasses import replace
from random import Random

import pytest

import cspuz
from cspuz.genre import Model
from cspuz.genre.admission import is_admissible
from cspuz.genre.registry import find_genre, genre_ids
from cspuz.testing.boards import as_read, changed_board
from urlcodecs import Direction, Document, Grid, HexBoard, Puzzle, decode, encode_file, encode_url

EDGE = ((0, 0), (0, 1))


def board(genre, **clues):
    return Puzzle(genre, Grid(4, 4), clues)


def refusal(call, *arguments, **keywords):
    with pytest.raises(cspuz.InputError) as caught:
        call(*arguments, **keywords)
    assert "\n" not in str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize("lenient", [False, True])
@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("sudoku/4/4/1000000000000000", "number 0 at R1C2: a blank is probably meant"),
        ("sudoku/2/1/02", "number 0 at R1C1"),
        ("sudoku/4/4/5u", "number 5 at R1C1: write a whole number from 1 to 4"),
        ("shikaku/2/2/4000", "a blank is probably meant"),
        ("skyscrapers/1/1/0i", "a blank is probably meant"),
        ("skyscrapers/1/1/.i", "'?' at the top of column 1"),
        ("nonogram/1/1/g0", "at the left of row 1: a blank is probably meant"),
        ("nonogram/1/1/1./", "('?',)"),
        ("tents/2/1/h.1", "'?' at the left of row 1"),
        ("hashi/3/1/9g1", "from 0 to 8"),
        ("lither/2/2/eg", "number 4"),
        ("icewalk/4/2/c0g2l", "both the number and the tint at R1C2"),
        ("firewalk/2/2/o2i", "both the number and the tint at R1C1"),
        ("ripple/2/1/0g08", "both the number and the hole"),
        ("tentaisho/3/3/rek10", "dot at"),
    ],
)
def test_a_link_is_refused(url, words, lenient):
    assert words in refusal(cspuz.check, url, lenient=lenient)


@pytest.mark.parametrize(
    ("puzzle", "words"),
    [
        (board("masyu", circle={(0, 0): "?"}), "circle '?' at R1C1: write 'white' or 'black'"),
        *[(board("nurikabe", number={(0, 0): 1, (2, 2): odd}), "R3C3") for odd in (True, 1.0, "1", -1, [1])],
        (board("nurikabe", number={(0, 0): None}), "a blank is probably meant"),
        (board("nurikabe", number={(0, 0): 10**30}), "R1C1"),
        (board("simpleloop", hole={(0, 0): 1}), "write True"),
        (board("lits", wall={EDGE: False}), "a blank is probably meant"),
        (board("tapa", numbers={(0, 0): (1, 1), (2, 2): (1, True)}), "R3C3"),
        (board("tapa", numbers={(0, 0): 3}), "a tuple"),
        (board("yajilin", arrow={(0, 0): ("north", 1)}), "'up'"),
        (board("castle", arrow={(0, 0): (None, 1, "grey")}), "no arrow"),
        *[
            (board("nurikabe", number={at: 1}), "cannot have the number at")
            for at in ((4, 0), (-1, 0), EDGE, 3, "R1C1", (0.0, 0), (True, 0), (0, 0, 0), None, ())
        ],
        *[(board("lits", wall={at: True}), "wall at") for at in ((0, 0), ((0, 0), (1, 1)), 1)],
        (board("tents", outside={(4, 0): 1}), "such as (0, -1)"),
        (board("kakuro", across={(1, 1): 3}), "across at R2C2"),
        (board("sashigane", number={(0, 0): 3}, symbol={(0, 0): "up"}), "remove one"),
        (board("heyawake", number={(0, 0): 1, (3, 3): 2}), "two clues"),
        (board("nonogram", numbers={(0, -1): (1, 1, 1)}), "at most 2"),
        (board("nurimaze", symbol={(0, 0): "start"}), "no goal"),
        (board("starbattle"), "number of stars"),
        (board("statuepark", bank={0: ("##", "#")}), "equally long"),
        (board("masyu", number={(0, 0): 1}), "no clue layer 'number'"),
        (replace(board("masyu"), flags=frozenset("x")), "no flag 'x'"),
        (Puzzle("masyu", HexBoard(2, 2, 2)), "give a Grid"),
        (Puzzle("masyu", (4, 4)), "give a Grid"),
        (board("slicy"), "give a HexBoard"),
        (Puzzle("masyu", Grid(0, 4)), "from 1 up"),
        (Puzzle("masyu", Grid(501, 500)), "too large"),
        (Puzzle("slicy", HexBoard(900, 900, 900)), "too large"),
    ],
)
def test_a_puzzle_from_python_is_refused(puzzle, words):
    assert words in refusal(cspuz.check, puzzle)
    assert words in refusal(Model, find_genre(puzzle.genre), puzzle)


@pytest.mark.parametrize("call", ["check", "solve", "load", "verify", "diagnose", "hint"])
def test_every_call_refuses_every_form(call, tmp_path):
    puzzle = board("sudoku", number={(0, 0): 5})
    (path := tmp_path / "draft.txt").write_text(encode_file(puzzle), encoding="utf-8")
    url = encode_url(puzzle)
    for source in (puzzle, Document(puzzle), url, encode_file(puzzle), path, {"url": url}):
        assert "number 5 at R1C1" in refusal(getattr(cspuz, call), source)


def test_a_model_takes_only_its_own_genre():
    assert "is a shikaku puzzle" in refusal(Model, find_genre("nurikabe"), board("shikaku"))


def test_rows_are_held_to_the_same_rules():
    assert "blank is probably meant" in refusal(cspuz.puzzle, "sudoku", ["1000", "0000", "0000", "0000"])
    assert "True at R1C1" in refusal(cspuz.puzzle, "nurikabe", [[True, None]])
    assert "no flag 'x'" in refusal(cspuz.puzzle, "masyu", size=(2, 2), flags="x")


@pytest.mark.parametrize("rows", [["010"], [[0, 1, 0]], [".#."], [[False, True, None]]])
def test_a_zero_in_a_layer_of_marks_is_no_mark(rows):
    assert cspuz.puzzle("simpleloop", rows)["hole"] == {(0, 1): True}


@pytest.mark.parametrize(
    "puzzle",
    [
        board("nurikabe", number={(0, 0): 30}),
        board("nurikabe", number={(0, 0): 0}),
        board("yajilin", arrow={(0, 0): (Direction.UP, 3)}),
        board("kakuro", across={(0, -1): 46}),
        board("skyscrapers", outside={(0, -1): 5}),
        board("akari-regional", number={(0, 0): 1, (1, 1): 2}),
    ],
)
def test_a_legal_clue_that_cannot_be_met_gives_none(puzzle):
    assert cspuz.check(puzzle).verdict == "none"


def test_a_direction_may_be_given_by_its_name():
    named, usual = (board("yajilin", arrow={(0, 0): (way, 0)}) for way in ("down", Direction.DOWN))
    assert cspuz.check(named).puzzle["arrow"][0, 0][0] is Direction.DOWN
    assert cspuz.check(named).verdict == cspuz.check(usual).verdict


@pytest.mark.parametrize("name", genre_ids())
def test_every_layer_refuses_junk_and_admits_what_it_suggests(name):
    genre = find_genre(name)
    puzzle = decode(genre.example).puzzle
    for layer in genre.clues:
        position = next(iter(puzzle[layer.name] or layer.positions(puzzle)))
        for junk in (2.5, "junk", -7, (), object()):
            assert not is_admissible(genre, puzzle.with_clue(layer.name, position, junk))
        assert not is_admissible(
            genre, puzzle.with_clue(layer.name, (99, 99), layer.choices(puzzle, position)[0])
        )
        if layer.legal:
            domain = layer.legal(puzzle) if callable(layer.legal) else layer.legal
            assert all(domain.read(value) == value for value in layer.choices(puzzle, position))


@pytest.mark.parametrize("name", genre_ids())
def test_what_passes_as_decoded_passes_the_whole_examination(name):
    genre, random = find_genre(name), Random(name)
    puzzle = decode(genre.example).puzzle
    for _ in range(15):
        puzzle = as_read(genre, changed_board(genre, puzzle, random)) or puzzle
        assert is_admissible(genre, decode(encode_url(puzzle)).puzzle)
