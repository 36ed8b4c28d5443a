"""The view of a loop's shape, which is the same through cells and along their sides."""

from __future__ import annotations

from cspuz.checking.course import DrawnCourse
from cspuz.genre import View
from cspuz.vocabulary.lines.course import Course

__all__ = ["COURSE", "UNCROSSED"]

UNCROSSED: View[None, None] = View("uncrossed")
"""Offering it says that the loop meets no point twice."""

COURSE: View[Course, DrawnCourse] = View(
    "course",
    lambda m, puzzle: Course(puzzle.grid, m.bools("line"), may_cross=not m.genre.has(UNCROSSED)),
    DrawnCourse,
)
"""The loop on its lattice of points: cells or vertices. Where four lines meet, two straight passes cross."""
