"""Names of rules as a list or a record holds them. They are text, and never stand for a file to be run."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from cspuz.errors import InputError
from urlcodecs.errors import quoted

_NO_RULE = ("", "-", "–", "—", "none", "standard", "なし")
_LIKE_RULES = re.compile(r"(?:.*[. _])?(?:rules?|variants?)|.*ルール|変則|バリアント", re.IGNORECASE)
_IN_A_LINE = re.compile(r"  rules: (.*?)(?:  #\w+)?$")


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
    """As a column: those that end a line of our results in text."""
    return (("rules", found[1]),) if (found := _IN_A_LINE.search(line)) else ()


def stray_rules(columns: Sequence[tuple[str, str]], link: str) -> str | None:
    """The error for rules that would be lost in a column such as `Variant`, which may hold anything."""
    for heading, text in columns:
        if _LIKE_RULES.fullmatch(heading.strip()) and not is_rules_heading(heading):
            from cspuz.variants.naming import all_variants

            names = {name.lower().partition("=")[0] for name in rule_names(text)}
            named = " ".join([link, *rules_among(columns)]).lower()
            if names <= {each.name for each in all_variants()} and any(n not in named for n in names):
                return f"the column {quoted(heading)} names variant rules: head it `rules`"
    return None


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
