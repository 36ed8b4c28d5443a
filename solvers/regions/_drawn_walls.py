"""Answer layers of walls that a player may draw in more than one way."""

from dataclasses import replace

from cspuz.checking.regions import stray_walls, without_ring_cuts
from cspuz.genre import AnswerLayer, stock
from cspuz.genre.stock import Given
from urlcodecs import Puzzle
from urlcodecs.puzzle import Layer, Marks

BESIDE_HOLES = stock.beside_clues(True, "hole")


def forgiving_ring_cuts(given: Given) -> AnswerLayer:
    """A wall across a ring-shaped region is ignored, but none with a loose end."""

    def tidy(puzzle: Puzzle, marks: Marks) -> Layer:
        return without_ring_cuts(puzzle, {"wall": {**given(puzzle), **marks["wall"]}})

    return replace(stock.walls(given), tidy=tidy)


def forgiving_stray_walls(given: Given) -> AnswerLayer:
    """Any wall that the player drew inside a region is ignored."""

    def tidy(puzzle: Puzzle, marks: Marks) -> Layer:
        walls = {edge for edge, wall in {**given(puzzle), **marks["wall"]}.items() if wall}
        strays = {fault.cells for fault in stray_walls(puzzle.board.rooms(walls), walls)}
        return {edge: wall for edge, wall in marks["wall"].items() if edge not in strays}

    return replace(stock.walls(given), tidy=tidy)


def _walls_round_shading(puzzle: Puzzle, marks: Marks) -> Layer:
    round_shading = [edge for edge in puzzle.grid.edges if any(map(marks["shaded"].get, edge))]
    return {**marks["wall"], **dict.fromkeys(round_shading, True)}


WALLS_ROUND_SHADING = replace(stock.walls(BESIDE_HOLES), tidy=_walls_round_shading)
"""A player need not draw those round a shaded cell."""
