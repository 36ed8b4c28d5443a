"""Checking a loop that runs one way, where the answer does not say which."""

from collections.abc import Callable, Iterator

from cspuz.genre import Answer, Violation
from cspuz.rules.course import COURSE
from urlcodecs.geometry import Cell


def faults_either_way(
    answer: Answer, misfits: Callable[[list[Cell]], list[Cell]], fault: str
) -> Iterator[Violation]:
    """`misfits` gets a loop's cells in order. Those of the way round that has fewer are reported."""
    for cells in answer.view(COURSE).circuits():
        if wrong := min(misfits(cells), misfits(cells[::-1]), key=len):
            yield Violation(fault, wrong)
