"""No command loses or breaks a file."""

import json
import os
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

import pytest
from openpyxl import load_workbook

from cspuz import OutOfTime
from cspuz.cli.destination import open_sink

URL = "akari/1/1/g"
ANSWERED = "pzprv3\nlightup\n1\n1\n# \n"
READERS = [
    *[((command, "in.txt"), ANSWERED) for command in ("solve", "check", "verify", "diagnose", "hint")],
    (("solve", "in.txt", "--all"), ANSWERED),
    (("check", URL, "in.txt"), f"{URL}\n{URL}\n"),
    (("tile", "in.txt", "--pieces", "domino"), "##\n"),
    (("tile", "2x2", "--pieces", "domino", "--pieces", "in.txt"), "##\n"),
    (("divide", "in.txt", "--parts", 2), "##\n"),
]
WRITERS = [
    *[(command, URL) for command in ("solve", "check", "diagnose", "hint")],
    ("verify", "pzprv3/lightup/1/1/#"),
    ("generate", "akari", "2x2", "--seed", 1),
    ("tile", "2x1", "--pieces", "domino"),
    ("divide", "2x1", "--parts", 2),
    ("genres", "akari"),
]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and devices")


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


def is_refused(result, cause):
    return result.code == 2 and result.err.count("\n") == 1 and cause in result.err


@posix_only
@pytest.mark.parametrize(("words", "text"), READERS)
def test_an_input_is_never_the_output(run, monkeypatch, words, text):
    Path("in.txt").write_text(text)
    Path("soft.txt").symlink_to("in.txt")
    Path("hard.txt").hardlink_to("in.txt")
    Path("other.txt.partial").hardlink_to("in.txt")
    Path("sub").mkdir()
    before = files()
    for name in ("in.txt", "sub/../in.txt", Path("in.txt").absolute(), "soft.txt", "hard.txt", "other.txt"):
        assert is_refused(run(*words, "-o", name), "would overwrite the input in.txt")
    if words[-2:] != ("--pieces", "in.txt"):
        with open("in.txt") as redirected:
            monkeypatch.setattr(sys, "stdin", redirected)
            piped = ["-" if word == "in.txt" else word for word in words]
            assert is_refused(run(*piped, "-o", "soft.txt"), "standard input")
    assert files() == before


@pytest.mark.parametrize("name", ["out.txt", "out.json"])
@pytest.mark.parametrize(
    "words",
    [
        *[(command, "typo.txt") for command in ("solve", "check", "verify", "diagnose", "hint")],
        *[(command, URL, "--timeout", 0) for command in ("solve", "check", "diagnose", "hint")],
        ("check", URL, "typo.csv"),
        ("check", URL, "typo.cvs"),
        ("check", "akari/9/9/g"),
        ("check", "empty.txt", "--resume"),
        ("hint", "akari/9/9/g", "akari/8/8/g"),
        ("solve", URL, "--all", "--timeout", 0),
        ("generate", "akarii", "5x5"),
        ("generate", "akari", "5x5", "--timeout", 0),
        ("tile", "typo.txt"),
        ("tile", "10x6", "--count", "--timeout", 0),
        ("divide", "typo.txt", "--parts", 2),
        ("genres", "akarii"),
    ],
)
def test_a_run_without_a_result_keeps_the_earlier_one(run, words, name):
    Path("empty.txt").touch()
    run("check", URL, "-o", name)
    before = files()
    assert run(*words, "-o", name).code in (2, 3)
    assert files() == before


@pytest.mark.parametrize("name", ["out.url", "out.svg"])
def test_a_first_answer_does_not_pass_for_what_is_forced(run, monkeypatch, name):
    def out_of_time(*answers):
        raise OutOfTime

    monkeypatch.setattr("cspuz.api.calls.shared", out_of_time)
    Path(name).write_text("earlier")
    assert run("solve", "slither/2/2/", "--forced", "-o", name).code == 3
    assert files() == {name: b"earlier"}
    assert run("solve", "slither/2/2/", "--forced", "--format", "url").out == ""


def test_with_no_earlier_file_a_script_still_gets_its_error_object(run):
    assert run("check", "typo.txt", "-o", "out.json").code == 2
    assert "typo.txt" in json.loads(Path("out.json").read_text())["error"]


@pytest.mark.parametrize("words", WRITERS)
def test_a_result_replaces_the_file_and_leaves_nothing_else(run, words):
    Path("out.json").write_text("earlier")
    assert run(*words, "-o", "out.json").code == 0
    assert files().keys() == {"out.json"} and json.loads(Path("out.json").read_text())


@pytest.mark.parametrize("words", WRITERS)
def test_an_interrupted_run_is_kept(run, words):
    Path("out.txt.partial").write_text("so far")
    assert run(*words, "-o", "out.txt").code == 0
    assert files().keys() == {"out.txt", "out.txt.partial"} and files()["out.txt.partial"] == b"so far"


@pytest.mark.parametrize("words", [*WRITERS, ("check", URL, URL, "--resume")])
def test_a_second_run_on_one_file_is_refused(run, words):
    with open_sink(Namespace(output="out.txt")) as first:
        first.write("first")
        first.has_result = True
        assert is_refused(run(*words, "-o", "./out.txt"), "another run is writing")
    assert files() == {"out.txt": b"first"}


def test_results_that_cannot_be_moved_into_place_are_kept(run, monkeypatch):
    def locked_by_a_spreadsheet(source, target):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", locked_by_a_spreadsheet)
        assert is_refused(run("check", URL, "-o", "out.xlsx"), "out.xlsx.partial")
    assert files().keys() == {"out.xlsx.partial"}
    assert "1 from the earlier run" in run("check", URL, "-o", "out.xlsx", "--resume").err


@pytest.mark.parametrize("name", ["", ".", "new/", "missing/out.txt"])
def test_a_name_that_is_no_file_is_refused(run, name):
    assert is_refused(run("solve", URL, "-o", name), "folder") and not files()


@posix_only
def test_a_link_is_written_through_and_the_mode_stays(run):
    Path("real.txt").touch(0o600)
    Path("link.txt").symlink_to("real.txt")
    run("check", URL, "-o", "link.txt")
    assert Path("link.txt").is_symlink() and Path("real.txt").read_text().startswith("unique")
    assert Path("real.txt").stat().st_mode & 0o777 == 0o600


@posix_only
def test_devices_and_pipes_are_written_to(run):
    assert run("check", URL, "-o", os.devnull).code == 0
    os.mkfifo("results.fifo")
    reader = os.open("results.fifo", os.O_RDONLY | os.O_NONBLOCK)
    assert run("check", URL, "-o", "results.fifo").code == 0 and os.read(reader, 6) == b"unique"
    os.close(reader)
    Path("log").write_text("earlier\n")
    with open("log", "a") as log:
        subprocess.run(
            [sys.executable, "-m", "cspuz", "check", URL, "-o", "/dev/stdout"], stdout=log, check=True
        )
        run("check", URL, "-o", f"/dev/fd/{log.fileno()}")
    assert Path("log").read_text().startswith("earlier\n") and Path("log").read_text().count("unique") == 2
    assert files().keys() == {"log"}


@pytest.mark.parametrize("words", WRITERS)
def test_a_suffix_that_we_cannot_write_is_refused(run, words):
    for suffix in ("pdf", "JPG", "xls", "docx", "ods", "html", "gif", "csv.gz", "7z"):
        for format in ((), ("--format", "json")):
            assert is_refused(run(*words, *format, "-o", f"out.{suffix}"), suffix.lower()[-2:])
    for name, format in (("a.png", "json"), ("a.txt", "png"), ("a.json", "text"), ("a.xlsx", "text")):
        assert is_refused(run(*words, "-o", name, "--format", format), "does not make")
    for name in ("a.csv", "a.xlsx") if words[0] != "check" else ():
        assert is_refused(run(*words, "-o", name), "cannot write")
    assert not files()


def test_each_suffix_that_a_refusal_offers_is_taken(run):
    offered = run("check", URL, "-o", "a.jpg").err.partition("one of ")[2].strip().split(", ")
    assert len(offered) > 5
    for suffix in offered:
        assert run("check", "akari/3/3/j4j", "--jobs", "1", "-o", f"a{suffix}").code == 0, suffix


@pytest.mark.parametrize(
    ("name", "format", "start"),
    [
        ("answer", None, "solved"),
        ("run.2026-01-31", None, "solved"),
        ("a.LOG", None, "solved"),
        ("a.jsonl", None, "{"),
        ("a.pzpr", None, "pzprv3"),
        ("a.url", None, "https"),
        ("a.txt", "pzprv3", "pzprv3"),
        ("a.results", "json", "{"),
    ],
)
def test_names_that_fit_their_format(run, name, format, start):
    assert run("solve", URL, "-o", name, *(("--format", format) if format else ())).code == 0
    assert Path(name).read_text("utf-8").startswith(start)


def test_a_workbook_keeps_text_as_text(run):
    texts = ["=1+1", "#N/A", "007", "a\x01b\uffff\udc80", "_x0041_", "長" * 40_000]
    run("check", URL, *texts, "-o", "out.xlsx", "--jobs", 1)
    header, *rows = load_workbook("out.xlsx").active.rows
    inputs = [row[[cell.value for cell in header].index("input")] for row in rows]
    assert {cell.data_type for cell in inputs} == {"s"}
    # Excel shows `_x005F_` as `_`.
    expected = [URL, *texts[:3], r"a\x01b\uffff\udc80", "_x005F_x0041_", "長" * 32_766 + "…"]
    assert [cell.value for cell in inputs] == expected
    assert rows[0][1].value == "unique" and rows[0][3].data_type == "n"


@pytest.mark.parametrize("name", ["out.xlsx", "out.csv", "out.json", "out.txt"])
def test_a_table_of_results_reads_back_as_a_list(run, name):
    Path("list.txt").write_text(f"{URL}\nhttps://puzz.link/p?slither/2/2/\n")
    run("check", "list.txt", "-o", name, "--jobs", 1)
    again = run("check", name, "--format", "json", "--jobs", 1).out.splitlines()
    assert [json.loads(line).get("verdict") for line in again] == ["unique", "multiple"]
