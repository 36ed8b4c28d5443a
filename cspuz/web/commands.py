"""What the worker processes run."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from cspuz.api.calls import check, solve, verify
from cspuz.api.catalog import genres
from cspuz.api.rule_catalog import rules
from cspuz.hints.hinting import hint
from cspuz.polyomino import divide, tile
from cspuz.polyomino.long_counts import json_text
from cspuz.setter.diagnosing import diagnose

_CALLS: dict[str, Callable[..., Any]] = {
    "solve": solve,
    "check": check,
    "verify": verify,
    "diagnose": diagnose,
    "hint": hint,
    "tile": tile,
    "divide": divide,
}


def reply(command: str, fields: dict[str, Any]) -> str:
    """The JSON that the command line prints; with the field `view`, also what the page shows."""
    from cspuz.web import views

    options = dict(fields)
    with_view = options.pop("view", False)
    if command == "genres":
        listed = genres(**options)
        return json_text([i.to_json() | ({"view": views.of_genre(i)} if with_view else {}) for i in listed])
    if command == "rules":
        return json_text([info.to_json() for info in rules(**options)])
    # With a line break at its end, text is never taken for the name of a file on this machine.
    options |= {name: options[name] + "\n" for name in ("input", "board", "pieces") if name in options}
    if "board" in options:
        result = _CALLS[command](**options)
        record = {"input": fields["board"]} | result.to_json()
        return json_text(record | {"view": views.of_tilings(result)} if with_view else record)
    result = _CALLS[command](options.pop("input"), **options)
    record = result.to_json() | {"input": fields["input"]}
    return json_text(record | {"view": views.of_puzzle(result)} if with_view else record)


def warm_up() -> None:
    """Loads the genres, the solver and the drawing code before a request needs them."""
    reply("check", {"input": genres()[0].example, "view": True})
