"""Searching a formula that its owner may want to solve again."""

from __future__ import annotations

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakKeyDictionary

from cspuz.limits.deadline import Deadline

_turns: WeakKeyDictionary[object, threading.RLock] = WeakKeyDictionary()


@contextmanager
def turn_at(formula: object, deadline: Deadline) -> Iterator[None]:
    """A search adds to the formula, so threads take turns, and Ctrl-C lets a short addition finish."""

    def on_ctrl_c(*details: object) -> None:
        if deadline.cause is KeyboardInterrupt:
            raise KeyboardInterrupt
        deadline.interrupt()

    turn = _turns.setdefault(formula, threading.RLock())
    while not turn.acquire(timeout=0.05):
        deadline.check()
    ours = (
        threading.current_thread() is threading.main_thread()
        and signal.getsignal(signal.SIGINT) is signal.default_int_handler
    )
    try:
        if ours:
            signal.signal(signal.SIGINT, on_ctrl_c)
        yield
    finally:
        turn.release()
        if ours:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        if deadline.cause is KeyboardInterrupt:
            raise KeyboardInterrupt from None
