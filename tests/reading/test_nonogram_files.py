import pytest

import cspuz
from cspuz.api.inputs import read

CLUES = {"numbers": {(0, -1): (1, 1), (2, -1): (2,), (-1, 0): (1, 1), (-1, 1): (1,), (-1, 3): (1,)}}
ROWS, COLUMNS = "rows\n1,1\n0\n2\n", "columns\n1,1\n1\n0\n1\n"
NON = f'title "A/B, see https://example.org/"\nwidth 4\nheight 3\n\n{ROWS}\n{COLUMNS}\ngoal "100100001100"\n'


def clues(kind, *lines):
    counts = ["".join(f"<count>{run}</count>" for run in line) for line in lines]
    return f'<clues type="{kind}">' + "".join(f"<line>{line}</line>\n" for line in counts) + "</clues>"


def puzzle_set(*bodies, doctype='SYSTEM "pbn-0.3.dtd"'):
    puzzles = "".join(f"<puzzle><title>&copy; caf\u00e9</title>{body}</puzzle>" for body in bodies)
    return f'<?xml version="1.0"?>\n<!DOCTYPE pbn {doctype}>\n<puzzleset>{puzzles}</puzzleset>\n'


BODY = clues("columns", (1, 1), (1,), (), (1,)) + clues("rows", (1, 1), (), (2,))
IMAGE = "<solution><image>\n|X..X|\n|....|\n|XX..|\n</image></solution>"
FILES = {
    "plain.non": NON,
    "windows.non": "\ufeff" + NON.replace("\n", "\r\n"),
    "blank lines.txt": NON.replace("\n0\n", "\n\n"),
    "spaces.non": f"width 4\nheight 3\n{COLUMNS}{ROWS}".replace(",", " "),
    "counted.non": ROWS.replace("rows", "rows 3") + COLUMNS.replace("columns", "columns 4"),
    "goal.non": 'width 4\nheight 3\ngoal "100100001100"',
    "clues.xml": puzzle_set(BODY + IMAGE.replace("X", ".")),
    "image.pbn": puzzle_set(IMAGE),
}


@pytest.mark.parametrize("genre", [None, "nonogram"])
@pytest.mark.parametrize("name", FILES)
def test_every_layout_gives_the_puzzle(name, genre, tmp_path):
    (tmp_path / name).write_bytes(FILES[name].encode())
    for source in (FILES[name], tmp_path / name):
        puzzle = read(source, genre=genre).puzzle
        assert (puzzle.board.size, puzzle.clues) == ((3, 4), CLUES)


def test_an_empty_line_stays_empty():
    (answer,) = cspuz.check(NON).answers
    assert set(answer.marked("shaded")) == {(0, 0), (0, 3), (2, 0), (2, 1)}
    assert cspuz.check("width 1\nheight 1\nrows\n1\ncolumns\n0\n").verdict == "none"


def test_a_set_is_a_list(tmp_path):
    (tmp_path / "set.xml").write_text(
        puzzle_set(BODY, BODY.replace("<count>2", '<count color="red">2'), IMAGE)
    )
    first, coloured, last = cspuz.check_all(tmp_path / "set.xml", jobs=1)
    assert first.puzzle.clues == last.puzzle.clues == CLUES
    assert "coloured" in str(coloured.error)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (NON.replace("\n2\n", "\n2a\n"), "coloured"),
        ("color a #ff0000\ncolor b #00ff00\n" + NON, "coloured"),
        (NON.replace("height 3", "height 2"), "3 rows, but its height is 2"),
        (NON.replace("height 3", "height 5"), "3 rows, but its height is 5"),
        (NON.replace("\n2\n", "\n"), "one is lost"),
        (NON.partition("columns")[0], "no columns"),
        (NON.replace("\n2\n", "\n2?\n"), "no length"),
        (NON + NON, "two|more than one"),
        (puzzle_set(IMAGE.replace("XX", "Xr")), "coloured"),
        (puzzle_set(IMAGE.replace("XX", "X?")), "neither clues"),
        (puzzle_set(BODY).replace("<puzzle>", '<puzzle type="triddler">'), "triddler"),
        (puzzle_set(clues("rows", (1,))), "columns"),
        (puzzle_set(BODY.replace("<count>2</count>", "2")), "other than"),
        (puzzle_set(BODY)[:-30], "cut short"),
        (puzzle_set(BODY, BODY), "two|more than one"),
        (puzzle_set(BODY, doctype='[<!ENTITY a "aa"><!ENTITY copy "&a;&a;">]'), "entities"),
    ],
)
def test_what_is_no_plain_nonogram_is_refused(text, cause):
    with pytest.raises(cspuz.InputError, match=cause):
        read(text)
