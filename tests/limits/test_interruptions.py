"""Ctrl-C, closed pipes, odd terminals, threads and dying workers."""

import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import cspuz
from cspuz.batch.ordered import run_in_order
from cspuz.batch.pool import WorkerPool
from cspuz.solution import Solution

SMALL = "https://puzz.link/p?shikaku/5/5/i4g222i5m82j"
ENDLESS = ("solve", "nurimisaki/9/9/", "--all")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")


def ends_quietly(process):
    err = process.communicate(timeout=120)[1]
    return process.returncode == 130 and err.endswith(b"interrupted\n") and b"Traceback" not in err


@pytest.mark.parametrize("module", ["argparse", "urlcodecs", "pysolvers", "cspuz.drawing"])
def test_ctrl_c_during_an_import(start, module):
    press = f"event == 'import' and details[0] == {module!r} and signal.raise_signal(signal.SIGINT)"
    prelude = f"import sys; sys.addaudithook(lambda event, details: {press})"
    assert ends_quietly(start("check", SMALL, prelude=prelude))


def test_ctrl_c_that_an_extension_turns_into_another_error(start):
    prelude = """
import cspuz.drawing
def to_text(*scenes, **options):
    raise ImportError("initialization failed") from KeyboardInterrupt()
cspuz.drawing.to_text = to_text
"""
    assert ends_quietly(start("solve", SMALL, SMALL, prelude=prelude))


def test_cp_sat_survives_ctrl_c_during_its_import(start):
    prelude = f"""
import sys, cspuz
def press(event, details):
    if event == "import" and details[0].endswith("cp_model_helper") and presses:
        presses.pop()(signal.SIGINT)
presses = [signal.raise_signal]
sys.addaudithook(press)
try:
    cspuz.check({SMALL!r}, backend="cpsat")
except KeyboardInterrupt:
    print("stopped")
"""
    out, err = start("check", SMALL, "--backend", "cpsat", prelude=prelude).communicate()
    assert out.split()[:2] == [b"stopped", b"unique"] and not err


def test_ctrl_c_that_lands_in_a_finaliser(start):
    prelude = """
from cspuz.engine.search import Search
Search.__del__ = lambda self: (signal.raise_signal(signal.SIGINT), print("not reached"))
"""
    assert ends_quietly(start("check", SMALL, prelude=prelude))


@posix_only
def test_all_answers_stream_until_ctrl_c(start, backend):
    process = start(*ENDLESS, "--backend", backend)
    assert b"answer 2\n" in iter(process.stdout.readline, b"")
    process.send_signal(signal.SIGINT)
    assert ends_quietly(process)


@posix_only
@pytest.mark.parametrize("words", [ENDLESS, ("tile", "12x12", "--pieces", "domino*", "--all")])
def test_ctrl_c_keeps_the_old_file_and_the_results_so_far(start, until, tmp_path, words):
    good, partial = tmp_path / "out.txt", tmp_path / "out.txt.partial"
    good.write_text("good")
    process = start(*words, "-o", "out.txt")
    until(lambda: partial.exists() and partial.stat().st_size)
    process.send_signal(signal.SIGINT)
    assert ends_quietly(process) and good.read_text() == "good" and partial.stat().st_size


@posix_only
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_a_stopped_list_leaves_no_process(start, until, how):
    process = start("check", SMALL, *["slither/300/300/"] * 9, "--jobs", "2", "--format", "json")
    process.stdout.readline()
    workers = psutil.Process(process.pid).children()
    process.send_signal(getattr(signal, how))
    assert workers and (how == "SIGKILL" or ends_quietly(process))

    def is_gone(worker):
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    until(lambda: all(map(is_gone, workers)))


@pytest.mark.parametrize("words", [ENDLESS, ("check", SMALL, SMALL), ("--help",)])
def test_a_closed_pipe_is_quiet(start, words):
    process = start(*words, PYTHONUNBUFFERED="")
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.parametrize("encoding", ["ascii", "cp932"])
def test_a_terminal_without_unicode(start, encoding):
    out, err = start("solve", SMALL, "ぬりかべ€/1/1/", PYTHONIOENCODING=encoding).communicate()
    assert b"+---" in out and b"error" in err and b"internal" not in err


def test_ctrl_c_in_python_and_the_next_solve(pigeons, ctrl_c, backend):
    solver, switch = pigeons
    answers = solver.answers(backend)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.3, ctrl_c).start()
        list(answers)
    solver.ensure(~switch)
    assert solver.is_unique(backend) and signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_ctrl_c_lets_a_cut_finish(ctrl_c):
    solver = cspuz.Solver()
    a, b = solver.bool_var(), solver.bool_var()
    solver.add_answer_key(a, b)
    presses = [ctrl_c]

    def both(candidate):
        if not (candidate[a] and candidate[b]):
            solver.ensure(a)
            while presses:
                presses.pop()()
            solver.ensure(b)

    solver.formula.rules.append(lambda true: both(Solution(true)))
    with pytest.raises(KeyboardInterrupt):
        solver.is_unique()
    assert solver.is_unique()


def test_threads_agree_with_one_thread_and_keep_their_own_time_limits(backend):
    urls = [cspuz.genres(name)[0].example for name in ("slither", "nurikabe", "lits", "tapa", "sudoku")]
    shared = cspuz.load("slither/3/2/")
    calls = [(source, None) for source in (*urls, shared, shared)] * 3 + [("slither/300/300/", 0.01)]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-4)
    try:
        with ThreadPoolExecutor(6) as threads:
            checks = [threads.submit(cspuz.check, s, backend=backend, timeout=t) for s, t in calls[::-1]]
    finally:
        sys.setswitchinterval(interval)
    expected = (["unique"] * len(urls) + ["multiple"] * 2) * 3 + ["unknown"]
    assert [check.result().verdict for check in checks[::-1]] == expected


def test_a_slow_last_item_survives_the_death_of_its_batch():
    # This far into a list, items travel several at a time.
    items = [*["0"] * 99, "__import__('os')._exit(9)", "__import__('time').sleep(0.4) or 7"]
    with WorkerPool(1) as pool:
        *quick, dead, slow = [value for _, value in run_in_order(eval, items, pool)]
    assert quick == [0] * 99 and isinstance(dead, cspuz.InternalError) and slow == 7
