"""Finding some covers where there are too many pieces to search in full: keep the most promising states."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cspuz.polyomino.search.frontier import PASSED, Frontier, Indices, States, merge
from cspuz.polyomino.watch import Watch

_WIDTHS = (100, 100, 200, 400, 800, 1600, 3200, 6400, 12_800)
_MOST_STORED_STATES = 10_000_000
_MOST_TRIALS = 20_000_000
_COST_OF_AN_OPEN_EDGE = 0.4
_LEARNING_RATE = 1.5


class Beam:
    """A state is promising if its free cells have a short outline, and its unused pieces often fit.

    How often each piece fits is learnt by the narrower sweeps, so awkward pieces come to be placed first.
    """

    def __init__(self, frontier: Frontier, beside: Sequence[Sequence[int]], watch: Watch) -> None:
        self._frontier, self._beside, self._watch = frontier, beside, watch
        # The last entries are for PASSED, and for pieces without a limit.
        self._piece = np.array([*(o.uses[0] if o.uses else -1 for o in frontier.options), -1])
        self._awkwardness = np.zeros(self._piece.max() + 2)
        self._outlines: dict[int, tuple[Indices, NDArray[Any], list[States]]] = {}

    def covers(self) -> Iterator[list[int]]:
        """Some covers, as their options' numbers, perhaps with repeats. Finding none proves nothing."""
        frontier = self._frontier
        trials = frontier.words * max(map(frontier.fan_out, range(frontier.size)), default=1)
        for width in _WIDTHS:
            if width * frontier.size > _MOST_STORED_STATES or width * trials > _MOST_TRIALS:
                return
            yield from self._sweep(width)

    def _sweep(self, width: int) -> Iterator[list[int]]:
        states, scores = self._frontier.start(), np.zeros(1)
        path: list[tuple[Indices, Indices]] = []
        for item in range(self._frontier.size):
            self._watch.tick(len(scores))
            children, parents, options = self._frontier.advance(item, states)
            if not len(parents):
                break
            growth = self._outline_growth(item, states.take(parents, axis=1), options)
            scores = (
                scores[parents] + self._awkwardness[self._piece[options]] - _COST_OF_AN_OPEN_EDGE * growth
            )
            if item + 1 < self._frontier.size:
                _, order, starts = merge(children)
                kept = order[starts]
                if len(kept) > width:
                    kept = kept[np.argpartition(-scores[kept], width)[:width]]
                children, parents, options, scores = (
                    children[:, kept],
                    parents[kept],
                    options[kept],
                    scores[kept],
                )
            states = children
            path.append((parents, options))
        else:
            for last in range(len(scores)):
                yield [int(option) for option in _taken(path, np.array([last]))[:, 0] if option != PASSED]
        if path and len(self._awkwardness) > 1:
            self._learn(self._piece[_taken(path, np.arange(len(path[-1][0])))])

    def _learn(self, pieces: NDArray[Any]) -> None:
        """`pieces` has a column for each of the last states. What they used late, or never, is awkward."""
        depth, states = pieces.shape
        early = np.broadcast_to(np.linspace(1, 0.2, depth)[:, None], pieces.shape)
        used = pieces >= 0
        ease = np.bincount(pieces[used], early[used], len(self._awkwardness) - 1) / states
        self._awkwardness[:-1] += _LEARNING_RATE * (ease.mean() - ease)

    def _outline_growth(self, item: int, states: States, options: Indices) -> NDArray[Any]:
        """By how many edges each option lengthens the outline of its state's free cells."""
        if item not in self._outlines:
            self._outlines[item] = self._outline(item)
        numbers, edges, halos = self._outlines[item]
        column = np.searchsorted(numbers, options)
        shared = sum(
            np.bitwise_count(states & halo.take(column, axis=1)).sum(axis=0, dtype=int) for halo in halos
        )
        return np.asarray(edges[column] - 2 * shared)

    def _outline(self, item: int) -> tuple[Indices, NDArray[Any], list[States]]:
        """The item's options, their growth if no later item is covered, and what they meet 1, 2, 3 times."""
        numbers = [PASSED, *self._frontier.starting(item)]
        edges = [0]
        met: list[list[int]] = [[]]
        for number in numbers[1:]:
            own = self._frontier.options[number].items
            around = [near for cell in own for near in self._beside[cell] if near not in own]
            outline = sum(4 - sum(near in own for near in self._beside[cell]) for cell in own)
            met.append([near for near in around if near > item])
            edges.append(2 * len(met[-1]) - outline)
        halos = [
            self._frontier.masks(item, [{i for i in near if near.count(i) > times} for near in met])
            for times in range(3)
        ]
        return np.array(numbers), np.array(edges), halos


def _taken(path: Sequence[tuple[Indices, Indices]], last: Indices) -> Indices:
    """The option at each item, in a column for each of these final states."""
    rows = []
    for parents, options in reversed(path):
        rows.append(options[last])
        last = parents[last]
    return np.array(rows[::-1])
