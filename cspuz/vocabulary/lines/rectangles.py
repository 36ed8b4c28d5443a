"""Lines that are the outlines of rectangles."""

from __future__ import annotations

from itertools import product

from cspuz.clauses import FALSE, Assignment
from cspuz.vocabulary.layers import BoolLayer, Bools
from cspuz.vocabulary.lines.course import Course
from cspuz.vocabulary.lines.loops import Loop
from cspuz.vocabulary.tables import Table
from urlcodecs.geometry import DOWN, RIGHT, Grid


def rectangle_loops(grid: Grid, line: BoolLayer, visited: BoolLayer) -> Loop:
    """The true edges outline rectangles through just the visited cells. They meet only to cross."""
    solver, course = line.solver, Course(grid, line, may_cross=True)
    # Whether the cell is visited, then its four links.
    degrees = Table(5, [0, *[links << 1 | 1 for links in range(16) if links.bit_count() in (2, 4)]])
    for cell in course.points:
        degrees.require(solver, Bools(solver.literals(visited[cell], line.at(Grid.sides_of(cell)))))
    turn_one_way(course)
    solver.formula.rules.append(lambda true: _close_spirals(course, true))
    loop = Loop(line, visited)
    loop.twice = grid.index
    return loop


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


def _close_spirals(course: Course, true: Assignment) -> None:
    """The two segments from a top left corner decide the other two."""
    for corner in course.points:
        if all(literal in true for literal in course.bend(corner, DOWN, RIGHT)):
            width, height = course.length_in(true, corner, RIGHT), course.length_in(true, corner, DOWN)
            rest = [
                *course.segment(RIGHT.step(corner, width), DOWN, height),
                *course.segment(DOWN.step(corner, height), RIGHT, width),
            ]
            if not all(literal in true for literal in rest):
                sides = course.segment(corner, RIGHT, width), course.segment(corner, DOWN, height)
                for literal in rest:
                    course.forbid(course.bend(corner, DOWN, RIGHT), *sides, [-literal])
