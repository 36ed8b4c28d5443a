"""The clock of a long search: it keeps the time limit and reports progress."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple, TypeVar

from cspuz.errors import OutOfTime
from cspuz.limits.callbacks import call_back
from cspuz.limits.deadline import Deadline

Stop = Literal["timeout", "interrupt", "memory"]
_Result = TypeVar("_Result")

_REPORT_SECONDS = 0.5


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with the incomplete result of the search that it stopped."""

    def __init__(self, result: Any) -> None:
        self.result = result


class Progress(NamedTuple):
    """How far a search has come."""

    seconds: float
    found: int
    """Tilings or divisions so far."""
    steps: int
    """Partial solutions looked at so far."""


class Watch:
    """Searches call `tick` often, and add to `found`, which outlives a search that is cut short."""

    def __init__(self, timeout: float | None = None, progress: Callable[[Progress], object] | None = None):
        self.deadline = Deadline(timeout)
        self.found = 0
        self.stopped: Stop | None = None
        self._progress = progress
        self._steps = 0
        self._started = self._reported = time.monotonic()

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._started

    def tick(self, steps: int = 1) -> None:
        self._steps += steps
        self.deadline.check()
        if self._progress and time.monotonic() - self._reported >= _REPORT_SECONDS:
            self._reported = time.monotonic()
            call_back(self._progress, Progress(self.seconds, self.found, self._steps))

    def add(self, found: int) -> None:
        self.found += found

    def deliver(self, result: _Result) -> _Result:
        """Ctrl-C must still stop the caller's program."""
        if self.stopped == "interrupt":
            raise Interrupted(result) from None
        return result

    @contextmanager
    def stopping(self) -> Iterator[None]:
        """Ends the block quietly when it is cut short, and notes why in `stopped`."""
        try:
            with self.deadline:
                yield
        except OutOfTime:
            self.stopped = "timeout"
        except KeyboardInterrupt:
            self.stopped = "interrupt"
        except MemoryError:
            self.stopped = "memory"
