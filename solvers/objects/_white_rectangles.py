"""Black half cells that leave white rectangles.

An area is a rectangle just when its angle at every vertex is 90, 180 or 360 degrees, so the rule is local.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable

from cspuz.clauses import FALSE, TRUE
from cspuz.vocabulary.layers import ValueLayer
from cspuz.vocabulary.regions.found import WHOLE, FoundRegions
from urlcodecs.geometry import Cell, Grid

# Each triangle, by the step from its black corner towards its white one.
_FACING = {(1, 1): "nw", (1, -1): "ne", (-1, 1): "sw", (-1, -1): "se"}


def triangle_candidates(grid: Grid, blocks: Collection[Cell], bare: Iterable[Cell]) -> dict[Cell, list[str]]:
    """For each white cell, "empty" and (unless `bare`) the triangles whose slant can go on at both ends."""
    stride = grid.width + 1
    bit = {(y, x): 1 << y * stride + x for y, x in grid.cells if (y, x) not in blocks}
    white = sum(bit.values())
    fits = dict.fromkeys(_FACING, white - sum({bit.get(cell, 0) for cell in bare}))

    def seen_at(dy: int, dx: int, cells: int) -> int:
        offset = dy * stride + dx
        return cells >> offset if offset > 0 else cells << -offset

    before = None
    while fits != before:
        before = dict(fits)
        for (dy, dx), cells in before.items():
            cells &= seen_at(0, dx, fits[dy, -dx]) | seen_at(0, dx, white) & seen_at(-dy, dx, cells)
            cells &= seen_at(dy, 0, fits[-dy, dx]) | seen_at(dy, 0, white) & seen_at(dy, -dx, cells)
            fits[dy, dx] = cells
    named = [("empty", white), *[(_FACING[facing], cells) for facing, cells in fits.items()]]
    return {cell: [name for name, cells in named if cells & mask] for cell, mask in bit.items()}


def white_regions(triangle: ValueLayer, blocks: Collection[Cell]) -> FoundRegions:
    white = triangle.options.keys() - blocks
    names = {WHOLE: "empty", **_FACING}
    return FoundRegions.of_parts({part: triangle.where(name).only(white) for part, name in names.items()})


def white_rectangles(triangle: ValueLayer, blocks: Collection[Cell]) -> None:
    """The white areas are rectangles. A cell is "empty", or names its black corner, as in "nw"."""
    clauses = triangle.solver.formula.clauses
    holding: dict[str, dict[Cell, int]] = {name: {} for name in ("empty", *_FACING.values())}
    for cell, options in triangle.options.items():
        if cell not in blocks:
            for name, literal in options.items():
                holding[name][cell] = literal
    empty = holding["empty"]
    for (dy, dx), name in _FACING.items():
        same, opposite = holding[name], holding[_FACING[-dy, -dx]]
        mirrored, flipped = holding[_FACING[dy, -dx]], holding[_FACING[-dy, dx]]
        # At each end, a slant turns by a right angle or runs straight on past a white corner.
        for (y, x), literal in same.items():
            beside, below = (y, x + dx), (y + dy, x)
            turn, other_turn = mirrored.get(beside, FALSE), flipped.get(below, FALSE)
            clauses += (
                (-literal, turn, same.get((y - dy, x + dx), FALSE)),
                (-literal, turn, empty.get(beside, FALSE), opposite.get(beside, FALSE)),
                (-literal, other_turn, same.get((y + dy, x - dx), FALSE)),
                (-literal, other_turn, empty.get(below, FALSE), opposite.get(below, FALSE)),
            )
        # White never wraps round a black corner.
        for (y, x), literal in (same | dict.fromkeys(blocks, TRUE)).items():
            if (a := empty.get((y - dy, x))) and (b := empty.get((y, x - dx))):
                across = y - dy, x - dx
                if across in empty:
                    clauses.append((-literal, -a, -b, -empty[across]))
                if across in same:
                    clauses.append((-literal, -a, -b, -same[across]))
