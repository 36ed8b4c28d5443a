import csv
import json
from pathlib import Path

import pytest

from cspuz import OutOfTime
from cspuz.cli import audit

LIST = "name,url\n\na,akari/1/1/g\nb,slither/2/2/\nc,https://puzz.link/p?oops/1/1/g\nd,shikaku/3/1/i\n"
VERDICTS = [(3, "unique"), (4, "multiple"), (5, None), (6, "none")]


@pytest.fixture(autouse=True)
def list_file(run):
    Path("list.csv").write_text(LIST)


def verdicts(text):
    return [(record["line"], record.get("verdict")) for record in map(json.loads, text.splitlines())]


def test_results_come_in_order_with_line_numbers_and_a_summary(run):
    result = run("check", "list.csv", "--format", "json", "--jobs", "2")
    assert (result.code, verdicts(result.out)) == (2, VERDICTS)
    assert "list.csv:5: error" in result.err and "1 unique, 1 multiple, 1 none, 1 error" in result.err


@pytest.mark.parametrize("text", ["=1+1", "＝1+1"])
def test_csv_keeps_text_from_becoming_a_formula(run, text):
    run("check", text, "akari/1/1/g", "-o", "out.csv", "--jobs", "1")
    rows = list(csv.DictReader(Path("out.csv").read_text().splitlines()))
    assert [(row["input"], row["verdict"]) for row in rows] == [(f"'{text}", ""), ("akari/1/1/g", "unique")]


def test_a_list_cannot_steer_the_terminal(run):
    Path("list.csv").write_text("url,by\nakari/1/1/g,me\nfoo\x1b[2Jbar,you\n")
    done = run("check", "list.csv", "--jobs", "1")
    assert "[2Jbar" in done.out and "\x1b" not in done.out + done.err


@pytest.mark.parametrize("words", [(), ("--format", "json"), ("-o", "sheet.svg")])
def test_a_list_of_one_is_treated_as_a_list_of_two(run, monkeypatch, words):
    monkeypatch.setattr("cspuz.batch.checking.LIST_TIMEOUT_SECONDS", 0)
    Path("one.txt").write_text("akari/1/1/g\n")
    Path("two.txt").write_text("akari/1/1/g\nakari/1/1/g\n")
    one, two = run("check", "one.txt", *words), run("check", "two.txt", "--jobs", 1, *words)
    assert one.code == two.code == 3 and 2 * one.out.count("\n") == two.out.count("\n")
    assert run("check", "akari/1/1/g", *words).code == 0


@pytest.mark.parametrize("option", [("--resume",), ("--scheduler", "tcp://127.0.0.1:1")])
def test_an_option_that_a_picture_cannot_honour_is_refused(run, option):
    result = run("check", "list.csv", "-o", "sheet.svg", *option)
    assert result.code == 2 and "cannot make a picture" in result.err


def test_a_hung_or_dead_worker_costs_its_own_line(run, monkeypatch):
    def troubled(job, entries, executor):
        failures = {3: OutOfTime(), 4: MemoryError()}
        yield from ((entry, failures.get(entry.line) or job(entry)) for entry in entries)

    monkeypatch.setattr(audit, "run_in_order", troubled)
    result = run("check", "list.csv", "--format", "json")
    assert (result.code, verdicts(result.out)) == (4, [(3, "unknown"), (4, None), (5, None), (6, "none")])
    assert "out of memory" in result.err
