"""Input past the limits is refused."""

import io
import re
import zipfile

import pytest
from openpyxl import Workbook

import cspuz
from cspuz.cli import main
from cspuz.reading import lists

LONG = "g" * 10_000_001
TOO_LARGE = {
    "url": "nurikabe/501/500/",
    "digits": f"nurikabe/{'9' * 5000}/1/",
    "file": "pzprv3\nnurikabe\n501\n500\n",
    "kudamono": "https://pedros.works/paper-puzzle-player?W=600x600&G=milk-tea",
    "json": '{"url": "nurikabe/501/500/"}',
    "long url": f"nurikabe/9/9/{LONG}",
    "long file": f"pzprv3\nnurikabe\n9\n9\n{LONG}",
    "long json": f'{{"url": "{LONG}"}}',
}


@pytest.mark.parametrize("kind", TOO_LARGE)
def test_every_command_refuses_it(kind, tmp_path, capsys):
    (tmp_path / "input").write_text(TOO_LARGE[kind])
    for command in ("solve", "check", "verify", "diagnose", "hint"):
        assert main([command, str(tmp_path / "input")]) == 2
        out, err = capsys.readouterr()
        if command == "check" and kind in ("url", "digits", "kudamono"):
            # A file of links is a list, which gets a row and a summary.
            assert out.split()[:2] == ["1", "error"]
            out, err = "", err.partition("1 checked in")[0]
        assert not out and err.count("\n") == 1 and re.search("10 MB|250,000|too large", err)


@pytest.mark.parametrize("line", ["tile 501x500", "divide 501x500 --parts 2", "generate akari 501x500"])
def test_sizes_in_arguments(line, capsys):
    assert main(line.split()) == 2 and "250,000" in capsys.readouterr().err


def workbook(cell):
    book, data = Workbook(), io.BytesIO()
    book.active[cell] = "akari/3/3/"
    book.save(data)
    return data


def test_a_workbook_with_a_cell_far_away():
    assert [entry.line for entry in lists.entries_in(workbook("XFD100000").getvalue(), "far")] == [100_000]


def test_a_workbook_is_measured_unpacked(monkeypatch):
    data = workbook("A1")
    with zipfile.ZipFile(data, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("filler", " " * 200_000)
    monkeypatch.setattr(lists, "MAX_FILE_BYTES", 100_000)
    with pytest.raises(cspuz.InputError, match="unpacks"):
        lists.entries_in(data.getvalue(), "packed")
