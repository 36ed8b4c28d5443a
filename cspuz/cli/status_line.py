"""One line at a terminal that shows, during a long call, its time and what it knows so far."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from cspuz.limits.progress import onlooker

_QUIET_SECONDS = 2.0
_REDRAW_SECONDS = 0.5


class StatusLine:
    def __init__(self) -> None:
        self.known = ""
        self._started = self._due = 0.0
        self._width = 0

    def during(self, call: Callable[..., Any]) -> Callable[..., Any]:
        """The call, with this line on standard error if that is a terminal."""

        def watched(*arguments: Any, **options: Any) -> Any:
            self.known, self._started = "", time.monotonic()
            self.clear()
            outer = onlooker.set(self)
            try:
                return call(*arguments, **options)
            finally:
                onlooker.reset(outer)
                self.clear()

        return watched if sys.stderr.isatty() else call

    def alive(self) -> None:
        if (now := time.monotonic()) >= self._due:
            self._due = now + _REDRAW_SECONDS
            line = f"{now - self._started:.0f} s: {self.known or 'working'}".ljust(self._width)
            self._width = len(line)
            _write(f"\r{line}")

    def clear(self) -> None:
        """Make way for other output."""
        self._due = time.monotonic() + _QUIET_SECONDS
        if self._width:
            _write(f"\r{' ' * self._width}\r")
            self._width = 0


def _write(text: str) -> None:
    # A terminal that has gone must not cost the result.
    with suppress(OSError):
        print(text, end="", file=sys.stderr, flush=True)
