"""What each command does with its fields."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from cspuz.api.calls import check, solve, verify
from cspuz.api.catalog import genres
from cspuz.api.inputs import read
from cspuz.api.rule_catalog import rules
from cspuz.genre.registry import genre_ids
from cspuz.hints.hinting import hint
from cspuz.hints.rating import rate
from cspuz.polyomino import divide, tile
from cspuz.polyomino.long_counts import json_text
from cspuz.polyomino.pieces import read_pieces
from cspuz.setter.completing import complete
from cspuz.setter.diagnosing import diagnose
from cspuz.setter.generating import generate
from cspuz.web import views
from cspuz.web.editor.board import board, compare

_MOST_DRAWN_PIECES = 120


def _pieces(pieces: str, flips: bool = True) -> dict[str, Any]:
    found = read_pieces(pieces + "\n", flips=flips)
    return {
        "count": len(found),
        "pieces": [
            {"name": each.name, "rows": str(each.shape).split("/"), "least": each.least, "most": each.most}
            for each in found[:_MOST_DRAWN_PIECES]
        ],
    }


def _penpa(input: str, lenient: bool = False) -> dict[str, Any]:
    from cspuz.penpa.writing import write_penpa

    loaded = read(input + "\n", lenient=lenient)
    return {"url": write_penpa(loaded.genre, loaded.puzzle, {})}


_CALLS: dict[str, Callable[..., Any]] = {
    call.__name__: call
    for call in (solve, check, verify, diagnose, hint, rate, complete, generate, tile, divide)
}
_FOR_THE_PAGE: dict[str, Callable[..., dict[str, Any]]] = {
    "board": board,
    "compare": compare,
    "pieces": _pieces,
    "penpa": _penpa,
}


def reply(command: str, fields: dict[str, Any]) -> str:
    """The JSON that the command line prints; with the field `view`, also what the page shows."""
    options = dict(fields)
    with_view = options.pop("view", False)
    if command in _FOR_THE_PAGE:
        return json_text(_FOR_THE_PAGE[command](**options))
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
    if "input" in options:
        result = _CALLS[command](options.pop("input"), **options)
        record = result.to_json() | {"input": fields["input"]}
    else:
        result = _CALLS[command](**options)
        record = result.to_json()
    return json_text(record | {"view": views.of_puzzle(result)} if with_view else record)


def warm_up() -> None:
    """Loads the solver and the drawing code before a request needs them. A genre is quick to load."""
    example = genres(genre_ids()[0])[0].example
    for command in ("board", "check"):
        reply(command, {"input": example, "view": True})
