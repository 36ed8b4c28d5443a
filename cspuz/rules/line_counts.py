"""Numbers above and to the left of the board that count the marked cells of their lines."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from cspuz.genre import ClueLayer, Departure, Place, Rule, Turn, View, domains, looks, puzzle_fact, removable
from cspuz.rules.counting import counting
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


@puzzle_fact
def numbered_lines(puzzle: Puzzle) -> dict[Cell, Sequence[Cell]]:
    """The rows and then the columns, by where their numbers stand."""
    slots = [(y, -1) for y in range(puzzle.grid.height)] + [(-1, x) for x in range(puzzle.grid.width)]
    return dict(zip(slots, puzzle.grid.lines))


def _any_count(puzzle: Puzzle, slot: Cell) -> range:
    return range((puzzle.grid.height if slot[0] < 0 else puzzle.grid.width) + 1)


def above_and_left(layer: str) -> Callable[[Turn, Puzzle], dict[Cell, Any]]:
    """`ClueLayer.relaid` for clues that stay above and to the left. A tuple goes the way of its line."""

    def relaid(turn: Turn, puzzle: Puzzle) -> dict[Cell, Any]:
        move, clues = turn.on(puzzle.board), {}
        for slot, clue in puzzle[layer].items():
            y, x = Place.OUTSIDE.moved(slot, move)
            is_reversed = isinstance(clue, tuple) and min(y, x) >= 0
            clues[(-1, x) if (slot[0] < 0) != turn.transpose else (y, -1)] = (
                clue[::-1] if is_reversed else clue
            )
        return clues

    return relaid


def line_numbers(values: Callable[[Puzzle, Cell], Sequence[int]] = _any_count) -> ClueLayer:
    """The clue layer "outside" of such numbers."""
    return ClueLayer(
        "outside",
        Place.OUTSIDE,
        looks.number,
        values,
        removable,
        lambda puzzle: list(numbered_lines(puzzle)),
        domains.numbers(),
        relaid=above_and_left("outside"),
    )


def line_count(marked: View[BoolLayer, set[Cell]], plural: str, noun_ja: str) -> Rule:
    return counting(
        "line-count",
        f"A number outside counts the {plural} in its row or column.",
        f"外の数字は、その行や列にある{noun_ja}の数です。",
        layer="outside",
        require=lambda m, puzzle, slot, count, when: m.exactly(
            count, m.view(marked).at(numbered_lines(puzzle)[slot]), when=when
        ),
        measure=lambda puzzle, answer, slot: len(
            answer.view(marked).intersection(numbered_lines(puzzle)[slot])
        ),
        most=lambda puzzle, slot: len(numbered_lines(puzzle)[slot]),
        fault=f"A number is not the count of {plural} in its line.",
        cells=lambda puzzle, answer, slot: numbered_lines(puzzle)[slot],
    )


def behind_zeros(puzzle: Puzzle) -> dict[Cell, bool]:
    """For `Model.know`: the cells that `line_count` leaves unmarked because their line counts 0."""
    zeros = [slot for slot, count in puzzle["outside"].items() if count == 0]
    return {cell: False for slot in zeros for cell in numbered_lines(puzzle)[slot]}


def on_a_single_line(fault_code: str) -> Departure:
    """How `line_count` differs from puzz.link, which reports a wrong count by this code."""
    return Departure(
        "On a board of one row or column, puzz.link holds each single cell to that line's number.",
        we_accept=[fault_code],
        where=lambda puzzle, _: min(puzzle.grid.size) == 1,
    )
