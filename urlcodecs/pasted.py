"""Finds the one link in a text as people paste it: labelled, bracketed, redirected or amid prose."""

from __future__ import annotations

import re
from urllib.parse import unquote

from urlcodecs.leniency import two_puzzles

# Patterns are compiled on first use, since most runs need few of them.
_SIZED = r"[A-Za-z][\w+-]{0,99}+/(?:v:[^/\s]{0,999}+/)?(?:[a-z]++/)?\d++/\d"
_FILE = r"(?:v:[^/\s]{0,999}+/)?pzprv3"
_KUDAMONO = r"(?:[A-Z][A-Z-]{0,9}=[^&\s]{0,9999}+&\s*+(?:amp;)?){0,20}?W=\d"
_PUZZLE = rf"(?:^|(?<=[?&#\s<(\[\"'`,;|]))(?:{_FILE}|{_SIZED}|(?<![&;])(?<!&\s){_KUDAMONO})"
_OWN_QUERY = rf"[^?]*+\?(?:{_KUDAMONO}|(?:\w++=\w*+&)*+(?:[\w+-]++/|v:|pzprv3))"
_LABELLED = (
    r"\[(?P<label>[^\[\]]*+)\]\(\s*+<?(?P<target>(?:[^()<>\s]|\([^()\s]*+\))++)>?(?:\s++\"[^\"]*+\")?\s*+\)",
    r"<a\s[^<>]*?href=([\"'])(?P<target>[^\"'<>]*+)\1[^<>]*+>(?P<label>(?:[^<]|<(?!/?a\b))*+)</a>",
    r"<(?P<target>https?://[^<>|\s]*+)\|(?P<label>[^<>]*+)>",
)
_BRACKETS = {"<>", "()", "[]", '""', "''", "``", "“”", "「」", "\uff08\uff09"}
# Mail and chat programs put these into long words, so that they can be broken.
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_MOST_REDIRECTORS = 4


def starts_puzzle(text: str) -> re.Match[str] | None:
    """Where the first puzzle's own part begins: its genre and size, a file, or Kudamono's parameters."""
    return re.search(_PUZZLE, text)


def the_link(text: str) -> str:
    """The text without what was wrapped round its link. Refuses a text that holds two puzzles."""
    text = text.translate(_INVISIBLE).strip().replace("&amp;", "&")
    for pattern in _LABELLED if "[" in text or "<" in text else ():
        text = re.sub(pattern, _target, text)
    text = _without_brackets(text.strip())
    for _ in range(_MOST_REDIRECTORS):
        require_one_puzzle(text)
        inner = _redirected(text)
        if inner is None:
            break
        text = inner
    return text


def is_kudamono(link: str) -> bool:
    first = starts_puzzle(link)
    if first:
        return first[0].endswith("=", 0, -1)
    return "pedros.works/" in link or bool(re.match(r"\??(?:[A-Z][A-Z-]*=[^&]*&)*W=", link))


def require_one_puzzle(text: str) -> None:
    first = starts_puzzle(text)
    if not first:
        return
    rest = text[first.end() :]
    if first[0].endswith("pzprv3"):
        # Up to the next space, an escaped file's metadata is its own; unescaped, all that follows is.
        rest = re.sub(r"(?s)info(?:%3A|:)%7B\S*|info:\{.*", "", rest)
    elif is_kudamono(text):
        rest = re.sub(r"&[A-Z]=\S*", "", rest)
    if re.search(rf"{_PUZZLE}|(?<!=)https?://", "." + rest):
        raise two_puzzles()


def _target(link: re.Match[str]) -> str:
    target, label = link["target"], re.sub(r"<[^<>]*>|\\", "", link["label"]).strip()
    shown = re.split(r"…|\.\.\.", re.sub(r"^https?://", "", label))
    # A label that is a link of its own stays, to be refused as a second puzzle.
    if starts_puzzle(label) and not all(unquote(part) in unquote(target) for part in shown):
        return f" {target} {label} "
    return f" {target} "


def _without_brackets(text: str) -> str:
    if text[:1] + text[-1:] in _BRACKETS and not text.startswith("<?"):
        text = text[1:-1].strip()
    before, bracket, after = text.partition("<")
    if bracket and "?" not in before and "/" not in before and not after.startswith("?"):
        inside, _, outside = after.partition(">")
        return f"{inside} {outside}".strip()
    return text


def _redirected(text: str) -> str | None:
    """The puzzle that a redirector or another player holds in a parameter or in its fragment."""
    first = starts_puzzle(text)
    if re.match(_OWN_QUERY, text) or (first and not re.search("[?#]", text[: first.start()])):
        return None
    if "?" not in text and "=" not in text and "%3" in text:
        return unquote(text)
    held = set()
    for parameter in re.finditer(r"(?:[?&#][\w.-]++=|#|\?(?=http))([^&#\s]++)", text):
        if re.search(r"\?\w+=", parameter[1]):
            # An unescaped link goes on through its own parameters.
            return text[parameter.start(1) :]
        inner = unquote(parameter[1])
        if re.search(rf"(?:^|[?&=])(?:{_SIZED}|{_FILE}|W=\d)", unquote(unquote(inner))):
            held.add(inner)
    if len(held) > 1 or (held and re.search(rf"\s(?:{_PUZZLE}|https?://)", text.partition("?")[2])):
        raise two_puzzles()
    return held.pop() if held else None
