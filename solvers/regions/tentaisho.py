"""Tentaisho."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import filterfalse

from cspuz.checking.regions import stray_walls
from cspuz.genre import Answer, ClueLayer, Genre, Model, Place, Violation, looks, stock
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.territories import half_turn_region, territories
from urlcodecs import Puzzle
from urlcodecs.formats.tentaisho import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer, Marks


def touched(dot: tuple[int, int]) -> list[Cell]:
    """The one, two or four cells under a dot."""
    y, x = dot
    return [
        (row, column) for row in range((y - 1) // 2, y // 2 + 1) for column in range((x - 1) // 2, x // 2 + 1)
    ]


def model(m: Model, puzzle: Puzzle) -> None:
    division = Division(m.bools("wall"), puzzle["hole"])
    cores = [touched(dot) for dot in puzzle["dot"]]
    taken = [cell for core in cores for cell in core]
    m.ensure(len(set(taken)) == len(taken))
    free = set(puzzle.board.cells).difference(taken, puzzle["hole"])
    territories(division, {core[0]: half_turn_region(division, core, free) for core in cores})


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    walls = answer.marked("wall")
    regions = puzzle.board.rooms(walls, puzzle["hole"])
    region_of = {cell: number for number, region in enumerate(regions) for cell in region}
    dots: list[list[tuple[int, int]]] = [[] for _ in regions]
    for dot in puzzle["dot"]:
        under = {region_of.get(cell, -1) for cell in touched(dot)}
        if len(under) > 1 or -1 in under:
            yield Violation("A dot does not lie inside one region.", touched(dot))
        else:
            dots[under.pop()].append(dot)
    for region, held in zip(regions, dots):
        if len(held) != 1:
            yield Violation("A region does not hold exactly one dot.", region)
        elif region != [(held[0][0] - 1 - y, held[0][1] - 1 - x) for y, x in reversed(region)]:
            yield Violation("A region is not symmetric about its dot.", region)
    yield from stray_walls(regions, walls)


def without_strays(puzzle: Puzzle, marks: Marks) -> Layer:
    """Players may leave walls inside a region, though not through its dot."""
    walls = dict(marks["wall"])
    under_dots = {cell: dot for dot in puzzle["dot"] for cell in touched(dot)}
    for fault in stray_walls(puzzle.board.rooms(filter(walls.get, walls), puzzle["hole"]), walls):
        a, b = fault.cells
        if under_dots.get(a, 0) != under_dots.get(b, 1):
            walls[a, b] = False
    return walls


def _dot_sites(puzzle: Puzzle) -> list[tuple[int, int]]:
    """Anywhere but in the middle of a hole, where a file has the hole itself."""
    taken = {(2 * y + 1, 2 * x + 1) for y, x in puzzle["hole"]}
    return list(filterfalse(taken.__contains__, Place.POINT.positions(puzzle)))


GENRE = Genre(
    FORMAT,
    name="Tentaisho",
    name_ja="天体ショー",
    rules=(
        "Cut the board, less its holes, into regions with one dot inside each.",
        "A region looks the same after a half turn about its dot. The dots' colours only paint a picture.",
    ),
    rules_ja=(
        "穴を除く盤面を、星が1つずつ入るブロックに切り分けます。",
        "どのブロックも、星を中心とした点対称な形にします。星の色は絵を描くためだけのものです。",
    ),
    example="https://puzz.link/p?tentaisho/4/4/jejfi0fne",
    clues=[ClueLayer("dot", Place.POINT, looks.dot, ("white", "black"), where=_dot_sites), stock.HOLES],
    answer=[replace(stock.walls(stock.beside_clues(True, "hole")), tidy=without_strays)],
    model=model,
    checker=checker,
)
