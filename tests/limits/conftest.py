import os
import signal
import subprocess
import sys
import time

import pytest

import cspuz

PROGRAM = "import sys; from cspuz.cli import main; sys.exit(main())"


@pytest.fixture
def start(tmp_path):
    """Starts the real program in an empty folder, after `prelude`, and ends it with the test."""
    started = []

    def start(*words, prelude="", cap_mb=None, **environment):
        lines = ["import signal; signal.signal(signal.SIGINT, signal.default_int_handler)", prelude, PROGRAM]
        if cap_mb:
            lines.insert(0, f"import resource; resource.setrlimit(resource.RLIMIT_AS, [{cap_mb} << 20] * 2)")
        started.append(
            subprocess.Popen(
                [sys.executable, "-c", "\n".join(lines), *words],
                cwd=tmp_path,
                env=os.environ | environment,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
            )
        )
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def until():
    def until(condition):
        for _ in range(6000):
            if value := condition():
                return value
            time.sleep(0.01)
        pytest.fail("it never happened")

    return until


@pytest.fixture
def ctrl_c():
    """Presses Ctrl-C in this process, even if the tests were started with it ignored."""
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda: signal.raise_signal(signal.SIGINT)
    signal.signal(signal.SIGINT, handler)


@pytest.fixture
def pigeons():
    """A solver whose question is far too hard, and the switch that turns the hardness on."""
    solver = cspuz.Solver()
    switch, seats = solver.bool_var(), solver.bool_array((21, 20))
    for pigeon in range(21):
        solver.any_of(seats[pigeon, :], when=switch)
    for hole in range(20):
        for pigeon in range(21):
            solver.none_of(seats[:pigeon, hole], when=seats[pigeon, hole])
    solver.add_answer_key(switch)
    return solver, switch
