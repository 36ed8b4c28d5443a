"""URL bodies worked out from the format's definition, independently of the writer."""

import pytest

from urlcodecs import Direction, Grid, InputError, Puzzle, decode, encode_url

A, B, C, D, E, F = Grid(2, 3).cells
UP, DOWN, LEFT, RIGHT = Direction


def on(*positions):
    return dict.fromkeys(positions, True)


CANONICAL = {
    "shikaku/3/2/g7.-1f+100g": {"number": {B: 7, C: "?", D: 31, E: 256}},
    "shikaku/2/2/=001@000*0001$00002": {"number": {A: 4097, B: 8192, D: 12241, E: 77778}},
    "nurikabe/7/7/zzn3": {"number": {(6, 6): 3}},
    "slither/3/2/07.d": {"number": {A: 0, B: 2, D: "?", E: 3}},
    "creek/1/1/g6c": {"number": {(0, 1): 1, (1, 1): 2}},
    "mashu/3/2/j3": {"circle": {A: "black", C: "white", E: "white"}},
    "moonsun/3/2/0050": {"symbol": {B: "sun", C: "moon"}},
    "lits/3/2/i8": {"wall": on((A, B), (E, F), (B, E))},
    # The second room starts at the top right, but shows its number in its leftmost column.
    "heyawake/3/2/c8.2": {"wall": on((B, C), (D, E), (B, E)), "number": {A: "?", E: 2}},
    "yajilin/3/2/23a812+-41000./": {
        "arrow": {A: (DOWN, 3), C: (LEFT, 18), D: (None, None), E: (RIGHT, 256), F: (None, "?")}
    },
    "castle/3/2/112c2610a": {"arrow": {A: (UP, 2, "white"), E: (UP, 16, "black")}},
    "tapa/3/2/.9ajbhcs0": {
        "numbers": {A: ("?",), B: (1, 1, 1, 1), C: (3, 1), D: (1, "?", 1), E: ("?",) * 4, F: (0,)}
    },
    "hitori/3/2/z.@-1019": {"number": {A: 35, C: "?", D: 36, E: 1, F: 9}},
    "fivecells/3/2/a70b./": {"hole": on(B), "number": {C: 0, F: "?"}},
    "pentominous/3/2/cbjg0": {"hole": on(A), "number": {B: 11}, "wall": on((A, B))},
    "ripple/3/2/002k0g": {"number": {A: 2}, "hole": on(F)},
    "dbchoco/3/2/o0k1": {"tint": on(A, B), "number": {F: 1}},
    "coffeemilk/3/2/2b.1a": {"circle": {A: "black", D: "grey", E: "white"}},
    "kropki/3/2/93i": {"dot": {(A, B): "white", (A, D): "white", (C, F): "black"}},
    "kakuro/3/2/-Bo30-/": {"hole": on(A), "across": {A: 21}, "down": {(-1, 1): 3, (-1, 2): 0}},
    "lohkous/3/2/a30a2d": {"numbers": {B: (3, "?"), C: (2,)}},
    "nonogram/3/2/2g1211g": {"numbers": {(-1, 0): (2,), (-1, 2): (1,), (0, -1): (1, 2), (1, -1): (1,)}},
    "nurimaze/3/2/00254135": {"symbol": {A: "goal", C: "triangle", D: "start", E: "circle"}},
    "sashigane/3/2/.i@-10l": {"number": {A: "?", D: 16}, "symbol": {B: LEFT, C: "?"}},
    "skyscrapers/3/2/1i2j3k2": {"outside": {(-1, 0): 1, (2, 1): 2, (1, 3): 3}, "number": {F: 2}},
    "starbattle/3/2/12/00": {"stars": {0: 12}},
    "statuepark/3/2/90/2/21o/23lg": {
        "circle": {A: "white"},
        "bank": {0: ("##",), 1: ("#.", "#.", "##")},
    },
    "tentaisho/3/2/5ej0g": {"dot": {(1, 1): "black", (1, 4): "white"}, "hole": on(F)},
    "tents/3/2/0i1i21": {"outside": {(-1, 0): 0, (1, -1): 1}, "symbol": {B: "tree", E: "tree"}},
    "seiza/3/2/00803": {"hole": on(B), "number": {A: 3}},
    "longest/3/2/g4g0": {"wall": on((A, B), ((-1, 0), A), (D, (2, 0)))},
    "simpleloop/3/2//": {},
}


@pytest.mark.parametrize("query", CANONICAL)
def test_body_is_read_and_written(query):
    document = decode(query)
    assert (document.puzzle.clues, document.warnings) == (CANONICAL[query], ())
    assert encode_url(document.puzzle).partition("?")[2] == query


@pytest.mark.parametrize(
    ("spelling", "canonical"),
    [
        ("lits/d/3/2/aabcbb", "lits/3/2/co"),
        ("creek/d/1/1/.1x2", "creek/1/1/g6c"),
        ("coffeemilk/3/2/-2h.1g", "coffeemilk/3/2/2b.1a"),
        ("hitori/3/2/%12345", "hitori/3/2/@12345"),
        ("fillomino/3/2/3k00", "fillomino/3/2/3k"),
        ("fivecells/4/2/", "fivecells/4/2/7b77c"),
        ("pentominous/3/2", "pentominous/3/2/ck"),
        ("nurimaze/3/2/", "nurimaze/3/2/00182"),
        ("starbattle/3/2/", "starbattle/3/2/1/00"),
        ("statuepark/3/2/", "statuepark/3/2/00//p"),
        ("statuepark/3/2//1/2:1101", "statuepark/3/2/00/1/22q"),
        ("statuepark/3/2/00/0", "statuepark/3/2/00//z"),
        ("yajilin/bo/3/2/f", "yajilin/ob/3/2/f"),
        ("http://indi.s58.xrea.com/lits/sa/q.html?/3/2/aabcbb", "lits/3/2/co"),
        ("http://indi.s58.xrea.com/lits/sc/q.html?c/3/2/co", "lits/3/2/co"),
        ("http://www.kanpen.net/shikaku.html?pzpr=/3/2/6k", "shikaku/3/2/6k"),
        ("http://www.kanpen.net/bijutsukan.html?problem=2/3/5_._._/._._1_/", "akari/3/2/.jb"),
        ("http://www.kanpen.net/sudoku.html?problem=2/1_./._2", "sudoku/2/2/1h2"),
    ],
)
def test_other_spellings_become_canonical(spelling, canonical):
    document = decode(spelling)
    assert (encode_url(document.puzzle), document.warnings) == ("https://puzz.link/p?" + canonical, ())


def test_lohkous_may_end_one_cell_short_only_after_a_full_run():
    assert encode_url(decode("lohkous/9/3/1z").puzzle).endswith("/9/3/1z")
    with pytest.raises(InputError, match="1 of 6"):
        decode("lohkous/3/2/1e")


def test_room_number_may_stand_in_any_cell_of_its_room():
    assert encode_url(Puzzle("heyawake", Grid(2, 3), {"number": {F: 2, B: 2}})).endswith("/3/2/002")
    with pytest.raises(InputError, match="two clues"):
        encode_url(Puzzle("heyawake", Grid(2, 3), {"number": {F: 2, B: 1}}))


@pytest.mark.parametrize(
    ("genre", "clues"),
    [
        ("slitherlink", {"number": {B: 5}}),
        ("shikaku", {"number": {B: -1}}),
        ("shikaku", {"number": {B: 2_000_000}}),
        ("shikaku", {"circle": {B: "white"}}),
        ("masyu", {"circle": {B: "grey"}}),
        ("fivecells", {"number": {B: 7}}),
        ("tapa", {"numbers": {B: (6, 1)}}),
        ("lohkous", {"numbers": {B: (10,)}}),
        ("kakuro", {"hole": on(B), "down": {B: 46}}),
        ("yajilin", {"arrow": {B: (UP, 4096)}}),
    ],
)
def test_clue_that_does_not_fit_is_refused_by_cell(genre, clues):
    with pytest.raises(InputError, match=r"cannot hold .* R1C2"):
        encode_url(Puzzle(genre, Grid(2, 3), clues))


def test_flag_that_does_not_fit_is_refused():
    with pytest.raises(InputError, match="flag 'f'"):
        encode_url(Puzzle("shikaku", Grid(2, 3), flags=frozenset("f")))
