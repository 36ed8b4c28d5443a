"""How much memory the process may use, and whether it has gone past that."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from cspuz.configuration import config

_DEFAULT_MB = 4096
_SMALLEST_SHARE_MB = 1024
# A native solver dies when an allocation fails, so we stop this far into a cap that the system enforces.
_USABLE_SHARE_OF_CAP = 0.85
# A process that was large before it called us is not our doing.
_BLAMELESS_GROWTH = 32 << 20
_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


class Usage(NamedTuple):
    """In bytes."""

    resident: float
    address_space: float
    data: float


def usage() -> Usage:
    if sys.platform == "emscripten":
        return Usage(0, 0, 0)  # A browser does not say, and keeps a limit of its own.
    if sys.platform == "linux":
        with suppress(OSError), open("/proc/self/statm", "rb", buffering=0) as file:
            pages = [int(count) * os.sysconf("SC_PAGE_SIZE") for count in file.read().split()]
            return Usage(pages[1], pages[0], pages[5])
    import psutil

    return Usage(psutil.Process().memory_info().rss, 0, 0)


@cache
def _machine_bytes() -> int:
    if sys.platform != "linux":
        import psutil

        return int(psutil.virtual_memory().total)
    total = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    for path in _CONTAINER_LIMITS:
        with suppress(OSError, ValueError), open(path, "rb") as file:
            total = min(total, int(file.read()))
    return total


def limit_mb(processes: int = 1) -> int:
    """For each of that many processes. By default they share half of the machine."""
    half = _machine_bytes() >> 21
    return config.memory_mb or min(max(half // processes, _SMALLEST_SHARE_MB), half, _DEFAULT_MB)


def system_caps() -> tuple[float, float]:
    """The bytes allowed by `ulimit -v` and by `ulimit -d`."""
    if sys.platform != "linux":
        return float("inf"), float("inf")
    import resource

    caps = [resource.getrlimit(kind)[0] for kind in (resource.RLIMIT_AS, resource.RLIMIT_DATA)]
    space, data = [float("inf") if cap == resource.RLIM_INFINITY else cap for cap in caps]
    return space, data


def is_exhausted(before: Usage, now: Usage) -> bool:
    """Whether work that began at `before` has grown past a limit."""
    if now.resident - before.resident < _BLAMELESS_GROWTH:
        return False
    limits = (limit_mb() << 20, *[cap * _USABLE_SHARE_OF_CAP for cap in system_caps()])
    return any(used > limit for used, limit in zip(now, limits))
