"""The degree rules of paths and loops."""

from __future__ import annotations

from collections.abc import Sequence

from cspuz.engine.formula import FALSE, TRUE, Formula
from cspuz.engine.graphs import Link, SingleLoop


def add_pass_through(formula: Formula, visited: int, links: list[int]) -> None:
    """Two of the links are true if `visited` is, and none otherwise."""
    clauses, skipped = formula.clauses, -visited
    if visited != TRUE:
        clauses += [(-link, visited) for link in links]
    if visited == FALSE:
        return
    if len(links) == 4:
        a, b, c, d = links
        clauses += ((skipped, a, b, c), (skipped, a, b, d), (skipped, a, c, d), (skipped, b, c, d))
    elif len(links) == 3:
        a, b, c = links
        clauses += ((skipped, a, b), (skipped, a, c), (skipped, b, c), (-a, -b, -c))
        return
    else:
        formula.at_least(links, 2, (skipped,))
    formula.at_most(links, 2)


def add_single_loop(formula: Formula, visited: Sequence[int], links: Sequence[Link]) -> None:
    """The true links form one cycle through just the visited vertices, or there are none of either."""
    incident: list[list[int]] = [[] for _ in visited]
    for a, b, literal in links:
        incident[a].append(literal)
        incident[b].append(literal)
    for vertex, own in zip(visited, incident):
        add_pass_through(formula, vertex, own)
    formula.wholes.append(SingleLoop(visited, links))
