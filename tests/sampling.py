"""The slowest tests of each genre run on a fixed sample. `CSPUZ_ALL_GENRES=1` runs them on all."""

import os
from zlib import crc32


def sample(names, seed, size=24):
    """A new name displaces one of the sample at most, so more genres make the tests no longer."""
    if os.environ.get("CSPUZ_ALL_GENRES"):
        return list(names)
    return sorted(sorted(names, key=lambda name: crc32(f"{name} {seed}".encode()))[:size])
