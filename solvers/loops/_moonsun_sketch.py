"""What suns and moons add to a sketch of a loop that passes every room once."""

from collections.abc import Mapping

from cspuz.clauses import FALSE, TRUE, Formula, indices
from cspuz.vocabulary.lines.inking import InkedLoop
from cspuz.vocabulary.lines.room_sketch import SketchedRooms
from cspuz.vocabulary.lines.sketch import LoopSketch
from urlcodecs.geometry import Cell


class RoomKinds:
    """Keeps the cells of the rooms that are known to be sun rooms, and moon rooms."""

    def __init__(self, sketch: LoopSketch, rooms: SketchedRooms, symbols: Mapping[Cell, str]) -> None:
        self._sketch, self._spots, self._unknown = sketch, sketch.spots, rooms.cells
        self._doors = rooms.walls ^ rooms.inside
        self._suns, self._moons = (
            sketch.spots.cells([cell for cell in symbols if symbols[cell] == own]) for own in ("sun", "moon")
        )
        self._sunny = self._moony = 0
        beside = sketch.spots.beside
        sketch.no |= beside(self._suns) & beside(self._moons) & sketch.spots.links & ~rooms.walls
        for own in (self._suns, self._moons):
            sketch.no |= sketch.spots.tally(own)[1] & self._doors
        self._learn(
            sum(room for room in rooms.cells if not room & self._moons),
            sum(room for room in rooms.cells if not room & self._suns),
        )

    def deduce(self) -> None:
        sketch, beside, suns, moons = self._sketch, self._spots.beside, self._suns, self._moons
        crossed = sketch.yes & self._doors
        after_sun = beside(beside(self._sunny) & crossed) & ~self._sunny
        after_moon = beside(beside(self._moony) & crossed) & ~self._moony
        sunny = (sketch.yes & suns | sketch.no & moons | after_moon) & self._spots.points & ~self._sunny
        moony = (sketch.yes & moons | sketch.no & suns | after_sun) & self._spots.points & ~self._moony
        if sunny or moony:
            self._learn(sunny, moony)
            self.deduce()

    def _learn(self, sunny: int, moony: int) -> None:
        sketch, unknown = self._sketch, []
        self._sunny |= sunny
        self._moony |= moony
        for room in self._unknown:
            if room & sunny:
                self._sunny |= room
            elif room & moony:
                self._moony |= room
            else:
                unknown.append(room)
        self._unknown = unknown
        both = self._sunny & self._moony
        sketch.yes |= self._sunny & self._suns | self._moony & self._moons | both
        sketch.no |= self._sunny & self._moons | self._moony & self._suns | both
        sketch.no |= (self._spots.tally(self._sunny)[1] | self._spots.tally(self._moony)[1]) & self._doors

    def require(self, formula: Formula, inked: InkedLoop) -> None:
        """The rooms of unknown kind have both symbols, and none of those is decided."""
        spots, at = self._spots, inked.literals
        sunny = spots.constants(self._sunny)
        for room in self._unknown:
            symbols = indices(room & self._suns)
            kind = at[symbols.pop()]
            alike = [at[i] for i in symbols] + [-at[i] for i in indices(room & self._moons)]
            formula.clauses += [clause for own in alike for clause in ((kind, -own), (-kind, own))]
            for i in indices(room):
                sunny[i] = kind
        doors = self._doors & ~self._sketch.no & spots.beside(sum(self._unknown))
        for half, links in ((1, spots.level), (spots.down, spots.upright)):
            for i in spots.each(doors & links):
                shut, a, b = -at[i], sunny[i - half], sunny[i + half]
                if a != TRUE != b:
                    formula.clauses.append((shut, a, b))
                if a != FALSE != b:
                    formula.clauses.append((shut, -a, -b))
