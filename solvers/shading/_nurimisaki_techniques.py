"""Nurimisaki's named techniques."""

from collections.abc import Iterator

from cspuz.genre import Deduction, Technique
from cspuz.genre.patterns import Alternatives, Option, fixed_patterns
from urlcodecs import Puzzle
from urlcodecs.geometry import DIRECTIONS, Cell
from urlcodecs.puzzle import Marks

WAYS_OF_A_CAPE = Technique(
    "ways out of a cape",
    "岬の向き",
    ("cells-in-sight", "capes"),
    "a circle opens to one side only, for just its number of cells. All the sides that still fit agree here.",
    "丸は一方にだけ、数字のマス数ぶん開きます。まだ可能などの向きでも、ここは同じになります。",
    1.25,
)
NO_FALSE_CAPE = Technique(
    "no false cape",
    "丸のない岬の禁止",
    ("capes", "unshaded-connected"),
    "{cell} has no circle, so if unshaded it needs two unshaded neighbours.",
    "{cell}には丸がないので、白マスなら白い隣が2つ必要です。",
)


def _ways(puzzle: Puzzle, cell: Cell, length: object) -> Iterator[Option]:
    grid, circles = puzzle.grid, puzzle["number"]
    for way in DIRECTIONS:
        ray = grid.ray(cell, way)
        reach = length - 1 if isinstance(length, int) and length > 1 else 1
        values = dict.fromkeys(grid.neighbors[cell], True) | dict.fromkeys(ray[:reach], False)
        if isinstance(length, int) and length > 1:
            values |= dict.fromkeys(ray[reach : reach + 1], True)
        shades_a_circle = any(is_shaded and other in circles for other, is_shaded in values.items())
        if len(ray) >= reach and not shades_a_circle and circles.keys().isdisjoint(ray[: reach - 1]):
            yield Option(values)


@fixed_patterns
def _capes(puzzle: Puzzle) -> Iterator[Alternatives]:
    for cell, length in puzzle["number"].items():
        yield Alternatives(WAYS_OF_A_CAPE, "shaded", list(_ways(puzzle, cell, length)), [("number", cell)])


def techniques(puzzle: Puzzle, marks: Marks) -> Iterator[Deduction]:
    yield from _capes(puzzle, marks)
    shaded, circles = marks.get("shaded", {}), puzzle["number"]
    if not circles:
        return  # One unshaded cell could then stand alone.
    for cell, beside in puzzle.board.neighbors.items():
        if cell not in circles and not shaded.get(cell):
            walls = {other: True for other in beside if shaded.get(other)}
            ways = [other for other in beside if other not in walls]
            if len(ways) < 2 and cell not in shaded:
                new = {cell: True}
            elif len(ways) == 2 and cell in shaded and not all(way in shaded for way in ways):
                new, walls[cell] = dict.fromkeys(ways, False), False
            else:
                continue
            yield NO_FALSE_CAPE.about(puzzle.board, cell).gives({"shaded": new}, using={"shaded": walls})
