"""The rule that no group of one colour is shut in."""

from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.genre import Answer, Rule, View, Violation
from cspuz.vocabulary.connectivity import reach
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def reach_frame(cells: View[BoolLayer, set[Cell]], noun_ja: str) -> Rule:
    def shut_in(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        grid = puzzle.grid
        for block in filter(set(grid.rim).isdisjoint, groups(answer.view(cells), grid.neighbors)):
            yield Violation(f"A group of {cells.name} cells does not reach the frame.", block)

    return Rule(
        f"{cells.name}-reach-frame",
        f"Every group of {cells.name} cells touches the frame.",
        f"{noun_ja}のかたまりは、どれも外周に接します。",
        constrain=lambda m, puzzle: reach(m.view(cells), puzzle.grid.rim),
        check=shut_in,
    )
