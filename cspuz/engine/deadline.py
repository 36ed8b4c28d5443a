"""Time limits that hold.

Backends read the clock between short slices of solving. Plain Python, such as a model being built, cannot be
asked to, so one watchdog thread raises `OutOfTime` in any thread that is still inside an overdue `with` block.
"""

from __future__ import annotations

import os
import threading
import time
from math import inf

from cspuz.errors import InputError, OutOfTime

# The watchdog leaves this long for an orderly stop, and looks this often.
_GRACE_SECONDS = 0.15
_POLL_SECONDS = 0.05


class Deadline:
    """A moment `seconds` from now (never, if None), and no later than `within`."""

    def __init__(self, seconds: float | None = None, within: Deadline | None = None) -> None:
        if seconds is not None and not seconds >= 0:
            raise InputError(f"a time limit is a number of seconds from 0 up, not {seconds}")
        self.end: float = inf if seconds is None else time.monotonic() + seconds
        if within is not None:
            self.end = min(self.end, within.end)

    def remaining(self) -> float:
        return self.end - time.monotonic()

    def check(self) -> None:
        if time.monotonic() >= self.end:
            raise OutOfTime

    def __enter__(self) -> Deadline:
        """Enforce the limit on this thread. Catch `OutOfTime` outside the block, and never yield inside it."""
        if self.end != inf:
            _watchdog.watch(self)
        return self

    def __exit__(self, *exception: object) -> None:
        if self.end != inf:
            _watchdog.release(self)


class _Watchdog:
    def __init__(self) -> None:
        self._reset()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._reset)

    def _reset(self) -> None:
        self._lock = threading.Lock()
        self._watched: set[tuple[int, Deadline]] = set()
        self._struck: set[int] = set()
        self._running = False

    def watch(self, deadline: Deadline) -> None:
        with self._lock:
            self._watched.add((threading.get_ident(), deadline))
            if not self._running:
                self._running = True
                threading.Thread(target=self._patrol, name="cspuz-deadline", daemon=True).start()

    def release(self, deadline: Deadline) -> None:
        thread = threading.get_ident()
        with self._lock:
            self._watched.discard((thread, deadline))
            if thread in self._struck:
                self._struck.remove(thread)
                _raise_in(thread, None)

    def _patrol(self) -> None:
        idle_polls = 0
        while True:
            time.sleep(_POLL_SECONDS)
            with self._lock:
                idle_polls = 0 if self._watched else idle_polls + 1
                if idle_polls > 40:
                    self._running = False
                    return
                for thread, deadline in list(self._watched):
                    if deadline.remaining() < -_GRACE_SECONDS:
                        self._watched.remove((thread, deadline))
                        self._struck.add(thread)
                        _raise_in(thread, OutOfTime)


def _raise_in(thread: int, exception: type[BaseException] | None) -> None:
    """Raise in that thread at its next Python step. None withdraws an exception that has not arrived yet."""
    import ctypes

    pending = None if exception is None else ctypes.py_object(exception)
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), pending)


_watchdog = _Watchdog()
