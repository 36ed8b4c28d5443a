"""Names of rules as a list or a record holds them. They are text, and never stand for a file to be run."""

from __future__ import annotations

import re
from collections.abc import Iterable

from cspuz.errors import InputError

_NO_RULE = ("", "-", "–", "—", "none", "standard", "なし")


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
