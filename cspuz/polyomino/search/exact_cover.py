"""Counting and listing exact covers in bounded memory."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cspuz.polyomino.search.frontier import PASSED, Frontier, Indices, States, merge
from cspuz.polyomino.watch import Watch

# Bytes for stored states. Sorting needs a few copies of the part being worked on, which is kept far smaller.
MEMORY_BUDGET = 400_000_000
# The first sweep handles about this many words of state in all, which takes a second or so.
_FIRST_SWEEP_WORDS = 1 << 23
_LISTING_BATCH = 4096
# The most pairs of state and option that are tried at once, so that the table stays in the cache.
_TRIALS = 1 << 19


class _Tally(NamedTuple):
    """States, and the number of ways to reach each."""

    states: States
    ways: NDArray[Any]

    def __len__(self) -> int:
        return len(self.ways)

    def part(self, start: int, stop: int | None = None) -> _Tally:
        return _Tally(self.states[:, start:stop], self.ways[start:stop])

    def state_bytes(self) -> int:
        boxed = sys.getsizeof(self.ways[0]) + 16 if self.ways.dtype == object else 0
        return 8 * len(self.states) + 8 + boxed


def count_covers(frontier: Frontier, watch: Watch) -> Iterator[int]:
    """Yields numbers that add up to the weighted count of covers, so that a stopped count keeps its part.

    A sweep carries states from item to item and merges equal ones. What exceeds its width waits for a later
    sweep. The first is narrow, so that some covers come early, and the others are as wide as memory allows.
    When it runs short, sweeps start from the states nearest the end, as in a depth-first search.
    """
    # The last entry is the weight of PASSED.
    weights = np.array([*(option.weight for option in frontier.options), 1], np.int64)
    heaviest = int(weights.max())
    start = frontier.start()
    if not start.size or not frontier.size:
        yield start.shape[1]
        return
    waiting = {0: _Tally(start, np.ones(1, np.int64))}
    stored = _bytes(waiting[0])
    widest = max(16, _FIRST_SWEEP_WORDS // (frontier.size * frontier.words))
    while waiting:
        first = min(waiting) if stored < MEMORY_BUDGET // 2 else max(waiting)
        carried: list[_Tally] = []
        for item in range(first, frontier.size):
            if item in waiting:
                carried.append(waiting.pop(item))
                stored -= _bytes(carried[-1])
            if not carried:
                continue
            tally, carried = _merged(carried, heaviest), []
            width = max(1, min(widest, (MEMORY_BUDGET - stored) // (8 * tally.state_bytes())))
            batch = max(1, min(_TRIALS // frontier.words, 8 * width) // frontier.fan_out(item))
            if 2 * len(tally) > width:
                order = frontier.flattest_first(tally.states)
                tally = _Tally(tally.states.take(order, axis=1), tally.ways[order])
            done = made = 0
            while done < len(tally) and made < width:
                part = tally.part(done, done + batch)
                watch.tick(len(part))
                children, parents, options = frontier.advance(item, part.states)
                if len(parents):
                    ways = part.ways[parents]
                    carried.append(_Tally(children, ways * weights[options] if heaviest > 1 else ways))
                done += batch
                made += len(parents)
            if done < len(tally):
                rest = tally.part(done)
                waiting[item] = _Tally(rest.states.copy(), rest.ways.copy())
                stored += _bytes(waiting[item])
        yield sum(sum(tally.ways.tolist()) for tally in carried)
        widest = MEMORY_BUDGET


def _bytes(tally: _Tally) -> int:
    return len(tally) * tally.state_bytes()


def _merged(tallies: list[_Tally], heaviest: int) -> _Tally:
    ways = np.concatenate([tally.ways for tally in tallies])
    if ways.dtype != object and ways.sum(dtype=float) * heaviest > 2.0**62:
        ways = ways.astype(object)
    states, order, starts = merge(np.concatenate([tally.states for tally in tallies], axis=1))
    return _Tally(states, np.add.reduceat(ways[order], starts))


class _Arrivals(NamedTuple):
    """How a batch of merged states was reached: state `i` by the entries from `starts[i]` to the next."""

    parents: Indices
    options: Indices
    starts: Indices


def list_covers(frontier: Frontier, watch: Watch) -> Iterator[list[int]]:
    """Yields each cover as its options' numbers, by a depth-first search over batches of merged states."""
    item_bytes = MEMORY_BUDGET // max(1, frontier.size)
    path: list[_Arrivals] = []
    start = frontier.start()
    stack = [(0, start, np.arange(1))] if start.size else []
    while stack:
        item, states, pending = stack.pop()
        del path[item:]
        if item == frontier.size:
            for last in range(states.shape[1]):
                yield from _paths(path, last, watch)
            continue
        room = item_bytes // (frontier.fan_out(item) * (8 * frontier.words + 32))
        batch = max(1, min(_LISTING_BATCH, room))
        if batch < len(pending):
            stack.append((item, states, pending[batch:]))
        taken = pending[:batch]
        watch.tick(len(taken))
        children, parents, options = frontier.advance(item, states.take(taken, axis=1))
        if len(parents):
            children, order, starts = merge(children)
            path.append(_Arrivals(taken[parents[order]], options[order], np.append(starts, len(order))))
            stack.append((item + 1, children, frontier.flattest_first(children)))


def _paths(path: list[_Arrivals], last: int, watch: Watch) -> Iterator[list[int]]:
    """Walks back from a final state to the start in every way."""
    taken = [PASSED] * (len(path) + 1)
    stack = [(len(path), last, PASSED)]
    while stack:
        item, state, option = stack.pop()
        taken[item] = option
        if item == 0:
            watch.tick()
            yield [number for number in taken if number != PASSED]
            continue
        parents, options, starts = path[item - 1]
        for entry in range(starts.item(state), starts.item(state + 1)):
            stack.append((item - 1, parents.item(entry), options.item(entry)))
