"""Names of rules as a list or a record holds them. They are text, and never stand for a file to be run."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from cspuz.errors import InputError
from urlcodecs.errors import quoted

_NO_RULE = ("", "-", "–", "—", "none", "standard", "なし")
_LIKE_RULES = re.compile(r"(?:.*[. _])?(?:rules?|variants?)|.*ルール|変則|バリアント", re.IGNORECASE)
_IN_A_LINE = re.compile(r"  rules: (.*?)(?:  #\w+)?$")
_AS_OPTION = re.compile(r"""\s--rule[ =]++["']?([^\s"']++)""")
# A name without a hyphen is an everyday word, so it counts only where it is announced.
_MENTION = r"""(?ix)
    (?: \b(?:rules?|variants?) [:=] \ *+ | --rule\ ++ | [/\#]v: (?!\S{0,999}/) ) ([\w=,.+-]++)
    | [\s,;(\[] ( [a-z]++ (?:-[a-z\d]++)++ ) (?![/.]\w)"""


def is_rules_heading(heading: str) -> bool:
    """Also for a key of a nested record, which comes as a dotted path."""
    return heading.strip().lower().rpartition(".")[2] in ("rules", "ｒｕｌｅｓ")


def rule_names(text: str) -> list[str]:
    """Spaces, `+` and `;` part them. So does a comma, unless it is within a rule's value."""
    text = re.sub(r",\s+(?=\d)", ",", "=".join(part.strip() for part in text.split("=")))
    names: list[str] = []
    for word in re.split(r"[\s+;；＋、]+", text):
        bare, equals, value = word.partition("=")
        *others, last = bare.split(",")
        names += (*others, last + equals + value.rstrip(","))
    return [name for name in names if name.lower() not in _NO_RULE]


def rules_in_line(line: str) -> tuple[tuple[str, str], ...]:
    """As a column: those that end a line of our results in text, and those that follow `--rule`."""
    return tuple(("rules", text) for text in _IN_A_LINE.findall(line) + _AS_OPTION.findall(line))


def mentioned_in(text: str) -> set[str]:
    """The names of our rules among the words round a link."""
    found = [announced or bare for announced, bare in re.findall(_MENTION, text)]
    names = {name.rstrip(".") for each in found for name in _bare_names(each)}
    return names and names & _known_names()


def mentioned_under(fields: Iterable[tuple[str, object]]) -> set[str]:
    """The names of our rules that fill a field such as `Variant`, which may hold anything."""
    mentioned = set()
    for heading, value in fields:
        if _LIKE_RULES.fullmatch(str(heading).strip()) and not is_rules_heading(heading):
            names = _bare_names(" ".join(map(str, value)) if isinstance(value, list | tuple) else str(value))
            if names and names <= _known_names():
                mentioned |= names
    return mentioned


def _bare_names(text: str) -> set[str]:
    return {name.lower().partition("=")[0] for name in rule_names(text)}


def _known_names() -> set[str]:
    from cspuz.variants.naming import all_variants

    return {variant.name for variant in all_variants()}


def stray_rules(columns: Sequence[tuple[str, str]], link: str) -> str | None:
    """The error for rules that would be lost in a column of another heading."""
    for column in columns:
        if _lost(mentioned_under([column]), [link], columns):
            return f"the column {quoted(column[0])} names variant rules: head it `rules`"
    return None


def rule_in_remark(line: str, links: Sequence[str], columns: Sequence[tuple[str, str]]) -> str | None:
    """The error for a rule that would be lost in a line of a list without headings."""
    if lost := _lost(mentioned_in(line), links, columns):
        return f"the line names the rule {lost[0]}: write --rule before that name, or remove it"
    return None


def _lost(names: set[str], links: Sequence[str], columns: Sequence[tuple[str, str]]) -> list[str]:
    held = " ".join([*links, *rules_among(columns)]).lower() if names else ""
    return sorted(name for name in names if name not in held)


def rules_among(fields: Iterable[tuple[str, object]]) -> tuple[str, ...]:
    """Those under the heading `rules` of a row or a record."""
    fields = list(fields)
    if any(heading == "rules_ja" for heading, _ in fields):
        return ()  # `cspuz genres` lists each genre's own rules, in sentences.
    names = []
    for heading, value in fields:
        if isinstance(heading, str) and is_rules_heading(heading) and value is not None:
            for text in value if isinstance(value, list | tuple) else [value]:
                if not isinstance(text, str):
                    raise InputError('"rules" in the JSON must be a list of names, such as ["no-shaded-2x2"]')
                names += [name for name in rule_names(text) if name not in names]
    return tuple(names)
