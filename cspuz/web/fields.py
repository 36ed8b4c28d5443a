"""What a request to each command may say."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from cspuz.errors import InputError
from cspuz.reading.entry import PuzzleText

MAX_LIMIT = 500
_MOST_RULES = 50


class _Kind(NamedTuple):
    description: str
    accepts: Callable[[Any], bool]


_TEXT = _Kind("a string", lambda value: type(value) is str)
_SWITCH = _Kind("true or false", lambda value: type(value) is bool)
_WHOLE = _Kind("a whole number", lambda value: type(value) is int)
_LIMIT = _Kind(f"from 1 to {MAX_LIMIT}", lambda value: type(value) is int and 1 <= value <= MAX_LIMIT)
_SECONDS = _Kind("a number of seconds", lambda value: type(value) in (int, float) and value >= 0)
_NAMES = _Kind(
    f"a list of up to {_MOST_RULES} names of rules",
    lambda value: type(value) is list and len(value) <= _MOST_RULES and all(map(_TEXT.accepts, value)),
)
_EDITS = _Kind(
    f"a list of up to {MAX_LIMIT} objects",
    lambda value: (
        type(value) is list and len(value) <= MAX_LIMIT and all(type(each) is dict for each in value)
    ),
)

_PUZZLE = {"input": _TEXT, "rules": _NAMES, "genre": _TEXT, "lenient": _SWITCH}
_SOLVER = {"backend": _TEXT, "timeout": _SECONDS}
_ORDER = {"genre": _TEXT, "size": _TEXT, "rules": _NAMES, "seed": _WHOLE}
_BOARD = {"board": _TEXT, "limit": _LIMIT, "count": _SWITCH, "distinct": _SWITCH, "flips": _SWITCH}

COMMANDS = {
    "solve": _PUZZLE | _SOLVER | {"limit": _LIMIT, "forced": _SWITCH, "use_marks": _SWITCH},
    "check": _PUZZLE | _SOLVER | {"use_marks": _SWITCH},
    "verify": _PUZZLE,
    "diagnose": _PUZZLE | _SOLVER | {"limit": _LIMIT, "keep_layout": _SWITCH, "symmetry": _TEXT},
    "hint": _PUZZLE | _SOLVER | {"all": _SWITCH},
    "rate": _PUZZLE | _SOLVER,
    "complete": _PUZZLE | _SOLVER,
    "generate": _ORDER | _SOLVER | {"difficulty": _TEXT, "symmetry": _TEXT},
    "tile": _BOARD | _SOLVER | {"pieces": _TEXT, "turns": _SWITCH},
    "divide": _BOARD | {"parts": _WHOLE, "timeout": _SECONDS},
    "genres": {"name": _TEXT},
    "rules": {"genre": _TEXT},
    # These serve the page alone.
    "board": _PUZZLE | {"marks": _TEXT, "edits": _EDITS},
    "compare": {"input": _TEXT, "file": _TEXT, "rules": _NAMES, "lenient": _SWITCH},
    "penpa": {"input": _TEXT, "lenient": _SWITCH},
    "pieces": {"pieces": _TEXT, "flips": _SWITCH},
}
_REQUIRED = ("input", "board", "parts", "size", "file")
_ALSO_REQUIRED = {"generate": ("genre",), "pieces": ("pieces",)}


def read_fields(command: str, body: str | bytes, most_seconds: float) -> dict[str, Any]:
    """The request's fields. A request can shorten the server's time limit, but not lengthen it."""
    try:
        fields = json.loads(body or b"{}")
    except (ValueError, RecursionError) as error:
        raise InputError(f"the request is not JSON: {error}") from None
    if not isinstance(fields, dict):
        raise InputError("the request must be a JSON object")
    kinds = COMMANDS[command] | {"view": _SWITCH}
    for name, value in fields.items():
        if name not in kinds:
            raise InputError(f"{command} has no field {name[:40]!r}, only {', '.join(kinds)}")
        if not kinds[name].accepts(value):
            raise InputError(f"{name} must be {kinds[name].description}")
    for name in (*_REQUIRED, *_ALSO_REQUIRED.get(command, ())):
        if name in kinds and name not in fields:
            raise InputError(f"{command} needs the field {name}")
    if "rules" in fields:
        # As `PuzzleText`, a name is never taken for that of a file.
        fields["rules"] = list(map(PuzzleText, fields["rules"]))
    if "timeout" in kinds:
        fields["timeout"] = min(fields.get("timeout", most_seconds), most_seconds)
    return fields
