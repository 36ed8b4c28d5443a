"""What connectivity already implies while much is undecided, which lazy cuts cannot tell."""

from __future__ import annotations

from collections.abc import Container, Iterator

from cspuz.engine.encodings.graphs import Connected
from cspuz.engine.encodings.loops import SingleLoop
from cspuz.engine.formula import Whole
from cspuz.engine.lattice.connected_cells import CellsConnected
from cspuz.engine.lattice.linked_points import PointsReach


def as_graph(whole: Whole) -> Connected | None:
    if isinstance(whole, CellsConnected | PointsReach):
        return whole.as_graph()
    return whole if isinstance(whole, Connected) else None


def needed_for_connection(graph: Connected, true: Container[int]) -> list[int]:
    """The literals of cut vertices and bridges between active vertices, and of vertices out of reach.

    If two active vertices are apart already, one of them is among the latter.
    """
    active, adjacent, roots = graph.active, graph.adjacent, graph.roots
    if roots is None:
        starts = next(([vertex] for vertex, literal in enumerate(active) if literal in true), [])
        if not starts:
            return []
    else:
        starts = [v for v, root in enumerate(roots) if -root not in true and -active[v] not in true]
    # Depth first. With roots, each of them leads back to an imagined vertex of depth 0.
    depth, low = [0] * len(active), [0] * len(active)
    holds = [literal in true for literal in active]
    needed = []
    for start in starts:
        if depth[start]:
            continue
        depth[start] = 1
        stack = [(start, -1, 0, iter(adjacent[start]))]
        while stack:
            vertex, parent, way_in, onward = stack[-1]
            for other, link in onward:
                if (other == parent and link == way_in) or -link in true:
                    continue
                if depth[other]:
                    if depth[other] < low[vertex]:
                        low[vertex] = depth[other]
                elif -active[other] not in true:
                    depth[other] = depth[vertex] + 1
                    low[other] = depth[other] if roots is None or -roots[other] in true else 0
                    stack.append((other, vertex, link, iter(adjacent[other])))
                    break
            else:
                stack.pop()
                if parent >= 0:
                    if low[vertex] < low[parent]:
                        low[parent] = low[vertex]
                    if holds[vertex]:
                        holds[parent] = True
                        if low[vertex] >= depth[parent]:
                            needed.append(active[parent])
                        if low[vertex] > depth[parent]:
                            needed.append(way_in)
    needed += [-literal for literal, reached in zip(active, depth) if not reached]
    return [literal for literal in needed if literal not in true]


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
    smallest = min(range(len(fences)), key=lambda index: len(set(fences[index])))
    return [*fences[smallest], anchors[smallest - 1]]


def against_early_closing(
    loop: SingleLoop, a: int, b: int, link: int, true: Container[int]
) -> Iterator[list[int]]:
    """Now that this link is true, implied clauses that each force their first literal."""
    adjacent, active, path, drawn, ends = loop.adjacent, loop.active, {a, b}, [-link], []
    for end in (a, b):
        while step := next((way for way in adjacent[end] if way[1] in true and way[0] not in path), None):
            end = step[0]
            path.add(end)
            drawn.append(-step[1])
        ends.append(end)
    closing = next((way for other, way in adjacent[ends[0]] if other == ends[1] and way != link), None)
    if closing is None or -closing in true or len(path) < 3:
        return
    elsewhere = [literal for vertex, literal in enumerate(active) if vertex not in path]
    if witness := next((literal for literal in elsewhere if literal in true), None):
        yield [-closing, -witness, *drawn]
    elif closing in true:
        yield from ([-literal, -closing, *drawn] for literal in elsewhere)
