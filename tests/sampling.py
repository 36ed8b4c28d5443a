"""The slowest tests of each genre run on a fixed sample. `CSPUZ_ALL_GENRES=1` runs them on all."""

import os
from zlib import crc32


def sample(names, seed):
    """About a quarter of the names. Whether one is among them does not depend on the others."""
    if os.environ.get("CSPUZ_ALL_GENRES"):
        return list(names)
    return [name for name in names if crc32(f"{seed} {name}".encode()) % 4 == 0]
