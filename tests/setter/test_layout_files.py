import pytest

import cspuz
from cspuz.genre.registry import find_genre
from cspuz.reading.entry import PuzzleText
from cspuz.setter.layout_files import read_layout
from urlcodecs import Grid, Puzzle


def read(layout, name="akari", size=(3, 3)):
    return read_layout(layout, find_genre(name), Puzzle(name, Grid.of(*size)))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("#..\n...\n.##\n", "utf-8"),
        ("\r\n  #..  \r\n\r\n  ...\r\n  .##", "utf-8-sig"),
        ("My layout.\n# . .\n. . .\n. # #\n\nDrawn in May\n", "utf-16"),
        ("＃．．\n．．．\n．＃＃\n", "cp932"),
        ("```text\n#..\n...\n.##\n```\n", "utf-8"),
        ("#..\n…\n.##\n", "cp1252"),
        ('"#";".";".";\n".";".";".";\n".";"#";"#";\n;;;\n', "utf-8"),
        ("#\t\t\n\t\t\n\t#\t#\n", "utf-8"),
    ],
)
def test_a_file_as_people_save_it(text, encoding, tmp_path):
    (file := tmp_path / "layout.txt").write_bytes(text.encode(encoding))
    assert read(file) == read(str(file)) == {(0, 0), (2, 1), (2, 2)}


def test_clues_on_vertices_have_a_character_for_each_vertex():
    assert read("#..\n...\n.##", "creek", (2, 2)) == {(0, 0), (2, 1), (2, 2)}


@pytest.mark.parametrize(
    ("layout", "message"),
    [
        ("#..\n...\n", "has 2 rows, but the board has 3"),
        ("#..\n..\n.##\n", "line 2: 2 columns, not 3"),
        ("#..\n.x.\n.##\n", "line 2: 'x' is no part of a layout"),
        ("...\n...\n...\n", "has no clue"),
        ("missing.txt", "cannot read missing.txt"),
        (PuzzleText(__file__), "there is no file"),
    ],
)
def test_a_faulty_layout_is_named(layout, message):
    with pytest.raises(cspuz.InputError, match=message):
        read(layout)
