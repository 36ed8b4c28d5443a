"""Keeping Python's memory management out of the way of a large model."""

from __future__ import annotations

import gc


class _PausedCollector:
    """Pauses the cycle collector, which otherwise rescans every clause many times while a model grows.

    It resumes, if it was running, as soon as any thread leaves, or overlapping calls would pause it for good.
    """

    def __init__(self) -> None:
        self._paused = False

    def __enter__(self) -> None:
        if gc.isenabled():
            self._paused = True
            gc.disable()

    def __exit__(self, *exception: object) -> None:
        if self._paused:
            # In this order, a thread that enters in between cannot have its pause forgotten.
            self._paused = False
            gc.enable()


class _Remains:
    """What work left behind near its time limit. Freeing it takes seconds, and must not delay the result."""

    def __init__(self) -> None:
        self._kept: list[BaseException | None] = []
        self._frozen = False
        self.seconds = 0.0
        """How long it took to build. Freeing it takes less."""

    def __bool__(self) -> bool:
        return bool(self._kept)

    def keep(self, failure: BaseException | None, seconds: float) -> None:
        """A failure's traceback holds everything. Frozen, nothing is scanned by the collector either."""
        self._kept.append(failure)
        self.seconds += seconds
        if self._frozen or not gc.get_freeze_count():
            self._frozen = True
            gc.freeze()

    def free(self) -> None:
        if self._kept:
            self._kept.clear()
            self.seconds = 0.0
            if self._frozen:
                self._frozen = False
                gc.unfreeze()
            gc.collect()


paused_collector = _PausedCollector()
remains = _Remains()
