"""What a spreadsheet's formula stands for. Its text is never read as a link."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from cspuz.reading.cells import Cell, linked_cell, plain_cell
from cspuz.reading.links import links_in

if TYPE_CHECKING:
    from openpyxl.formula.tokenizer import Token

Lookup = Callable[[str], str | None]
"""The value of the cell with this reference, if the file holds it."""

_NO_VALUE = "the file holds this formula but not its link: paste the link as a value, or recalculate and save"
_JOINS_TEXT = re.compile(r"&|CONCAT|TEXTJOIN|SUBSTITUTE", re.IGNORECASE)


class Formula:
    def __init__(self, text: str) -> None:
        from openpyxl.formula.tokenizer import Tokenizer, TokenizerError

        self.text = text
        try:
            self._tokens = [token for token in Tokenizer(text).items if token.type != "WHITE-SPACE"]
        except (TokenizerError, IndexError):
            self._tokens = []
        self.joins_text = bool(_JOINS_TEXT.search(text))
        self.references = [token.value for token in self._tokens if token.subtype == "RANGE"]

    def cell(self, saved: str | None, lookup: Lookup) -> Cell:
        """`saved` is the value that the file holds for the formula."""
        if any(token.value.upper() == "HYPERLINK(" for token in self._tokens):
            target, has_label = self._target(lookup)
            if target is None and not has_label:
                target = saved
            if target is not None:
                return linked_cell(target, saved or "")
            return Cell() if saved == "" else Cell(self.text, problem=_NO_VALUE)
        value = _joined(self._tokens, lambda reference: None) if saved is None else saved
        if value is not None:
            return plain_cell(value)
        parts = [lookup(reference) or "" for reference in self.references]
        passes_on = self.joins_text or len(self._tokens) == 1
        is_link = any(map(links_in, [self.text, *parts, "".join(parts)] if passes_on else [self.text]))
        return Cell(self.text, problem=_NO_VALUE if is_link else None)

    def _target(self, lookup: Lookup) -> tuple[str | None, bool]:
        """The target if it can be worked out, and whether the value may be a label instead."""
        first, *rest = self._tokens
        if first.value.upper() != "HYPERLINK(":
            return None, True
        depth = 0
        for at, token in enumerate(rest):
            if not depth and (token.type == "SEP" or token.subtype == "CLOSE"):
                return _joined(rest[:at], lookup), token.type == "SEP"
            depth += (token.subtype == "OPEN") - (token.subtype == "CLOSE")
        return _joined(rest, lookup), True


def _joined(tokens: Sequence[Token], lookup: Lookup) -> str | None:
    """The value of texts and cells with `&` between them; None for any other expression."""
    if len(tokens) % 2 == 0 or any(token.value != "&" for token in tokens[1::2]):
        return None
    value = ""
    for token in tokens[::2]:
        if token.subtype == "TEXT":
            value += token.value[1:-1].replace('""', '"')
        elif token.subtype == "RANGE" and (part := lookup(token.value)) is not None:
            value += part
        else:
            return None
    return value
