"""Straight arrows that fill the board."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import cast

from cspuz.clauses import FALSE, TRUE, Assignment, Formula, Thresholds
from cspuz.expr import BoolExprLike
from cspuz.vocabulary.layers import BoolLayer, ValueLayer
from cspuz.vocabulary.lines.loops import steps
from cspuz.vocabulary.sightlines import stretches
from urlcodecs.geometry import DIRECTIONS, DOWN, RIGHT, Cell, Direction, Grid


class Tuning(Thresholds):
    # Arrows up to this length are compared cell by cell; longer ones lazily, which keeps the model linear.
    named_arrow_length = 12


class Arrows:
    """Straight arrows of two or more cells cover each cell but the holes once. `line` joins their cells."""

    def __init__(self, line: BoolLayer, holes: Container[Cell]) -> None:
        solver, grid = line.solver, cast(Grid, line.board)
        self._line, formula = line, solver.formula
        self._runs = [run for run in stretches(grid.lines, holes) if len(run) > 1]
        ways: dict[Cell, list[Direction]] = {cell: [] for cell in grid.cells if cell not in holes}
        for lane, direction in self._lanes():
            for cell in lane:
                ways[cell].append(direction)
        self.pointing = ValueLayer.new(solver, grid, ways)
        """The direction of each cell's arrow."""
        pointing = self.pointing.options
        self._heads: dict[Cell, dict[str, int]] = {cell: {} for cell in grid.cells}
        for lane, direction in self._lanes():
            on = [pointing[cell][direction] for cell in lane]
            links = line.at(map(direction.edge, lane)).literals
            formula.clauses.append((-on[0], links[0]))
            heads = [*formula.news(len(lane) - 2), on[-1]]
            for cell, behind, here, ahead, head in zip(lane[1:], links, on[1:], links[1:], heads):
                self._heads[cell][direction] = head
                formula.clauses.append((-head, behind))
                if head != here:
                    formula.clauses += ((-head, here), (-head, -ahead), (head, -here, ahead))
            formula.clauses += [(-link, -here, there) for link, here, there in zip(links, on, on[1:])]
            formula.clauses += [(-link, here, -there) for link, here, there in zip(links, on, on[1:])]
        for run in self._runs:
            forth = _direction(run)
            for a, b in pairwise(run):
                formula.clauses.append(
                    (-line.literals[a, b], pointing[a][forth], pointing[a][forth.opposite])
                )
        self._is_head = {cell: formula.any_of(heads.values()) for cell, heads in self._heads.items()}
        self.is_head = BoolLayer(solver, grid, self._is_head)

    def _lanes(self) -> Iterator[tuple[Sequence[Cell], Direction]]:
        for run in self._runs:
            yield run, _direction(run)
            yield run[::-1], _direction(run).opposite

    def heads(self, otherwise: str) -> ValueLayer:
        """The direction of the head in each cell, or `otherwise`."""
        options = {cell: {otherwise: -self._is_head[cell], **heads} for cell, heads in self._heads.items()}
        return ValueLayer(self._line.solver, self._line.board, options)

    def aim_at_no_head(self) -> None:
        """No head lies ahead of another, up to the next hole."""
        formula, pointing = self._line.solver.formula, self.pointing.options
        for lane, direction in self._lanes():
            heads = [self._heads[cell][direction] for cell in lane[1:]]
            along = [pointing[cell][direction] for cell in lane]
            _never_before(formula, heads, [self._is_head[cell] for cell in lane[1:]])
            # Barring the bodies of arrows that follow or face this one adds nothing but speed.
            _never_before(formula, heads, along[1:])
            if direction in (RIGHT, DOWN):
                _never_before(formula, along, [pointing[cell][direction.opposite] for cell in lane])

    def has_length(self, cell: Cell, length: int, when: BoolExprLike) -> None:
        """If `when` holds, the cell's arrow has that many cells."""
        line, others = self._line, []
        for way in DIRECTIONS:
            reached = TRUE
            for link in steps(line, cell, way, len(cast(Grid, line.board).ray(cell, way))).literals[:length]:
                others.append(reached := line.solver.formula.all_of((reached, link)))
        line.solver.formula.exactly(others, length - 1, line.solver.unless(when))

    def unlike_lengths(self, tails: Mapping[Cell, int]) -> None:
        """Arrows of one length never share a side. Each of the `tails` starts an arrow of that length."""
        line = self._line
        formula, longest = line.solver.formula, dict.fromkeys(self.pointing.options, 1)
        for run in self._runs:
            for cell in run:
                longest[cell] = max(longest[cell], len(run))
        # All lengths from `long` up share one value, and are told apart lazily.
        long = max(Tuning.named_arrow_length, 1) + 1
        choices = {
            cell: [min(tails[cell], long)] if cell in tails else range(2, min(top, long) + 1)
            for cell, top in longest.items()
        }
        length = ValueLayer.new(line.solver, line.board, choices).options
        for run in self._runs:
            links = [FALSE, *line.at(pairwise(run)).literals, FALSE]
            broken = [-link for link in links]
            for start, cell in enumerate(run):
                own = length[cell].get
                for end in range(start + 2, min(start + long + 1, len(links))):
                    goes_on = links[end] if end - start < long else FALSE
                    formula.clauses.append(
                        (links[start], goes_on, own(end - start, FALSE), *broken[start + 1 : end])
                    )
                    if run[end - 1] in tails:
                        break
                if cell in tails:
                    formula.clauses += ((broken[start], broken[start + 1]), (-self._is_head[cell],))
                    if tails[cell] >= long:
                        _reaches(formula, links[start + 1 :], tails[cell])
                        _reaches(formula, links[start::-1], tails[cell])
            for (a, b), link in zip(pairwise(run), links[1:]):
                first, second = length[a], length[b]
                formula.clauses += [
                    (link, -p, -second[size]) for size, p in first.items() if size in second and size < long
                ]
                formula.clauses += [(-link, -p, second.get(size, FALSE)) for size, p in first.items()]
                formula.clauses += [(-link, -q, first.get(size, FALSE)) for size, q in second.items()]
        if max(longest.values(), default=0) >= long:
            formula.rules.append(self._part_equal_arrows)

    def _part_equal_arrows(self, true: Assignment) -> None:
        line = self._line
        # For each cell, its arrow's length and the clause that denies that arrow.
        arrow_at: dict[Cell, tuple[int, list[int]]] = {}
        for run in self._runs:
            links = [FALSE, *line.at(pairwise(run)).literals, FALSE]
            for start, end in pairwise(place for place, link in enumerate(links) if link not in true):
                if end - start > 1:
                    denial = [links[start], links[end], *[-link for link in links[start + 1 : end]]]
                    arrow_at.update(dict.fromkeys(run[start:end], (end - start, denial)))
        touching = [(arrow_at.get(a), arrow_at.get(b)) for a, b in line.board.edges]
        line.solver.formula.clauses += dict.fromkeys(
            (*one[1], *other[1])
            for one, other in touching
            if one and other and one is not other and one[0] == other[0]
        )


def _reaches(formula: Formula, links: list[int], length: int) -> None:
    """If the first of these links is true, the first `length - 1` are and the next is not."""
    needed = [*links[1 : length - 1], -links[length - 1]] if length <= len(links) else [FALSE]
    formula.clauses += [(-links[0], literal) for literal in needed]


def _never_before(formula: Formula, firsts: list[int], seconds: list[int]) -> None:
    """No true literal of `firsts` has an earlier place than a true one of `seconds`."""
    earlier: list[int] = []
    for first, second in zip(firsts, seconds[1:]):
        earlier.append(-first)
        if len(earlier) > Tuning.named_arrow_length:
            seen = formula.new()
            formula.clauses += [(literal, seen) for literal in earlier]
            earlier = [-seen]
        formula.clauses += [(literal, -second) for literal in earlier]


def _direction(run: Sequence[Cell]) -> Direction:
    return RIGHT if run[0][0] == run[1][0] else DOWN
