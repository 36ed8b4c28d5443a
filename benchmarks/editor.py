"""The share of genres that the page can draw and play: `python -m benchmarks.editor`.

Each genre's example is drawn on a blank board, and its answer entered, with only what the tools offer.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable, Iterator
from typing import Any

import cspuz
from cspuz.genre.judging import as_meant
from cspuz.genre.registry import genre_ids
from cspuz.web.editor.board import board
from cspuz.web.editor.drafts import Draft, as_tuples, example_of, open_draft, written
from cspuz.web.editor.edits import edited
from cspuz.web.editor.marks import with_givens
from cspuz.web.editor.tools import tools_of
from urlcodecs.puzzle import Layer

TARGET = 0.9

Json = dict[str, Any]


class NoWay(Exception):
    pass


def redrawn(name: str) -> Draft:
    """The genre's example, drawn on a blank board."""
    draft = open_draft("", [], name, False)
    goal = example_of(draft.genre)
    draft = edited(draft, {"size": [goal.board.height, goal.board.width]})
    if draft.puzzle.board != goal.board:
        raise NoWay(f"the board {goal.board}")
    for layer in sorted(draft.genre.clues, key=lambda layer: (bool(layer.where), layer.name != "wall")):
        tool = _tool(draft, "clue", layer.name)
        if tool["kind"] in ("items", "count"):
            draft = _listed(draft, tool, goal[layer.name])
        else:
            draft = _entered(draft, "clue", tool, goal[layer.name])
    draft, _, fault = written(draft)
    if fault or draft.puzzle != goal:
        raise NoWay(fault or "another puzzle came out")
    return draft


def replayed(name: str) -> Draft:
    """The genre's example, with its answer entered."""
    draft = open_draft(cspuz.genres(name)[0].example, [], None, False)
    (answer,) = cspuz.solve(draft.puzzle).answers
    for layer in draft.genre.answer:
        fixed = layer.fixed(draft.puzzle)
        own = {
            at: value for at, value in answer[layer.name].items() if value != layer.blank and at not in fixed
        }
        draft = _entered(draft, "mark", _tool(draft, "mark", layer.name), own)
    if as_meant(draft.genre, draft.puzzle, with_givens(draft.genre, draft.puzzle, draft.marks)) != answer:
        raise NoWay("another answer came out")
    return draft


def _tool(draft: Draft, side: str, name: str) -> Json:
    sent: list[Json] = json.loads(json.dumps(tools_of(draft)[side]))
    return next(tool for tool in sent if tool["layer"] == name)


def _listed(draft: Draft, tool: Json, items: Layer) -> Draft:
    """A piece is typed as rows, a word as it is, and a count as one number or several."""
    for _ in tool["items"] if tool["kind"] == "items" else ():
        draft = edited(draft, {"clue": tool["layer"], "at": [0], "value": None})
    for index, value in sorted(items.items()):
        if not (
            type(value) in (int, str) or tool.get("several") or all(set(row) <= set("#.") for row in value)
        ):
            raise NoWay(f"the item {value}")
        draft = edited(draft, {"clue": tool["layer"], "at": [index], "value": json.loads(json.dumps(value))})
    return draft


def _entered(draft: Draft, side: str, tool: Json, wanted: Layer) -> Draft:
    targets = {as_tuples(target["at"]): target for target in tool["targets"]}
    shapes = [json.dumps(target.get("ends", target["point"])) for target in tool["targets"]]
    if len(set(shapes)) < len(shapes) or not set(wanted) <= set(targets):
        raise NoWay(f"a position of {tool['layer']}")
    for at, value in wanted.items():
        where = {side: tool["layer"], "at": [targets[at]["at"]]}
        draft = _one(draft, where, _ways(tool, value), at, value)
    return draft


def _one(draft: Draft, where: Json, ways: Iterable[list[Json]], at: Any, value: Any) -> Draft:
    for presses in ways:
        trial = draft
        try:
            for press in presses:
                trial = edited(trial, where | press)
        except cspuz.InputError:
            continue
        layer = trial.marks.get(where["mark"], {}) if "mark" in where else trial.puzzle[where["clue"]]
        if layer.get(at) == value:
            return trial
    raise NoWay(f"the value {value!r}")


def _ways(tool: Json, value: Any) -> Iterator[list[Json]]:
    edits = [key["edit"] for key in tool["keys"]]
    yield from ([edit] for edit in edits if edit.keys() == {"value"} and as_tuples(edit["value"]) == value)
    parts = value if isinstance(value, tuple) else (value,)
    chosen = [edit for edit in edits if "part" in edit and (edit["part"], edit["value"]) in enumerate(parts)]
    typed = [part for index, part in enumerate(parts) if all(edit["part"] != index for edit in chosen)]
    text = ",".join(str(part) for part in typed if type(part) in (int, str))
    if (text or chosen) and set(text) <= {edit.get("text") for edit in edits}:
        yield [*({"text": text[: end + 1]} for end in range(len(text))), *chosen]
    yield from ([{"text": letter}] for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ")


def shortfall(name: str) -> str | None:
    """Why the page cannot draw and play the genre's example; None if it can."""
    try:
        board("", genre=name)
        redrawn(name)
        replayed(name)
    except NoWay as reason:
        return str(reason)
    return None


def main() -> int:
    names = genre_ids()
    unserved = {name: why for name in names if (why := shortfall(name))}
    for name, why in unserved.items():
        print(f"{name}: {why}")
    share = 1 - len(unserved) / len(names)
    print(f"{len(names) - len(unserved)} of {len(names)} genres: {share:.1%}, target {TARGET:.0%}")
    return int(share < TARGET)


if __name__ == "__main__":
    sys.exit(main())
