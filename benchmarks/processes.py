"""Fresh processes with cached bytecode, their peak memory, and cut-offs in CPU time. Linux only."""

from __future__ import annotations

import os
import pickle
import re
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from cspuz.errors import OutOfTime

_T = TypeVar("_T")
ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build" / "benchmarks"


def cached_bytecode() -> dict[str, str]:
    """The environment for a child that keeps its bytecode, as an installed package does."""
    environment = os.environ | {"PYTHONPYCACHEPREFIX": str(BUILD / "bytecode")}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return environment


def in_fresh_process(function: Callable[..., _T], *arguments: Any) -> _T:
    child = subprocess.run(
        [sys.executable, "-m", __name__],
        input=pickle.dumps((function, arguments)),
        stdout=subprocess.PIPE,
        cwd=ROOT,
        env=cached_bytecode(),
        check=True,
    )
    result: _T = pickle.loads(child.stdout)
    return result


def peak_megabytes() -> float:
    """The most that this process has held. `getrusage` would count its parent's peak too."""
    (kilobytes,) = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text(encoding="utf-8"))
    return int(kilobytes) * 1024 / 1e6


def cpu_timed(call: Callable[[], _T], cutoff: float) -> tuple[_T | None, float]:
    """The result and the CPU seconds that it took; None and the cut-off if it took longer."""

    def stop(*_: object) -> None:
        if running:
            raise OutOfTime

    running = True
    signal.signal(signal.SIGPROF, stop)
    # Repeated, because an exception that lands in a finaliser is lost.
    signal.setitimer(signal.ITIMER_PROF, cutoff, 0.5)
    # The process clock only moves with the kernel's tick while a process timer runs. This one stays exact.
    start = time.thread_time()
    try:
        return call(), min(time.thread_time() - start, cutoff)
    except OutOfTime:
        return None, cutoff
    finally:
        running = False
        signal.setitimer(signal.ITIMER_PROF, 0)


if __name__ == "__main__":
    work, its_arguments = pickle.load(sys.stdin.buffer)
    pickle.dump(work(*its_arguments), sys.stdout.buffer)
