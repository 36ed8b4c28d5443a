"""A growing block of characters, each with a terminal style."""

from __future__ import annotations

from itertools import groupby
from unicodedata import combining, east_asian_width


def columns(text: str) -> list[str]:
    """What each terminal column of `text` holds: a wide character is followed by an empty string."""
    if text.isascii():
        return list(text)
    cells: list[str] = []
    for char in text:
        if combining(char) and cells:
            cells[-1] += char
        else:
            cells += [char, ""] if east_asian_width(char) in "WF" else [char]
    return cells


class Canvas:
    def __init__(self) -> None:
        self._chars: list[list[str]] = []
        self._styles: list[list[str]] = []

    @property
    def height(self) -> int:
        return len(self._chars)

    @property
    def width(self) -> int:
        return max(map(len, self._chars), default=0)

    def put(self, row: int, column: int, text: str, style: str = "") -> None:
        """Writes over what is there. `style` holds the parameters of an ANSI graphics sequence."""
        cells = columns(text)
        self._write(row, column, cells, [style] * len(cells))

    def put_runs(self, row: int, column: int, runs: list[tuple[str, str]]) -> None:
        """Writes pieces of narrow text with their styles, one after another."""
        chars = list("".join(text for text, _ in runs))
        self._write(row, column, chars, [style for text, style in runs for _ in text])

    def paste(self, row: int, column: int, other: Canvas) -> None:
        for offset, (chars, styles) in enumerate(zip(other._chars, other._styles)):
            self._write(row + offset, column, chars, styles)

    def _write(self, row: int, column: int, chars: list[str], styles: list[str]) -> None:
        for rows, new, padding in ((self._chars, chars, " "), (self._styles, styles, "")):
            rows.extend([] for _ in range(row + 1 - len(rows)))
            rows[row].extend([padding] * (column - len(rows[row])))
            rows[row][column : column + len(new)] = new

    def text(self, colour: bool) -> str:
        lines = map(_styled, self._chars, self._styles) if colour else map("".join, self._chars)
        return "\n".join(line.rstrip() for line in lines)


def _styled(chars: list[str], styles: list[str]) -> str:
    parts = []
    for style, run in groupby(zip(styles, chars), key=lambda pair: pair[0]):
        text = "".join(char for _, char in run)
        parts.append(f"\x1b[{style}m{text}\x1b[0m" if style else text)
    return "".join(parts)


def flowed(blocks: list[Canvas], width: int, gap: int, row_gap: int = 1) -> Canvas:
    """The blocks side by side, in as many rows as `width` calls for."""
    page = Canvas()
    top = left = 0
    for block in blocks:
        if left and left + block.width > width:
            top, left = page.height + row_gap, 0
        page.paste(top, left, block)
        left += block.width + gap
    return page
