"""A pause of the cycle collector, which otherwise rescans every clause many times while a model grows."""

from __future__ import annotations

import gc
import time

from cspuz.limits.scope import Close, Scope

_SECONDS_AMONG_THREADS = 0.5


class _PausedCollector(Scope):
    """If it was running, it resumes as soon as any thread leaves, lest overlapping calls stop it for good."""

    _since: float | None = None

    def pause(self) -> None:
        if gc.isenabled():
            self._since = time.monotonic()
            gc.disable()

    def resume(self) -> bool:
        """Whether it was paused."""
        if self._since is None:
            return False
        # In this order, a thread that enters in between cannot have its pause forgotten.
        self._since = None
        gc.enable()
        return True

    def mind_other_threads(self) -> None:
        """They share the collector, so among them a pause is kept short."""
        if (since := self._since) is not None and time.monotonic() - since > _SECONDS_AMONG_THREADS:
            from threading import active_count

            if active_count() > 1:
                self.resume()

    def _open(self) -> Close:
        self.pause()
        return lambda failure: self.resume()


paused_collector = _PausedCollector()
