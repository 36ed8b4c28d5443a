"""Regions of one size, in which a number counts its cell's sides on the outline of its region."""

from collections.abc import Iterable, Iterator

from cspuz.checking.regions import stray_walls
from cspuz.genre import Answer, Model, Violation
from cspuz.polyomino import Polyomino
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.tiling import outline_sides, tile
from urlcodecs import UNKNOWN, Puzzle


def model(m: Model, puzzle: Puzzle, shapes: Iterable[Polyomino]) -> None:
    counts = {cell: clue for cell, clue in puzzle["number"].items() if clue != UNKNOWN}
    wall = m.bools("wall")
    tile(Division(wall, puzzle["hole"]), shapes, counts, outline_sides)
    # The pieces imply this, but on a large board the search is much shorter with it.
    for cell in counts.keys() - puzzle["hole"]:
        m.exactly(4 - counts[cell], ~wall.at(puzzle.board.edges_of[cell]))


def checker(puzzle: Puzzle, answer: Answer, size: int) -> Iterator[Violation]:
    walls, holes = answer.marked("wall"), puzzle["hole"]
    regions = puzzle.board.rooms(walls, holes)
    for region in regions:
        if len(region) != size:
            yield Violation(f"A region does not have {size} cells.", region)
    for cell, clue in puzzle["number"].items():
        if clue != UNKNOWN and cell not in holes:
            open_sides = [edge for edge in puzzle.board.edges_of[cell] if edge not in walls]
            if clue != 4 - len(open_sides):
                yield Violation("A number is not the count of walls round its cell.", [cell])
    yield from stray_walls(regions, walls)
