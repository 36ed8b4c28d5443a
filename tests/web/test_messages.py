"""Errors reach the page in both languages."""

import json
import re
from pathlib import Path

import pytest

from cspuz.web.messages_ja import TRANSLATIONS
from cspuz.web.replies import respond

UNIQUE = "shikaku/3/2/2j4"
BAD_PUZZLES = [
    "",
    "hello",
    "https://example.org/",
    "https://puzz.link/rules.html?masyu",
    "masyuu/3/3/000",
    "qqqqqq/3/3/000",
    "shikaku",
    "shikaku/3/2/2",
    "shikaku/3/2/2j…",
    "shikaku/3/2/2j42j42j4",
    "shikaku/0/2/2j4",
    "shikaku/9999/9999/2j4",
    "shikaku/3/2/2!j4",
    "shikaku/q/3/2/2j4",
    "shikaku/v:/3/2/2j4",
    "sudoku/4/4/9u",
    "yajilin/2/1/01a",
    f"https://puzz.link/p?{UNIQUE} https://puzz.link/p?{UNIQUE}",
    "pzprv3\nshikaku\n2\n3\n2 . .",
    "pzprv3\nshikaku\n2\n3\n2 x .\n. . 4\n",
    "1 . .\n. . 2",
    "{",
    "{}",
    "https://pedros.works/kudamono/player?W=3x3&G=nothing",
    "https://swaroopg92.github.io/penpa-edit/#m=edit&p=abc",
]
BAD_REQUESTS = [
    *(("board", {"input": text}) for text in BAD_PUZZLES),
    *(("board", {"input": UNIQUE, "rules": [rule]}) for rule in ("nothing", "shaded-connected", "a.py")),
    ("board", {"input": "kurotto/2/2/j", "rules": ["shaded-size=x"]}),
    ("board", {"input": UNIQUE, "genre": "masyu"}),
    *(("pieces", {"pieces": text}) for text in ("", "O", "L*x", "pentominos!", "#./.#", "what", "LL")),
    ("tile", {"board": "..\n.."}),
    ("divide", {"board": "2x2", "parts": 0}),
]


@pytest.mark.parametrize(("command", "fields"), BAD_REQUESTS, ids=lambda value: ascii(value)[:50])
def test_an_error_is_told_in_japanese_and_names_no_option(command, fields):
    status, text = respond(command, json.dumps(fields | {"view": True}))
    told = json.loads(text)["view"]
    assert status == 400
    assert re.search("[ぁ-ん]", told["text_ja"] or ""), told
    assert "--" not in told["text"]


def test_why_there_is_no_tiling_is_told_in_japanese():
    _, text = respond("tile", json.dumps({"board": "3x3", "pieces": "L4", "view": True}))
    assert json.loads(text)["view"]["reason"]["text_ja"] == "盤面は 9 マスですが、ピースは合計 4 マスです。"


def test_every_translation_is_of_words_that_the_source_still_has():
    root = Path(__file__).parents[2]
    paths = [path for package in ("cspuz", "solvers", "urlcodecs") for path in (root / package).rglob("*.py")]
    source = "".join(path.read_text(encoding="utf-8") for path in paths if path.name != "messages_ja.py")
    starts = {key: [part.strip()[:12] for part in re.split(r"\{\w*\}", key)] for key in TRANSLATIONS}
    assert [key for key, parts in starts.items() if max(parts, key=len) not in source] == []
