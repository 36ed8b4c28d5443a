"""The slowest tests of each genre run on a fixed sample. `CSPUZ_ALL_GENRES=1` runs them on all."""

import json
import os
from pathlib import Path
from zlib import crc32

from cspuz.genre.registry import genre_ids


def genres_with(tool):
    """Those in which the list of genres promises it."""
    missing = json.loads((Path(__file__).parents[1] / "docs" / "missing_tools.json").read_bytes())
    return [name for name in genre_ids() if name not in missing.get(tool, ())]


def sample(names, seed, size=24):
    """A new name displaces one of the sample at most, so more genres make the tests no longer."""
    if os.environ.get("CSPUZ_ALL_GENRES"):
        return list(names)
    return sorted(sorted(names, key=lambda name: crc32(f"{name} {seed}".encode()))[:size])
