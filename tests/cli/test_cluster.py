"""`check --scheduler`, on a cluster of our own on the loopback interface."""

import json
import sys
from pathlib import Path

import pytest

from cspuz import InputError, check_all
from cspuz.batch import cluster
from cspuz.cli import audit

distributed = pytest.importorskip("distributed")

URLS = ["akari/1/1/g", "slither/2/2/", "shikaku/3/1/i"]


def local_cluster(workers):
    return distributed.LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address=None,
    )


def verdicts(text):
    return [json.loads(line).get("verdict") for line in text.splitlines()]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_verdicts_come_in_order_and_the_memory_limit_costs_one_row(run):
    with local_cluster(1) as dask:
        words = ("--format", "json", "--memory", 80, "--scheduler", dask.scheduler_address)
        result = run("check", URLS[0], "slither/400/400/", *URLS[1:], *words)
    assert verdicts(result.out) == ["unique", None, "multiple", "none"]
    assert result.code == 4 and "out of memory" in result.err


def test_no_workers_is_said_and_then_ends_the_run(run, monkeypatch):
    monkeypatch.setattr(cluster, "_WORKERLESS_SECONDS", 0)
    with local_cluster(0) as dask:
        result = run("check", *URLS, "--scheduler", dask.scheduler_address, "-o", "out.csv")
    waiting, error = result.err.splitlines()
    assert result.code == 2 and "no workers" in waiting and "dask worker" in error
    assert not list(Path().iterdir())


def test_a_lost_scheduler_is_one_line_and_keeps_the_results_so_far(run, monkeypatch):
    def lose_it_after_one(job, entries, *executor):
        yield from run_in_order(job, entries[:1], *executor)
        dask.close()
        yield from run_in_order(job, entries[1:], *executor)

    run_in_order = audit.run_in_order
    with local_cluster(1) as dask, monkeypatch.context() as patch:
        patch.setattr(audit, "run_in_order", lose_it_after_one)
        result = run("check", *URLS, "--scheduler", dask.scheduler_address, "-o", "out.json")
    (line,) = result.err.splitlines()
    assert result.code == 2 and "was lost" in line and "out.json.partial" in line
    assert "1 from the earlier run" in run("check", *URLS, "-o", "out.json", "--resume", "--jobs", 1).err
    assert verdicts(Path("out.json").read_text()) == ["unique", "multiple", "none"]


def test_check_all_says_when_its_executor_drops_the_work():
    with local_cluster(0) as dask, distributed.Client(dask) as client:
        executor = client.get_executor(pure=False)

        def sources():
            yield from URLS
            executor.shutdown(wait=False)

        with pytest.raises(InputError, match="cancelled"):
            list(check_all(sources(), executor=executor))


def test_named_rules_and_a_file_of_rules_reach_the_workers(run):
    Path("mine.py").write_text('RULES = ["shaded-connected"]')
    Path("list.csv").write_text("url,rules\nkurotto/4/1/1i,\nkurotto/4/1/1i,shaded-size=2\n")
    with local_cluster(1) as dask:
        words = ("--format", "json", "--scheduler", dask.scheduler_address)
        assert verdicts(run("check", "list.csv", "--rule", "mine.py", *words).out) == ["unique", "none"]
