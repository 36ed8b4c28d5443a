"""What the page shows besides a result's JSON."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cspuz.api.catalog import GenreInfo
from cspuz.api.results import Result, VerifyResult
from cspuz.drawing import Highlight, Scene
from cspuz.genre.places import Place
from cspuz.hints.steps import HintResult
from cspuz.polyomino.long_counts import with_commas
from cspuz.web.editor.marks import write_marks
from cspuz.web.messages import message
from cspuz.web.pictures import picture

if TYPE_CHECKING:
    from cspuz.polyomino.results import DivideResult, TileResult


def of_puzzle(result: Result) -> dict[str, Any]:
    scenes = result.scenes()
    view: dict[str, Any] = {}
    if isinstance(result, HintResult):
        view["marks"] = write_marks(scenes[0].genre, result.puzzle, result.marks)
    if isinstance(result, VerifyResult):
        view["faults"] = _faults(result, scenes[0])
    return view | {"boards": [_forced(s) if s.caption == "forced" else picture(s) for s in scenes]}


def _forced(scene: Scene) -> dict[str, Any]:
    """With the outline of each cell that an undecided position touches, which the page tints."""
    puzzle, marks, board = scene.puzzle, scene.marks or {}, scene.puzzle.board
    cells = {
        cell
        for layer in scene.genre.answer
        for position in layer.place.positions(puzzle)
        if position not in marks.get(layer.name, {})
        for cell in layer.place.cells(board, position)
    }
    outlines = [
        " ".join(f"{x + dx:.5g},{y + dy:.5g}" for dx, dy in board.corners(cell))
        for cell in sorted(cells)
        for x, y in [board.centre(*cell)]
    ]
    return picture(replace(scene, highlights=())) | {"undecided": outlines}


def _faults(result: VerifyResult, scene: Scene) -> list[dict[str, Any]]:
    """Each broken rule with its own cells."""
    board, by_rule = result.puzzle.board, defaultdict(list)
    for violation in result.violations:
        by_rule[violation.name].append(violation)
    faults = []
    for broken in by_rule.values():
        cells = sorted({cell for violation in broken for cell in violation.cells})
        faults.append(
            {
                "text": " ".join(dict.fromkeys(violation.rule for violation in broken)),
                "text_ja": broken[0].text_ja,
                "cells": [Place.CELL.name(board, cell) for cell in cells],
                "cells_ja": [Place.CELL.name_ja(board, cell) for cell in cells],
                "board": picture(replace(scene, highlights=[Highlight("violation", Place.CELL, cells)])),
            }
        )
    return faults


def of_genre(info: GenreInfo) -> dict[str, Any]:
    return {"puzzle": picture(info.scenes()[0])}


def of_tilings(result: TileResult | DivideResult) -> dict[str, Any]:
    """Counts go as text, since a JavaScript number would round them."""
    from cspuz.polyomino.results import TileResult

    tilings = result.tilings if isinstance(result, TileResult) else result.divisions
    counts = {"total": result.total, "distinct": result.distinct}
    return {
        "boards": [picture(tiling.scene()) for tiling in tilings],
        "reason": result.reason and message(result.reason),
        **{name: with_commas(count) for name, count in counts.items() if count is not None},
    }
