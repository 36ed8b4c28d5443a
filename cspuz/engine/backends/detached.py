"""Waiting for a native call that cannot be relied on to return soon."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any, TypeVar

from cspuz.limits.deadline import LOOK_SECONDS, Deadline

_Value = TypeVar("_Value")


def call_detached(call: Callable[[], _Value], stop: Callable[[], object], deadline: Deadline) -> _Value:
    """Runs `call`, which must release the GIL, in a thread, while this one minds the limits and Ctrl-C.

    If this raises, the call has been told to `stop`, and its solver is not to be used. Only a process of our
    own leaves the thread to end by itself.
    """
    outcome: list[Any] = []
    busy = threading.Lock()

    def work() -> None:
        try:
            outcome.append(call())
        except Exception as failure:
            outcome.append(failure)
        finally:
            busy.release()

    # No daemon: Python aborts if it shuts down round a thread that is inside C++.
    thread = threading.Thread(target=work, name="cspuz-solver", daemon=False)
    busy.acquire()
    try:
        try:
            thread.start()
        except RuntimeError as error:
            raise MemoryError from error
        while not busy.acquire(timeout=LOOK_SECONDS):
            deadline.check()
    except BaseException:
        stop()
        raise
    finally:
        if not Deadline.enforcer and thread.is_alive():
            thread.join()
    if isinstance(outcome[0], Exception):
        raise outcome.pop()
    value: _Value = outcome[0]
    return value
