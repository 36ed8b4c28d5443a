"""Turned puzzles, and the key that tells a puzzle from all but its turns."""

from dataclasses import replace

import pytest

import cspuz
from cspuz.genre.admission import admitted
from cspuz.genre.registry import find_genre, genre_ids
from cspuz.genre.symmetry import canonical_key, images, turned_puzzle
from cspuz.genre.turns import TURNS
from cspuz.testing.boards import as_read
from cspuz.testing.brute_force import accepts
from cspuz.variants.naming import varied
from tests.sampling import sample
from urlcodecs import HexBoard, Puzzle, decode


def example(name):
    genre = find_genre(name)
    return genre, admitted(genre, decode(genre.example).puzzle)


def key(url):
    puzzle = decode(url).puzzle
    return canonical_key(find_genre(puzzle.genre), puzzle)


SPECIAL = [
    "aquarium",
    "battleship",
    "kakuro",
    "nonogram",
    "shugaku",
    "slicy",
    "sudoku",
    "tawa",
    "tents",
    "yajilin",
]


@pytest.mark.parametrize("name", sorted({*sample(genre_ids(), "symmetry"), *SPECIAL}))
def test_a_turned_example_has_the_turned_answer_and_the_same_key(name):
    genre, puzzle = example(name)
    expected = canonical_key(genre, puzzle)
    for image, answer in images(genre, puzzle, cspuz.solve(puzzle).answers[0]):
        # Through its link, which puts a room's number back in the top left cell.
        if not (read := as_read(genre, image)):
            assert name not in SPECIAL
            continue
        assert accepts(genre, read, answer)
        assert canonical_key(genre, read) == expected


@pytest.mark.parametrize(
    ("name", "count"),
    [
        *[(name, 8) for name in ("nurikabe", "kakuro", "tents")],
        *[(name, 2) for name in ("stostone", "aquarium", "dosufuwa", "tawa")],
        ("sudoku", 4),
        ("slicy", 12),
    ],
)
def test_how_many_symmetries_a_genre_has(name, count):
    assert len({image for image, _ in images(*example(name))}) == count


def test_a_stostone_on_its_head_is_another_puzzle():
    genre, puzzle = example("stostone")
    same = [
        tuple(turn)
        for turn in TURNS
        if canonical_key(genre, turned_puzzle(turn, genre, puzzle)) == canonical_key(genre, puzzle)
    ]
    assert same == [(False, True, False)]


def test_a_sudoku_whose_last_boxes_are_cut_short_has_no_mirror_image():
    assert key("sudoku/5/5/1zj") != key("sudoku/5/5/j1z")
    assert key("sudoku/4/4/1u") == key("sudoku/4/4/i1r")


def test_an_arrow_turns_with_the_board():
    assert key("yajilin/3/3/41h") == key("yajilin/3/3/b31f") == key("yajilin/3/3/21h")
    assert key("yajilin/3/3/41h") != key("yajilin/3/3/b41f")


def test_values_sizes_genres_flags_and_rules_all_count():
    keys = [key(url) for url in ("nurikabe/2/2/1i", "nurikabe/2/2/2i", "nurikabe/2/2/.i", "nurikabe/4/1/1i")]
    genre, puzzle = example("nurikabe")
    keys += [key("kurotto/2/2/1i"), canonical_key(genre, puzzle)]
    keys += [canonical_key(genre, replace(puzzle, flags=frozenset("x")))]
    keys += [canonical_key(varied(genre, ["off-by-one"]), puzzle)]
    assert len(set(keys)) == len(keys)


def test_an_uneven_hexagon_turns_into_boards_of_other_sizes():
    genre, board = find_genre("slicy"), HexBoard(2, 3, 4)
    puzzle = Puzzle("slicy", board, {"wall": {board.edges[0]: True}})
    turned = [image for image, _ in images(genre, puzzle)]
    assert len({image.board for image in turned}) == 6
    assert all(set(image["wall"]) <= set(image.board.edges) for image in turned)
    assert len({canonical_key(genre, image) for image in turned}) == 1


def test_no_turn_changes_the_bound_on_numbers_that_are_tied_to_no_given():
    genre = find_genre("renban")
    puzzle = genre.bound(decode("renban/4/4/81oo1gh.s").puzzle)
    boards = [puzzle, *[turned_puzzle(turn, genre, puzzle) for turn in TURNS]]
    assert len({max(genre.answer[0].choices(board)) for board in boards}) == 1
