"""Double Choco's named techniques."""

from collections.abc import Iterator
from typing import NamedTuple

from cspuz.genre import Deduction, Technique
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell, Edge
from urlcodecs.puzzle import Layer, Marks

_RULES = ("part-size", "two-parts", "parts-alike")
DIFFERENT_NUMBERS = Technique(
    "different numbers",
    "違う数字",
    _RULES,
    "both parts of a region have one size, so different numbers lie in different regions.",
    "ブロックの2つのかたまりは同じ大きさなので、違う数字は別のブロックに入ります。",
)
FULL_PART = Technique(
    "full part",
    "いっぱいのかたまり",
    _RULES,
    "joined there, the region would have more cells of one colour than its number.",
    "そこでつなぐと、ブロックの同じ色のマスが数字より多くなります。",
)
ONLY_WAY_TO_GROW = Technique(
    "only way to grow",
    "唯一の伸び先",
    _RULES,
    "the part is smaller than its number, and just one cell of its colour is left for it.",
    "かたまりは数字より小さく、伸びられる同じ色のマスは1つだけです。",
    1.25,
)
ONLY_WAY_OUT = Technique(
    "only way out",
    "唯一の出口",
    _RULES[1:],
    "the region needs as many grey cells as white ones, and has just one cell to grow into.",
    "ブロックには白と灰色が同じ数だけ必要で、伸びられるマスは1つだけです。",
    1.5,
)
SAME_REGION = Technique(
    "same region",
    "同じブロック",
    ("walls-part-regions",),
    "these cells are joined already, and no wall runs inside a region.",
    "これらのマスはすでにつながっており、ブロックの中に境界線は引けません。",
)


class Group(NamedTuple):
    """Cells that are known to be joined."""

    cells: list[Cell]
    joins: dict[Edge, bool]
    walls: dict[Edge, bool]
    exits: dict[Edge, Cell]
    clue: Cell | None


def _group(puzzle: Puzzle, wall: Layer, start: Cell, *, one_colour: bool) -> Group:
    grey, cells = puzzle["tint"], [start]
    joins, walls, exits = {}, {}, {}
    for cell in cells:
        for edge in puzzle.board.edges_of[cell]:
            other = edge[edge[0] == cell]
            if one_colour and (other in grey) != (start in grey):
                continue
            if edge not in wall:
                exits[edge] = other
            elif wall[edge]:
                walls[edge] = True
            elif other not in cells:
                joins[edge] = False
                cells.append(other)
    numbered = [cell for cell in cells if type(puzzle["number"].get(cell)) is int and puzzle["number"][cell]]
    return Group(cells, joins, walls, exits, min(numbered, default=None))


def _groups(puzzle: Puzzle, wall: Layer, *, one_colour: bool) -> dict[Cell, Group]:
    found: dict[Cell, Group] = {}
    for cell in puzzle.board.cells:
        if cell not in found:
            group = _group(puzzle, wall, cell, one_colour=one_colour)
            found |= dict.fromkeys(group.cells, group)
    return found


def _one_way(technique: Technique, group: Group, clue: Cell | None, joins: Layer) -> Iterator[Deduction]:
    if len(set(group.exits.values())) == 1:
        new = {"wall": dict.fromkeys(group.exits, False)}
        yield technique.gives(new, [("number", clue)], {"wall": {**joins, **group.walls}})


def _of_region(puzzle: Puzzle, region: Group, regions: dict[Cell, Group]) -> Iterator[Deduction]:
    numbers, grey = puzzle["number"], puzzle["tint"]
    if inner := [edge for edge, cell in region.exits.items() if regions[cell] is region]:
        yield SAME_REGION.gives({"wall": dict.fromkeys(inner, False)}, using={"wall": region.joins})
        return
    if 2 * sum(cell in grey for cell in region.cells) != len(region.cells):
        yield from _one_way(ONLY_WAY_OUT, region, None, region.joins)
    if region.clue is None:
        return
    size, clue, crowded, joins = numbers[region.clue], ("number", region.clue), {}, dict(region.joins)
    for edge, cell in region.exits.items():
        other = regions[cell]
        greys = sum(member in grey for member in (*region.cells, *other.cells))
        if other.clue and numbers[other.clue] != size:
            using = {"wall": region.joins | other.joins}
            yield DIFFERENT_NUMBERS.gives({"wall": {edge: True}}, [clue, ("number", other.clue)], using)
        elif max(greys, len(region.cells) + len(other.cells) - greys) > size:
            crowded[edge] = True
            joins |= other.joins
    yield FULL_PART.gives({"wall": crowded}, [clue], {"wall": joins})


def techniques(puzzle: Puzzle, marks: Marks) -> Iterator[Deduction]:
    wall = marks.get("wall", {})
    regions = _groups(puzzle, wall, one_colour=False)
    for cell, region in regions.items():
        if region.exits and cell == region.cells[0]:
            yield from _of_region(puzzle, region, regions)
    for cell, part in _groups(puzzle, wall, one_colour=True).items():
        region = regions[cell]
        if cell == part.cells[0] and region.clue and len(part.cells) < puzzle["number"][region.clue]:
            joins = part.joins if region.clue in part.cells else region.joins | part.joins
            yield from _one_way(ONLY_WAY_TO_GROW, part, region.clue, joins)
