"""`check` on an editor's table: their columns, duplicates, difficulty and redundant clues."""

import csv
import json
import re
from datetime import datetime
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook

import cspuz
from cspuz.batch.findings import examine
from cspuz.errors import OutOfTime

A, TURNED, B = "shikaku/3/2/2g4i", "shikaku/2/3/2i4g", "sudoku/4/4/1234341221434g21"
VARIANT = "kurotto/4/1/1i"
"""Unique only under `shaded-connected`."""
OURS = ["line", "verdict", "genre", "seconds", "input", "warnings", "error", "file", "stamp", "rules"]


def rows(name):
    with open(name, encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def write(name, table):
    with open(name, "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(table)


def test_own_columns_come_first_and_survive_a_second_audit_and_a_resumed_one(run):
    table = [
        ["題", "Genre", "URL", "note", "note", "empty"],
        ["朝", "rooms", A, "two\nlines", "-5", ""],
        ["=1+1", "", TURNED, "", "007", ""],
        ["late", "", "", "to come", "", ""],
        ["again", "", f"https://puzz.link/p?{A}", "", "", ""],
    ]
    write("list.csv", table)
    first = run("check", "list.csv", "-o", "out.csv", "--jobs", 1)
    assert first.code == 2 and "3 unique, 1 error; 2 duplicates" in first.err
    table[2][0] = "'=1+1"
    header, *body = found = rows("out.csv")
    assert [row[:6] for row in found] == table
    assert header[6:] == [*OURS[:2], "cspuz.genre", *OURS[3:], "duplicate_of"]
    assert [row[-1] for row in body] == ["", "line 2 (turned or mirrored)", "", "line 2"]

    write("edited.csv", [[*row, "difficulty" if row is header else "5"] for row in found])
    run("check", "edited.csv", "-o", "again.csv", "--jobs", 1)
    again = rows("again.csv")
    assert again[0] == [*table[0], "difficulty", *header[6:]]
    assert [row[:7] for row in again[1:]] == [[*row, "5"] for row in table[1:]]

    write("list.csv", [["new", *row] for row in (table[0], table[2], table[1])])
    assert "(2 from the earlier run)" in run("check", "list.csv", "-o", "out.csv", "--resume").err
    resumed = [(row[:2], row[-1]) for row in rows("out.csv")[1:]]
    assert resumed == [(["new", "'=1+1"], ""), (["new", "朝"], "line 2 (turned or mirrored)")]


def test_a_workbook_keeps_numbers_dates_and_links_and_gains_the_findings(run):
    book, day = Workbook(), datetime(2026, 3, 1)
    book.active.append(["No", "=Sent", "Title", "difficulty"])
    book.active["B1"].data_type = "s"
    book.active.append([7, day, "Dawn", 2.5])
    book.active["C2"].hyperlink = link = f"https://puzz.link/p?{B}"
    book.save("list.xlsx")
    words = ("check", "list.xlsx", "--rate", "--redundant", "-o", "out.xlsx", "--jobs", 1)
    assert run(*words).code == 0
    assert "(1 from the earlier run)" in run(*words, "--resume").err
    sheet = load_workbook("out.xlsx").active
    found = dict(zip(*sheet.values))
    assert list(found.values())[:4] == [7, day, "Dawn", 2.5]
    assert (found["cspuz.difficulty"], found["redundant"], found["input"]) == ("easy", 15, link)
    assert (sheet["B1"].data_type, sheet["C2"].hyperlink.target) == ("s", link)


def test_json_and_text_have_the_same_findings(run):
    write("list.csv", [["title", "url"], ["a", A], ["b", TURNED]])
    first, second = map(
        json.loads, run("check", "list.csv", "--format", "json", "--jobs", 1).out.splitlines()
    )
    assert first["columns"] == {"title": "a", "url": A} and "duplicate_of" not in first
    assert second["duplicate_of"] == {"number": 1, "file": "list.csv", "line": 2, "turned": True}
    words = ("check", "list.csv", "--rate", "--redundant", "-o", "out.txt", "--jobs", 1)
    run(*words)
    fresh = Path("out.txt").read_text()
    assert "easy" in fresh and "0 redundant" in fresh and "duplicate of line 2 (turned" in fresh
    assert "(2 from" in run(*words, "--resume").err and Path("out.txt").read_text() == fresh


def test_the_findings_in_python_agree_with_rate_and_diagnose():
    sources = [A, B, TURNED, "slither/2/2/"]
    found = list(cspuz.check_all(sources, rate=True, redundant=True, duplicates=True, jobs=1))
    assert [each.duplicate_of for each in found] == [None, None, 0, None]
    assert [each.score for each in found] == [cspuz.rate(source).score for source in sources]
    assert (found[1].redundant, found[3].redundant) == (len(cspuz.diagnose(B).redundant), None)


def test_a_rating_that_runs_out_of_time_keeps_the_verdict(monkeypatch):
    def too_slow(*_):
        raise OutOfTime

    monkeypatch.setattr("cspuz.batch.findings._rating", too_slow)
    result = examine(A, rate=True)
    assert (result.verdict, result.difficulty, result.complete) == ("unique", None, False)
    assert result.warnings == ("no time was left for the difficulty",)


def audited(run, table, *edits):
    """The verdicts and errors of a second audit, after these cells of the first were rewritten."""
    write("list.csv", table)
    run("check", "list.csv", "-o", "out.csv", "--jobs", 1)
    found = rows("out.csv")
    for row, heading, text in edits:
        found[row][found[0].index(heading)] = text
    write("out.csv", found)
    records = map(json.loads, run("check", "out.csv", "--format", "json", "--jobs", 1).out.splitlines())
    return [record.get("verdict") or record["error"] for record in records]


def test_an_edited_audit_gives_no_verdict_on_the_old_link(run):
    broken, clash = "shikaku/3/2/2g5i", "the puzzles under Link and input differ: clear the older cell"
    links = [broken, broken, broken, "https://bit.ly/x", "", A, f"[shikaku/3/2/2g…]({A})"]
    edits = [
        (1, "Link", A),
        (2, "input", A),
        (3, "Link", A),
        (3, "input", ""),
        (4, "Link", A),
        (5, "Link", A),
    ]
    edits.append((6, "Link", f"https://puzz.link/p?{A}&fbclid=1"))
    table = [["Title", "Link"], *(["a", link] for link in links)]
    assert audited(run, table, *edits) == [clash, clash, *["unique"] * 5]


def test_an_edited_audit_gives_no_verdict_under_the_old_rules(run):
    table = [["Link", "Rules"], [VARIANT, "no-shaded-2x2"], [VARIANT, ""]]
    found = audited(run, table, (1, "Rules", "shaded-connected"), (2, "Rules", "shaded-connected"))
    assert found == ["the rules under Rules and cspuz.rules differ: clear the older cell", "unique"]


def test_rules_under_another_heading_are_not_lost(run):
    marked = VARIANT.replace("/", "/v:shaded-connected/", 1)
    table = [
        ["Link", "Variant"],
        [VARIANT, "Shaded-Connected"],
        [VARIANT, "no"],
        [marked, "shaded-connected"],
    ]
    assert audited(run, table) == [
        "the column 'Variant' names variant rules: head it `rules`",
        "multiple",
        "unique",
    ]


@pytest.mark.parametrize("output", ["out.txt", "out.csv"])
@pytest.mark.parametrize("form", ["url", "pzprv3", "json"])
def test_results_are_a_list_of_the_same_puzzles(run, form, output):
    run("solve", "--no-answer", VARIANT, VARIANT, "--format", form, "-o", "list")
    words = ("check", "list", "--rule", "shaded-connected", "-o", output, "--jobs", 1)
    run(*words)
    fresh = Path(output).read_text()
    assert "(2 from" in run(*words, "--resume").err
    assert len({re.sub(r",\d+\.\d+,", ",seconds,", text) for text in (fresh, Path(output).read_text())}) == 1
    assert "2 unique" in run("check", output, "--jobs", 1).err
