"""Letting a step finish that Ctrl-C would leave half done for good."""

from __future__ import annotations

import signal
from contextlib import suppress
from typing import Any

from cspuz.limits.deadline import Deadline
from cspuz.limits.scope import Close, Scope


def swap_handler(old: object, new: Any) -> None:
    """A handler that the program has set itself stays, and only the main thread has one to swap."""
    if signal.getsignal(signal.SIGINT) is old:
        with suppress(ValueError):
            signal.signal(signal.SIGINT, new)


class PatientCtrlC(Scope):
    """In this block a first press ends the deadline, and only a second raises on the spot."""

    def __init__(self, deadline: Deadline) -> None:
        self._deadline = deadline

    def __call__(self, *details: object) -> None:
        if self._deadline.cause is KeyboardInterrupt:
            raise KeyboardInterrupt
        self._deadline.interrupt()

    def _open(self) -> Close:
        swap_handler(signal.default_int_handler, self)
        return lambda failure: swap_handler(self, signal.default_int_handler)

    def deliver(self) -> None:
        """After the block, raises for a press that nothing in it has noticed."""
        if self._deadline.cause is KeyboardInterrupt:
            raise KeyboardInterrupt from None
