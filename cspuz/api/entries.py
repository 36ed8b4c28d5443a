"""From inputs, which may name files, to the puzzles that they hold."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from typing import Any, NamedTuple

from cspuz.errors import InputError

_FILE_SUFFIXES = (".txt", ".csv", ".tsv", ".md", ".json", ".jsonl", ".pzprv3", ".pzpr", ".xlsx")
_SHOWN_CHARACTERS = 60


class Entry(NamedTuple):
    """One puzzle's text, or the reason why an input has none."""

    text: str
    file: str | None = None
    line: int | None = None
    """Its line, if the file is a list."""
    error: str | None = None
    note: str | None = None
    """On a list's first entry: which lines were passed over."""

    def source(self) -> str:
        if self.error is not None:
            raise InputError(self.error)
        return self.text

    def fields(self) -> dict[str, Any]:
        """How a JSON record names it."""
        if self.line is None:
            return {"input": self.file or self.text}
        return {"input": self.text, "file": self.file, "line": self.line}

    def place(self) -> str:
        if self.file is None:
            text = " ".join(self.text.split())
            return text if len(text) <= _SHOWN_CHARACTERS else text[: _SHOWN_CHARACTERS - 3] + "..."
        return self.file if self.line is None else f"{self.file}:{self.line}"

    def heading(self) -> str:
        return self.place() if self.line is None else f"{self.place()}: {self.text}"


def read_entries(inputs: Iterable[str]) -> list[Entry]:
    return [
        entry
        for name in inputs
        for entry in (file_entries(name) if name == "-" or names_a_file(name) else [Entry(name)])
    ]


def names_a_file(text: str) -> bool:
    """Text with a line break never does."""
    if "\n" in text:
        return False
    is_url = "?" in text or "://" in text
    return os.path.exists(text) or (text.lower().endswith(_FILE_SUFFIXES) and not is_url)


def file_entries(name: str) -> list[Entry]:
    from cspuz.api.lists import MAX_FILE_BYTES, entries_in

    try:
        if name == "-":
            return entries_in(sys.stdin.buffer.read(MAX_FILE_BYTES + 1), name)
        with open(name, "rb") as file:
            return entries_in(file.read(MAX_FILE_BYTES + 1), name)
    except FileNotFoundError:
        return [Entry("", name, error=f"there is no file {name}")]
    except OSError as error:
        return [Entry("", name, error=f"cannot read {name}: {error.strerror}")]
    except InputError as error:
        return [Entry("", name, error=str(error))]
