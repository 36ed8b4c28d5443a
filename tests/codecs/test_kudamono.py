"""Kudamono URLs: what they mean, how they may be spelled, and what is refused."""

import re

import pytest

from urlcodecs.catalog import find_format
from urlcodecs.errors import InputError
from urlcodecs.formats.letter_weights import read_picture
from urlcodecs.geometry import LEFT, Grid, HexBoard
from urlcodecs.kudamono import decode, encode
from urlcodecs.puzzle import Puzzle

ADDRESS = "https://pedros.works/kudamono/player?"
QUERY = "W=3x2&L=(1)1x3&G=hidoku"
HIDATO = Puzzle("hidato", Grid(2, 3), {"number": {(0, 0): 1}, "hole": {(1, 2): True}})


def read(text):
    return decode(text, find_format)


def write(puzzle):
    return encode(puzzle, find_format(puzzle.genre))


@pytest.mark.parametrize(
    ("query", "clues"),
    [
        ("W=2x2&L=z0(2)1M2&G=akari-rgb", {"number": {(1, 0): "?", (0, 0): 2}, "tint": {(0, 1): "magenta"}}),
        ("W=3x1&L=l0z2&G=sniping-arrow", {"symbol": {(0, 0): LEFT}, "hole": {(0, 2): True}}),
        ("W=2x3&L-E=w0b4&G=kropki-pairs", {"dot": {((1, 0), (2, 0)): "white", ((0, 0), (0, 1)): "black"}}),
        ("W=2x2&SIE=1RU&G=lits&V=double", {"wall": {((0, 0), (1, 0)): True, ((0, 0), (0, 1)): True}}),
        ("W=2x2&SIE=0R&G=the-longest", {"wall": {((1, 0), (2, 0)): True}}),
        ("W=2x2&SIE=0R&G=seiza", {}),
        ("W=2x1x1&SIE=4U&G=slicy", {"wall": {((0, 0), (0, 2)): True}}),
        ("W=11&H=0&L=w2b2&G=milk-tea", {"circle": {(0, 10): "white", (0, 2): "black"}}),
        ("W=0&H=10&L=w2&G=milk-tea", {"circle": {(0, 0): "white"}}),
    ],
)
def test_meaning(query, clues):
    assert read(query).puzzle.clues == clues


@pytest.mark.parametrize(
    "text",
    [
        QUERY,
        f" <{ADDRESS}{QUERY}>\n",
        f"{ADDRESS}{QUERY}#top",
        f"{ADDRESS}W=3x2&L=%281%291\n x3&G=hid\noku",
        "G=hidoku&amp;L=(1)1x3&amp;W=3x2&L-N=&LF=g1&SSF=0R&U=https://example.org/a",
        "W%3D3x2%26L%3D(1)1x3%26G%3Dhidoku",
        f"{QUERY}&T=Why?",
        "G=hidoku&\nW=3x2&L=(1)1x3",
    ],
)
def test_spellings(text):
    document = read(text)
    assert (document.puzzle, document.warnings) == (HIDATO, ())


@pytest.mark.parametrize(
    ("tail", "named"),
    [("&utm_source=a", "utm_source"), ("?fbclid=a", "fbclid"), ("&SXF=1R", "SXF"), (" fun", "fun")],
)
def test_ignored_text_gives_a_warning(tail, named):
    document = read(QUERY + tail)
    assert document.puzzle == HIDATO
    assert named in document.warnings[0]


def test_seiza_ignores_a_number_on_a_black_cell():
    document = read("W=2x1&L=x0&L-N=(1)0(2)1&G=seiza")
    assert document.puzzle["number"] == {(0, 1): 2}
    assert "R1C1" in document.warnings[0]


def test_address_and_credits_are_written_back():
    url = f"{ADDRESS}{QUERY}&A=%E6%98%9F&T=a%26b%20(c)"
    puzzle = read(url).puzzle
    assert (puzzle.spelling.author, puzzle.spelling.title) == ("星", "a&b (c)")
    assert write(puzzle) == url


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("W=3x2&L=(1)1", "G="),
        ("G=hidoku", "W="),
        ("G=hidoku&W=3x2&L", "cut short"),
        ("W=3x2&G=fruit", "fruit"),
        ("W=3x2&G=lits", "lits"),
        ("W=3x2&G=double-lits", "double-lits"),
        ("W=3x2&G=lits&V=triple", "triple"),
        ("W=3x2&G=lits&V=double+mine", "double+mine"),
        ("W=3x2&G=lits&V=double,mine", "double,mine"),
        (f"{QUERY}&V=double", "double"),
        (f"{QUERY}&L-S=a1", "L-S"),
        (f"{QUERY}&SIE=1R", "SIE"),
        (f"{QUERY}&l=x1", "upper case"),
        (f"{QUERY}&L=x1", "twice"),
        (f"{ADDRESS}{QUERY} {ADDRESS}{QUERY}", "two URLs"),
        (f"{QUERY}&T=a https://puzz.link/p?lits/2/2", "two URLs"),
        ("W=3&G=hidoku", "without H="),
        ("W=3x2&H=2&G=hidoku", "old size form"),
        ("W=3&H=2&SIE=1R&G=seiza", "old size form"),
        ("W=0x2&G=hidoku", "no cells"),
        ("W=501x500&G=hidoku", "250,500 cells"),
        ("W=300x300x300&G=slicy", "269,101 cells"),
        ("W=2x2x2&G=hidoku", "square cells"),
        ("W=2x2&G=slicy", "hexagonal"),
        ("W=3x2&L=x6&G=hidoku", "past the end"),
        ("W=3x2&L=x1x&G=hidoku", "gap"),
        ("W=3x2&L=(-1)1&G=hidoku", "(-1)"),
        ("W=3x2&L=(0)1&G=hidoku", "'(0)' at R1C1"),
        ("W=3x2&L=q0&G=hidoku", "'q' at R2C1"),
        ("W=3x2&L=x1x0&G=hidoku", "two symbols at R1C1"),
        ("W=2x1&L=z0&L-N=(0)0&G=akari-regional", "R1C1 is on a black cell"),
        ("W=2x2&SIE=9R&G=seiza", "past the end"),
        ("W=2x2&SIE=1RRR&G=seiza", "leaves the board"),
        ("W=2x2&SIE=1E&G=seiza", "'E'"),
        ("W=2x1x1&SIE=4D&G=slicy", "'D'"),
        ("W=6x1&L=A0(1)1x1(1)1A2&L-MATH=e0&G=letter-weights", "R1C5 has no symbol"),
        ("W=6x1&L=A0(1)1x1(1)1x1A1&L-MATH=t0&G=letter-weights", "'t'"),
        pytest.param("W=" + "9" * 5000, "G=", id="long"),
        pytest.param(QUERY + "&T=" + "a" * 10_000_000, "10 MB", id="huge"),
    ],
)
def test_refused_by_name(text, named):
    with pytest.raises(InputError, match=re.escape(named)):
        read(text)


@pytest.mark.parametrize(
    ("puzzle", "named"),
    [
        (HIDATO.with_clue("circle", (0, 1), "white"), "circle"),
        (HIDATO.with_clue("number", (0, 1), "?"), "R1C2"),
        (HIDATO.with_clue("number", (1, 2), 2), "two clues at R2C3"),
        (HIDATO.with_clue("number", (2, 0), 2), "R3C1"),
        (Puzzle("hidato", Grid(2, 2), flags=frozenset("f")), "flag"),
        (Puzzle("seiza", Grid(2, 2), {"wall": {((-1, 0), (0, 0)): True}}), "wall"),
        (Puzzle("seiza", Grid(2, 2), {"hole": {(0, 0): True}, "number": {(0, 0): 1}}), "black cell"),
        (Puzzle("slicy", HexBoard(3, 1, 1), {"wall": {((0, 0), (0, 4)): True}}), "wall"),
    ],
)
def test_writing_drops_no_clue(puzzle, named):
    with pytest.raises(InputError, match=named):
        write(puzzle)


def letter_weights(*rows):
    """A puzzle from rows in which cells (`.` unused) alternate with the edges between them."""
    clues = {"letter": {}, "number": {}, "operator": {}}
    for y, row in enumerate(rows):
        for x, mark in enumerate(row[::2]):
            if mark != ".":
                clues["letter" if mark.isalpha() else "number"][y, x] = mark if mark.isalpha() else int(mark)
        clues["operator"] |= {((y, x), (y, x + 1)): mark for x, mark in enumerate(row[1::2]) if mark != " "}
    return Puzzle("letter-weights", Grid(len(rows), len(rows[0][::2])), clues)


def test_letter_weights_picture():
    puzzle = letter_weights("X+B+X=4 . 0 . X", "B=0 X=2 . 2 . B")
    assert read(write(puzzle)).puzzle == puzzle
    letters, numbers, equations = read_picture(puzzle)
    assert (letters, numbers) == ({"X": (0, 7), "B": (1, 7)}, (0, 2))
    assert [(word, total) for word, total, _ in equations] == [("XBX", 4), ("B", 0), ("X", 2)]


@pytest.mark.parametrize(
    ("rows", "named"),
    [
        (["1 . A"], "needs equations"),
        (["A=1 1 . A"], "unused column"),
        (["A=1 . 1 A"], "unused column"),
        (["A=1 . A . A"], "letter in the number list"),
        (["A=1 . 1 . 1"], "number in the letter list"),
        (["A=1 . 1 . A", ". . . 2 . A"], "second time"),
        (["A=1 . 1 . A", ". . . 2 . ."], "1 letters but 2 numbers"),
        (["B=1 . 1 . A"], "letter B"),
        (["A 1 . 1 . A"], "no operators"),
        (["A A=2 . 1 . A"], "needs the operator +"),
        (["1=A . 1 . A"], "no word"),
        (["A+A . 1 . A"], "no total"),
        (["A=1+A=1 . 1 . A"], "outside any equation"),
    ],
)
def test_faulty_letter_weights_picture(rows, named):
    with pytest.raises(InputError, match=re.escape(named)):
        read_picture(letter_weights(*rows))
