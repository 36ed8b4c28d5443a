"""Rules about which cells are connected, and about cycles."""

from __future__ import annotations

from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.genre import Answer, Model, Rule, Violation
from cspuz.rules.bridges import BRIDGES
from cspuz.rules.shading import (
    NO_CYCLES,
    NO_SHADED_2X2,
    NO_UNSHADED_2X2,
    SHADED,
    SHADED_CONNECTED,
    UNSHADED_CONNECTED,
)
from cspuz.variants.named._shading import adding_on_squares
from cspuz.variants.variant import adding
from cspuz.vocabulary.connectivity import Network
from urlcodecs import Puzzle


def _link_as_forest(m: Model, puzzle: Puzzle) -> None:
    bridges = m.view(BRIDGES)
    network = Network(m, list(bridges.nodes))
    for a, b, linked in bridges:
        network.link(a, b, linked)
    network.acyclic()


def _networks_with_cycles(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    partners = answer.view(BRIDGES).partners
    for nodes in groups(partners, partners):
        if sum(len(set(partners[node])) for node in nodes) >= 2 * len(nodes):
            yield Violation("The lines form a cycle.", nodes)


NO_BRIDGE_CYCLES = Rule(
    NO_CYCLES.name,
    "The lines form no cycle. A double line counts as one link.",
    "線が輪になってはいけません。二重線は1本のつながりとみなします。",
    constrain=_link_as_forest,
    check=_networks_with_cycles,
)

VARIANTS = [
    adding(SHADED_CONNECTED, SHADED),
    adding(UNSHADED_CONNECTED, SHADED),
    adding_on_squares(NO_SHADED_2X2),
    adding_on_squares(NO_UNSHADED_2X2),
    adding_on_squares(NO_CYCLES),
    adding(NO_BRIDGE_CYCLES, BRIDGES),
]
