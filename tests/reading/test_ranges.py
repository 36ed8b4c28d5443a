"""Grids on the sheets of a workbook."""

import pytest
from openpyxl import Workbook
from openpyxl.styles import Border, PatternFill, Side

import cspuz
from cspuz.api.inputs import read
from tests.reading.test_typed import GIVENS

THIN, THICK = (Border(*[Side(style)] * 4) for style in ("thin", "thick"))


def workbook(path, *sheets, ruled=None, **styles):
    book = Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
        for cell in (cell for row in sheet[ruled] for cell in row) if ruled else ():
            cell.border = THIN
        for place, style in styles.items():
            setattr(sheet[place], "border" if isinstance(style, Border) else "fill", style)
    book.save(path / "book.xlsx")
    return path / "book.xlsx"


def test_borders_show_the_empty_rows_of_a_grid(tmp_path):
    path = workbook(tmp_path, [["My first puzzle"], [], [], [None, None, 2.0, "?"]], ruled="B3:E5")
    puzzle = read(path, genre="nurikabe").puzzle
    assert (puzzle.board.size, puzzle["number"]) == ((3, 4), {(1, 1): 2, (1, 2): "?"})


def test_a_sudoku_needs_neither_borders_nor_a_genre(tmp_path):
    rows = [[GIVENS.get((y, x)) for x in range(9)] for y in range(9)]
    assert read(workbook(tmp_path, rows, C3=THICK, D3=THIN)).puzzle["number"] == GIVENS


def test_rooms_follow_an_empty_row(tmp_path):
    path = workbook(tmp_path, [[None, 1], [], [], ["a", "b"], ["a", "b"]])
    assert read(path, genre="heyawake").puzzle == read(".1\n..\n\nab\nab", genre="heyawake").puzzle


def test_sheets_are_a_list(tmp_path):
    path = workbook(tmp_path, [[2, "."], [".", 2]], [["Notes for the editor"]], [[4, "."], [".", "."]])
    assert [each.verdict for each in cspuz.check_all(path, genre="shikaku", jobs=1)] == ["multiple", "unique"]


@pytest.mark.parametrize(
    ("rows", "options", "cause"),
    [
        ([[1, None], [None, 2]], {}, "where its grid ends"),
        ([[1]], {"ruled": "A1:B2", "B2": PatternFill("solid", fgColor="000000")}, "B2 is coloured"),
        ([[1]], {"ruled": "A1:C3", "B2": THICK}, "could be walls"),
        ([[1, "=1+1"]], {"ruled": "A1:B2"}, "B1 has no value"),
    ],
)
def test_what_only_the_look_says_is_refused(rows, options, cause, tmp_path):
    with pytest.raises(cspuz.InputError, match=cause):
        read(workbook(tmp_path, rows, **options), genre="akari")
