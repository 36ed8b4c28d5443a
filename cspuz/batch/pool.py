"""Warm worker processes, where a call that hangs, crashes or eats memory fails alone.

`ProcessPoolExecutor` cannot stop a running call, and one dead worker breaks it for good. These workers are
plain subprocesses, so nothing is forked and the caller's script is not imported again.
"""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Executor, Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

from cspuz.batch.worker import OUT_OF_MEMORY, receive, send
from cspuz.errors import InternalError, OutOfTime
from cspuz.limits.memory import limit_mb

Value = TypeVar("Value")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Worker:
    """One process, started when first needed and again after each death."""

    def __init__(self, memory_mb: int) -> None:
        self._command = [sys.executable, "-P", "-m", "cspuz.batch.worker", str(memory_mb)]
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._future: Future[Any] | None = None
        self._cause: BaseException | None = None

    def begin(self, future: Future[Any]) -> None:
        with self._lock:
            if self._process is not None and self._process.poll() is not None:
                self.close()
            if self._process is None:
                paths = os.pathsep.join(map(os.path.abspath, sys.path))
                environment = os.environ | {"PYTHONPATH": paths, "OPENBLAS_NUM_THREADS": "1"}
                # In a session of its own, a terminal's Ctrl-C reaches only us, and we stop the worker.
                self._process = subprocess.Popen(
                    self._command,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env=environment,
                    start_new_session=True,
                    creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
                )
            self._future, self._cause = future, None

    def exchange(self, request: bytes) -> Any:
        process = self._process
        assert process and process.stdin and process.stdout
        reply = None
        with suppress(OSError):
            send(process.stdin, request)
            reply = receive(process.stdout)
        with self._lock:
            self._future, cause = None, self._cause
        if reply is None or cause is not None:
            self.close()
        if reply is None:
            if process.returncode == OUT_OF_MEMORY:
                raise MemoryError
            raise cause or InternalError(
                f"the worker died (status {process.returncode}), perhaps out of memory"
            )
        succeeded, value = pickle.loads(reply)
        if not succeeded:
            raise value
        return value

    def stop(self, future: Future[Any] | None, cause: BaseException) -> None:
        """Kill the process if it is running that call, or with None any call."""
        with self._lock:
            if self._process is not None and self._future is not None and future in (None, self._future):
                self._cause = cause
                self._process.kill()

    def close(self) -> None:
        if self._process is not None:
            with suppress(OSError), self._process as process:
                process.kill()
            self._process = None


class WorkerPool(Executor):
    """A call fails with `OutOfTime` past `seconds`, and with `InternalError` if its worker dies.

    Leaving a `with` block ends the calls that are still running.
    """

    def __init__(
        self, size: int | None = None, seconds: float | None = None, memory_mb: int | None = None
    ) -> None:
        self._seconds = seconds if seconds is not None and seconds < threading.TIMEOUT_MAX else None
        self._queue: SimpleQueue[tuple[Future[Any], bytes] | None] = SimpleQueue()
        self._closed = self._abandoned = False
        size = size or usable_cores()
        self._workers = [_Worker(memory_mb or limit_mb(size)) for _ in range(size)]
        self._threads = [threading.Thread(target=self._serve, args=(w,), daemon=True) for w in self._workers]
        for thread in self._threads:
            thread.start()

    def submit(self, fn: Callable[..., Value], /, *args: Any, **kwargs: Any) -> Future[Value]:
        if self._closed:
            raise RuntimeError("the pool has been shut down")
        future: Future[Value] = Future()
        self._queue.put((future, pickle.dumps((fn, args, kwargs))))
        return future

    def stop(self, future: Future[Any]) -> None:
        """Cancel a call, even a running one, which then fails with `CancelledError`."""
        if not future.cancel():
            for worker in self._workers:
                worker.stop(future, CancelledError())

    def _serve(self, worker: _Worker) -> None:
        while (task := self._queue.get()) is not None:
            future, request = task
            timer = threading.Timer(self._seconds or 0, worker.stop, (future, OutOfTime()))
            timer.daemon = True
            try:
                # Begun first, so that `stop` finds every call that can no longer be cancelled.
                if not self._abandoned:
                    worker.begin(future)
                if self._abandoned:
                    future.cancel()
                if future.set_running_or_notify_cancel():
                    if self._seconds is not None:
                        timer.start()
                    future.set_result(worker.exchange(request))
            except BaseException as failure:
                if not future.cancelled():
                    future.set_exception(failure)
            finally:
                timer.cancel()
        worker.close()

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._closed = True
        if cancel_futures:
            self._abandoned = True
            for worker in self._workers:
                worker.stop(None, CancelledError())
        for _ in self._threads:
            self._queue.put(None)
        for thread in self._threads if wait else ():
            thread.join()

    def __exit__(self, *exception: object) -> None:
        self.shutdown(cancel_futures=True)
