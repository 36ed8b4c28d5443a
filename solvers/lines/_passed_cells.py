"""Rules that send a path through given cells."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from cspuz.checking.lines import Joined
from cspuz.genre import Answer, Rule, View, Violation
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def passing(
    name: str,
    text: str,
    text_ja: str,
    *,
    path: View[Any, Joined],
    cells: Callable[[Puzzle], Iterable[Cell]],
    fault: str,
) -> Rule:
    """`path` is a view that takes what rules `know` of the cells that it passes."""

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        if missed := set(cells(puzzle)).difference(answer.view(path)):
            yield Violation(fault, sorted(missed))

    return Rule(
        name,
        text,
        text_ja,
        prepare=lambda m, puzzle: m.know(path.name, dict.fromkeys(cells(puzzle), True)),
        check=check,
    )
