"""Straight arrows that fill the board."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import cast

from cspuz.engine.formula import FALSE
from cspuz.vocabulary.layers import BoolLayer, ValueLayer
from cspuz.vocabulary.sightlines import stretches
from urlcodecs.geometry import DOWN, RIGHT, Cell, Direction, Grid


class Arrows:
    """Straight arrows of two or more cells cover each cell but the holes once. `line` joins their cells."""

    def __init__(self, line: BoolLayer, holes: Container[Cell]) -> None:
        solver, grid = line.solver, cast(Grid, line.board)
        self._line, formula = line, solver._formula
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
        clauses, pointing = self._line.solver._formula.clauses, self.pointing.options
        for lane, direction in self._lanes():
            not_heads = [-self._is_head[cell] for cell in lane]
            not_along = [-pointing[cell][direction] for cell in lane]
            for place, cell in enumerate(lane[1:-1], 1):
                head = self._heads[cell][direction]
                # Barring the bodies of arrows that follow or face this one adds nothing but speed.
                clauses += [(-head, other) for other in not_heads[place + 1 :] + not_along[place + 1 :]]
            if direction in (RIGHT, DOWN):
                not_facing = [-pointing[cell][direction.opposite] for cell in lane]
                clauses += [(a, b) for place, a in enumerate(not_along, 1) for b in not_facing[place:]]

    def unlike_lengths(self, tails: Mapping[Cell, int]) -> None:
        """Arrows of one length never share a side. Each of the `tails` starts an arrow of that length."""
        line = self._line
        formula, longest = line.solver._formula, dict.fromkeys(self.pointing.options, 1)
        for run in self._runs:
            for cell in run:
                longest[cell] = max(longest[cell], len(run))
        choices = {
            cell: [tails[cell]] if cell in tails else range(2, top + 1) for cell, top in longest.items()
        }
        length = ValueLayer.new(line.solver, line.board, choices).options
        for run in self._runs:
            links = [FALSE, *line.at(pairwise(run)).literals, FALSE]
            broken = [-link for link in links]
            for start, cell in enumerate(run):
                own = length[cell].get
                for end in range(start + 2, len(links)):
                    formula.clauses.append(
                        (links[start], links[end], own(end - start, FALSE), *broken[start + 1 : end])
                    )
                    if run[end - 1] in tails:
                        break
                if cell in tails:
                    formula.clauses += ((broken[start], broken[start + 1]), (-self._is_head[cell],))
            for (a, b), link in zip(pairwise(run), links[1:]):
                first, second = length[a], length[b]
                formula.clauses += [(link, -p, -second[size]) for size, p in first.items() if size in second]
                formula.clauses += [(-link, -p, second.get(size, FALSE)) for size, p in first.items()]
                formula.clauses += [(-link, -q, first.get(size, FALSE)) for size, q in second.items()]


def _direction(run: Sequence[Cell]) -> Direction:
    return RIGHT if run[0][0] == run[1][0] else DOWN
