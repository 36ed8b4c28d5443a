"""Time limits that hold.

Backends read the clock between short slices of solving. Plain Python, such as a model being built, cannot be
asked to, so the watchdog stops any thread that is still inside an overdue `with` block.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from math import inf

from cspuz.errors import InputError, OutOfTime
from cspuz.limits.collector import remains
from cspuz.limits.watchdog import watchdog


class Deadline:
    """A moment `seconds` from now (never, if None), and no later than `within`.

    `with deadline:` enforces it, and the memory limit, on this thread. Catch `OutOfTime` outside the block,
    and never yield inside it.
    """

    def __init__(self, seconds: float | None = None, within: Deadline | None = None) -> None:
        if seconds is not None and not seconds >= 0:
            raise InputError(f"a time limit is a number of seconds from 0 up, not {seconds}")
        if within is None or within.remaining() > remains.seconds:
            remains.free()
        self.end: float = inf if seconds is None else time.monotonic() + seconds
        if within is not None:
            self.end = min(self.end, within.end)
        self.cause: type[BaseException] = OutOfTime

    def remaining(self) -> float:
        return self.end - time.monotonic()

    def check(self) -> None:
        if time.monotonic() >= self.end:
            raise self.cause

    def interrupt(self) -> None:
        """End now, with `KeyboardInterrupt`, but in the orderly way in which time runs out."""
        self.cause, self.end = KeyboardInterrupt, min(self.end, time.monotonic())

    def __enter__(self) -> Deadline:
        return self

    @property
    def __exit__(self) -> Callable[..., None]:
        # A `with` statement fetches this on entry, and drops it at its end even if Ctrl-C prevents the call.
        return watchdog.watch(self)
