"""Mapping a function over many items on any executor: in order, in bounded memory, one failure at a time."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future, wait
from dataclasses import dataclass
from itertools import islice
from typing import Generic, TypeVar

from cspuz.errors import InputError

Item = TypeVar("Item")
Value = TypeVar("Value")

# Quick items travel in batches, since a round trip to a worker costs as much as a small puzzle.
_LARGEST_BATCH = 96
BATCH_SECONDS = 0.25
_UNFINISHED_BATCHES = 64
_BATCHES_IN_FLIGHT = 256


def _run_batch(function: Callable[[Item], Value], items: list[Item]) -> list[Value]:
    """Stops early once it has run for a while, so that finished results are not held up by slow ones."""
    started, values = time.monotonic(), []
    for item in items:
        values.append(function(item))
        if time.monotonic() - started > BATCH_SECONDS:
            break
    return values


@dataclass
class _Batch(Generic[Item, Value]):
    items: list[Item]
    future: Future[list[Value]]


def run_in_order(
    function: Callable[[Item], Value],
    items: Iterable[Item],
    executor: Executor,
    watch: Callable[[], None] = lambda: None,
) -> Generator[tuple[Item, Value | BaseException]]:
    """Each item with its value, or with the exception that it alone caused, such as a worker's death.

    `watch` is called while no result comes, and may raise to give up.
    """
    remaining, submitted = iter(items), 0
    batches: deque[_Batch[Item, Value]] = deque()

    def submit(batch: list[Item]) -> _Batch[Item, Value]:
        try:
            return _Batch(batch, executor.submit(_run_batch, function, batch))
        except RuntimeError as broken:
            failed: Future[list[Value]] = Future()
            failed.set_exception(broken)
            return _Batch(batch, failed)

    try:
        while True:
            # Batches grow with the list, so that a short list still spreads over all workers.
            unfinished = sum(not batch.future.done() for batch in batches)
            for _ in range(min(_UNFINISHED_BATCHES - unfinished, _BATCHES_IN_FLIGHT - len(batches))):
                if not (fresh := list(islice(remaining, min(1 + submitted // 16, _LARGEST_BATCH)))):
                    break
                batches.append(submit(fresh))
                submitted += len(fresh)
            if not batches:
                return
            # A wait without a time limit cannot be interrupted on Windows.
            if not batches[0].future.cancelled() and not wait([batches[0].future], timeout=0.2).done:
                watch()
                continue
            batch = batches.popleft()
            if batch.future.cancelled():
                watch()
                raise InputError("the executor cancelled the work: was it shut down, or its scheduler lost?")
            failure = batch.future.exception()
            if failure is not None and len(batch.items) == 1:
                yield batch.items[0], failure
                continue
            values = [] if failure else batch.future.result()
            batches.extendleft(reversed([submit([item]) for item in batch.items[len(values) :]]))
            yield from zip(batch.items, values)
    finally:
        for batch in batches:
            batch.future.cancel()
