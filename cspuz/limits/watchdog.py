"""Hard limits, for a process of our own: its main thread is stopped wherever it is, checkpoint or not."""

from __future__ import annotations

import _thread
import gc
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from math import inf
from types import FrameType

from cspuz.limits.deadline import CUT_SHORT, LOOK_SECONDS, Deadline, Work
from cspuz.limits.memory import system_caps
from cspuz.limits.scope import Scope

# Only simulated, so any signal will do that the platform has and nobody sends us.
_TICK = getattr(signal, "SIGURG", signal.SIGABRT)
_IDLE_TICKS = 40
# Work that took less than this is quick to free.
_BRIEF_SECONDS = 0.5
_SET_TERMINATE = "_ZSt13set_terminatePFvvE"


class Watchdog:
    """`last_words` ends the process if a native solver cannot allocate, which never reaches Python."""

    def __init__(self, last_words: Callable[[], object]) -> None:
        self.remains: list[BaseException | None] = []
        """What work left behind near its limit. Freeing it takes seconds, and must not delay a result."""
        self._seconds_to_free = 0.0
        self._thread = _thread.get_ident()
        self._watched: list[Work] = []
        signal.signal(_TICK, self._strike)
        # With no room for a thread, limits stay cooperative.
        with suppress(RuntimeError):
            _thread.start_new_thread(self._tick, ())
            Deadline.enforcer = self
        if min(system_caps()) < inf:
            with suppress(ImportError, OSError, AttributeError):
                import ctypes

                self._terminate = ctypes.CFUNCTYPE(None)(last_words)
                ctypes.CDLL("libstdc++.so.6")[_SET_TERMINATE](self._terminate)

    def opened(self, work: Work) -> None:
        if _thread.get_ident() == self._thread:
            self._watched.append(work)

    def closed(self, work: Work, failure: BaseException | None) -> None:
        if work in self._watched:
            self._watched.remove(work)
            seconds, cut_short = time.monotonic() - work.started, isinstance(failure, CUT_SHORT)
            if isinstance(failure, MemoryError):
                self._keep(failure, 0)  # Further work needs the room, however little time it has.
            elif seconds > _BRIEF_SECONDS and (cut_short or seconds > work.deadline.remaining()):
                self._keep(failure, seconds)

    def _keep(self, failure: BaseException | None, seconds: float) -> None:
        """A failure's traceback holds everything. Frozen, nothing is scanned by the collector either."""
        gc.freeze()
        self.remains.append(failure)
        self._seconds_to_free += seconds

    def make_room(self, within: Deadline | None) -> None:
        if self.remains and (within is None or within.remaining() > self._seconds_to_free):
            self.remains, self._seconds_to_free = [], 0.0
            gc.unfreeze()
            gc.collect()

    def _tick(self) -> None:
        idle_ticks = 0
        while True:
            time.sleep(LOOK_SECONDS)
            with suppress(MemoryError):
                idle_ticks = 0 if self._watched else idle_ticks + 1
                if self._watched:
                    _thread.interrupt_main(_TICK)
                elif idle_ticks > _IDLE_TICKS:
                    self.make_room(None)

    def _strike(self, number: int, frame: FrameType | None) -> None:
        """Python drops an exception that lands in a finaliser, so it may have to strike again."""
        while frame is not None:
            # An import, or the start or end of a block, would never recover from being cut short.
            importing = frame.f_code.co_filename.startswith("<frozen importlib")
            if importing or frame.f_globals.get("__name__") == Scope.__module__:
                return
            frame = frame.f_back
        for work in self._watched:
            if time.monotonic() >= work.next_look:
                work.look()
