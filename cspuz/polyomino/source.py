"""Arguments that are either text or the name of a file that holds it."""

from __future__ import annotations

import os
from typing import BinaryIO

from cspuz.errors import InputError
from cspuz.reading.text import text_of
from urlcodecs.puzzle import MAX_INPUT_BYTES


def text_or_file(source: str | os.PathLike[str]) -> str:
    if isinstance(source, str) and not os.path.isfile(source):
        return source
    try:
        with open(source, "rb") as file:
            return read_text(file, os.fspath(source))
    except OSError as error:
        raise InputError(f"cannot read {os.fspath(source)}: {error.strerror}") from None


def read_text(file: BinaryIO, name: str) -> str:
    """The lines of a file, ending in a line break so that they are never taken for a file's name."""
    data = file.read(MAX_INPUT_BYTES + 1)
    if len(data) > MAX_INPUT_BYTES:
        raise InputError(f"{name} is over 10 MB")
    return text_of(data, name) + "\n"
