"""Older bodies, siblings under one id, and lists whose order means nothing."""

import pytest

from urlcodecs import decode, encode_file, encode_url


@pytest.mark.parametrize("old", ["c/3/1/0/2/81a", "d/3/1/4////0/0/2"])
def test_older_icebarn_bodies(old):
    puzzle = decode(f"icebarn/{old}").puzzle
    assert puzzle.clues == {
        "tint": {(0, 1): True},
        "arrow": {((0, 0), (0, 1)): "right"},
        "gate": {(-1, 0): "in", (-1, 2): "out"},
    }


def test_a_sibling_under_the_same_id_is_read_as_such():
    file = encode_file(decode("icelom/a/3/1/012g/0/2").puzzle).replace("allwhite", "skipwhite")
    for text, sibling in [
        ("icelom/3/1/012g/0/2", "icelom2"),
        (file, "icelom2"),
        ("bonsan/3/1/g1h", "heyabon"),
        (encode_file(decode("heyabon/3/1/g1h").puzzle).replace("heyabon", "bonsan"), "heyabon"),
    ]:
        assert decode(text).puzzle.genre == sibling


def test_bonsan_with_room_for_walls_but_none():
    assert encode_url(decode("bonsan/3/1/01h").puzzle) == "https://puzz.link/p?bonsan/c/3/1/1h"


def test_the_order_of_drawings_is_kept_but_is_no_part_of_the_puzzle():
    urls = [f"https://puzz.link/p?curvedata/2/2/{body}" for body in ("01h/2/1/1/1/2/2", "10h/1/2/2/2/1/1")]
    puzzles = [decode(url).puzzle for url in urls]
    assert puzzles[0] == puzzles[1] and puzzles[0]["curve"] == {(0, 0): "╶╴", (0, 1): "╷/╵"}
    assert list(map(encode_url, puzzles)) == urls
