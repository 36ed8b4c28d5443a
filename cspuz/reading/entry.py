"""One puzzle of an input, and where it stands."""

from __future__ import annotations

from typing import Any, NamedTuple

from cspuz.errors import InputError

MAX_FILE_BYTES = 100_000_000

_SHOWN_CHARACTERS = 60


class PuzzleText(str):
    """Text that has been read already, so that it is never taken for the name of a file."""

    rules: tuple[str, ...] = ()
    """The names in the `rules` column of its row."""


class Entry(NamedTuple):
    """One puzzle's text, or the reason why an input has none."""

    text: str
    file: str | None = None
    line: int | None = None
    """Its line, if the file is a list."""
    error: str | None = None
    note: str | None = None
    """On a list's first entry: which lines were passed over."""
    columns: tuple[tuple[str, str], ...] = ()
    """From a table or a data set: the heading and the text of each filled cell of its row."""
    row: tuple[tuple[str, Any], ...] = ()
    """Likewise every column in order, with the value as its keeper sees it: a label, a number, a date."""

    def source(self) -> str:
        if self.error is not None:
            raise InputError(self.error)
        text = PuzzleText(self.text)
        text.rules = self.rules()
        return text

    def rules(self) -> tuple[str, ...]:
        if not self.columns:
            return ()
        from cspuz.reading.rule_names import rules_among

        return rules_among(self.columns)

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
