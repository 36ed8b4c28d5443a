"""Straight links between nodes that see each other."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import compress, pairwise, product
from operator import itemgetter
from typing import TYPE_CHECKING

from cspuz.clauses import FALSE, TRUE, Clause, Connected, Link
from cspuz.expr import BoolExpr
from cspuz.vocabulary.layers import BoolLayer, Bools, ValueLayer
from cspuz.vocabulary.lines.bridge_bounds import bridge_bounds
from urlcodecs.geometry import Cell, Edge, Grid

if TYPE_CHECKING:
    from cspuz.solver import Solver

Span = Sequence[Cell]
"""The cells of a straight line from one node to the next, both included, in reading order."""


def spans(grid: Grid, nodes: Container[Cell], *, diagonal: bool = False) -> list[Span]:
    """Every span along a row or a column, and with `diagonal` at 45 degrees too."""
    found: list[Span] = []
    for line in (*grid.lines, *_diagonals(grid)) if diagonal else grid.lines:
        start = None
        for end in compress(range(len(line)), map(nodes.__contains__, line)):
            if start is not None:
                found.append(line[start : end + 1])
            start = end
    return found


@lru_cache(maxsize=8)
def _diagonals(grid: Grid) -> list[Span]:
    slanted = defaultdict(list)
    for slope in (1, -1):
        for cell in grid.cells:
            slanted[slope, cell[0] + slope * cell[1]].append(cell)
    return [tuple(line) for line in slanted.values() if len(line) > 1]


class Bridges:
    """Each span between two of the `nodes` holds a bridge or not. No two diagonal ones cross at a vertex."""

    def __init__(
        self,
        solver: Solver,
        grid: Grid,
        nodes: Collection[Cell],
        places: Iterable[Span],
        *,
        double: bool = False,
        counts: Mapping[Cell, int] | None = None,
    ) -> None:
        """With `double`, a span may hold two bridges side by side.

        Give `counts` if `connect` and `never_cross` are to follow: what they plainly decide is then constant.
        """
        self.solver = solver
        self.grid = grid
        self.nodes = nodes
        self.spans = list(places)
        formula, most = solver.formula, 1 + double
        low, high = [0] * len(self.spans), [most] * len(self.spans)
        if counts:
            low, high = bridge_bounds(self.spans, counts, most, has_third_node=len(nodes) > 2)
            self.spans = list(compress(self.spans, high))
            low, high = list(compress(low, high)), list(filter(None, high))
        self._first = [TRUE if least else formula.new() for least in low]
        bounds = zip(low, high) if double else ()
        self._second = [TRUE if least > 1 else formula.new() if top > 1 else FALSE for least, top in bounds]
        pairs = zip(self._first, self._second)
        formula.clauses += [(-second, first) for first, second in pairs if first != TRUE and second != FALSE]
        self._ending: defaultdict[Cell, list[int]] = defaultdict(list)
        for literals in (self._first, self._second):
            for span, literal in zip(self.spans, literals):
                self._ending[span[0]].append(literal)
                self._ending[span[-1]].append(literal)
        self._slants: dict[Cell, dict[str, int]] = {}
        for span, literal in zip(self.spans, self._first):
            (y, x), (next_y, next_x) = span[:2]
            if y != next_y and x != next_x:
                slant, shift = ("backslash", 0) if next_x > x else ("slash", 1)
                for y, x in span[1:]:
                    self._slants.setdefault((y, x + shift), {})[slant] = literal
        formula.clauses += [(-at["slash"], -at["backslash"]) for at in self._slants.values() if len(at) == 2]

    def never_cross(self) -> None:
        """No two bridges pass over one cell."""
        formula, over = self.solver.formula, defaultdict(list)
        for span, literal in zip(self.spans, self._first):
            if len(span) > 2:
                for cell in span[1:-1]:
                    over[cell].append(literal)
        for rivals in over.values():
            if len(rivals) == 2:
                formula.clauses.append((-rivals[0], -rivals[1]))
            elif len(rivals) > 2:
                formula.at_most(rivals, 1)

    def __iter__(self) -> Iterator[tuple[Cell, Cell, BoolExpr]]:
        """The two nodes of each span, and whether they are joined."""
        return ((span[0], span[-1], built) for span, built in zip(self.spans, Bools(list(self._first))))

    def at(self, node: Cell) -> Bools:
        """The bridges that may end at a node. A double bridge is listed as two."""
        return Bools(self._ending.get(node, []))

    def at_least_one(self) -> None:
        self.solver.formula.clauses.append(self._first)

    def connect(self, counts: Mapping[Cell, int]) -> None:
        """The bridges join the nodes into one network, with `counts` of them at some."""
        nodes = self.nodes
        formula, number = self.solver.formula, {node: i for i, node in enumerate(nodes)}
        clauses = formula.clauses
        for node, count in counts.items():
            literals = self._ending[node]
            if max(literals, default=TRUE) <= TRUE:
                if literals.count(TRUE) != count:
                    clauses.append(())
            elif not self._second or literals.count(TRUE) + literals.count(FALSE) + 4 > len(literals) > 4:
                formula.exactly(literals, count)
            else:
                both = [*literals, *[-literal for literal in literals], FALSE]
                picks = _double_sum(len(literals) // 2, min(count, 9))
                clauses += [clause for pick in picks if TRUE not in (clause := pick(both))]
        if len(nodes) > 1:
            clauses += [self._ending[node] for node in nodes if not counts.get(node)]
        if len(nodes) > 2:
            # Two nodes that spend all their bridges on each other would be cut off.
            for count, level in enumerate((self._first, self._second), 1):
                clauses += [
                    (-literal,)
                    for span, literal in zip(self.spans, level)
                    if counts.get(span[0]) == count == counts.get(span[-1])
                ]
        links = [(number[span[0]], number[span[-1]], built) for span, built in zip(self.spans, self._first)]
        formula.wholes.append(_joining_up(len(nodes), links))

    def lines(self) -> BoolLayer:
        """The inner edges that a bridge crosses."""
        literals = dict.fromkeys(self.grid.edges, FALSE)
        for span, built in zip(self.spans, self._first):
            if span[:2] in literals:
                for edge in pairwise(span):
                    literals[edge] = built
        return BoolLayer(self.solver, self.grid, literals)

    def counts(self) -> ValueLayer:
        """How many bridges cross each inner edge, where they may be `double` and none is diagonal."""
        formula = self.solver.formula
        options: dict[Edge, dict[int, int]] = dict.fromkeys(self.grid.edges, {0: TRUE})  # noqa: RUF024
        for span, first, second in zip(self.spans, self._first, self._second):
            if first == TRUE:
                count = {1: -second, 2: second}
            elif second == FALSE:
                count = {0: -first, 1: first}
            else:
                single = formula.new()
                formula.clauses += ((-single, first), (-single, -second), (single, -first, second))
                count = {0: -first, 1: single, 2: second}
            for edge in pairwise(span):
                options[edge] = count
        return ValueLayer(self.solver, self.grid, options)

    def diagonals(self) -> ValueLayer:
        """At each vertex, the bridge through it: "slash", "backslash" or "empty"."""
        formula = self.solver.formula
        options = {vertex: {"empty": TRUE} for vertex in self.grid.vertices}
        for vertex, slants in self._slants.items():
            options[vertex] = {"empty": -formula.any_of(slants.values()), **slants}
        return ValueLayer(self.solver, self.grid, options)


def _joining_up(count: int, links: list[Link]) -> Connected:
    """Nodes that are surely joined count as one, which makes each round of cuts short."""
    groups = [[node] for node in range(count)]
    for a, b, literal in links:
        if literal == TRUE and (one := groups[a]) is not (other := groups[b]):
            one, other = (other, one) if len(one) < len(other) else (one, other)
            one += other
            for node in other:
                groups[node] = one
    number: dict[int, int] = {}
    at = [number.setdefault(group[0], len(number)) for group in groups]
    return Connected([TRUE] * len(number), [(at[a], at[b], own) for a, b, own in links if at[a] != at[b]])


@cache
def _double_sum(width: int, total: int) -> list[Callable[[list[int]], Clause]]:
    """Clauses that make `width` spans of up to two bridges add up. They deduce more than a plain count.

    Each picks from the first bridges, then the second ones, then the negations of both, then FALSE.
    """
    picks: list[list[int]] = [[]] if total > 2 * width else []
    for amounts in product(range(3), repeat=width):
        if sum(amounts) == total - 1:
            picks.append([amount * width + i for i, amount in enumerate(amounts) if amount < 2])
        elif sum(amounts) == total + 1:
            picks.append([(amount + 1) * width + i for i, amount in enumerate(amounts) if amount])
    return [itemgetter(*pick, *[-1] * (2 - len(pick))) for pick in picks]
