"""Random puzzles survive a Kudamono round trip, and damaged URLs raise nothing but InputError."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from urlcodecs.catalog import find_format
from urlcodecs.errors import InputError
from urlcodecs.geometry import DIRECTIONS, Grid, HexBoard
from urlcodecs.kudamono import decode, encode
from urlcodecs.puzzle import Puzzle

HOLE = [("hole", True)]
NUMBERS = [("number", n) for n in (1, 4, 120)]
WALL = [("wall", True)]
# For each genre, the clues that may stand on each kind of position.
CLUES = {
    "akari-rgb": {"cells": [*NUMBERS, ("number", 0), ("number", "?"), ("tint", "red"), ("tint", "cyan")]},
    "akari-regional": {"cells": HOLE + NUMBERS, "edges": WALL},
    "double-lits": {"edges": WALL},
    "hidato": {"cells": HOLE + NUMBERS},
    "kropki-pairs": {"cells": HOLE + NUMBERS, "edges": [("dot", "white"), ("dot", "black")]},
    "milk-tea": {"cells": [("circle", "white"), ("circle", "black")]},
    "multiplication-link": {"cells": [*HOLE, *NUMBERS, ("number", "?")]},
    "seiza": {"cells": HOLE + NUMBERS, "edges": WALL},
    "slicy": {"edges": WALL},
    "sniping-arrow": {"cells": HOLE + NUMBERS + [("symbol", d) for d in DIRECTIONS]},
    "spokes": {"cells": HOLE + NUMBERS},
    "the-longest": {"sides": WALL},
}
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=25)


@st.composite
def puzzles(draw, genre):
    side = st.integers(1, 5)
    board = draw(st.builds(HexBoard, side, side, side) if genre == "slicy" else st.builds(Grid, side, side))
    rng = draw(st.randoms(use_true_random=True))
    clues = {}
    for kind, choices in CLUES[genre].items():
        for position in getattr(board, kind):
            if rng.random() < 0.5:
                layer, value = rng.choice(choices)
                clues.setdefault(layer, {})[position] = value
    return Puzzle(genre, board, clues)


@pytest.mark.parametrize("genre", CLUES)
@seeded
@given(data=st.data())
def test_round_trip(genre, data):
    puzzle = data.draw(puzzles(genre))
    document = decode(encode(puzzle, find_format(genre)), find_format)
    assert (document.puzzle, document.warnings) == (puzzle, ())


@settings(seeded, max_examples=300)
@given(
    st.sampled_from(list(CLUES)).flatmap(puzzles),
    st.randoms(use_true_random=True),
    st.text("WHLGVUDREx019()&=%?#-. \n²星\ud800", max_size=3),
)
def test_damaged_url_is_read_or_refused_in_one_line(puzzle, rng, noise):
    url = encode(puzzle, find_format(puzzle.genre))
    at = rng.randrange(url.index("?"), len(url))
    try:
        damaged = decode(url[:at] + noise + url[at + rng.randrange(3) :], find_format).puzzle
    except InputError as error:
        assert "\n" not in str(error)
    else:
        assert decode(encode(damaged, find_format(damaged.genre)), find_format).puzzle == damaged
