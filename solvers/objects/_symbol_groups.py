"""Small groups of symbols in the layer "symbol", which keep apart and hide equals from each other."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise, product

from cspuz.checking.groups import groups
from cspuz.clauses import FALSE
from cspuz.genre import Answer, Model, Rule, View, Violation
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

Group = Mapping[Cell, str]


def _conditions(m: Model, group: Group, top: int, left: int) -> list[int]:
    """What holds if the group lies there."""
    holds, grid = m.values("symbol").literal_for, m.puzzle.grid
    placed = {(top + y, left + x): symbol for (y, x), symbol in group.items()}
    halo = {other for cell in placed for other in grid.neighbors.get(cell, ())}.difference(placed)
    return [holds(cell, symbol) for cell, symbol in placed.items()] + [
        holds(cell, "empty") for cell in sorted(halo)
    ]


def place_groups(m: Model, allowed: Iterable[Group]) -> None:
    """Every connected group of symbols is one of these, shifted. Each has the cell (0, 0)."""
    formula, over = m.formula, defaultdict(list)
    for group, (top, left) in product(allowed, m.puzzle.grid.cells):
        if (chosen := formula.all_of(_conditions(m, group, top, left))) != FALSE:
            for (y, x), symbol in group.items():
                over[(top + y, left + x), symbol].append(chosen)
    for cell, options in m.values("symbol").options.items():
        formula.clauses += [
            (-literal, *over[cell, symbol]) for symbol, literal in options.items() if symbol != "empty"
        ]


GROUPS: View[None, list[dict[Cell, str]]] = View(
    "groups of symbols",
    read=lambda puzzle, answer: [
        {cell: answer["symbol"][cell] for cell in sorted(group)}
        for group in groups(
            [cell for cell, symbol in answer["symbol"].items() if symbol != "empty"], puzzle.grid.neighbors
        )
    ],
)
"""The cells of each group in reading order, with their symbols."""


def _hide_equals(m: Model, puzzle: Puzzle) -> None:
    formula, layer = m.formula, m.values("symbol")
    symbols = sorted({symbol for options in layer.options.values() for symbol in options} - {"empty"})
    for line, symbol in product(puzzle.grid.lines, symbols):
        is_last = FALSE
        for cell in line:
            here, was_last, is_last = layer.literal_for(cell, symbol), is_last, formula.new()
            formula.clauses += (
                (-was_last, -here),
                (-here, is_last),
                (-was_last, -layer.literal_for(cell, "empty"), is_last),
            )


def _equals_in_sight(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    symbol = answer["symbol"]
    for line in puzzle.grid.lines:
        for a, b in pairwise(cell for cell in line if symbol[cell] != "empty"):
            if symbol[a] == symbol[b]:
                yield Violation("Two equal symbols see each other.", [a, b])


EQUALS_HIDDEN = Rule(
    "equals-hidden",
    "Two equal symbols in a row or a column have another symbol between them.",
    "同じ行や列にある同じ記号の間には、別の記号がなければなりません。",
    constrain=_hide_equals,
    check=_equals_in_sight,
)
