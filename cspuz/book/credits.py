"""The title, author and difficulty that a list gives a puzzle."""

from __future__ import annotations

import re
from typing import NamedTuple
from unicodedata import normalize

from cspuz.reading.entry import Entry
from cspuz.reading.own_columns import FORMULA_SIGNS, fields_of

# In each, the earlier heading wins.
_TITLES = ("title", "タイトル", "題名", "作品名", "問題名", "題", "name")
_AUTHORS = ("author", "authors", "setter", "constructor", "creator", "by", "作者", "著者", "作成者", "投稿者")
_DIFFICULTIES = ("difficulty", "難易度", "難度", "level", "grade", "レベル")


class Credits(NamedTuple):
    title: str
    author: str
    difficulty: str


def credits_of(entry: Entry) -> Credits:
    filled: dict[str, str] = {}
    for heading, value in fields_of(entry):
        if isinstance(value, str | int | float) and (text := _as_typed(str(value))):
            filled.setdefault(_plain(heading), text)
    title, author, difficulty = (
        next((filled[name] for name in names if name in filled), "")
        for names in (_TITLES, _AUTHORS, _DIFFICULTIES)
    )
    return Credits(title, author, difficulty)


def _plain(heading: str) -> str:
    """`Puzzle Title`, `meta.title` and `author_name` are known by their one telling word."""
    words = re.findall(r"[^\W_]+", normalize("NFKC", heading).lower().rpartition(".")[2])
    telling = [word for word in words if word not in ("puzzle", "name", "s")]
    return re.sub("(?<=者)名$", "", " ".join(telling)) or ("name" if "name" in words else "")


def _as_typed(text: str) -> str:
    """Without the quote that keeps a spreadsheet from taking it for a formula."""
    text = " ".join(text.split())
    return text.removeprefix("'") if text[1:].lstrip().startswith(FORMULA_SIGNS) else text
