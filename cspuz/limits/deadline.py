"""Time limits that work keeps by looking at the clock."""

from __future__ import annotations

import time
from contextvars import ContextVar
from math import inf
from typing import ClassVar, Protocol

from cspuz.errors import InputError, OutOfTime
from cspuz.limits.collector import paused_collector
from cspuz.limits.memory import Usage, is_exhausted, usage
from cspuz.limits.progress import onlooker
from cspuz.limits.scope import Close, Scope

CUT_SHORT = (OutOfTime, KeyboardInterrupt, MemoryError)
"""What may be raised at any step of a search."""

LOOK_SECONDS = 0.05
# Left for an orderly stop at `Deadline.check`, after which a model can be solved again.
_GRACE_SECONDS = 0.15
_UNWINDING_SECONDS = 0.5


class Enforcer(Protocol):
    def make_room(self, within: Deadline | None) -> None: ...
    def opened(self, work: Work) -> None: ...
    def closed(self, work: Work, failure: BaseException | None) -> None: ...


class Deadline(Scope):
    """A moment `seconds` from now (never, if None), and no later than `within`.

    Inside `with deadline:`, `checkpoint` keeps to it and to the memory limit. Catch `OutOfTime` outside the
    block, and never yield inside it.
    """

    enforcer: ClassVar[Enforcer | None] = None
    """Only a process of our own has one."""

    def __init__(self, seconds: float | None = None, within: Deadline | None = None) -> None:
        if seconds is not None and not seconds >= 0:
            raise InputError(f"a time limit is a number of seconds from 0 up, not {seconds}")
        if self.enforcer:
            self.enforcer.make_room(within)
        self.end: float = inf if seconds is None else time.monotonic() + seconds
        if within is not None:
            self.end = min(self.end, within.end)
        self.cause: type[BaseException] = OutOfTime

    def remaining(self) -> float:
        return self.end - time.monotonic()

    def check(self) -> None:
        """For a place where work can stop with nothing half done."""
        if time.monotonic() >= self.end:
            raise self.cause
        checkpoint()

    def spend(self, steps: int = 1) -> None:
        """As `check`, after about as much work as that many quick calls of a solver."""
        self.check()

    def interrupt(self) -> None:
        """End now, with `KeyboardInterrupt`, but in the orderly way in which time runs out."""
        self.cause, self.end = KeyboardInterrupt, min(self.end, time.monotonic())

    def _open(self) -> Close:
        def close(failure: BaseException | None) -> None:
            current_work.set(outer)
            if self.enforcer:
                self.enforcer.closed(work, failure)

        work, outer = Work(self), current_work.get()
        if self.enforcer:
            self.enforcer.opened(work)
        current_work.set(work)
        return close


class Allowance(Deadline):
    """A limit on steps of search. Unlike seconds, they run out at the same point however busy the machine."""

    def __init__(self, steps: float, seconds: float | None = None, within: Deadline | None = None) -> None:
        super().__init__(seconds, within)
        self._left = steps

    def spend(self, steps: int = 1) -> None:
        self._left -= steps
        if self._left < 0:
            raise OutOfTime
        self.check()


class Work:
    """One run of a `with deadline:` block."""

    def __init__(self, deadline: Deadline) -> None:
        self.deadline, self.started = deadline, time.monotonic()
        self.next_look = self.started + LOOK_SECONDS
        self._first_usage: Usage | None = None

    def look(self) -> None:
        now = time.monotonic()
        self.next_look = now + _UNWINDING_SECONDS
        if now > self.deadline.end + _GRACE_SECONDS:
            raise self.deadline.cause
        used = usage()
        self._first_usage = self._first_usage or used
        if is_exhausted(self._first_usage, used):
            raise MemoryError
        if (waiting := onlooker.get()) is not None:
            waiting.alive()
        self.next_look = now + LOOK_SECONDS
        if not Deadline.enforcer:
            paused_collector.mind_other_threads()


current_work: ContextVar[Work | None] = ContextVar("cspuz_work", default=None)


def checkpoint() -> None:
    """Call it in a long loop. It raises if the call being served has run out of time or memory."""
    work = current_work.get()
    if work is not None and time.monotonic() >= work.next_look:
        work.look()
