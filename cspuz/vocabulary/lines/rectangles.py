"""Lines that are the outlines of rectangles."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import product

from cspuz.clauses import FALSE, TRUE, Assignment, Clause, Formula
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.course import Course
from cspuz.vocabulary.lines.loops import Loop
from urlcodecs.geometry import DOWN, RIGHT, Grid


def rectangle_loops(grid: Grid, line: BoolLayer, visited: BoolLayer) -> Loop:
    """The true edges outline rectangles through just the visited cells. They meet only to cross."""
    formula, width = line.solver.formula, grid.width
    _, down, _, right = map(list, zip(*line.sides_by_cell()))
    # By cell: whether its link to the right is a rectangle's top, and the one downwards a left side.
    is_top, is_left = ([link if link == FALSE else formula.new() for link in own] for own in (right, down))
    _turn_inwards(
        formula,
        zip(
            visited.at(grid.cells).literals,
            *[own for level in (right, is_top) for own in (level, [FALSE, *level])],
            *[own for upright in (down, is_left) for own in (upright, [FALSE] * width + upright)],
        ),
    )
    formula.rules.append(lambda true: _close_spirals(formula, width, right, down, true))
    loop = Loop(line, visited)
    loop.twice = grid.index
    return loop


def _turn_inwards(formula: Formula, cells: Iterable[tuple[int, ...]]) -> None:
    """A side keeps its rectangle to one hand, and turns that way where it ends. So does a spiral."""
    clauses: list[Clause] = []
    for on, e, w, e_top, w_top, s, n, s_left, n_left in cells:
        if on != TRUE:
            clauses += ((on, -e), (on, -w), (on, -s), (on, -n))
        clauses += (
            (-on, e, w, s, n),
            (-e, -w, e_top, -w_top), (-e, -w, -e_top, w_top),
            (-s, -n, s_left, -n_left), (-s, -n, -s_left, n_left),
            (-e, w, -e_top, s), (-e, w, e_top, n), (-e, w, -s, -n),
            (-w, e, -w_top, s), (-w, e, w_top, n), (-w, e, -s, -n),
            (-s, n, -s_left, e), (-s, n, s_left, w), (-s, n, -e, -w),
            (-n, s, -n_left, e), (-n, s, n_left, w), (-n, s, -e, -w),
        )  # fmt: skip
    formula.clauses += [clause for clause in clauses if TRUE not in clause]


def turn_one_way(course: Course) -> None:
    """Both ends of a segment turn to the same side. That leaves rectangles, and spirals that cross."""
    for way, side in ((RIGHT, DOWN), (DOWN, RIGHT)):
        links = [cell for cell in course.points if course.link(cell, way) != FALSE]
        to_side = dict(zip(links, course.formula.news(len(links))))
        for cell, sign in product(links, (1, -1)):
            ahead, towards, refused = (
                way.step(cell),
                side if sign > 0 else side.opposite,
                -sign * to_side[cell],
            )
            course.forbid(course.bend(cell, way, towards), [refused])
            course.forbid(course.bend(ahead, way.opposite, towards), [refused])
            if ahead in to_side:
                course.forbid(course.run(cell, way, 2), [refused, sign * to_side[ahead]])


def _close_spirals(formula: Formula, width: int, right: list[int], down: list[int], true: Assignment) -> None:
    """The two segments from a top left corner decide the other two."""

    def segment(links: list[int], start: int, step: int, end: int) -> list[int]:
        return [*links[start:end:step], -links[end]]

    for corner, (level, upright) in enumerate(zip(right, down)):
        if level in true and upright in true and right[corner - 1] not in true:
            across = below = corner
            while right[across] in true:
                across += 1
            while down[below] in true:
                below += width
            far = across + below - corner
            rest = segment(down, across, width, far) + segment(right, below, 1, far)
            if not true.issuperset(rest):
                sides = segment(right, corner, 1, across) + segment(down, corner, width, below)
                unless = [right[corner - 1], *[-literal for literal in sides]]
                formula.clauses += [(*unless, literal) for literal in rest]
