"""Pausing Python's cycle collector, which otherwise rescans every clause many times while a model grows."""

from __future__ import annotations

import gc
import threading


class _PausedCollector:
    """The collector resumes when the last thread leaves, and only if it was running."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._inside = 0
        self._was_enabled = False

    def __enter__(self) -> None:
        with self._lock:
            if not self._inside:
                self._was_enabled = gc.isenabled()
                gc.disable()
            self._inside += 1

    def __exit__(self, *exception: object) -> None:
        with self._lock:
            self._inside -= 1
            if not self._inside and self._was_enabled:
                gc.enable()


paused_collector = _PausedCollector()
