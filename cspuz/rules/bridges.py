"""Rules about straight lines between nodes. In each, `noun` names a node, as in "island"."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

from cspuz.checking.bridges import StraightLinks
from cspuz.genre import Model, Rule, View, Violation
from cspuz.rules.counting import counting
from cspuz.vocabulary.lines.bridges import Bridges, Span
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

__all__ = [
    "BRIDGES",
    "NO_CROSSING",
    "bridge_counts",
    "bridges_over",
    "nodes_connected",
    "some_bridge",
    "straight_bridges",
]

BRIDGES: View[Bridges, StraightLinks] = View("bridges")
"""The nodes and the links between them. A genre says what its nodes are by listing a view of this name.

A constraint gets `nodes`, and iterates over the links; a check gets each node's `partners`. What rules `know`
of it is whether a pair of nodes is linked.
"""


def bridges_over(
    m: Model,
    nodes: Collection[Cell],
    places: Iterable[Span],
    *,
    double: bool = False,
    counts: Mapping[Cell, int] | None = None,
) -> Bridges:
    """For a genre's view: bridges that may lie on these spans, and hold to what the rules know."""
    known = m.known(BRIDGES.name)
    possible = [span for span in places if known.get((span[0], span[-1]), True)] if known else places
    bridges = Bridges(m, m.puzzle.grid, nodes, possible, double=double, counts=counts)
    for pair in filter(known.get, known):
        m.any_of([linked for a, b, linked in bridges if (a, b) == pair])
    return bridges


def straight_bridges(noun: str, text: str, text_ja: str) -> Rule:
    """Every line runs straight from a node to the next."""
    return Rule(
        "straight-lines",
        text,
        text_ja,
        constrain=lambda m, puzzle: m.view(BRIDGES),
        check=lambda puzzle, answer: answer.view(BRIDGES).strays(noun),
        essential=True,
    )


NO_CROSSING = Rule(
    "no-crossing",
    "Lines never cross.",
    "線は交差しません。",
    constrain=lambda m, puzzle: m.view(BRIDGES).never_cross(),
    check=lambda puzzle, answer: answer.view(BRIDGES).crossings(),
)


def some_bridge(link: str, text_ja: str) -> Rule:
    """There is at least one `link`, as in "bridge"."""
    return Rule(
        "some-line",
        f"Draw at least one {link}.",
        text_ja,
        constrain=lambda m, puzzle: m.view(BRIDGES).at_least_one(),
        check=lambda puzzle, answer: (
            () if any(answer["line"].values()) else [Violation(f"There is no {link}.")]
        ),
    )


def nodes_connected(noun: str, noun_ja: str) -> Rule:
    return Rule(
        "all-connected",
        f"All {noun}s are joined into one network.",
        f"すべての{noun_ja}がひとつながりになります。",
        constrain=lambda m, puzzle: m.view(BRIDGES).connect({}),
        check=lambda puzzle, answer: answer.view(BRIDGES).split_up(noun),
    )


def bridge_counts(
    noun: str, link: str, text_ja: str, most: Callable[[Puzzle, Cell], int], **options: Any
) -> Rule:
    """A number on a node counts its bridges, each called a `link`. The options are those of `counting`."""
    return counting(
        f"{link}-counts",
        f"A number tells how many {link}s its {noun} has.",
        text_ja,
        require=lambda m, puzzle, cell, count, when: m.exactly(count, m.view(BRIDGES).at(cell), when=when),
        measure=lambda puzzle, answer, cell: len(answer.view(BRIDGES).partners.get(cell, ())),
        most=most,
        fault=f"A number is not the count of its {noun}'s {link}s.",
        **options,
    )
