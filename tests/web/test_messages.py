"""Errors reach the page in both languages."""

import ast
import json
import re
from pathlib import Path

import pytest

from cspuz.web.messages import message
from cspuz.web.messages_ja import TRANSLATIONS
from cspuz.web.replies import respond

ROOT = Path(__file__).parents[2]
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
    paths = [path for package in ("cspuz", "solvers", "urlcodecs") for path in (ROOT / package).rglob("*.py")]
    source = "".join(path.read_text(encoding="utf-8") for path in paths if path.name != "messages_ja.py")
    starts = {key: [part.strip()[:12] for part in re.split(r"\{\w*\}", key)] for key in TRANSLATIONS}
    assert [key for key, parts in starts.items() if max(parts, key=len) not in source] == []


def refusals(path):
    """The message of each `InputError` that a file spells out, with a cell's name for every variable part."""
    for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(call, ast.Call) and getattr(call.func, "id", None) == "InputError":
            parts = getattr(call.args[0], "values", call.args)
            words = "".join(part.value for part in parts if isinstance(part, ast.Constant))
            if len(words.replace("--lenient", "").split()) > 3:
                yield "".join(part.value if isinstance(part, ast.Constant) else "R1C1" for part in parts)


def test_every_refusal_of_a_genre_or_a_format_is_translated():
    folders = [ROOT / name for name in ("solvers", "urlcodecs", "cspuz/rules")]
    paths = [
        ROOT / "cspuz/genre/admission.py",
        *(path for folder in folders for path in folder.rglob("*.py")),
    ]
    texts = [
        text for path in paths if "InputError(" in path.read_text(encoding="utf-8") for text in refusals(path)
    ]
    assert len(texts) > 100
    assert [text for text in texts if not message(text)["text_ja"]] == []
