"""Gives each request a warm process of its own, and ends that process if the request is given up."""

from __future__ import annotations

import asyncio

from cspuz.batch.pool import WorkerPool, usable_cores
from cspuz.web.commands import warm_up
from cspuz.web.replies import failed, respond

_GRACE_SECONDS = 5
"""Between the time limit that a call keeps by itself, with a result to show, and the end of its process."""


class Workers:
    """Pools of one process each, so that the warmest can be chosen. A spare is always getting ready."""

    def __init__(self, seconds: float, memory_mb: int | None) -> None:
        self.seconds, self._memory_mb = seconds, memory_mb
        self._most = max(8, usable_cores())
        self._turns = asyncio.Semaphore(self._most)
        self._pools: list[WorkerPool] = []
        self._idle: list[WorkerPool] = []
        self._closed = False
        self._add_spare()

    def _add_spare(self) -> None:
        self._pools.append(WorkerPool(1, self.seconds + _GRACE_SECONDS, self._memory_mb))
        self._warm(self._pools[-1])

    def _warm(self, pool: WorkerPool) -> None:
        if not self._closed:
            pool.submit(warm_up)
            self._idle.insert(0, pool)

    async def respond(self, command: str, body: bytes) -> tuple[int, str]:
        """Cancelling this kills the call. Closing the workers cancels it."""
        async with self._turns:
            if self._closed:
                raise asyncio.CancelledError
            pool = self._idle.pop()
            if not self._idle and len(self._pools) < self._most:
                self._add_spare()
            future = pool.submit(respond, command, body, self.seconds)
            try:
                status, text = await asyncio.wrap_future(future)
            except BaseException as failure:
                pool.stop(future)
                self._warm(pool)
                if isinstance(failure, Exception):
                    return failed(failure, body)
                raise
            self._idle.append(pool)
            return status, text

    def close(self) -> None:
        self._closed = True
        while self._pools:
            self._pools.pop().shutdown(cancel_futures=True)
