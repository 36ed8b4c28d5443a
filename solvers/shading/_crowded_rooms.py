"""Bounds for rooms that are crowded with cells that neither touch nor cut the other cells apart."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from cspuz.clauses import FALSE, Thresholds
from cspuz.genre import Shortcut, facts
from cspuz.rules.rooms import SHADED_IN_ROOM
from cspuz.rules.shading import SHADED, SHADED_APART, UNSHADED_CONNECTED
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.sightlines import stretches
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import UNKNOWN, Layer


class Tuning(Thresholds):
    # A room with more scattered cells than this also gets a bound on the space that they waste.
    uncrowded_room_count = 4


def limit_crowding(cells: BoolLayer, rooms: Sequence[Sequence[Cell]], numbers: Layer) -> None:
    """What follows if numbers count true cells that share no side and leave the false cells connected."""
    if min(cells.board.size) == 1:
        return
    counts = [(room, numbers[cell]) for room in rooms for cell in filter(numbers.__contains__, room)]
    known = {room[0]: (room, count) for room, count in counts if count != UNKNOWN}.values()
    for room, count in known:
        if count > Tuning.uncrowded_room_count and (spare := _limit_waste(cells, room, count, len(room))):
            # With the rooms that touch it there may be far less to spare. A loose bound only distracts.
            near = {other for cell in room for other in cells.board.neighbors[cell]}
            cluster = [(other, own) for other, own in known if other is room or not near.isdisjoint(other)]
            if len(cluster) > 1:
                together = [cell for other, _ in cluster for cell in other]
                _limit_waste(cells, together, sum(own for _, own in cluster), spare // 4)


def _limit_waste(cells: BoolLayer, room: Sequence[Cell], count: int, useful: int) -> int | None:
    """Count penalties, which clause learning cannot do. Returns the bound, unless too loose to be useful.

    Take the frame as one vertex. A true cell joins its corners, and may close no cycle, so it makes three
    groups of vertices fewer, less one for each of its sides on the frame. A crowded room has few to spare,
    and wastes one on each vertex left alone and each pair of cells along the frame that has no true one.
    """
    formula, grid = cells.solver.formula, cast(Grid, cells.board)
    inside = cells.only(room).literals
    corners: dict[Cell, list[int]] = {}
    for (y, x), literal in inside.items():
        for vertex in ((y, x), (y, x + 1), (y + 1, x), (y + 1, x + 1)):
            if 0 < vertex[0] < grid.height and 0 < vertex[1] < grid.width:
                corners.setdefault(vertex, []).append(literal)
    pairs: list[list[int]] = []
    for side in (grid.rows[0], grid.rows[-1], grid.columns[0], grid.columns[-1]):
        for run in stretches([side], set(side).difference(inside)):
            pairs += [[inside[cell] for cell in run[start : start + 2]] for start in range(0, len(run), 2)]
    spare = len(corners) + (len(pairs) or -1) - 3 * count
    if spare > min(useful, len(corners) // 3):
        return None
    waste = [-formula.any_of(group) for group in (*corners.values(), *pairs)]
    # So does a true cell that meets no other, provided that some larger group remains.
    if pairs or 4 * count > len(corners):
        for y, x in sorted(inside.keys() - grid.rim):
            diagonals = [inside.get((y + dy, x + dx), FALSE) for dy in (-1, 1) for dx in (-1, 1)]
            waste.append(-formula.any_of([-inside[y, x], *diagonals]))
    formula.at_most(waste, spare)
    return spare


CROWDED_ROOMS = Shortcut(
    lambda m, puzzle: limit_crowding(m.view(SHADED), facts.rooms(puzzle), puzzle["number"]),
    assumes=[SHADED_APART, UNSHADED_CONNECTED, SHADED_IN_ROOM],
)
