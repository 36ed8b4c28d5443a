"""A resumed run ends with what a fresh run gives, and checks only what it must."""

import csv
import json
import shutil
from pathlib import Path

import pytest
from openpyxl import load_workbook

from cspuz.cli import audit

UNIQUE, MULTIPLE, NONE, CUT = "akari/1/1/g", "slither/2/2/", "shikaku/3/1/i", "shikaku/5/5/i4g222i5"
DRAFT = "pzprv3\nlightup\n1\n2\n{} \n"
OLD_TABLES = Path(__file__).parent / "old_tables"
"""Written by version 0.1.0, with `check list.txt draft.txt --lenient`."""

every_table = pytest.mark.parametrize("name", ["out.csv", "out.json", "out.txt", "out.xlsx"])


@pytest.fixture(autouse=True)
def work(monkeypatch):
    """Checks in this process, noting each puzzle. `stop_after` puzzles, Ctrl-C is pressed."""

    class Work(list):
        stop_after = None

    def in_process(job, entries, executor):
        for entry in entries:
            if len(done) == done.stop_after:
                done.stop_after = None
                raise KeyboardInterrupt
            done.append(entry.text)
            yield entry, job(entry)

    done = Work()
    monkeypatch.setattr(audit, "run_in_order", in_process)
    return done


def write_list(*urls):
    Path("list.txt").write_text("".join(f"{url}\n" for url in urls))


def timeless(name):
    if name.endswith(".txt"):
        return Path(name).read_text()
    if name.endswith(".json"):
        return [
            list((json.loads(line) | {"seconds": 0}).items()) for line in Path(name).read_text().splitlines()
        ]
    is_csv = name.endswith(".csv")
    rows = csv.reader(Path(name).read_text().splitlines()) if is_csv else load_workbook(name).active.values
    return [(*row[:3], *row[4:]) for row in rows]


@pytest.fixture
def resume(run, work):
    """Resumes, compares with a fresh run, and returns the puzzles that were checked."""

    def resume(name, *words):
        work.clear()
        resumed = run("check", "list.txt", *words, "-o", name, "--resume")
        checked = list(work)
        fresh = run("check", "list.txt", *words, "-o", f"fresh-{name}")
        assert (resumed.code, timeless(name)) == (fresh.code, timeless(f"fresh-{name}"))
        Path(f"fresh-{name}").unlink()
        assert [path.name for path in Path().iterdir() if name in path.name] == [name]
        return checked

    return resume


@every_table
def test_each_interruption_keeps_what_was_done_and_a_torn_row_is_redone(run, work, resume, name):
    write_list(UNIQUE, MULTIPLE, NONE, "akari/2/1/h")
    work.stop_after = 2
    assert run("check", "list.txt", "-o", name).code == 130
    partial = Path(f"{name}.partial")
    partial.write_bytes(partial.read_bytes()[:-9])
    work.stop_after = 3
    assert run("check", "list.txt", "-o", name, "--resume").code == 130 and not Path(name).exists()
    assert resume(name) == [NONE, "akari/2/1/h"]


@every_table
def test_puzzles_that_were_edited_moved_or_removed(run, resume, name):
    write_list(UNIQUE, MULTIPLE, NONE)
    run("check", "list.txt", "-o", name)
    write_list("akari/2/1/h", "", NONE, UNIQUE)
    assert resume(name) == ["akari/2/1/h"]
    write_list(UNIQUE)
    assert resume(name) == []


@every_table
def test_a_file_that_changed_under_the_same_name(run, resume, name):
    write_list(UNIQUE)
    Path("draft.txt").write_text(DRAFT.format(". ."))
    run("check", "list.txt", "draft.txt", "-o", name)
    assert resume(name, "draft.txt") == []
    Path("draft.txt").write_text(DRAFT.format("1 ."))
    assert len(resume(name, "draft.txt")) == 1


@every_table
@pytest.mark.parametrize("option", [("--lenient",), ("--use-marks",), ("--backend", "pysat")])
def test_rows_made_under_other_options(run, resume, name, option):
    write_list(CUT)
    run("check", "list.txt", *option, "-o", name)
    assert resume(name) == [CUT]
    write_list(UNIQUE)
    run("check", "list.txt", *option, "-o", name)
    assert resume(name, *option, "--jobs", 1) == []
    assert resume(name) == [UNIQUE]


@every_table
def test_unknown_rows_are_tried_again_under_another_limit(run, resume, name):
    write_list(UNIQUE, MULTIPLE)
    run("check", "list.txt", "--timeout", 0, "-o", name)
    assert resume(name, "--timeout", 0) == []
    assert resume(name, "--timeout", 50) == [UNIQUE, MULTIPLE]
    assert resume(name, "--timeout", 99) == []
    assert resume(name, "--timeout", 0) == [UNIQUE, MULTIPLE]


@every_table
@pytest.mark.parametrize("ending", ["", ".partial"])
def test_a_table_without_stamps_is_checked_again(resume, name, ending):
    # That version wrote plain text into an .xlsx.
    shutil.copy(OLD_TABLES / name.replace("out", "verdicts").replace("xlsx", "txt"), name + ending)
    shutil.copy(OLD_TABLES / "list.txt", "list.txt")
    Path("draft.txt").write_text(DRAFT.format(". ."))
    assert len(resume(name, "draft.txt")) == 4


@pytest.mark.parametrize("name", ["verdicts.csv", "verdicts.json", "verdicts.txt"])
def test_a_table_without_stamps_opens_as_a_list(run, name):
    records = map(
        json.loads, run("check", OLD_TABLES / name, "--lenient", "--format", "json").out.splitlines()
    )
    assert [record.get("verdict") for record in records][:3] == ["unique", "multiple", "none"]


def test_text_with_boards_is_written_whole_again(run):
    run("check", UNIQUE, MULTIPLE, "-o", "fresh.txt")
    Path("out.txt.partial").write_text(Path("fresh.txt").read_text()[:20])
    assert run("check", UNIQUE, MULTIPLE, "-o", "out.txt", "--resume").code == 1
    assert Path("out.txt").read_text() == Path("fresh.txt").read_text()


@pytest.mark.parametrize("name", ["out.csv", "out.csv.partial"])
def test_a_file_that_is_no_table_of_results_is_left_alone(run, name):
    write_list(UNIQUE)
    Path(name).write_text("my,own,notes\n")
    result = run("check", "list.txt", "-o", "out.csv", "--resume")
    assert result.code == 2 and "cannot resume" in result.err and Path(name).read_text() == "my,own,notes\n"


def test_a_fresh_run_or_a_mistyped_one_leaves_an_interrupted_run_alone(run, work):
    write_list(UNIQUE, MULTIPLE)
    work.stop_after = 1
    run("check", "list.txt", "-o", "out.csv")
    so_far = Path("out.csv.partial").read_text()
    assert "--resume" in run("check", "list.txt", "-o", "out.csv").err
    assert run("check", "lits.txt", "-o", "out.csv", "--resume").code == 2
    assert not Path("out.csv").exists()
    assert Path("out.csv.partial").read_text() == so_far
