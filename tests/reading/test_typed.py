import pytest

import cspuz
from cspuz.api.inputs import read

FULL = [[(3 * y + y // 3 + x) % 9 + 1 for x in range(9)] for y in range(9)]
GIVENS = {(y, x): FULL[y][x] for y in range(9) for x in range(9) if (y + 2 * x) % 3}
ROWS = ["".join(str(GIVENS.get((y, x), ".")) for x in range(9)) for y in range(9)]
LINE = "".join(ROWS)


def boxed(bar, rule):
    rows = [bar.join((row[:3], row[3:6], row[6:])) for row in ROWS]
    return "\n".join([*rows[:3], rule, *rows[3:6], rule, *rows[6:]])


SUDOKUS = {
    "line.txt": LINE,
    "zeros.sdm": LINE.replace(".", "0") + "\r\n",
    "rows.txt": "\n".join(ROWS).replace(".", "0"),
    "spaced.txt": "\r\n".join(map(" ".join, ROWS)),
    "sheet.tsv": "\n".join(map("\t".join, ROWS)).replace(".", ""),
    "sheet.csv": "\ufeff" + "\n".join(map(",".join, ROWS)).replace(".", ""),
    "simple.ss": boxed("|", "-----------"),
    "forum.txt": boxed(" | ", "----+-----+----"),
    "notes.sdk": "#AA. Setter\n#Uhttps://example.org/a\n" + "\n".join(ROWS),
    "state.sdk": "\n".join(["[Puzzle]", *ROWS, "[State]", *["123456789"] * 9]),
}


@pytest.mark.parametrize("genre", [None, "sudoku"])
@pytest.mark.parametrize("name", SUDOKUS)
def test_a_sudoku_is_read_in_every_layout(name, genre, tmp_path):
    (tmp_path / name).write_bytes(SUDOKUS[name].encode())
    for source in (SUDOKUS[name], tmp_path / name):
        puzzle = read(source, genre=genre).puzzle
        assert (puzzle.genre, puzzle["number"]) == ("sudoku", GIVENS)


def test_a_file_of_lines_is_a_list_in_which_a_slip_gets_its_error(tmp_path):
    (tmp_path / "all.sdm").write_text(f"{LINE}\n{LINE[1:]}\n{LINE[::-1]} # mirrored\n")
    first, short, last = cspuz.check_all(tmp_path / "all.sdm", jobs=1)
    assert (first.puzzle["number"], last.genre) == (GIVENS, "sudoku")
    assert "not 80" in str(short.error)


@pytest.mark.parametrize(
    ("genre", "text", "clues"),
    [
        ("shikaku", "2..\n..4\n", {"number": {(0, 0): 2, (1, 2): 4}}),
        ("nurikabe", "- 12\n? -", {"number": {(0, 1): 12, (1, 0): "?"}}),
        ("nurikabe", "\t\n\t1\r\n\t\r\n", {"number": {(1, 1): 1}}),
        ("nurikabe", ",,\n,2,", {"number": {(1, 1): 2}}),
        ("tapa", "1,1 .\n. 2", {"numbers": {(0, 0): (1, 1), (1, 1): (2,)}}),
        ("akari", "#.\n.0", {"number": {(0, 0): "?", (1, 1): 0}}),
        ("masyu", "w.\n.b", {"circle": {(0, 0): "white", (1, 1): "black"}}),
        ("simpleloop", "#.\n..", {"hole": {(0, 0): True}}),
        ("norinori", "ab\naa", {"wall": {((0, 0), (0, 1)): True, ((0, 1), (1, 1)): True}}),
        ("heyawake", "..\n1.\n\naa\naa", {"number": {(0, 0): 1}}),
        ("sudoku", "1000" + "0" * 11 + "2", {"number": {(0, 0): 1, (3, 3): 2}}),
    ],
)
def test_a_grid_is_read_as_the_genre_named(genre, text, clues, tmp_path):
    (tmp_path / "grid.txt").write_bytes(text.encode())
    assert read(text, genre=genre).puzzle.clues == clues
    assert read(tmp_path / "grid.txt", genre=genre).puzzle == read(text, genre=genre).puzzle


@pytest.mark.parametrize(
    ("genre", "text", "cause"),
    [
        (None, "2 . .\n. . 4", "--genre"),
        (None, "\n".join(["1.......1", *["........."] * 8]), "--genre"),
        ("skyscrapers", "1 .\n. .", "cannot hold all"),
        ("heyawake", "1 .\n. .", "letter for each room"),
        ("nurikabe", "1 .\n. . .", "row 2 has 3"),
        ("nurikabe", "1 q\n. .", "R1C2"),
        ("nurikabe", "2024", "no link, file or grid"),
        pytest.param("nurikabe", ". " + "9" * 5000 + "\n. .", "R1C2", id="long"),
        ("simpleloop", "1 .\n. .", "write #"),
        ("sudoku", "5...\n....\n....\n....", "R1C1"),
    ],
)
def test_a_grid_that_could_be_another_puzzle_is_refused(genre, text, cause):
    with pytest.raises(cspuz.InputError, match=cause):
        read(text, genre=genre)
