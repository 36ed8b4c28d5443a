"""How far a numbered group of cells must grow, and how far it may. A set of cells is one integer."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from cspuz.clauses import CellSets, Thresholds
from cspuz.limits import checkpoint


class Tuning(Thresholds):
    # On a board of more cells, each step on a set takes too long to pay.
    grown_board = 2_600
    # With at most so many ways out, a group tests whether it can do without each.
    tested_exits = 7


class Growth(CellSets):
    """A connected group of `size` cells, or of any size, that holds the seed.

    It surely has the connected `core`, and lacks the `fence`, which it surely touches.
    It lies within `room`, which is empty if there is no such group.
    """

    def __init__(self, seed: int, size: int | None, board: int, stride: int) -> None:
        self.seed, self.size = seed, size
        self.core, self.room, self.fence = seed, board, 0
        self._board, self.stride = board, stride
        self._watched = self._sticky = -1

    @property
    def is_worthwhile(self) -> bool:
        return self._board.bit_length() <= Tuning.grown_board

    @property
    def is_narrowed(self) -> bool:
        return self._watched >= 0

    @property
    def is_complete(self) -> bool:
        return self.core == self.room and self.is_narrowed

    def narrow(self, allowed: int, sticky: int) -> bool:
        """It keeps to `allowed`, and has each `sticky` cell that it touches. Returns whether that is news."""
        if not self.room & ~allowed and sticky & self._watched == self._sticky:
            return False
        before = self.core, self.room, self.fence
        self._spread(allowed & self.room, sticky)
        self._watched = self.grow(self.room)
        self._sticky = (sticky | self.core ^ self.seed) & self._watched
        return before != (self.core, self.room, self.fence)

    def reach(self, cells: int, allowed: int, steps: int, enough: int = 0) -> int:
        """Where so many steps lead. It stops early on having `enough` cells."""
        down = self.stride
        for _ in range(steps):
            grown = (cells | cells << 1 | cells >> 1 | cells << down | cells >> down) & allowed
            if grown == cells or (enough and grown.bit_count() >= enough):
                return grown
            cells = grown
        return cells

    def _spread(self, allowed: int, sticky: int) -> None:
        core, least = self.core, self.size or 0
        most = allowed.bit_count() if self.size is None else least
        while True:
            edge, missing = self.beside(core) & ~core, most - core.bit_count()
            if edge & sticky:
                core |= edge & sticky
            elif core & ~allowed or missing < 0:
                self.room = 0
                return
            elif not (least and missing):
                break
            else:
                allowed ^= self._overflowing(edge & allowed, sticky & ~core, missing)
                if not (needed := self._needed(core, edge & allowed, allowed, missing)):
                    break
                core |= needed
        room = self.reach(core, allowed, missing)
        self.core, self.room = core, room if room.bit_count() >= least else 0
        fence = edge & ~room
        if missing == 1 and least and (exits := room ^ core).bit_count() == 2:
            first = exits & -exits
            fence |= self.beside(first) & self.beside(exits ^ first) & ~room
        self.fence = fence & self._board

    def _overflowing(self, exits: int, sticky: int, missing: int) -> int:
        """The ways out that would bring too many sticky cells with them."""
        risky = found = exits & self.beside(sticky)
        while risky and missing > 1:
            risky ^= (way := risky & -risky)
            if self.reach(way, sticky | way, missing).bit_count() <= missing:
                found ^= way
        return found

    def _needed(self, core: int, exits: int, allowed: int, missing: int) -> int:
        """A way out without which too few cells are in reach, if one is found."""
        count, size = exits.bit_count(), core.bit_count() + missing
        if count == 1:
            return exits
        while exits and count <= min(missing, Tuning.tested_exits):
            exits ^= (way := exits & -exits)
            if self.reach(core, allowed ^ way, missing, size).bit_count() < size:
                return way
        return 0


def grow_all(growths: Iterable[Growth], step: Callable[[Growth], bool], *others: Callable[[], bool]) -> bool:
    """Take the step for each group, and the others when that stalls, until none has news.

    Returns whether every group still has room. A very large board is left as it is.
    """
    waiting = list(growths)
    news: int = bool(waiting) and waiting[0].is_worthwhile
    while news:
        checkpoint()
        news = sum(map(step, waiting))
        if not all(growth.room for growth in waiting):
            return False
        waiting = [growth for growth in waiting if not growth.is_complete]
        news = news or any(other() for other in others)
    return True
