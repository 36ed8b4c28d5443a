"""Fillomino's named techniques."""

from collections.abc import Iterator

from cspuz.genre import Deduction, Technique
from solvers.regions._joined_cells import SAME_REGION, Group, joined_groups, one_way
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks

_SIZE, _DIFFER = "region-size", "neighbours-differ-in-size"
DIFFERENT_NUMBERS = Technique(
    "different numbers",
    "違う数字",
    (_SIZE,),
    "different numbers lie in different regions.",
    "違う数字は別のブロックに入ります。",
)
EQUAL_NUMBERS = Technique(
    "equal numbers",
    "同じ数字",
    (_DIFFER, _SIZE),
    "regions of one size may not touch, so these are one region.",
    "同じ大きさのブロックは接しないので、これらは1つのブロックです。",
)
TOO_LARGE = Technique(
    "too large",
    "大きすぎるブロック",
    (_SIZE,),
    "joined there, the region would have more cells than its number.",
    "そこでつなぐと、マスが数字より多くなります。",
)
TOO_CLOSE = Technique(
    "equal number ahead",
    "先にある同じ数字",
    (_DIFFER, _SIZE),
    "joined there, the region would touch an equal number, and the two are too large to be one.",
    "そこでつなぐと同じ数字に接しますが、1つにすると大きすぎます。",
    2,
)
ONLY_EXIT = Technique(
    "only exit",
    "唯一の出口",
    (_SIZE,),
    "the region is smaller than its number, and has one cell left to grow into.",
    "ブロックは数字より小さく、伸びられるマスは1つだけです。",
)


def _of_region(puzzle: Puzzle, region: Group, regions: dict[Cell, Group]) -> Iterator[Deduction]:
    numbers, clue = puzzle["number"], ("number", region.clue)
    size, crowded, joins = numbers[region.clue], {}, dict(region.joins)
    if len(region.cells) < size:
        yield from one_way(ONLY_EXIT, region, region.clue, {})
    for edge, cell in region.exits.items():
        other = regions[cell]
        both = region.joins | other.joins
        if other.clue and len(region.cells) < size:
            differ = numbers[other.clue] != size
            technique = DIFFERENT_NUMBERS if differ else EQUAL_NUMBERS
            yield technique.gives({"wall": {edge: differ}}, [clue, ("number", other.clue)], {"wall": both})
        elif (spare := size - len(region.cells) - len(other.cells)) < 0:
            crowded[edge] = True
            joins |= other.joins if len(region.cells) < size else {}
        else:
            for third in [regions[beyond] for beyond in puzzle.board.neighbors[cell]]:
                is_equal = third is not region and third.clue and numbers[third.clue] == size
                if is_equal and len(third.cells) > spare:
                    clues = [clue, ("number", third.clue)]
                    yield TOO_CLOSE.gives({"wall": {edge: True}}, clues, {"wall": both | third.joins})
    yield TOO_LARGE.gives({"wall": crowded}, [clue], {"wall": joins})


def techniques(puzzle: Puzzle, marks: Marks) -> Iterator[Deduction]:
    regions = joined_groups(puzzle, marks.get("wall", {}))
    for cell, region in regions.items():
        if cell == region.cells[0]:
            if inner := [edge for edge, other in region.exits.items() if regions[other] is region]:
                yield SAME_REGION.gives({"wall": dict.fromkeys(inner, False)}, using={"wall": region.joins})
            elif region.clue and region.exits:
                yield from _of_region(puzzle, region, regions)
