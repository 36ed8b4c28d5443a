"""Last words for a process whose native solver cannot allocate: its C++ exception never reaches Python."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf

from cspuz.limits.watchdog import watchdog

_SET_TERMINATE = "_ZSt13set_terminatePFvvE"
_handlers: list[object] = []


def report_with(last_words: Callable[[], object]) -> None:
    """Under a cap such as `ulimit -v`, have this end the process in place of an abort. For programs only."""
    watchdog.on_long_work = partial(_install, last_words)


def _install(last_words: Callable[[], object]) -> None:
    from cspuz.limits.memory import system_caps

    if min(system_caps()) < inf:
        import ctypes

        _handlers.append(ctypes.CFUNCTYPE(None)(last_words))
        with suppress(OSError, AttributeError):
            ctypes.CDLL("libstdc++.so.6")[_SET_TERMINATE](_handlers[-1])
