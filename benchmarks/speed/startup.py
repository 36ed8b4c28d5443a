"""The whole `cspuz check` process on a 10x10, against one that only imports PySAT."""

from __future__ import annotations

import subprocess
import sys
import sysconfig
from pathlib import Path
from statistics import median

from benchmarks.cases import Record, genre_cases
from benchmarks.processes import cached_bytecode
from urlcodecs import decode

_RUNS = 7
# A child's peak memory starts at its parent's, so the parent must be smaller than what it measures.
_LAUNCHER = """
import os, sys, time
start = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6)
sys.exit(os.waitstatus_to_exitcode(status))
"""


def _cost(*command: str) -> Record:
    launch = [sys.executable, "-S", "-c", _LAUNCHER, *command]
    # The first run only writes the bytecode.
    runs = [subprocess.check_output(launch, env=cached_bytecode()).split() for _ in range(_RUNS + 1)][1:]
    return {"seconds": median(float(run[0]) for run in runs), "megabytes": max(float(run[1]) for run in runs)}


def measure(genre: str, shared: Path) -> list[Record]:
    """On the genre's first unique 10x10, if it has one."""
    for case in genre_cases(shared, genre):
        if case["verdict"] == "unique" and decode(case["url"]).puzzle.board.size == (10, 10):
            ours = _cost(str(Path(sysconfig.get_path("scripts"), "cspuz")), "check", case["url"])
            bare = _cost(sys.executable, "-c", "import pysat.solvers")
            return [
                {
                    "genre": genre,
                    **ours,
                    "pysat_seconds": bare["seconds"],
                    "pysat_megabytes": bare["megabytes"],
                }
            ]
    return []
