"""The stamp on a row of results: a digest of everything that its verdict depends on."""

from __future__ import annotations

from base64 import b32encode
from collections.abc import Mapping
from hashlib import blake2s
from typing import Any

import cspuz
from cspuz.reading.entry import Entry

ROW_OPTIONS = ("backend", "lenient", "use_marks")
"""The options that a row depends on, besides `rules`, `genre`, `rate` and `redundant`.

One that ran out of time depends on `timeout` too.
`rate` has no `use_marks`, so its stamps are never those of `check`.
"""


def stamp(entry: Entry, options: Mapping[str, Any], *, out_of_time: bool) -> str:
    names = (*ROW_OPTIONS, "timeout") if out_of_time else ROW_OPTIONS
    causes: tuple[object, ...] = (
        cspuz.__version__,
        entry.text,
        [(name, options.get(name)) for name in names],
    )
    if rules := (*entry.rules(), *options.get("rules", ())):
        causes += (rules,)
    if genre := options.get("genre"):
        causes += (genre,)
    causes += tuple(name for name in ("rate", "redundant") if options.get(name))
    # Not hexadecimal, which a spreadsheet may take for a number.
    return b32encode(blake2s(ascii(causes).encode(), digest_size=10).digest()).decode().lower()
