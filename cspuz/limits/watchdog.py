"""One thread that raises `OutOfTime` or `MemoryError` in threads whose work has gone past its limit."""

from __future__ import annotations

import _thread
import os
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING
from weakref import ref

from cspuz.errors import OutOfTime
from cspuz.limits.collector import remains

if TYPE_CHECKING:
    from cspuz.limits.deadline import Deadline
    from cspuz.limits.memory import Usage

CUT_SHORT = (OutOfTime, KeyboardInterrupt, MemoryError)
"""What may be raised at any step of a search."""

_POLL_SECONDS = 0.05
# Left for an orderly stop.
_GRACE_SECONDS = 0.15
# Python drops an exception that lands in a finaliser, so one strike may not be enough.
_SECONDS_BETWEEN_STRIKES = 0.5
_IDLE_POLLS = 40
# Work that took less than this is quick to free.
_BRIEF_SECONDS = 0.5


class _Block:
    """One run of a `with deadline:` statement."""

    def __init__(self, deadline: Deadline) -> None:
        self.deadline = deadline
        self.thread = _thread.get_ident()
        self.started = time.monotonic()
        self.struck: float | None = None
        self.first_usage: Usage | None = None


class _Watchdog:
    def __init__(self) -> None:
        self.on_long_work: Callable[[], object] | None = None
        """Called once, from the watchdog's thread, when it first finds work going on."""
        self._reset()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._reset)

    def _reset(self) -> None:
        self._lock = _thread.allocate_lock()
        self._blocks: dict[_Block, ref[Callable[..., None]]] = {}
        self._running = False

    def watch(self, deadline: Deadline) -> Callable[..., None]:
        """Watches this thread until the returned `__exit__` is called or dropped."""
        block = _Block(deadline)
        leave = partial(self._release, block)
        with self._lock:
            self._blocks[block] = ref(leave)
            if not self._running:
                _start_thread(self._patrol)
                self._running = True
        return leave

    def held_off(self) -> _thread.LockType:
        """No thread is struck inside this `with` block. Unlike a look at its frames, this leaves no gap."""
        return self._lock

    def _release(self, block: _Block, kind: object, failure: BaseException | None, trace: object) -> None:
        with self._lock:
            self._blocks.pop(block, None)
            if block.struck is not None:
                _raise_in(block.thread, None)
        seconds = time.monotonic() - block.started
        if isinstance(failure, MemoryError):
            remains.keep(failure, 0)  # Further work needs the room, however little time it has.
        elif seconds > _BRIEF_SECONDS:
            if isinstance(failure, CUT_SHORT):
                remains.keep(failure, seconds)
            elif seconds > block.deadline.remaining():
                remains.keep(None, seconds)

    def _patrol(self) -> None:
        idle_polls = 0
        while True:
            time.sleep(_POLL_SECONDS)
            try:
                if self._blocks:
                    idle_polls = 0
                    self._inspect()
                elif (idle_polls := idle_polls + 1) > _IDLE_POLLS:
                    remains.free()
                    with self._lock:
                        if not self._blocks:
                            self._running = False
                            return
            except (MemoryError, ImportError):
                pass  # With no room left even to look, the watched thread is about to fail by itself.

    def _inspect(self) -> None:
        # Imported here, so that a quick run never pays for them. Left until a strike, `ctypes` would delay it
        # by half a second, waiting for the GIL at each file that it reads.
        import ctypes  # noqa: F401

        from cspuz.limits import memory

        if self.on_long_work:
            call, self.on_long_work = self.on_long_work, None
            call()
        usage = memory.usage()
        with self._lock:
            now = time.monotonic()
            for block, leave in list(self._blocks.items()):
                block.first_usage = block.first_usage or usage
                if leave() is None:
                    del self._blocks[block]
                elif block.struck is None or now - block.struck > _SECONDS_BETWEEN_STRIKES:
                    overdue = now - block.deadline.end > _GRACE_SECONDS
                    if overdue or memory.is_exhausted(block.first_usage, usage):
                        self._strike(block, block.deadline.cause if overdue else MemoryError)

    def _strike(self, block: _Block, cause: type[BaseException]) -> None:
        if not _must_finish_step(block.thread):
            block.struck = time.monotonic()
            _raise_in(block.thread, cause)


def _start_thread(work: Callable[[], object]) -> None:
    """Unlike `Thread.start`, it does not wait for the thread to be scheduled."""
    try:
        _thread.start_new_thread(work, ())
    except RuntimeError as error:
        raise MemoryError from error


def _must_finish_step(thread: int) -> bool:
    """Whether that thread is starting another, or our code there is inside an import.

    An import may never recover from being cut short. In Python 3.11 a new thread briefly has its parent's id,
    so it would die of the parent's exception, and `Thread.start` would wait for it for ever.
    """
    frame, importing = sys._current_frames().get(thread), False
    while frame is not None:
        module = frame.f_globals.get("__name__", "")
        importing = importing or frame.f_code.co_filename.startswith("<frozen importlib")
        if (module, frame.f_code.co_name) == ("threading", "start") or (
            importing and module.startswith("cspuz.")
        ):
            return True
        frame = frame.f_back
    return False


def _raise_in(thread: int, exception: type[BaseException] | None) -> None:
    """Raise in that thread at its next Python step. None withdraws an exception that has not arrived yet."""
    import ctypes

    pending = None if exception is None else ctypes.py_object(exception)
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), pending)


watchdog = _Watchdog()
