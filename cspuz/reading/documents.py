"""pzprv3 files among other text, such as a title above them or a Markdown fence round them."""

from __future__ import annotations

import re

from cspuz.reading.cells import plain_cell
from cspuz.reading.entry import Entry

# On a line of its own; or after other text, if a genre and a size follow.
_HEADER = re.compile(
    r"""^ (?: v:.*\n )? [^\S\n]* pzprv3 (?:\.\d+)? [^\S\n]* $
      | (?<![\w?]) pzprv3 (?:\.\d+)? (?= [^\S\n]* \n [\s>]* [\w-]+ [^\S\n]* \n [\s>]* \d )""",
    re.VERBOSE | re.MULTILINE,
)
_END = re.compile(r"^[^\S\n]*(?:```|~~~)|^https?://|</(?:pre|code|textarea)>", re.MULTILINE)


def documents_in(text: str, name: str) -> tuple[list[Entry], str]:
    """The files in the text, and the lines round them if those are a list. A title's link is no puzzle."""
    starts = [header.start() for header in _HEADER.finditer(text)] if "pzprv3" in text else []
    entries, around = [], []
    line, done = 1, 0
    for start, following in zip(starts, [*starts[1:], len(text)]):
        closing = _END.search(text, start, following)
        end = closing.start() if closing else following
        line += text.count("\n", done, start)
        entries.append(Entry(text[start:end], name, line))
        length = text.count("\n", start, end)
        around += [text[done:start], "\n" * length]
        line, done = line + length, end
    around.append(text[done:])
    if not entries or any(
        sum(plain_cell(each).is_puzzle for each in filter(None, part.split("\n"))) > 1 for part in around
    ):
        return entries, "".join(around)
    return entries if entries[1:] else [entries[0]._replace(line=None)], ""
