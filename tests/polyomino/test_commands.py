import io
import json
import shlex
from xml.etree import ElementTree

import pytest

from cspuz.cli import divide, main, tile, tilings
from cspuz.polyomino import watch


@pytest.fixture
def run(capsys):
    def run_command(line):
        code = main(shlex.split(line))
        return code, *capsys.readouterr()

    return run_command


def test_a_tiling_is_printed_by_letter_with_the_rules(run):
    code, out, _ = run("tile 10x6")
    assert code == 0 and "turned and flipped" in out
    assert all(out.rpartition("Found")[0].count(letter) == 5 for letter in "FILNPTUVWXYZ")
    assert "neither turned nor flipped" in run("tile 2x2 --pieces '##*' --no-turns --no-flips")[1]


def test_lists_of_pieces_add_up(run):
    assert run("tile 5x3 --pieces U --pieces .#./###/.#. --pieces '#.#/###' --count")[1].startswith(
        "1 tiling"
    )


def test_counts(run):
    assert "8 tilings, 2 up to the board's symmetries" in run("tile 20x3 --count")[1]
    record = json.loads(run("tile 20x3 --count --format json")[1])
    assert (record["total"], record["distinct"], record["complete"]) == (8, 2, True)
    record = json.loads(run("divide 4x4 --parts 4 --count --format json")[1])
    assert (record["total"], record["distinct"], record["shapes"]) == (15, 6, 4)
    assert ["2", "1", "####"] in map(str.split, run("divide 4x4 --parts 4 --count")[1].splitlines())


@pytest.mark.parametrize(
    ("line", "key", "number"),
    [
        ("tile 20x3 --all", "tilings", 8),
        ("tile 20x3 --all --distinct", "tilings", 2),
        ("tile 5x3 --pieces 'U*2,X' --backend pysat", "tilings", 1),
        ("tile 5x4 --pieces tetrominoes --all", "tilings", 0),
        ("divide 4x4 --parts 4 --limit 7", "divisions", 7),
    ],
)
def test_a_streamed_list_is_one_json_object(run, line, key, number):
    code, out, _ = run(f"{line} --format json")
    (record,) = map(json.loads, out.splitlines())
    assert (code, len(record[key]), record["found"]) == (0 if number else 1, number, number)


def test_a_board_on_standard_input(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("##\r\n##\r\n".encode("utf-16"))))
    assert json.loads(run("tile - --pieces 'domino*' --count --format json")[1])["total"] == 2


def test_exit_codes(run):
    assert run("tile 8x8")[:2] == (1, "No tiling: the board has 64 cells, but the pieces cover 60\n")
    code, out, err = run("tile 8y8 --format json")
    assert code == 2 and err == f"error: {json.loads(out)['error']}\n"
    assert run("tile 10x6 --count --format svg")[0] == 2
    code, out, _ = run("tile 20x20 --pieces 'pentominoes*' --count --timeout 0.05 --format json")
    assert (code, json.loads(out)["complete"]) == (3, False)


def test_ctrl_c_leaves_whole_json(run, monkeypatch):
    def press_ctrl_c(_, progress):
        if progress.found == 3:
            raise KeyboardInterrupt

    monkeypatch.setattr(watch, "_REPORT_SECONDS", 0)
    monkeypatch.setattr(tilings._Report, "show_progress", press_ctrl_c)
    code, out, _ = run("tile 4x4 --pieces 'domino*' --all --format json")
    assert (code, json.loads(out)["stopped"], len(json.loads(out)["tilings"])) == (130, "interrupt", 3)


def test_progress_goes_to_standard_error(run, monkeypatch):
    monkeypatch.setattr(watch, "_REPORT_SECONDS", 0)
    monkeypatch.setattr(tilings, "_LOG_SECONDS", 0)
    _, out, err = run("tile 4x4 --pieces 'domino*' --count")
    assert "found so far" in err and out.startswith("36 tilings")


def test_more_pictures_than_a_contact_sheet_holds_are_refused(run, monkeypatch):
    monkeypatch.setattr(tilings, "MAX_PICTURES", 3)
    code, out, err = run("divide 4x4 --parts 4 --all --format svg")
    assert (code, out) == (2, "") and "add --limit 3" in err
    _, out, _ = run("divide 4x4 --parts 4 --limit 3 --format svg")
    assert "Division 3" in set(ElementTree.fromstring(out).itertext())


@pytest.mark.parametrize("example", tile.EXAMPLES + divide.EXAMPLES)
def test_the_examples_in_the_help(run, example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code, out, _ = run(example.removeprefix("cspuz "))
    assert code == 0
    assert out or next(tmp_path.iterdir()).read_bytes().startswith(b"\x89PNG")
