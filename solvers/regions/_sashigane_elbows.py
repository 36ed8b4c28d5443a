"""A division into L shapes."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping

from cspuz.clauses import FALSE, TRUE
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.division import Division
from urlcodecs.geometry import Cell, Direction

Pointers = dict[int, list[int]]
"""For each step and spot, whether the way to the corner of the spot's L begins with that step."""


def elbows(
    division: Division,
    bends: Collection[Cell],
    ends: Mapping[Cell, Direction],
    left_out: BoolLayer | None = None,
) -> Pointers:
    """Every region is an L, one cell wide, with no wall inside it.

    `bends` are corner cells. `ends` are the last cells of arms, with the way to the corner.
    Cells that are `left_out` lie in no L. They have walls all round, and are neither bends nor ends.
    """
    formula, spot_of, stride = division.formula, division.spot, division.stride
    clauses = formula.clauses
    corners = {spot_of[cell] for cell in bends}
    tips = {spot_of[cell]: way.dy * stride + way.dx for cell, way in ends.items()}
    spots = set(spot_of.values())
    unused = {spot_of[cell]: literal for cell, literal in left_out.literals.items()} if left_out else {}
    plain = spots - corners - tips.keys()
    entered = plain | corners
    # Every cell but a corner points along its arm; toward[step][spot] is false off the board.
    toward = {}
    for step in (1, -1, stride, -stride):
        table = toward[step] = [FALSE] * (division.length + stride)
        passable = [spot for spot in plain if spot + step in entered]
        for spot, literal in zip(passable, formula.news(len(passable))):
            table[spot] = literal
    for spot, step in tips.items():
        if spot + step in entered:
            toward[step][spot] = TRUE
    right, left, down, up = toward.values()
    for spot in spots:
        own = [way for way in (right[spot], left[spot], down[spot], up[spot]) if way != FALSE]
        if spot in tips:
            clauses.append(own if spot not in corners else ())
            continue
        if spot in corners:
            corner = TRUE
            clauses += [(-unused[spot],)] if spot in unused else []
        else:
            corner = formula.new()
            if spot in unused:
                formula.exactly([corner, *own, unused[spot]], 1)
            else:
                formula.one_of([corner, *own])
        for forth, back, step in ((right, left, 1), (down, up, stride)):
            first, second = forth[spot - step], back[spot + step]
            clauses.append((-corner, first, second))
            if first != FALSE and second != FALSE:
                clauses.append((-first, -second))
            if corner != TRUE:
                if first != FALSE:
                    clauses.append((-first, corner, forth[spot]))
                if second != FALSE:
                    clauses.append((-second, corner, back[spot]))
    for a, b, wall in division.edges:
        onward, backward = (right[a], left[b]) if b == a + 1 else (down[a], up[b])
        clauses.append((wall, onward, backward))
        if onward != FALSE:
            clauses.append((-wall, -onward))
        if backward != FALSE:
            clauses.append((-wall, -backward))
    return toward


def size_elbows(division: Division, toward: Pointers, sizes: Mapping[Cell, int]) -> None:
    """Each of these cells is the corner of an L of the given size."""
    clauses, spot_of, stride = division.formula.clauses, division.spot, division.stride
    for cell, size in sizes.items():
        level, upright = (
            dict(_arms(division, toward, spot_of[cell], step, size - 2)) for step in (1, stride)
        )
        for arms, others in ((level, upright), (upright, level)):
            clauses.append(list(arms.values()))
            clauses += [
                (-arm, *[other for (_, rest), other in others.items() if length + rest + 1 == size])
                for (_, length), arm in arms.items()
            ]


def _arms(
    division: Division, toward: Pointers, corner: int, axis: int, longest: int
) -> Iterator[tuple[tuple[int, int], int]]:
    """For each way and length of an arm along one axis, a literal that implies it."""
    formula = division.formula
    for step in (axis, -axis):
        table, length = toward[step], 1
        while length <= longest and table[corner - length * step] != FALSE:
            arm = formula.new()
            formula.clauses += [(-arm, table[corner - at * step]) for at in range(1, length + 1)]
            formula.clauses.append((-arm, -table[corner - (length + 1) * step]))
            yield (step, length), arm
            length += 1
