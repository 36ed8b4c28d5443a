"""Arguments that are either text or the name of a file that holds it."""

from __future__ import annotations

import json
import os

from cspuz.errors import InputError
from urlcodecs.puzzle import MAX_INPUT_BYTES


def text_or_file(source: str | os.PathLike[str]) -> str:
    if isinstance(source, str) and not os.path.isfile(source):
        return source
    try:
        with open(source, "rb") as file:
            data = file.read(MAX_INPUT_BYTES + 1)
        if len(data) > MAX_INPUT_BYTES:
            raise InputError("too large")
        return data.decode(json.detect_encoding(data))
    except (OSError, UnicodeError) as error:
        raise InputError(f"cannot read {source}: {error}") from None
