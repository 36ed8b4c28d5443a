"""Signs of life from long work, for whoever is waiting on it."""

from __future__ import annotations

from contextvars import ContextVar
from typing import Protocol


class Onlooker(Protocol):
    known: str
    """What the work has found out so far, in words."""

    def alive(self) -> None:
        """Called many times a second."""


onlooker: ContextVar[Onlooker | None] = ContextVar("cspuz_onlooker", default=None)


def tell(known: str) -> None:
    if (waiting := onlooker.get()) is not None:
        waiting.known = known
