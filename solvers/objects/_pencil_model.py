"""Pencils as variables: one for each place of a body and its tip, and lines that count down to their ends."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Set
from itertools import compress, repeat
from typing import Any, NamedTuple

from cspuz.clauses import FALSE, TRUE
from cspuz.genre import Model
from cspuz.limits import checkpoint
from cspuz.vocabulary.clashes import sifted
from cspuz.vocabulary.layers import BoolLayer, ValueLayer
from cspuz.vocabulary.placements import Placements
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.found import WHOLE, FoundRegions
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import LEFT, UP, Cell, Direction


class Pencil(NamedTuple):
    tip: Cell
    way: Direction
    body: tuple[Cell, ...]


def _places(puzzle: Puzzle, numbers: Mapping[Cell, Any]) -> list[Pencil]:
    """`numbers` lie in bodies of their length."""
    grid, given, places = puzzle.grid, puzzle["tip"], []
    for way, lines in zip((UP, LEFT), (grid.columns, grid.rows)):
        for facing, line in [*zip(repeat(way), lines), *[(way.opposite, line[::-1]) for line in lines]]:
            for start, tip in enumerate(line, 1):
                if tip not in numbers and given.get(tip, facing) == facing:
                    checkpoint()
                    asked: Any = UNKNOWN
                    for length, cell in enumerate(line[start:], 1):
                        if (number := numbers.get(cell, UNKNOWN)) != UNKNOWN:
                            asked = number if asked in (number, UNKNOWN) else 0
                        if cell in given or (asked != UNKNOWN and asked < length):
                            break
                        if asked in (length, UNKNOWN):
                            places.append(Pencil(tip, facing, line[start : start + length]))
    return places


def _usable(puzzle: Puzzle, numbers: Mapping[Cell, Any]) -> list[Pencil]:
    places = _places(puzzle, numbers)
    if not numbers:
        return places
    return list(
        compress(places, sifted([(tip, *body) for tip, _, body in places], [*numbers, *puzzle["tip"]]))
    )


class Pencils:
    """Pencils that do not overlap, and that decide the layers "tip" and "wall"."""

    def __init__(self, m: Model, puzzle: Puzzle) -> None:
        self.model, self.grid, numbers = m, puzzle.grid, m.known("body lengths")
        formula, grid, places = m.formula, puzzle.grid, _usable(puzzle, numbers)
        self.bodies = Placements(m, grid, [place.body for place in places])
        self.in_body = self.bodies.covered(numbers)
        self.tipped: defaultdict[Cell, list[tuple[Pencil, int]]] = defaultdict(list)
        for place, literal in zip(places, self.bodies.chosen.literals):
            self.tipped[place.tip].append((place, literal))
        self.is_tip, options, body = {}, {}, self.in_body.literals
        for cell in grid.cells:
            facing = defaultdict(list)
            for place, literal in self.tipped[cell]:
                facing[place.way].append(literal)
            ways: dict[str, int] = {way: formula.any_of(literals) for way, literals in facing.items()}
            self.is_tip[cell] = formula.any_of(ways.values())
            if ways:
                formula.at_most([body[cell], *[literal for _, literal in self.tipped[cell]]], 1)
            options[cell] = {"empty": -self.is_tip[cell], **ways}
        m.define("tip", ValueLayer(m, grid, options))
        self.parted = self.bodies.parted()
        """The edges that lie within no body."""
        walls = {}
        for (a, b), parted in self.parted.literals.items():
            if TRUE in (body[a], body[b]):
                walls[a, b] = parted
            elif body[a] == body[b] == FALSE:
                walls[a, b] = FALSE
            else:
                wall = walls[a, b] = formula.new()
                formula.clauses += (
                    (-wall, parted),
                    (-wall, body[a], body[b]),
                    (wall, -parted, -body[a]),
                    (wall, -parted, -body[b]),
                )
        m.define("wall", BoolLayer(m, grid, walls))

    def regions(self) -> FoundRegions:
        parts = {cell: {WHOLE: literal} for cell, literal in self.in_body.literals.items()}
        return FoundRegions(Division(self.parted), parts)

    def _steps_to_come(self, open_: Set[Cell]) -> dict[Cell, dict[int, int]]:
        """For each cell, a variable for each count of steps that a line from some tip may have left there."""
        neighbors, counts = self.grid.neighbors, dict[Cell, dict[int, int]]()
        tips = defaultdict(set)
        for cell, here in self.tipped.items():
            for place, _ in here:
                tips[len(place.body)].add(cell)
        reached: set[Cell] = set()
        for count in range(max(tips, default=-1), -1, -1):
            reached = tips[count] | open_ & set().union(*map(neighbors.__getitem__, reached))
            for cell, literal in zip(sorted(reached), self.model.formula.news(len(reached))):
                counts.setdefault(cell, {})[count] = literal
        return counts

    def draw_lines(self) -> None:
        """A cell of a line knows how many steps are still to come, which also rules out loops."""
        formula, grid, body = self.model.formula, self.grid, self.in_body.literals
        open_ = {cell for cell in grid.cells if body[cell] != TRUE}.difference(self.model.puzzle["tip"])
        clauses, to_come = formula.clauses, self._steps_to_come(open_)
        leaving: dict[Cell, list[int]] = {cell: [] for cell in to_come}
        entering: dict[Cell, list[int]] = {cell: [] for cell in to_come}
        line = {}
        for edge in grid.edges:
            steps = []
            for a, b in (edge, edge[::-1]):
                if b in open_ and a in to_come and b in to_come:
                    steps.append(step := formula.new())
                    leaving[a].append(step)
                    entering[b].append(step)
                    here, there = to_come[a], to_come[b]
                    clauses += [(-step, -own, there.get(n - 1, FALSE)) for n, own in here.items()]
                    clauses += [(-step, -own, here.get(n + 1, FALSE)) for n, own in there.items()]
            line[edge] = formula.new() if len(steps) == 2 else steps[0] if steps else FALSE
            if len(steps) == 2:
                formula.one_of([*steps, -line[edge]])
        self.model.define("line", BoolLayer(self.model, grid, line))
        for cell, counts in to_come.items():
            drawn, is_tip = formula.new(), self.is_tip[cell]
            formula.one_of([*counts.values(), -drawn])
            formula.one_of([*entering[cell], *[is_tip] * (is_tip != FALSE), -drawn])
            formula.one_of([*leaving[cell], counts[0], -drawn] if 0 in counts else [*leaving[cell], -drawn])
            clauses.append((-drawn, -body[cell]))
            clauses += [(-literal, counts[len(place.body)]) for place, literal in self.tipped[cell]]
