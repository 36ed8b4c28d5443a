"""A `with` block whose changes are undone even if Ctrl-C lands on its last step."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Self
from weakref import finalize

Close = Callable[[BaseException | None], object]
"""Is given what ended the block, if that was an exception. It may be called twice."""


class Scope:
    def _open(self) -> Close:
        raise NotImplementedError

    def __enter__(self) -> Self:
        return self

    @property
    def __exit__(self) -> Callable[..., None]:
        # A `with` statement fetches this on entry, and drops it at its end even if the call is prevented.
        def leave(kind: object, failure: BaseException | None, trace: object) -> None:
            close(failure)
            when_dropped.detach()

        close, held = self._open(), partial(leave)
        when_dropped = finalize(held, close, None)
        return held
