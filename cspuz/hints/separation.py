"""Seeing that connectivity is already lost while much is undecided, which lazy cuts cannot."""

from __future__ import annotations

from collections.abc import Container

from cspuz.engine.encodings.graphs import Connected
from cspuz.engine.formula import Formula
from cspuz.engine.lattice.connected_cells import CellsConnected


def connected_graphs(formula: Formula) -> list[Connected]:
    return [
        whole.as_graph() if isinstance(whole, CellsConnected) else whole
        for whole in formula.wholes
        if isinstance(whole, CellsConnected | Connected)
    ]


def separation(graph: Connected, true: Container[int]) -> list[int] | None:
    """True literals that shut an active vertex off from another, or from every root; the fewest found."""
    active, roots = graph.active, graph.roots
    seen: set[int] = set()
    anchors, fences = [], []
    for start, literal in enumerate(active):
        if literal not in true or start in seen:
            continue
        part, members, barred = [start], {start}, []
        for vertex in part:
            for other, link in graph.adjacent[vertex]:
                if other not in members:
                    if -link in true or -active[other] in true:
                        barred.append((other, -link if -link in true else -active[other]))
                    else:
                        members.add(other)
                        part.append(other)
        fence = [literal, *[why for other, why in barred if other not in members]]
        if roots is None:
            anchors.append(literal)
            fences.append(fence)
        elif all(-roots[vertex] in true for vertex in part):
            return fence + [-roots[vertex] for vertex in part]
        seen.update(part)
    if len(fences) < 2:
        return None
    smallest = min(range(len(fences)), key=lambda index: len(fences[index]))
    return [*fences[smallest], anchors[smallest - 1]]
