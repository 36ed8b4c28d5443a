"""Handing tilings over as they are found: checked, up to a limit, and without symmetric repeats if asked."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from hashlib import blake2b

from cspuz.errors import InputError, InternalError
from cspuz.limits.callbacks import call_back
from cspuz.polyomino.board import Part, TilingBoard
from cspuz.polyomino.results import Tiling
from cspuz.polyomino.watch import Watch

# Limits on what is held in memory: about 300 MB each.
_MAX_KEPT_BYTES = 300_000_000
_MAX_CLASSES = 3_000_000


def how_many(count: bool, every: bool, limit: int | None) -> int | None:
    """The number to list, or None for all."""
    if count and (every or limit is not None):
        raise InputError("ask either for the count or for a list (all, or up to a limit), not for both")
    if limit is not None and limit < 1:
        raise InputError(f"the limit is a number from 1 up, not {limit}")
    return limit or (None if every else 1)


class SymmetryClasses:
    """Tells a tiling from those seen before and their images under the board's symmetries."""

    def __init__(self, board: TilingBoard) -> None:
        self._board = board
        self._seen: set[bytes] = set()

    def __len__(self) -> int:
        return len(self._seen)

    def add(self, parts: tuple[Part, ...]) -> bool:
        """Whether the tiling's class is new."""
        least = min(
            sorted([sorted([image[cell] for cell in part.cells]) for part in parts])
            for image in self._board.symmetries.values()
        )
        before = len(self._seen)
        if before >= _MAX_CLASSES:
            raise MemoryError
        self._seen.add(blake2b(repr(least).encode(), digest_size=16).digest())
        return len(self._seen) > before


class Listing:
    """Keeps tilings, or passes them to `each`."""

    def __init__(
        self, board: TilingBoard, limit: int | None, distinct: bool, each: Callable[[Tiling], object] | None
    ) -> None:
        self.kept: list[Tiling] = []
        self._board, self._limit, self._each = board, limit, each
        self._classes = SymmetryClasses(board) if distinct else None

    def take(self, found: Iterable[tuple[Part, ...]], watch: Watch) -> None:
        board, kept_bytes = self._board, 0
        for parts in found:
            watch.tick(0)
            if self._classes is not None and not self._classes.add(parts):
                continue
            covered = [cell for part in parts for cell in part.cells]
            if len(covered) != len(board.cells) or board.cells != set(covered):
                raise InternalError("the parts that were found do not cover each cell once")
            tiling = Tiling(board.height, board.width, parts)
            if self._each:
                call_back(self._each, tiling)
            elif (kept_bytes := kept_bytes + 200 + 130 * len(parts) + 64 * len(covered)) > _MAX_KEPT_BYTES:
                raise MemoryError
            else:
                self.kept.append(tiling)
            watch.add(1)
            if watch.found == self._limit:
                return
