"""`toroidal`, against answers counted by hand."""

import pytest

import cspuz
from cspuz.drawing import to_text
from cspuz.errors import InputError
from cspuz.genre.registry import find_genre
from cspuz.variants.naming import varied
from tests.variants.answers import answers_of
from urlcodecs import Puzzle
from urlcodecs.geometry import Grid


def in_a_row(genre, width, numbers=None, walls=(), rules=()):
    """The shaded columns of each answer."""
    clues = {"number": {(0, x): n for x, n in (numbers or {}).items()}}
    clues["wall"] = {((0, x - 1), (0, x)): True for x in walls}
    puzzle = Puzzle(genre, Grid.of(1, width), {name: layer for name, layer in clues.items() if layer})
    answers = answers_of(varied(find_genre(genre), ["toroidal", *rules]), puzzle, limit=99)
    return sorted(sorted(x for _, x in answer.marked("shaded")) for answer in answers)


def test_cells_meet_across_the_frame():
    # One shaded cell leaves a ring connected, and the two ends may not both be shaded.
    assert in_a_row("heyawake", 4) == [[0], [1], [2], [3]]


def test_the_frame_is_a_wall():
    # Shading an inner cell of a room leaves a stretch over the frame and the wall.
    assert in_a_row("heyawake", 6, walls=[3]) == [[0], [2], [3], [5]]


def test_blocks_run_over_the_frame():
    assert in_a_row("nurikabe", 4, {0: 2}) == [[1, 2], [2, 3]]
    assert in_a_row("nurikabe", 4, {0: 2}, rules=["off-by-one"]) == [[1], [1, 2, 3], [2], [3]]
    assert in_a_row("kurotto", 4, {0: 1, 2: 1}) == [[1], [3]]


def test_sight_runs_over_the_frame():
    assert in_a_row("kurodoko", 4, {0: 3}) == [[1], [2], [3]]


def test_a_square_lies_over_the_frame():
    # All but the clue is shaded, so the two outer columns make a square.
    puzzle = Puzzle("nurikabe", Grid.of(2, 3), {"number": {(0, 1): 1}})
    assert cspuz.check(puzzle).verdict == "unique"
    assert cspuz.check(puzzle, rules=["toroidal"]).verdict == "none"


def test_rectangles_run_over_the_frame():
    puzzle = Puzzle("shikaku", Grid.of(1, 4), {"number": {(0, 0): 2, (0, 2): 2}})
    answers = answers_of(varied(find_genre("shikaku"), ["toroidal"]), puzzle, limit=9)
    assert sorted(sorted(x for _, (_, x) in answer.marked("wall")) for answer in answers) == [
        [0, 2, 4],
        [1, 3],
    ]


def test_walls_on_the_frame_are_kept_or_refused():
    puzzle = Puzzle("shikaku", Grid.of(1, 3), {"number": {(0, 0): 1, (0, 1): 2}})
    result = cspuz.solve(puzzle, rules=["toroidal"])
    assert result.to_json()["answers"][0]["wall_across"] == [[True, True, False, True]]
    assert to_text(result.scenes()).count("┃") == 3
    with pytest.raises(InputError, match="cannot hold walls on the frame"):
        result.to_pzprv3()


@pytest.mark.parametrize(
    ("genre", "rules"),
    [("masyu", []), ("sudoku", []), ("cave", []), ("aquapelago", []), ("kurodoko", ["off-by-one"])],
)
def test_a_rule_with_no_torus_form_is_refused(genre, rules):
    with pytest.raises(InputError, match="toroidal does not"):
        varied(find_genre(genre), ["toroidal", *rules])
