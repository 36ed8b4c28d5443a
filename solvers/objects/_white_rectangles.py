"""Black half cells that leave white rectangles.

An area is a rectangle just when its angle at every vertex is 90, 180 or 360 degrees, so the rule is local.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence

from cspuz.clauses import FALSE, whole_grid
from cspuz.vocabulary.candidates import candidates_by_cell
from cspuz.vocabulary.layers import ValueLayer
from cspuz.vocabulary.regions.found import WHOLE, FoundRegions
from urlcodecs.geometry import Cell, Grid

# Each triangle, by the step from its black corner towards its white one.
_FACING = {(1, 1): "nw", (1, -1): "ne", (-1, 1): "sw", (-1, -1): "se"}


def triangle_candidates(
    grid: Grid, blocks: Collection[Cell], bare: Iterable[Cell]
) -> Mapping[Cell, Sequence[str]]:
    """For each cell, "empty" and (unless `bare`) the triangles whose slant can go on at both ends."""
    stride = grid.width + 1
    white = whole_grid(*grid.size) - sum([1 << y * stride + x for y, x in blocks])
    fits = dict.fromkeys(_FACING, white & ~sum({1 << y * stride + x for y, x in bare}))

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
    named = {_FACING[facing]: cells for facing, cells in fits.items()}
    return candidates_by_cell(grid, {"empty": whole_grid(*grid.size), **named})


def white_regions(triangle: ValueLayer, blocks: Collection[Cell]) -> FoundRegions:
    white = triangle.options.keys() - blocks
    names = {WHOLE: "empty", **_FACING}
    return FoundRegions.of_parts({part: triangle.where(name).only(white) for part, name in names.items()})


def white_rectangles(triangle: ValueLayer, blocks: Collection[Cell]) -> None:
    """The white areas are rectangles. A cell is "empty", or names its black corner, as in "nw"."""
    clauses = triangle.solver.formula.clauses
    # Tables by spot, with a margin all round.
    stride = triangle.board.width + 2
    size = stride * (triangle.board.height + 2)
    holding = {name: [FALSE] * size for name in ("empty", *_FACING.values())}
    for (y, x), options in triangle.options.items():
        if (y, x) not in blocks:
            for name, literal in options.items():
                holding[name][(y + 1) * stride + x + 1] = literal
    empty, black = holding["empty"], [((y + 1) * stride + x + 1, FALSE) for y, x in blocks]
    for (dy, dx), name in _FACING.items():
        same, opposite, down = holding[name], holding[_FACING[-dy, -dx]], dy * stride
        mirrored, flipped = holding[_FACING[dy, -dx]], holding[_FACING[-dy, dx]]
        lacking = [(spot, -literal) for spot, literal in enumerate(same) if literal != FALSE]
        # At each end, a slant turns by a right angle or runs straight on past a white corner.
        for turned, out, back in ((mirrored, dx, down), (flipped, down, dx)):
            for spot, unless in lacking:
                turn, straight = turned[spot + out], same[spot + out - back]
                clauses.append((unless, turn, straight))
                if straight != FALSE:
                    clauses.append((unless, turn, empty[spot + out], opposite[spot + out]))
        # White never wraps round a black corner.
        for spot, unless in lacking + black:
            if (a := empty[spot - down]) != FALSE and (b := empty[spot - dx]) != FALSE:
                across = spot - down - dx
                if empty[across] != FALSE:
                    clauses.append((unless, -a, -b, -empty[across]))
                if same[across] != FALSE:
                    clauses.append((unless, -a, -b, -same[across]))
