"""Connectivity and acyclicity on any graph: lazy cuts, with an eager encoding to fall back on."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from cspuz.engine.formula import FALSE, TRUE, Assignment, Formula, Whole

Link = tuple[int, int, int]
"""Two vertex numbers, and the literal that joins them."""


def add_cut(formula: Formula, inside: list[int], ways_out: list[int]) -> None:
    """If any literal of `inside` is true, one of `ways_out` is."""
    if TRUE in inside:
        formula.clauses.append(ways_out)
    elif len(inside) <= 2:
        formula.clauses += [(-literal, *ways_out) for literal in inside]
    else:
        used = formula.new()
        formula.clauses += [(-literal, used) for literal in inside]
        formula.clauses.append((-used, *ways_out))


class Ranked(Whole):
    """The true arcs, each from its first vertex to its second, form no directed cycle."""

    def __init__(self, count: int, arcs: list[Link]) -> None:
        self.count = count
        self.arcs = arcs

    def encode(self, formula: Formula) -> None:
        width = max(self.count - 1, 1).bit_length()
        ranks = [formula.news(width) for _ in range(self.count)]
        for tail, head, arc in self.arcs:
            # `greater` says that the tail's rank exceeds the head's in the bits not yet compared.
            greater = arc
            for a, b, rest in zip(ranks[tail], ranks[head], [*formula.news(width - 1), FALSE]):
                formula.clauses += ((-greater, a, -b), (-greater, a, rest), (-greater, -b, rest))
                greater = rest


class _OnGraph(Whole):
    """A link counts only while both its ends are active."""

    lazy = True

    def __init__(self, active: Sequence[int], links: Sequence[Link]) -> None:
        self.active = active
        self.links = links

    @cached_property
    def adjacent(self) -> list[list[tuple[int, int]]]:
        active = self.active
        table: list[list[tuple[int, int]]] = [[] for _ in active]
        for a, b, literal in self.links:
            if literal != FALSE and active[a] != FALSE and active[b] != FALSE:
                table[a].append((b, literal))
                table[b].append((a, literal))
        return table

    def _parts(self, live: set[int], true: Assignment) -> list[list[int]]:
        adjacent, unseen, parts = self.adjacent, set(live), []
        while unseen:
            part = [unseen.pop()]
            for vertex in part:
                for other, literal in adjacent[vertex]:
                    if literal in true and other in unseen:
                        unseen.remove(other)
                        part.append(other)
            parts.append(part)
        return parts

    def _parent_arcs(self, formula: Formula) -> list[Link]:
        """Two arcs per link, side by side, of which the true ones use live links and form no cycle."""
        arcs: list[Link] = []
        for a, b, literal in self.links:
            forth, back = formula.news(2)
            formula.clauses.append((-forth, -back))
            formula.clauses += [
                (-arc, needed)
                for arc in (forth, back)
                for needed in (literal, self.active[a], self.active[b])
            ]
            arcs += ((a, b, forth), (b, a, back))
        formula.wholes.append(Ranked(len(self.active), arcs))
        return arcs


class Connected(_OnGraph):
    """Every active vertex reaches one whose root literal is true; without `roots`, they reach each other."""

    def __init__(
        self, active: Sequence[int], links: Sequence[Link], roots: Sequence[int] | None = None
    ) -> None:
        super().__init__(active, links)
        self.roots = roots
        # Vertices that every candidate so far has used are probably forced, so cuts aim at them.
        self._steady: set[int] | None = None

    def cut(self, true: Assignment, formula: Formula) -> None:
        active, roots = self.active, self.roots
        live = {vertex for vertex, literal in enumerate(active) if literal in true}
        steady = self._steady = live if self._steady is None else self._steady & live
        parts = self._parts(live, true)
        if roots is not None:
            for part in parts:
                own_roots = [roots[vertex] for vertex in part if roots[vertex] != FALSE]
                if true.isdisjoint(own_roots):
                    add_cut(formula, [active[v] for v in part], self._ways_out(part, true) + own_roots)
        elif len(parts) > 1:
            insides = [[active[vertex] for vertex in part] for part in parts]
            ranked = sorted(
                zip(parts, insides), key=lambda pair: (TRUE in pair[1], len(steady.intersection(pair[0])))
            )
            main, second = (
                TRUE if TRUE in inside else active[min(steady.intersection(part) or part)]
                for part, inside in (ranked[-1], ranked[-2])
            )
            for part, inside in ranked:
                target = second if part is ranked[-1][0] else main
                add_cut(formula, inside, [-target, *self._ways_out(part, true)])

    def _ways_out(self, part: list[int], true: Assignment) -> list[int]:
        """For each link that leaves the part, a false literal that it needs."""
        adjacent, active, members = self.adjacent, self.active, set(part)
        return [
            active[other] if literal in true else literal
            for vertex in part
            for other, literal in adjacent[vertex]
            if other not in members
        ]

    def encode(self, formula: Formula) -> None:
        roots = self.roots
        if roots is None:
            roots = self._first_active(formula)
        reasons = [[-literal, root] for literal, root in zip(self.active, roots)]
        for tail, _, arc in self._parent_arcs(formula):
            reasons[tail].append(arc)
        formula.clauses += reasons

    def _first_active(self, formula: Formula) -> list[int]:
        if TRUE in self.active:
            anchor = self.active.index(TRUE)
            return [TRUE if vertex == anchor else FALSE for vertex in range(len(self.active))]
        roots, earlier = [], FALSE
        for literal in self.active:
            roots.append(-earlier)
            earlier = formula.any_of((earlier, literal))
        return roots


class Disconnected(_OnGraph):
    """Some two active vertices do not reach each other."""

    def cut(self, true: Assignment, formula: Formula) -> None:
        live = {vertex for vertex, literal in enumerate(self.active) if literal in true}
        too_few_links = sum([literal in true for _, _, literal in self.links]) < len(live) - 1
        if not too_few_links and len(self._parts(live, true)) < 2:
            # A cut would exclude little more than this one candidate.
            self.encode(formula)
            self.encoded = True

    def encode(self, formula: Formula) -> None:
        active, colours = self.active, formula.news(len(self.active))
        for a, b, literal in self.links:
            dead = (-literal, -active[a], -active[b])
            formula.clauses += ((*dead, colours[a], -colours[b]), (*dead, -colours[a], colours[b]))
        for sign in (1, -1):
            formula.clauses.append([formula.all_of((v, sign * c)) for v, c in zip(active, colours)])


class Acyclic(_OnGraph):
    """The live links form a forest."""

    def cut(self, true: Assignment, formula: Formula) -> None:
        active = self.active
        forest: list[dict[int, int]] = [{} for _ in active]
        leader = list(range(len(active)))
        for a, b, literal in self.links:
            if literal in true and active[a] in true and active[b] in true:
                x, y = a, b
                while leader[x] != x:
                    leader[x] = x = leader[leader[x]]
                while leader[y] != y:
                    leader[y] = y = leader[leader[y]]
                if x == y:
                    formula.clauses.append([-literal, *self._path_negated(forest, a, b)])
                leader[x] = y
                # Links that close a cycle stay in too, so that later cycles are found short.
                forest[a][b] = forest[b][a] = literal

    def _path_negated(self, joined: list[dict[int, int]], start: int, goal: int) -> list[int]:
        previous, queue = {start: start}, [start]
        for vertex in queue:
            if vertex == goal:
                break
            for other in joined[vertex]:
                if other not in previous:
                    previous[other] = vertex
                    queue.append(other)
        negated = [-self.active[start]]
        while goal != start:
            negated += (-self.active[goal], -joined[goal][previous[goal]])
            goal = previous[goal]
        return negated

    def encode(self, formula: Formula) -> None:
        arcs = self._parent_arcs(formula)
        parents: list[list[int]] = [[] for _ in self.active]
        for tail, _, arc in arcs:
            parents[tail].append(arc)
        for own in parents:
            formula.at_most(own, 1)
        for (a, b, literal), forth, back in zip(self.links, arcs[::2], arcs[1::2]):
            formula.clauses.append((-literal, -self.active[a], -self.active[b], forth[2], back[2]))
