"""Rules about shaded cells."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from cspuz.checking.groups import adjacent_pairs, full_blocks, split_up
from cspuz.genre import MARKS, Answer, Model, Rule, View, Violation
from cspuz.vocabulary.connectivity import connected, reach
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.patterns import no_block, not_adjacent
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

__all__ = [
    "NO_CYCLES",
    "NO_SHADED_2X2",
    "NO_UNSHADED_2X2",
    "SHADED",
    "SHADED_APART",
    "SHADED_CONNECTED",
    "SOME_SHADED",
    "UNSHADED",
    "UNSHADED_CONNECTED",
    "no_2x2",
    "one_group",
]


def all_but(cells: View[BoolLayer, Any], name: str) -> View[BoolLayer, set[Cell]]:
    """The view of the board's other cells."""
    return View(
        name,
        lambda m, puzzle: ~m.view(cells),
        lambda puzzle, answer: puzzle.board.index.keys() - answer.view(cells),
    )


SHADED: View[BoolLayer, set[Cell]] = View(
    "shaded", lambda m, puzzle: m.bools("shaded"), lambda puzzle, answer: answer.marked("shaded")
)
UNSHADED = all_but(SHADED, "unshaded")

# `MARKS`, in the words of genres whose answer is given as unshaded on its clues.
CLUES_UNSHADED = MARKS.worded("Clues are never shaded.", "ヒントのマスは塗れません。")
CIRCLES_UNSHADED = MARKS.worded("Circles are never shaded.", "丸のマスは塗れません。")
SHADE_NO_CLUE = MARKS.worded("Shade some cells, but no clue.", "ヒントのないマスをいくつか塗ります。")

SOME_SHADED = Rule(
    "some-shaded",
    "At least one cell is shaded.",
    "1つ以上のマスを塗ります。",
    constrain=lambda m, puzzle: m.any_of(m.view(SHADED)),
    check=lambda puzzle, answer: () if answer.view(SHADED) else [Violation("No cell is shaded.")],
    frameless=True,
)
SHADED_APART = Rule(
    "shaded-apart",
    "No two shaded cells share a side.",
    "黒マスどうしは辺で接しません。",
    constrain=lambda m, puzzle: not_adjacent(m.view(SHADED)),
    check=lambda puzzle, answer: adjacent_pairs(puzzle.board, answer.view(SHADED), "shaded"),
)


def one_group(cells: View[BoolLayer, set[Cell]], colour: str, noun_ja: str) -> Rule:
    """The cells, which are of this `colour`, are connected."""
    return Rule(
        f"{cells.name}-connected",
        f"The {colour} cells form one connected group.",
        f"{noun_ja}は全体でひとつながりになります。",
        constrain=lambda m, puzzle: connected(m.view(cells)),
        check=lambda puzzle, answer: split_up(puzzle.board, answer.view(cells), colour),
    )


def no_2x2(cells: View[BoolLayer, set[Cell]], colour: str, noun_ja: str) -> Rule:
    """The cells, which are of this `colour`, surround no vertex."""
    return Rule(
        f"no-{cells.name}-2x2",
        f"No 2x2 square is wholly {colour}.",
        f"2×2がすべて{noun_ja}になってはいけません。",
        constrain=lambda m, puzzle: no_block(m.view(cells)),
        check=lambda puzzle, answer: full_blocks(puzzle.board, answer.view(cells), colour),
    )


SHADED_CONNECTED = one_group(SHADED, "shaded", "黒マス")
UNSHADED_CONNECTED = one_group(UNSHADED, "unshaded", "白マス")
NO_SHADED_2X2 = no_2x2(SHADED, "shaded", "黒マス")
NO_UNSHADED_2X2 = no_2x2(UNSHADED, "unshaded", "白マス")


def no_cycles(name: str, cells: View[BoolLayer, set[Cell]], noun_ja: str) -> Rule:
    def constrain(m: Model, puzzle: Puzzle) -> None:
        """On a whole square grid, any cycle holds a 2x2 square or shuts some other cells in."""
        no_block(m.view(cells))
        reach(~m.view(cells), puzzle.grid.rim, diagonal=True)

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        grid, members = puzzle.grid, answer.view(cells)
        yield from full_blocks(grid, members, cells.name)
        came_from: dict[Cell, Cell] = {}
        for root in sorted(members):
            queue = [] if root in came_from else [came_from.setdefault(root, root)]
            for cell in queue:
                for other in grid.neighbors[cell]:
                    if other in members and other != came_from[cell]:
                        if other in came_from:
                            yield Violation(f"The {cells.name} cells form a cycle.", (cell, other))
                            return
                        came_from[other] = cell
                        queue.append(other)

    return Rule(
        name,
        f"The {cells.name} cells form no cycle, not even a 2x2 square.",
        f"{noun_ja}が輪になってはいけません。2×2がすべて{noun_ja}になるのも禁止です。",
        constrain=constrain,
        check=check,
    )


NO_CYCLES = no_cycles("no-cycles", UNSHADED, "白マス")
