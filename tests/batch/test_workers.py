import os
import sys
import time
from concurrent.futures import CancelledError, ThreadPoolExecutor
from itertools import count, islice

import pytest

import cspuz
from cspuz.batch import ordered
from cspuz.batch.ordered import run_in_order
from cspuz.batch.pool import WorkerPool
from cspuz.reading.entry import Entry

URLS = ["akari/1/1/g", "slither/2/2/", "nonsense", "shikaku/3/1/i"]


def outcomes(results):
    return [getattr(result, "verdict", None) or type(result.error) for result in results]


def test_check_all_keeps_the_order_on_any_executor():
    expected = ["unique", "multiple", cspuz.InputError, "none"] * 20
    assert outcomes(cspuz.check_all(URLS * 20, jobs=2)) == expected
    with ThreadPoolExecutor(3) as threads:
        assert outcomes(cspuz.check_all(URLS * 20, executor=threads)) == expected


def test_a_row_without_a_puzzle_does_not_end_check_all(monkeypatch):
    rows = [Entry("", "a.csv", 2, error="no link"), Entry(URLS[0], "a.csv", 3)]
    monkeypatch.setattr("cspuz.batch.checking.read_entries", lambda names: rows)
    assert outcomes(cspuz.check_all("a.csv", jobs=1)) == [cspuz.InputError, "unique"]


def test_an_endless_list_streams():
    with ThreadPoolExecutor(2) as threads:
        assert list(islice(run_in_order(abs, count(), threads), 3000)) == [(n, n) for n in range(3000)]


def test_batches_cut_short_lose_nothing(monkeypatch):
    monkeypatch.setattr(ordered, "BATCH_SECONDS", -1)
    with ThreadPoolExecutor(2) as threads:
        assert list(run_in_order(abs, range(300), threads)) == [(n, n) for n in range(300)]


def test_a_crash_costs_only_its_own_item():
    items = ["1"] * 100 + ["__import__('os')._exit(9)"] + ["2"] * 20
    with WorkerPool(2) as pool:
        values = [value for _, value in run_in_order(eval, items, pool)]
    assert isinstance(values.pop(100), cspuz.InternalError)
    assert values == [1] * 100 + [2] * 20


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_a_call_that_eats_memory_fails_alone():
    with WorkerPool(1, memory_mb=300) as pool:
        assert isinstance(pool.submit(bytearray, 10**9).exception(), MemoryError)
        assert pool.submit(abs, -1).result() == 1


def test_a_hung_call_is_killed():
    with WorkerPool(1, seconds=0.3) as pool:
        assert isinstance(pool.submit(time.sleep, 600).exception(), cspuz.OutOfTime)


def test_a_running_call_can_be_stopped():
    with WorkerPool(1) as pool:
        first = pool.submit(os.getpid).result()
        future = pool.submit(time.sleep, 600)
        while not future.running():
            time.sleep(0.01)
        pool.stop(future)
        with pytest.raises(CancelledError):
            future.result()
        assert pool.submit(os.getpid).result() != first
