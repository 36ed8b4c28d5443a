"""Pencils as variables: one for each place of a body and its tip, and lines that count down to their ends."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from cspuz.clauses import FALSE
from cspuz.genre import Model
from cspuz.vocabulary.layers import BoolLayer, ValueLayer
from cspuz.vocabulary.placements import Placements
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.found import WHOLE, FoundRegions
from urlcodecs import Puzzle
from urlcodecs.geometry import DIRECTIONS, Cell, Direction


class Pencil(NamedTuple):
    tip: Cell
    way: Direction
    body: tuple[Cell, ...]


def _places(puzzle: Puzzle) -> list[Pencil]:
    given, places = puzzle["tip"], []
    for tip in puzzle.grid.cells:
        for way in [Direction(given[tip])] if tip in given else DIRECTIONS:
            behind = puzzle.grid.ray(tip, way.opposite)
            for length, cell in enumerate(behind, 1):
                if cell in given:
                    break
                places.append(Pencil(tip, way, behind[:length]))
    return places


class Pencils:
    """Pencils that do not overlap, and that decide the layers "tip" and "wall"."""

    def __init__(self, m: Model, puzzle: Puzzle) -> None:
        self.model, self.grid = m, puzzle.grid
        formula, grid, places = m.formula, puzzle.grid, _places(puzzle)
        self.bodies = Placements(m, grid, [place.body for place in places])
        self.in_body = BoolLayer.new(m, grid, grid.cells)
        self.bodies.cover(self.in_body)
        self.tipped: defaultdict[Cell, list[tuple[Pencil, int]]] = defaultdict(list)
        for place, literal in zip(places, self.bodies.chosen.literals):
            self.tipped[place.tip].append((place, literal))
        self.is_tip, options = {}, {}
        for cell in grid.cells:
            here = self.tipped[cell]
            ways: dict[str, int] = {
                way: formula.any_of([one for place, one in here if place.way is way]) for way in DIRECTIONS
            }
            self.is_tip[cell] = formula.any_of(ways.values())
            formula.at_most([self.in_body.literals[cell], *[literal for _, literal in here]], 1)
            options[cell] = {"empty": -self.is_tip[cell], **ways}
        m.define("tip", ValueLayer(m, grid, options))
        self.parted = BoolLayer.new(m, grid, grid.edges)
        """The edges that lie within no body."""
        self.bodies.outline(self.parted)
        body = self.in_body.literals
        walls = {
            (a, b): formula.all_of([parted, formula.any_of([body[a], body[b]])])
            for (a, b), parted in self.parted.literals.items()
        }
        m.define("wall", BoolLayer(m, grid, walls))

    def regions(self) -> FoundRegions:
        parts = {cell: {WHOLE: literal} for cell, literal in self.in_body.literals.items()}
        return FoundRegions(Division(self.parted), parts)

    def draw_lines(self) -> None:
        """A cell of a line knows how many steps are still to come, which also rules out loops."""
        formula, grid, line = self.model.formula, self.grid, self.model.bools("line").literals
        clauses, longest = formula.clauses, max(grid.size) - 1
        to_come = {cell: formula.news(longest + 1) for cell in grid.cells}
        step = {}
        for a, b in grid.edges:
            step[a, b], step[b, a] = formula.news(2)
            formula.exactly([step[a, b], step[b, a], -line[a, b]], 1)
        for cell, counts in to_come.items():
            drawn, others = formula.new(), grid.neighbors[cell]
            formula.exactly([*counts, -drawn], 1)
            formula.exactly([*[step[other, cell] for other in others], self.is_tip[cell], -drawn], 1)
            formula.exactly([*[step[cell, other] for other in others], counts[0], -drawn], 1)
            clauses.append((-drawn, -self.in_body.literals[cell]))
            clauses += [(-literal, counts[len(place.body)]) for place, literal in self.tipped[cell]]
            for other in others:
                unless = -step[cell, other]
                for here, there in zip([*counts[1:], FALSE], to_come[other]):
                    clauses += ((unless, -here, there), (unless, here, -there))
