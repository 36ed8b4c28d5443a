"""From a sketch of a loop to variables and constraints, for just what the sketch leaves open."""

from __future__ import annotations

from operator import neg
from typing import TYPE_CHECKING

from cspuz.clauses import FALSE, TRUE, GridLinks, Link, SingleLoop, add_loop_on_grid, indices, require_parting
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.sketch import LoopSketch
from urlcodecs.geometry import Grid

if TYPE_CHECKING:
    from cspuz.solver import Solver

__all__ = ["InkedLoop"]


class InkedLoop:
    """One loop, or none, that agrees with the sketch and meets its counts."""

    def __init__(self, solver: Solver, grid: Grid, sketch: LoopSketch) -> None:
        spots, formula = sketch.spots, solver.formula
        self._formula, self._sketch, self._spots = formula, sketch, spots
        if not sketch.settle():
            formula.clauses.append(())
            sketch.no, sketch.counts, sketch.is_closed = (1 << spots.size) - 1, [], True
        self.undecided = sketch.undecided
        self.literals = spots.constants(sketch.yes)
        """By place. Faces have theirs only after `part_faces`."""
        links, points = (grid.sides, grid.vertices) if spots.on_sides else (grid.edges, grid.cells)
        self._add_variables(spots.links)
        self._add_variables(spots.points)
        self.line = BoolLayer(solver, grid, dict(zip(links, spots.at_links(self.literals))))
        self.visited = BoolLayer(solver, grid, dict(zip(points, spots.at_points(self.literals))))
        self.whole = None if sketch.is_closed else self._join()
        for members, count in sketch.counts:
            open_ones = [self.literals[i] for i in indices(members & self.undecided)]
            self._exactly(open_ones, count - (members & sketch.yes).bit_count())

    def count_links(self, faces: int, count: int) -> None:
        """So many of the four links round each of these faces are drawn."""
        at, down = self.literals, self._spots.down
        for i in indices(faces):
            links = at[i - down], at[i - 1], at[i + 1], at[i + down]
            self._exactly([link for link in links if link > TRUE], count - links.count(TRUE))

    def part_faces(self) -> None:
        """Hold the loop to the faces that the sketch was given as inside or outside."""
        spots, at = self._spots, self.literals
        self._add_variables(spots.faces)
        unsettled = spots.beside(self.undecided & spots.faces)
        for across, links in ((spots.down, spots.level), (1, spots.upright)):
            borders = [(at[i - across], at[i + across], at[i]) for i in spots.each(links & unsettled)]
            require_parting(self._formula, borders)

    def meet_pairs(self, firsts: int, shift: int) -> None:
        """The loop visits each of these points, or the one that much further on."""
        spots, at, number, yes = self._spots, self.literals, self._spots.number, self._sketch.yes
        places = list(spots.each(firsts & ~(yes | yes >> shift)))
        self._formula.clauses += [(at[i], at[i + shift]) for i in places]
        if self.whole and places:
            self.whole.add_landmarks([(number[i], number[i + shift]) for i in places], self._formula)

    def _exactly(self, variables: list[int], count: int) -> None:
        """`Formula.exactly`, without looking for constants and repeats."""
        formula, spare = self._formula, len(variables) - count
        if count < 1 or spare < 1:
            formula.exactly(variables, count)
            return
        negated = list(map(neg, variables))
        if count == 1:
            formula.clauses.append(variables)
        else:
            formula.at_mosts.append((negated, spare))
        if spare == 1:
            formula.clauses.append(negated)
        else:
            formula.at_mosts.append((variables, count))

    def _add_variables(self, kind: int) -> None:
        literals, free = self.literals, self.undecided & kind
        for place, literal in zip(self._spots.each(free), self._formula.news(free.bit_count())):
            literals[place] = literal

    def _join(self) -> SingleLoop:
        """A path that is drawn already becomes one link, so that neither degrees nor cuts look along it."""
        spots, sketch, at, number = self._spots, self._sketch, self.literals, self._spots.number
        links: list[Link] = [(number[a], number[b], TRUE) for a, b in sketch.far_end.items() if a < b]
        for half, kind in ((1, spots.level), (spots.down, spots.upright)):
            links += [(number[i - half], number[i + half], at[i]) for i in spots.each(kind & self.undecided)]
        active = [FALSE] * len(number)
        for i in spots.each(spots.points & ~(sketch.no | spots.tally(sketch.yes & spots.links)[1])):
            active[number[i]] = at[i]
        grid = GridLinks(spots.columns, *[spots.at_points(at[half:]) for half in (0, 1, spots.down)])
        return add_loop_on_grid(self._formula, active, links, grid)
