"""Links and files from the time when several genres shared one id."""

import pytest

from urlcodecs import decode, encode_file, encode_url


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("ichimaga/m/3/1/6b", "ichimagam/3/1/6b"),
        ("ichimaga/x/3/1/6b", "ichimagax/3/1/6b"),
        ("pipelink/3/2/h0k", "pipelinkr/3/2/h0k"),
    ],
)
def test_an_old_spelling_is_its_own_genre(old, new):
    puzzle = decode(old).puzzle
    assert encode_url(puzzle) == f"https://puzz.link/p?{new}"
    assert decode(encode_file(puzzle).replace(puzzle.genre, old.partition("/")[0])).puzzle == puzzle


@pytest.mark.parametrize("url", ["ichimaga/3/1/6b", "pipelink/3/2/hck", "pipelink/10/10/"])
def test_the_first_genre_keeps_its_own(url):
    puzzle = decode(url).puzzle
    assert decode(encode_file(puzzle)).puzzle.genre == puzzle.genre == url.partition("/")[0]
