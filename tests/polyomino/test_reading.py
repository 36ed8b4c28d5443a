import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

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
        ("##\n# #", "' ' at R2C2"),
        ("##\n\n##", "row 2 of the board is blank"),
        ("..\n..", "only holes"),
        ("\n", "empty"),
        ([], "at least one cell"),
        ([(0, 0), (10**9, 0)], "too large"),
    ],
    ids=range(13),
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
    ],
    ids=range(12),
)
def test_bad_pieces(text, message):
    with pytest.raises(InputError, match=message):
        read_pieces(text)


FRAGMENTS = [*"#./\n\r ,*?=-xX0123AFLRUDrd\0²٣ſİ", "omino", "walk:", "one-sided-", "10"]


@settings(max_examples=300)
@given(st.text(max_size=20) | st.lists(st.sampled_from(FRAGMENTS), max_size=8).map("".join))
def test_any_text_is_read_or_refused_in_one_line(text):
    for read in (read_board, read_pieces, Polyomino.from_drawing, Polyomino.from_walk):
        try:
            assert read(text)
        except InputError as error:
            assert len(str(error).splitlines()) == 1
