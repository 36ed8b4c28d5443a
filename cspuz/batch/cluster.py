"""A Dask cluster as an executor that keeps our limits, and that says when nothing can happen."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future
from contextlib import suppress
from typing import Any, TypeVar

from cspuz.batch.checking import pool_for
from cspuz.batch.pool import WorkerPool
from cspuz.errors import InputError
from cspuz.limits.memory import limit_mb

Value = TypeVar("Value")

_ANSWER_SECONDS = 10
# A scheduler that is busy with a large graph of someone else's is slow to answer, but not lost.
_SILENT_SECONDS = 30
_WORKERLESS_SECONDS = 30
_IDLE_SECONDS = 10


class Cluster(Executor):
    """Each call runs in a process of ours under a Dask worker, so it hangs, crashes or eats memory alone."""

    def __init__(
        self, address: str, timeout: float | None, memory_mb: int | None, tell: Callable[[str], None]
    ) -> None:
        try:
            import distributed
        except ImportError:
            raise InputError(
                "--scheduler needs Dask: install cspuz with its extra, as in '.[dask]'"
            ) from None
        self._address, self._limits, self._tell = address, (timeout, memory_mb), tell
        self._next_look = 0.0
        self._workerless_since: float | None = None
        # Dask logs a traceback for each thing that we report in a line.
        self._logging_disabled = logging.root.manager.disable
        logging.disable()
        connect: Any = distributed.Client
        try:
            self._client = connect(address, timeout=_ANSWER_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            logging.disable(self._logging_disabled)
            raise InputError(f"no Dask scheduler answers at {address}: {error}") from None
        self._executor: Executor = self._client.get_executor(pure=False)

    def submit(self, fn: Callable[..., Value], /, *args: Any, **kwargs: Any) -> Future[Value]:
        try:
            return self._executor.submit(_run_within, self._limits, fn, args, kwargs)
        except Exception:
            self._check_connection()
            raise

    def watch(self) -> None:
        """Call it while waiting. It raises `InputError` once waiting is useless."""
        self._check_connection()
        if (now := time.monotonic()) < self._next_look:
            return
        self._next_look = now + 1
        try:
            workers = self._client.nthreads(callback_timeout=_SILENT_SECONDS)
        except Exception:
            raise self._lost() from None
        if workers:
            self._workerless_since = None
        elif self._workerless_since is None:
            self._workerless_since = now
            self._tell(f"the Dask scheduler has no workers: waiting up to {_WORKERLESS_SECONDS} s for one")
        elif now - self._workerless_since >= _WORKERLESS_SECONDS:
            raise InputError(
                f"the Dask scheduler has no workers: start one with `dask worker {self._address}`"
            )

    def _check_connection(self) -> None:
        if self._client.status != "running":
            raise self._lost() from None

    def _lost(self) -> InputError:
        return InputError(f"the Dask scheduler at {self._address} was lost")

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        with suppress(Exception):  # A scheduler that is gone cannot be taken leave of.
            self._client.close(timeout=2)
        logging.disable(self._logging_disabled)


Limits = tuple[float | None, int | None]
"""Seconds and megabytes."""

_idle: dict[WorkerPool, tuple[Limits, threading.Timer]] = {}
_idle_lock = threading.Lock()


def _run_within(limits: Limits, function: Callable[..., Value], args: Any, kwargs: Any) -> Value:
    """On a Dask worker. The process stays warm for the next call, and ends if none comes."""
    from distributed import get_worker

    with _idle_lock:
        pool = next((pool for pool, (its_limits, _) in _idle.items() if its_limits == limits), None)
        if pool is not None:
            _idle.pop(pool)[1].cancel()
    timeout, memory_mb = limits
    pool = pool or pool_for(timeout, 1, memory_mb or limit_mb(get_worker().state.nthreads))
    try:
        return pool.submit(function, *args, **kwargs).result()
    finally:
        timer = threading.Timer(_IDLE_SECONDS, _retire, (pool,))
        timer.daemon = True
        with _idle_lock:
            _idle[pool] = limits, timer
        timer.start()


def _retire(pool: WorkerPool) -> None:
    with _idle_lock:
        was_idle = _idle.pop(pool, None)
    if was_idle:
        pool.shutdown()
