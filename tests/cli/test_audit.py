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


def test_csv_keeps_text_from_becoming_a_formula(run):
    run("check", "=1+1", "akari/1/1/g", "-o", "out.csv", "--jobs", "1")
    rows = list(csv.DictReader(Path("out.csv").read_text().splitlines()))
    assert [(row["input"], row["verdict"]) for row in rows] == [("'=1+1", ""), ("akari/1/1/g", "unique")]


@pytest.mark.parametrize("name", ["out.json", "out.csv", "out.txt"])
def test_resuming_keeps_finished_lines_and_redoes_a_torn_one(run, name):
    run("check", "list.csv", "-o", name, "--jobs", "1")
    lines = Path(name).read_text().splitlines(keepends=True)
    kept = "".join(lines[:-2]).replace("unique", "unknown")
    Path(f"{name}.partial").write_text(kept + lines[-2][:9])
    result = run("check", "list.csv", "-o", name, "--resume", "--jobs", "1")
    assert result.code == 3 and "1 multiple, 1 none, 1 unknown, 1 error" in result.err
    assert Path(name).read_text().startswith(kept) and len(Path(name).read_text().splitlines()) == len(lines)
    assert not Path(f"{name}.partial").exists()


def test_resuming_another_list_is_refused_and_loses_nothing(run):
    Path("out.json").write_text(other := '{"input": "slither/1/1/", "verdict": "unique"}\n')
    result = run("check", "list.csv", "-o", "out.json", "--resume")
    assert result.code == 2 and "cannot resume" in result.err and Path("out.json").read_text() == other


def test_a_hung_or_dead_worker_costs_its_own_line(run, monkeypatch):
    def troubled(job, entries, executor):
        failures = {3: OutOfTime(), 4: MemoryError()}
        yield from ((entry, failures.get(entry.line) or job(entry)) for entry in entries)

    monkeypatch.setattr(audit, "run_in_order", troubled)
    result = run("check", "list.csv", "--format", "json")
    assert (result.code, verdicts(result.out)) == (4, [(3, "unknown"), (4, None), (5, None), (6, "none")])
    assert "out of memory" in result.err


def test_a_dask_cluster(run):
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        result = run("check", "list.csv", "--format", "json", "--scheduler", cluster.scheduler_address)
    assert verdicts(result.out) == VERDICTS
