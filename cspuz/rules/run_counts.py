"""Numbers in split black cells, and in the margin, that count along the run to their right or below them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, ClueLayer, Glyph, Model, Place, Rule, domains, puzzle_fact, removable, stock
from cspuz.rules.counting import counting
from urlcodecs import Puzzle
from urlcodecs.geometry import DOWN, RIGHT, Cell

_WAYS = {"across": RIGHT, "down": DOWN}
_WORDS = {
    "across": ("upper right", "to its right", "右上", "右"),
    "down": ("lower left", "below it", "左下", "下"),
}


@puzzle_fact
def runs_after(puzzle: Puzzle) -> dict[str, dict[Cell, list[Cell]]]:
    """For both layers, the cells after each place for a number, up to a hole. There may be none."""
    grid, holes = puzzle.grid, puzzle["hole"]
    runs: dict[str, dict[Cell, list[Cell]]] = {}
    for name, way in _WAYS.items():
        runs[name] = {}
        for line in grid.rows if way is RIGHT else grid.columns:
            run = runs[name][way.opposite.step(line[0])] = []
            for cell in line:
                if cell in holes:
                    run = runs[name][cell] = []
                else:
                    run.append(cell)
    return runs


def _layer(name: str, name_ja: str) -> ClueLayer:
    return ClueLayer(
        name,
        Place.CELL,
        lambda count: Glyph(fill="black", shape="sum", direction=_WAYS[name], text=(str(count),)),
        lambda puzzle, cell: range(len(runs_after(puzzle)[name].get(cell, ())) + 1),
        removable,
        lambda puzzle: list(runs_after(puzzle)[name]),
        domains.numbers(),
        name_ja=name_ja,
    )


RUN_CLUES = (replace(stock.HOLES, alone=False), _layer("across", "横の数"), _layer("down", "縦の数"))


def run_count(
    name: str,
    plural: str,
    noun_ja: str,
    counted: Callable[[Model, Puzzle, list[Cell]], Any],
    measure: Callable[[Answer, list[Cell]], int],
    assumes: Sequence[Rule] = (),
) -> Rule:
    """The rule for the layer of this name. `counted` gives Booleans. A number without a run says nothing."""
    corner, where, corner_ja, where_ja = _WORDS[name]

    def require(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
        if run := runs_after(puzzle)[name][cell]:
            m.exactly(count, counted(m, puzzle, run), when=when)

    return counting(
        f"count-{name}",
        f"A number in the {corner} of a black cell counts the {plural} {where}, up to the next black cell.",
        f"黒いマスの{corner_ja}の数字は、その{where_ja}に次の黒いマスまで続く列にある{noun_ja}の数です。",
        layer=name,
        require=require,
        measure=lambda puzzle, answer, cell: (
            measure(answer, run) if (run := runs_after(puzzle)[name][cell]) else None
        ),
        most=lambda puzzle, cell: len(runs_after(puzzle)[name][cell]),
        fault=f"A number is not the count of {plural} in its run.",
        cells=lambda puzzle, answer, cell: runs_after(puzzle)[name][cell],
        assumes=assumes,
    )
