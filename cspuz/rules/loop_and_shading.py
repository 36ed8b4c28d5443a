"""Rules about a loop through cells on a board that also has shaded cells."""

from __future__ import annotations

from collections.abc import Iterator

from cspuz.checking.lines import is_closed, outer_vertices
from cspuz.genre import Answer, Model, Rule, Violation
from cspuz.rules.loops import LOOP
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import Puzzle
from urlcodecs.geometry import Grid

__all__ = ["SHADED_OUTSIDE"]


def _shade_outside(m: Model, puzzle: Puzzle) -> None:
    loop, shaded = m.view(LOOP), m.view(SHADED)
    for cell in puzzle.board.cells:
        m.any_of(~shaded[cell], ~loop.inside[cell], loop.visited[cell])
    if loop.twice:
        # `inside` is even and odd, and so misses what crossing lines enclose twice.
        outer = _outer_vertices(m, puzzle.grid, loop.line)
        for cell in puzzle.board.cells:
            m.any_of(~shaded[cell], outer[cell], loop.visited[cell])


def _outer_vertices(m: Model, grid: Grid, line: BoolLayer) -> BoolLayer:
    frame = [(y, x) for y, x in grid.vertices if y in (0, grid.height) or x in (0, grid.width)]
    outer = BoolLayer.new(m, grid, grid.vertices, dict.fromkeys(frame, True))
    gaps = Network(m, outer)
    for edge in grid.edges:
        a, b = Grid.ends(edge)
        gaps.link(a, b, ~line[edge])
        m.any_of(line[edge], outer[a], ~outer[b])
        m.any_of(line[edge], ~outer[a], outer[b])
    gaps.reach(frame)
    return outer


def _enclosed_shading(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line, outer = answer.view(LOOP), outer_vertices(puzzle.grid, answer.marked("line"))
    enclosed = [cell for cell in answer.view(SHADED) if cell not in line and cell not in outer]
    if enclosed and is_closed(line):
        yield Violation("A shaded cell is inside the loop.", enclosed)


SHADED_OUTSIDE = Rule(
    "shaded-outside",
    "Every shaded cell lies outside the loop.",
    "黒マスはすべて輪の外側にあります。",
    constrain=_shade_outside,
    check=_enclosed_shading,
)
