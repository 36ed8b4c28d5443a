import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cspuz
from cspuz.errors import InputError
from cspuz.polyomino import PENTOMINOES, TETROMINOES, Piece, Polyomino
from cspuz.polyomino.board import read_board
from cspuz.polyomino.pieces import read_pieces
from urlcodecs.geometry import Grid


def test_a_size_is_width_by_height():
    board = read_board(" 3 X 2 ")
    assert (board.width, board.height) == (3, 2)
    assert board == read_board(Grid(2, 3)) == read_board("###/###") == read_board(Grid(2, 3).cells)


def test_a_drawing_with_holes_short_rows_and_placed_pieces():
    board = read_board("\n  AA.A\n  #B#A  \n  #\n\n")
    assert board.free == {(1, 0), (1, 2), (2, 0)}
    assert board.placed == (("A", ((0, 0), (0, 1))), ("A", ((0, 3), (1, 3))), ("B", ((1, 1),)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_as_windows_saves_them(tmp_path, encoding, newline):
    path = tmp_path / "file.txt"
    path.write_text("##.\n#AA\n", encoding, newline=newline)
    assert read_board(path) == read_board(str(path)) == read_board("##./#AA")
    path.write_text("A=##\n#.*2\n###\n##/##\n#\n\n##\nF\n", encoding, newline=newline)
    assert read_pieces(path) == read_pieces(str(path)) == read_pieces("A=##/#.*2,###,##/##,#,##,F")


@pytest.mark.parametrize(
    ("board", "message"),
    [
        ("", "not a size"),
        ("board.txt", "not a size"),
        ("boards/holes", "not a size"),
        ("0x5", "no cells"),
        ("1000x1000", "too large"),
        ("9" * 5000 + "x1", "too large"),
        ("#" * 600 + "\n#" * 600, "too large"),
        ("##\n#?#", "'\\?' at R2C2"),
        ("# # #\n# . #", "whole column of spaces"),
        ("### / ###", "space beside"),
        ("#\t#\n###", "tab"),
        ("# holes\n#######", "comment"),
        ("#\u3000#\n####", "another width"),
        ("##\n\n##", "row 2 of the board is blank"),
        ("..\n..", "only holes"),
        ("\n", "empty"),
        ([], "at least one cell"),
        ([(0, 0), (10**9, 0)], "too large"),
    ],
    ids=range(18),
)
def test_bad_boards(board, message):
    with pytest.raises(InputError, match=message):
        read_board(board)


def test_unreadable_files(tmp_path):
    (tmp_path / "picture").write_bytes(b"\x89PNG\xff\xfe")
    for path in (tmp_path / "picture", tmp_path / "missing", tmp_path):
        with pytest.raises(InputError):
            read_board(path)


@pytest.mark.parametrize(
    ("text", "number"),
    [("pentominoes", 12), ("Hexominoes", 35), ("7-ominoes", 108), ("one-sided-pentominoes", 18),
     ("domino", 1), ("FILN", 4), ("tetrominoes, trominoes X", 8)],
)  # fmt: skip
def test_sets(text, number):
    pieces = read_pieces(text)
    assert len(pieces) == len({piece.shape.canonical(flips=False) for piece in pieces}) == number


def test_single_pieces_and_copies():
    assert read_pieces("L*3 T4? Q=RD* walk:LL*1- ##*2-4") == (
        Piece(PENTOMINOES["L"], "L", 3, 3),
        Piece(TETROMINOES["T"], "T", 0, 1),
        Piece(Polyomino.from_drawing("##/.#"), "Q", 0, None),
        Piece(Polyomino.from_drawing("###"), "", 1, None),
        Piece(Polyomino.from_drawing("##"), "", 2, 4),
    )
    assert read_pieces(PENTOMINOES) == read_pieces("pentominoes")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" , ", "empty"),
        ("pentominos1", "did you mean pentominoes"),
        ("LU", "pentominoes or a walk"),
        ("#.#", "not connected"),
        ("#x", "row 1 has 'x'"),
        ("F*3-1", "from 3 to 1"),
        ("F**", "copies are written"),
        ("A=tetrominoes", "one shape"),
        ("40-ominoes", "1 to 10 cells"),
        ("R" * 600 + "D" * 600, "too large"),
        ("F," * 10_001, "too many pieces"),
        ("pieces.txt", "not a file"),
        ("# #/###", "may be a gap"),
        (" ##/##", "may be a gap"),
        ("## / ##", "may be a gap"),
        ("##  ###\n##   #", "whole column of spaces"),
        ("A=###\n  #", "two ways"),
        ("##\n#., F", "run on"),
        ("F, ##\n#.", "run on"),
        ("# pentominoes\nF", "comment"),
        ("Ll", "pentominoes or a walk"),
        ("J", "written J4"),
    ],
    ids=range(22),
)
def test_bad_pieces(text, message):
    with pytest.raises(InputError, match=message):
        read_pieces(text)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("# #\n###\n\n #\n###\n #\n", "#.#/###,.#./###/.#."),
        ("    ##\n   ## *2\n   #\n   ##,\n F", ".##/##.*2,#./##,F"),
        ("A=# #\n  ###\nB =\n #\n##?", "A=#.#/###,B=.#/##?"),
        ("A=###\n #", "A=###/.#."),
        (".#.\n  ###", ".#./###"),
        ("## ### ##/#.", "##,###,##/#."),
        ("＃\u3000＃\n＃＃＃", "#.#/###"),
        ("Ｏ４ ＊９、Ｌ＊１ー３，Ｑ＝＃＃／＃．", "O4*9,L*1-3,Q=##/#."),
        ("O4 × 9 T4* 2-ominoes", "O4*9,T4*,domino"),
        ("J4 Z4 j4 o4", "J=.#/.#/##,Z=##./.##,j=#./#./##,O4"),
    ],
)
def test_pieces_as_people_type_them(typed, meant):
    assert read_pieces(typed) == read_pieces([typed]) == read_pieces(meant)


def test_lower_case_is_the_mirror_image_that_our_output_means_by_it():
    assert read_pieces("tetrominoes l4 s4") == read_pieces("one-sided-tetrominoes")
    assert read_pieces("pentominoes flnpyz") == read_pieces("one-sided-pentominoes")
    assert cspuz.tile("8x5", "I4*2,O4*2,T4*2,L4,l4,S4,s4", flips=False, count=True).total == 740


def test_one_sided_pieces_are_never_flipped():
    with pytest.raises(InputError, match="--no-flips"):
        cspuz.tile("4x2", "one-sided-tetrominoes?")
    assert cspuz.tile("4x2", "one-sided-tetrominoes?", flips=False, count=True).total == 0


def test_boards_and_shapes_as_people_type_them():
    cross = read_board(".#./###/.#.")
    assert read_board("   #\n  ###\n   #") == read_board("．＃．／＃＃＃／．＃．") == cross
    assert read_board("\u3000＃\n＃＃＃\n\u3000＃") == cross
    assert read_board("６ｘ４") == read_board("6x4")
    assert Polyomino.from_drawing(" #\n###\n #") == PENTOMINOES["X"]


FRAGMENTS = [
    *"#./\n\r ,*?=-xX0123AFLRUDrd\0²٣ſİ",
    "omino",
    "walk:",
    "＃",
    "\u3000",
    "\t",
    "A=",
    "one-sided-",
    "10",
]


@settings(max_examples=300)
@given(st.text(max_size=20) | st.lists(st.sampled_from(FRAGMENTS), max_size=8).map("".join))
def test_any_text_is_read_or_refused_in_one_line(text):
    for read in (read_board, read_pieces, Polyomino.from_drawing, Polyomino.from_walk):
        try:
            assert read(text)
        except InputError as error:
            assert len(str(error).splitlines()) == 1
