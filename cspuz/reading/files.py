"""From inputs, which may name files, to the puzzles that they hold."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable

from cspuz.errors import InputError
from cspuz.reading.entry import MAX_FILE_BYTES, Entry, PuzzleText
from urlcodecs.puzzle import MAX_INPUT_BYTES

_FILE_SUFFIXES = (
    ".txt", ".csv", ".tsv", ".md", ".html", ".htm", ".xml", ".rss", ".atom", ".json", ".jsonl", ".pzprv3",
    ".pzpr", ".xlsx", ".sdk", ".sdm", ".ss", ".non", ".pbn", ".xpbn", ".sav",
)  # fmt: skip


def read_entries(inputs: Iterable[str]) -> list[Entry]:
    return [
        entry
        for name in inputs
        for entry in (file_entries(name) if name == "-" or names_a_file(name) else [Entry(name)])
    ]


def names_a_file(text: str) -> bool:
    """Text with a line break never does."""
    if "\n" in text or isinstance(text, PuzzleText):
        return False
    is_url = "?" in text or "://" in text
    return os.path.exists(text) or (text.lower().endswith(_FILE_SUFFIXES) and not is_url)


def file_entries(name: str) -> list[Entry]:
    try:
        if name == "-":
            return _entries_in(sys.stdin.buffer.read(MAX_FILE_BYTES + 1), name)
        with open(name, "rb") as file:
            return _entries_in(file.read(MAX_FILE_BYTES + 1), name)
    except FileNotFoundError:
        return [Entry("", name, error=f"there is no file {name}")]
    except OSError as error:
        return [Entry("", name, error=f"cannot read {name}: {error.strerror}")]
    except InputError as error:
        return [Entry("", name, error=str(error))]


def _is_one_puzzle(data: bytes) -> bool:
    """One word, or one pzprv3 file without links, need not be searched for others before it is refused."""
    if data.startswith(b"pzprv3") and data.count(b"pzprv3") == 1 and b"/" not in data:
        return True
    return data[:4].isalpha() and len(data.split(None, 1)) == 1


def _entries_in(data: bytes, name: str) -> list[Entry]:
    if len(data) > MAX_INPUT_BYTES and _is_one_puzzle(data):
        raise InputError(f"{name} is too large: the limit is {MAX_INPUT_BYTES // 10**6} MB a puzzle")
    # Most inputs are links, which need none of the parsers.
    from cspuz.reading.lists import entries_in

    return entries_in(data, name)
