import pytest

import cspuz
from cspuz.api.inputs import read
from cspuz.api.text_grids import write_grid
from cspuz.cli import main
from cspuz.genre import Place
from cspuz.genre.registry import find_genre, genre_ids
from urlcodecs import Grid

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
        ("nurikabe", ";;\n;2;", {"number": {(1, 1): 2}}),
        ("heyawake", "\t\n1\t\n\t\na\ta\na\ta\n", {"number": {(0, 0): 1}}),
        ("nurikabe", "sep=,\n2.0,\n,\n", {"number": {(0, 0): 2}}),
        ("nurikabe", '```\n"2"\t""\n""\t""\n```\n', {"number": {(0, 0): 2}}),
        ("nurikabe", ",,,\n,.,2,\n,.,.,\n,,,\n", {"number": {(0, 1): 2}}),
        ("pentominous", "F.\n.x", {"number": {(0, 0): 0, (1, 1): 9}}),
        ("yajilin", "2> .\nd1 ↑0", {"arrow": {(0, 0): ("right", 2), (1, 0): ("down", 1), (1, 1): ("up", 0)}}),
        (
            "shingoki",
            "w3 .\n● 2b",
            {"circle": {(0, 0): ("white", 3), (1, 0): ("black", "?"), (1, 1): ("black", 2)}},
        ),
        ("kenken", "4x .\n. .\n\na a\na a", {"result": {(0, 0): ("×", 4)}}),
        ("kenken", "2/ .\n. .\n\na a\na a", {"result": {(0, 0): ("÷", 2)}}),
        ("kenken", "6 .\n. .\n\na a\na a", {"result": {(0, 0): ("?", 6)}}),
        ("binairo", "0.\n.1", {"circle": {(0, 0): "white", (1, 1): "black"}}),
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
        ("norinori", "a\tb\na\t", "R2C2 has no room"),
        ("nurikabe", "1,.\n,\n.,2", "R2C1 is empty"),
        ("nurikabe", "1\t\t.\n.\t\t2", "R1C2 is empty"),
        ("sudoku", "1,.,,.,.\n.,.,,.,.\n,,,,\n.,.,,.,.\n.,.,,.,2", "R1C3 is empty"),
        ("shingoki", "3 .\n. .", "R1C1"),
        ("sudoku", "5...\n....\n....\n....", "R1C1"),
    ],
)
def test_a_grid_that_could_be_another_puzzle_is_refused(genre, text, cause):
    with pytest.raises(cspuz.InputError, match=cause):
        read(text, genre=genre)


@pytest.mark.parametrize("name", genre_ids())
def test_a_genre_with_one_layer_of_cells_is_written_and_read_back(name):
    genre = find_genre(name)
    puzzle = read(genre.example).puzzle
    places = [layer.place for layer in genre.clues if layer.name not in ("wall", "hole")]
    try:
        text = write_grid(genre, puzzle, {})
    except cspuz.InputError:
        is_plain = isinstance(puzzle.board, Grid) and not puzzle.flags and "wall" not in puzzle.clues
        assert not (is_plain and places in ([], [Place.CELL]))
    else:
        again = read(text, genre=name).puzzle
        assert again.board == puzzle.board
        assert again.clues == puzzle.clues or Place.ROOM in places


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        (["check", "shikaku/3/2/2j4"], "2 . .\n. . 4\n"),
        (["solve", "--no-answer", "--genre", "keen", "2:b_2,a3s1"], "3+  .\n1-  .\n\na a\nb b\n"),
        (["check", "kenken/2/2/00e06"], "6 .\n. .\n\na a\na a\n"),
        (["solve", "fillpix/2/2/4i"], "# #\n# #\n"),
        (["solve", "binairo/2/2/90"], "w b\nb w\n"),
        (["complete", "--genre", "shikaku", "? .\n. ."], "4 .\n. .\n"),
        (["solve", "--no-answer", "akari/2/2/j", "akari/2/2/j"], ". .\n. .\n\n\n. .\n. .\n"),
    ],
)
def test_commands_write_a_grid(arguments, text, capsys):
    main([*arguments, "--format", "grid"])
    assert capsys.readouterr().out == text


@pytest.mark.parametrize(
    "words",
    ["generate akari 3x3 --count 2 --seed 1", "check akari/3/3/j4j akari/3/3/j4j", "solve akari/2/2/j --all"],
)
def test_several_grids_never_pass_for_one(words, capsys):
    main([*words.split(), "--format", "grid", *["--jobs", "1"] * ("--all" not in words)])
    with pytest.raises(cspuz.InputError, match="not as 2 grids"):
        read(capsys.readouterr().out, genre="akari")


def test_a_grid_never_drops_a_rule():
    with pytest.raises(cspuz.InputError, match="other rules"):
        cspuz.check("binairo/r/2/2/90").to_grid()
