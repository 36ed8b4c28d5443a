"""Exact cover as a walk over the items in order, on NumPy bitboards.

A state says which of the next few items are covered, and how often each limited piece has been used. It is a
column of 64-bit words. Item `i` has bit `i % span`, where no option reaches further than `span` items, so the
size of a state depends on the board's short side and not on its area.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

States = NDArray[np.uint64]
Indices = NDArray[np.intp]

PASSED = -1
"""In place of an option, for a state whose item was covered already."""

_LOOKAHEAD = 16
_MIXER = np.uint64(0x9E3779B97F4A7C15)


class Option(NamedTuple):
    items: tuple[int, ...]
    """What it covers, in rising order."""
    uses: tuple[int, ...] = ()
    """The counters that it adds one to; a counter may be named several times."""
    weight: int = 1
    """A cover counts as the product of its options' weights."""


class _Counter(NamedTuple):
    """A bit field that starts at `bias`, so that its `guard` bit is set just when it exceeds `most`."""

    shift: int
    width: int
    bias: int
    guard: int
    least: int
    most: int


class _Step(NamedTuple):
    """The options that start at one item. A column of `clashes` and of `sums` belongs to each."""

    options: Indices
    clashes: States
    sums: States
    pockets: States
    """For some items ahead, the bits of the item and of those beside it."""
    walls: States
    """The same without the item's own bit."""


class Frontier:
    """Covers each of `size` items once, keeping counter `i` within `bounds[i]`, ends included.

    If `beside` is given, an option that covers item `i` also covers one of `beside[i]`, so a state that has
    covered all of those but not `i` is dropped early.
    """

    def __init__(
        self,
        size: int,
        options: Sequence[Option],
        bounds: Sequence[tuple[int, int]],
        beside: Sequence[Sequence[int]] = (),
    ) -> None:
        self.size = size
        self._beside = beside
        self.options = options
        self._span = max((option.items[-1] - option.items[0] + 1 for option in options), default=1)
        self._counters = _lay_out(bounds, self._span)
        bits = max([self._span, *(counter.shift + counter.width for counter in self._counters)])
        self.words = -(-bits // 64)
        self._window = self._columns([(1 << self._span) - 1])
        self._guards = self._columns([sum(c.guard << c.shift for c in self._counters)])
        self._guarded = bool(self._guards.any())
        self._step = lru_cache(maxsize=256)(self._build_step)

        self._starting: list[list[int]] = [[] for _ in range(size)]
        last_use: dict[int, int] = {}
        for number, (items, uses, _) in enumerate(options):
            if all(uses.count(i) <= bounds[i][1] for i in uses):
                self._starting[items[0]].append(number)
                for i in uses:
                    last_use[i] = max(last_use.get(i, 0), items[0])
        self._closing: dict[int, list[_Counter]] = {}
        for i, item in last_use.items():
            self._closing.setdefault(item, []).append(self._counters[i])
        self._possible = all(least == 0 or i in last_use for i, (least, _) in enumerate(bounds))

    def start(self) -> States:
        """The one state before the first item, or none if some counter can never reach its least value."""
        return self._columns([sum(c.bias << c.shift for c in self._counters)] * self._possible)

    def starting(self, item: int) -> Sequence[int]:
        """The numbers of the options whose first item this is."""
        return self._starting[item]

    def masks(self, item: int, groups: Sequence[Iterable[int]]) -> States:
        """A column for each group of later items, with the bits of those that a state at `item` knows of."""
        end = item + self._span
        return self._columns([sum([1 << (i % self._span) for i in group if i < end]) for group in groups])

    def fan_out(self, item: int) -> int:
        """The most successors that a state can have at this item."""
        return max(1, len(self._starting[item]))

    def flattest_first(self, states: States) -> Indices:
        """An order by how few cells stick out past the current item. Flat states seldom hide a dead end."""
        return np.argsort(np.bitwise_count(states & self._window).sum(axis=0, dtype=np.uint16), kind="stable")

    def advance(self, item: int, states: States) -> tuple[States, Indices, Indices]:
        """All ways to get past `item`: the new states, the index of each one's parent, and its option."""
        step = self._step(item)
        word, shift = divmod(item % self._span, 64)
        bit = np.uint64(1 << shift)
        covered = (states[word] & bit) != 0
        passing, waiting = np.flatnonzero(covered), np.flatnonzero(~covered)
        unfilled = states.take(waiting, axis=1)

        fits = _matches(unfilled, step.clashes, np.zeros_like(step.clashes))
        chosen, source = np.divmod(np.flatnonzero(fits), max(1, len(waiting)))
        filled = unfilled.take(source, axis=1) + step.sums.take(chosen, axis=1)
        if step.pockets.size:
            alive = np.flatnonzero(~_matches(filled, step.pockets, step.walls).any(axis=0))
            filled, chosen, source = filled.take(alive, axis=1), chosen[alive], source[alive]

        children = np.concatenate([states.take(passing, axis=1), filled], axis=1)
        children[word] ^= bit
        parents = np.concatenate([passing, waiting[source]])
        options = np.concatenate([np.full(len(passing), PASSED), step.options[chosen]])
        if not self._guarded and item not in self._closing:
            return children, parents, options
        kept = self._within_bounds(item, children)
        return children.take(kept, axis=1), parents[kept], options[kept]

    def _within_bounds(self, item: int, states: States) -> Indices:
        """Which states keep the bounds. Counters that can rise no more are cleared, so that more merge."""
        good = ~(states & self._guards).any(axis=0)
        for counter in self._closing.get(item, ()):
            word, shift = divmod(counter.shift, 64)
            field = np.uint64(((1 << counter.width) - 1) << shift)
            good &= (states[word] & field) >= np.uint64((counter.bias + counter.least) << shift)
            states[word] &= ~field
        return np.flatnonzero(good)

    def _build_step(self, item: int) -> _Step:
        clashes, sums = [], []
        for number in self._starting[item]:
            items, uses, _ = self.options[number]
            cells = sum([1 << (i % self._span) for i in items])
            counters = [self._counters[i] for i in uses]
            clashes.append(cells + sum([1 << c.shift for c in counters if not c.guard]))
            sums.append(cells + sum([1 << c.shift for c in counters]))
        pockets, walls = [], []
        end = item + self._span
        for ahead, beside in enumerate(self._beside[item + 1 : min(end, item + _LOOKAHEAD)], item + 1):
            if all(i < end for i in beside):
                walls.append(sum([1 << (i % self._span) for i in beside if i > item]))
                pockets.append(walls[-1] | 1 << (ahead % self._span))
        return _Step(
            np.array(self._starting[item], np.intp), *map(self._columns, (clashes, sums, pockets, walls))
        )

    def _columns(self, values: Sequence[int]) -> States:
        raw = b"".join([value.to_bytes(8 * self.words, "little") for value in values])
        return np.frombuffer(raw, "<u8").reshape(len(values), self.words).T.astype(np.uint64, order="C")


def _matches(states: States, masks: States, values: States) -> NDArray[np.bool_]:
    """For each mask and each state, whether the state's bits under the mask equal the mask's value."""
    table: NDArray[np.bool_] = (masks[0][:, None] & states[0]) == values[0][:, None]
    for word in np.flatnonzero(masks[1:].any(axis=1)) + 1:
        table &= (masks[word][:, None] & states[word]) == values[word][:, None]
    return table


def _lay_out(bounds: Sequence[tuple[int, int]], shift: int) -> list[_Counter]:
    counters = []
    for least, most in bounds:
        # A piece with one copy needs no guard: its bit clashes like a cell's.
        guard = 1 << most.bit_length() if most > 1 else 0
        width = guard.bit_length() or 1
        if shift % 64 + width > 64:
            shift += -shift % 64
        counters.append(_Counter(shift, width, guard - 1 - most if guard else 0, guard, least, most))
        shift += width
    return counters


def merge(states: States) -> tuple[States, Indices, Indices]:
    """The different states; an order of the given ones that puts equals together; where each run starts.

    Wide states are sorted by a hash. A collision can only leave two equal states unmerged, which is harmless.
    """
    key = states[0]
    for word in states[1:]:
        key = (key ^ (key >> np.uint64(31))) * _MIXER + word
    order = np.argsort(key)
    ordered = states.take(order, axis=1)
    first = np.ones(len(order), bool)
    first[1:] = (ordered[:, 1:] != ordered[:, :-1]).any(axis=0)
    starts = np.flatnonzero(first)
    return ordered.take(starts, axis=1), order, starts
