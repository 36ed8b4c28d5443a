"""Game ids of Simon Tatham's collection. These are our own; `benchmarks.tatham` checks real ones."""

import pytest

import cspuz
from cspuz.api.inputs import read
from urlcodecs import decode

LOOPY = "3x2t0:a2b3a"
KEEN = "2:a_3,a3m2s1"
SAVED = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\r\nVERSION :1:1\r\nGAME    :5:Loopy\r\n"
SAVED += "PARAMS  :7:3x2t0de\r\nCPARAMS :7:3x2t0de\r\nDESC    :5:a2b3a\r\nNSTATES :1:1\r\n"
TOP, BOTTOM = ((0, 0), (0, 1)), ((1, 0), (1, 1))


@pytest.mark.parametrize(
    ("game", "text", "genre", "clues"),
    [
        ("bridges", "3x2m2:1a2c", "hashi", {"number": {(0, 0): 1, (0, 2): 2}}),
        ("filling", "3x2:a12a03", "fillomino", {"number": {(0, 1): 1, (0, 2): 2, (1, 2): 3}}),
        ("galaxies", "3x2:bF", "tentaisho", {"dot": {(1, 2): "white", (2, 3): "black"}}),
        (
            "keen",
            KEEN,
            "kenken",
            {
                "wall": {BOTTOM: True, ((0, 0), (1, 0)): True, ((0, 1), (1, 1)): True},
                "result": {(0, 0): ("+", 3), (1, 0): ("×", 2), (1, 1): ("-", 1)},
            },
        ),
        ("Light Up", "3x2:aBb0a", "akari", {"number": {(0, 1): "?", (1, 1): 0}}),
        ("sgt-loopy", LOOPY, "slitherlink", {"number": {(0, 1): 2, (1, 1): 3}}),
        ("magnets", "2x1:1.,.,.1,1,LR", "magnets", {"plus": {(-1, 0): 1}, "minus": {(1, 1): 1, (0, 2): 1}}),
        ("unequal", "2:0,0L,2,0,", "futoshiki", {"sign": {TOP: "left"}, "number": {(1, 0): 2}}),
        ("mosaic", "3x2:c40a", "fillpix", {"number": {(1, 0): 4, (1, 1): 0}}),
        ("palisade", "4x2n4:e2", "fourcells", {"number": {(1, 1): 2}}),
        ("palisade", "5x2n5:e2", "fivecells", {"number": {(1, 0): 2}}),
        ("pattern", "3x1:1//1/1.1", "nonogram", {"numbers": {(-1, 0): (1,), (-1, 2): (1,), (0, -1): (1, 1)}}),
        ("pearl", "3x2:BcWa", "masyu", {"circle": {(0, 0): "black", (1, 1): "white"}}),
        ("range", "3x2:2_3d", "kurodoko", {"number": {(0, 0): 2, (0, 1): 3}}),
        ("rectangles", "7x2:12_2l", "shikaku", {"number": {(0, 0): 12, (0, 1): 2}}),
        ("singles", "2x1:1a", "hitori", {"number": {(0, 0): 1, (0, 1): 10}}),
        ("slant", "2x1:d2a", "gokigen", {"number": {(1, 1): 2}}),
        ("solo", "2x3:f1_6zb", "sudoku", {"number": {(1, 0): 1, (1, 1): 6}}),
        (
            "tents",
            "2x1:_a,0,1,1",
            "tents",
            {"symbol": {(0, 0): "tree"}, "outside": {(-1, 0): 0, (-1, 1): 1, (0, -1): 1}},
        ),
        (
            "towers",
            "2:1///2//1/2/,c1",
            "skyscrapers",
            {"outside": {(-1, 0): 1, (2, 1): 2, (1, -1): 1, (0, 2): 2}, "number": {(1, 1): 1}},
        ),
        ("unruly", "4x2u:aEc", "binairo", {"circle": {(0, 0): "white", (1, 1): "black"}}),
    ],
)
def test_an_id_is_read_under_either_name(game, text, genre, clues):
    for name in (game, genre):
        puzzle = read(text, genre=name).puzzle
        assert (puzzle.genre, puzzle.clues, puzzle.flags, puzzle.rules) == (genre, clues, set(), set())


def test_parameters_become_rules():
    assert read("4x2:aEc", genre="unruly").puzzle.flags == {"r"}
    assert read("2x2x:p", genre="solo").puzzle.rules == {"diagonal"}
    assert [cspuz.check(f"3x3m2{tree}:2a2c2a2").verdict for tree in ("", "L")] == ["unique", "none"]


@pytest.mark.parametrize(
    "text",
    [
        LOOPY,
        f" `{LOOPY}`\r\n",
        "3x2t0:a2b\n3a.",
        f"loopy:{LOOPY}",
        "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/loopy.html#3x2t0%3Aa2b3a",
        f"https://chris.boyle.name/sgtpuzzles/play?loopy:{LOOPY}",
        SAVED,
    ],
)
def test_a_text_that_tells_its_game_needs_no_genre(text):
    assert read(text).puzzle.clues == decode(text).puzzle.clues == {"number": {(0, 1): 2, (1, 1): 3}}


def test_files_of_ids_are_lists(tmp_path):
    files = {
        "ids.txt": f"\ufeff{KEEN}\r\n{KEEN[:-2]}\r\n{LOOPY}\r\n",
        "ids.csv": f'name,puzzle\na,"{KEEN}"\nb,"{KEEN[:-2]}"\nc,{LOOPY}\n',
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
        first, short, last = cspuz.check_all(tmp_path / name, jobs=1)
        assert (first.genre, last.genre) == ("kenken", "slitherlink")
        assert "game id" in str(short.error)
    (tmp_path / "game.sav").write_text(SAVED + "MOVE    :2:0y\n")
    assert "moves" in read(tmp_path / "game.sav").warnings[0]


@pytest.mark.parametrize(
    ("genre", "text", "cause"),
    [
        (None, "3x2:a2b3a", "--genre; it fits filling, .*range"),
        ("loopy", "7x7t0de#123456", "random seed"),
        (None, "6dh#123456", "random seed"),
        (None, "3x3t2:a2b3a", "honeycomb grid"),
        ("bridges", "3x2m4:1a2c", "up to 4"),
        ("palisade", "6x2n6:e2", "regions of 6"),
        ("fivecells", "4x2n4:e2", "fourcells"),
        ("solo", "3x2:zj", "2 wide and 3 high"),
        ("solo", "4j:p,__a_aa_ga_aa", "Jigsaw"),
        ("solo", "2x2k:p,a,1", "Killer"),
        ("loopy", LOOPY[:-1], "cut short: it has 5 of 6"),
        ("loopy", LOOPY + "a", "7 positions, not 6"),
        ("loopy", "3x2t0:a2B3a", "unexpected 'B3a'"),
        ("unequal", "2a:0R,0L,0,0,", "Adjacent"),
        ("unequal", "2:0U,0,0,0,", "unexpected '0U,'"),
        ("magnets", "2x1:..,.,..,.,LL", "half a domino"),
        ("unruly", "4x2:aE", "cut short"),
        ("keen", "2:a_999999,a1", "edges, not 4"),
        ("pearl", LOOPY, "no parameters of pearl"),
        ("masyu", f"loopy:{LOOPY}", "slitherlink puzzle"),
        ("nurikabe", "3x2:f", "no game"),
        ("signpost", "2x2:1cea4a", "not supported"),
        ("mines", "9x8:1,0,m61dd", "where the mines are"),
        ("loopy", "9999x9999t0:a", "too large"),
        ("loopy", f"{LOOPY}\n{LOOPY}", "two|more than one"),
        (None, SAVED[:-20], "cut short"),
    ],
)
def test_an_id_that_could_be_another_puzzle_is_refused(genre, text, cause):
    with pytest.raises(cspuz.InputError, match=cause):
        read(text, genre=genre)


def test_a_saved_game_may_have_spaces_at_the_ends_of_its_lines():
    assert cspuz.check(SAVED.replace("\r", " \r")).url == cspuz.check(SAVED).url
