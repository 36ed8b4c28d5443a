"""Double Choco's named techniques."""

from collections.abc import Iterable, Iterator

from cspuz.genre import Deduction, Technique
from cspuz.genre.patterns import Alternatives, Option, fixed_patterns
from solvers.regions._joined_cells import SAME_REGION, Group, joined_groups, one_way
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks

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
BLOCKS_OF_A_NUMBER = Technique(
    "blocks of a number",
    "数字のブロック",
    (*_RULES, "walls-part-regions"),
    "its part needs a twin of the other colour beside it. All such blocks that still fit agree here.",
    "このかたまりの隣には、色違いの同じ形が必要です。まだ入るどのブロックでも、ここは同じになります。",
    2.5,
)
_LARGEST = 6
_MOST_PARTS = 60
_MOST_BLOCKS = 500

Part = frozenset[Cell]


def _parts(puzzle: Puzzle, cell: Cell, size: int) -> set[Part] | None:
    """Those of one colour that hold the cell. None if they are many."""
    grey, neighbors, parts = puzzle["tint"], puzzle.board.neighbors, {frozenset([cell])}
    for _ in range(size - 1):
        beside = ((part, new) for part in parts for old in part for new in neighbors[old] if new not in part)
        parts = {part | {new} for part, new in beside if (new in grey) == (cell in grey)}
        if len(parts) > _MOST_PARTS:
            return None
    return parts


def _twins(puzzle: Puzzle, part: Part) -> set[Part]:
    board, grey = puzzle.board, puzzle["tint"]
    colour = min(part) not in grey
    beside = {other for cell in part for other in board.neighbors[cell] if (other in grey) == colour}
    flips = [[(y * v, x * h) for y, x in part] for v in (1, -1) for h in (1, -1)]
    placed = {
        frozenset((y - top + row, x - left + column) for y, x in shape)
        for shape in (*flips, *[[(x, y) for y, x in flip] for flip in flips])
        for top, left in shape
        for row, column in beside
    }
    return {twin for twin in placed if all(cell in board and (cell in grey) == colour for cell in twin)}


def _block(puzzle: Puzzle, cells: Part) -> Option:
    numbers, edges = puzzle["number"], sorted({e for cell in cells for e in puzzle.board.edges_of[cell]})
    wrong = [c for c in cells if type(numbers.get(c)) is int and numbers[c] not in (0, len(cells) // 2)]
    return Option({e: not cells.issuperset(e) for e in edges}, ("number", min(wrong)) if wrong else None)


@fixed_patterns
def _blocks(puzzle: Puzzle) -> Iterator[Alternatives]:
    for cell, size in puzzle["number"].items():
        if type(size) is int and 0 < size <= _LARGEST and (parts := _parts(puzzle, cell, size)):
            blocks = [part | twin for part in parts for twin in _twins(puzzle, part)]
            if len(blocks) <= _MOST_BLOCKS:
                options = [_block(puzzle, cells) for cells in sorted(blocks, key=sorted)]
                yield Alternatives(BLOCKS_OF_A_NUMBER, "wall", options, [("number", cell)])


def _of_region(puzzle: Puzzle, region: Group, regions: dict[Cell, Group]) -> Iterator[Deduction]:
    numbers, grey = puzzle["number"], puzzle["tint"]
    if inner := [edge for edge, cell in region.exits.items() if regions[cell] is region]:
        yield SAME_REGION.gives({"wall": dict.fromkeys(inner, False)}, using={"wall": region.joins})
        return
    if 2 * sum(cell in grey for cell in region.cells) != len(region.cells):
        yield from one_way(ONLY_WAY_OUT, region, None, region.joins)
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
    if crowded:
        yield FULL_PART.gives({"wall": crowded}, [clue], {"wall": joins})


def _plain(puzzle: Puzzle, marks: Marks) -> Iterator[Deduction]:
    wall = marks.get("wall", {})
    regions = joined_groups(puzzle, wall)
    for cell, region in regions.items():
        if region.exits and cell == region.cells[0]:
            yield from _of_region(puzzle, region, regions)
    for cell, part in joined_groups(puzzle, wall, puzzle["tint"]).items():
        region = regions[cell]
        if cell == part.cells[0] and region.clue and len(part.cells) < puzzle["number"][region.clue]:
            joins = part.joins if region.clue in part.cells else region.joins | part.joins
            yield from one_way(ONLY_WAY_TO_GROW, part, region.clue, joins)


def techniques(puzzle: Puzzle, marks: Marks) -> Iterable[Deduction]:
    return list(_plain(puzzle, marks)) or _blocks(puzzle, marks)
