"""Searching a formula that its owner may want to solve again."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakKeyDictionary

from cspuz.limits.ctrl_c import PatientCtrlC
from cspuz.limits.deadline import LOOK_SECONDS, Deadline

_turns: WeakKeyDictionary[object, threading.RLock] = WeakKeyDictionary()


@contextmanager
def turn_at(formula: object, deadline: Deadline) -> Iterator[None]:
    """A search adds to the formula, so threads take turns, and Ctrl-C lets a short addition finish."""
    turn, ctrl_c = _turns.setdefault(formula, threading.RLock()), PatientCtrlC(deadline)
    while not turn.acquire(timeout=LOOK_SECONDS):
        deadline.check()
    try:
        with ctrl_c:
            yield
    finally:
        turn.release()
        ctrl_c.deliver()
