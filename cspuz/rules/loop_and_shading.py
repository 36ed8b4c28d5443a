"""Rules about a loop through cells on a board that also has shaded cells."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from operator import neg
from typing import Any

from cspuz.checking.lines import is_closed, outer_vertices
from cspuz.clauses import FALSE
from cspuz.genre import Answer, Model, Rule, Shortcut, View, Violation
from cspuz.rules.loops import CROSSABLE, LOOP
from cspuz.rules.shading import SHADED, SHADED_APART
from cspuz.rules.sketching import ink, new_sketch, sketching
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.loops import Loop, loop_through_cells
from cspuz.vocabulary.lines.sketch import LoopSketch
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell, Grid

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


def _clue_cells(puzzle: Puzzle, layers: tuple[str, ...]) -> set[Cell]:
    return {cell for layer in layers for cell in puzzle[layer]}


def shaded_or_loop(*clues: str) -> Rule:
    """Each cell is shaded or on the loop, unless it holds a clue of these layers.

    The genre lists `loop_through_unshaded` as its views.
    """

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        shaded, line = answer.view(SHADED), answer.view(LOOP)
        if both := shaded.intersection(line):
            yield Violation("The loop passes through a shaded cell.", sorted(both))
        if neither := set(puzzle.board.cells).difference(shaded, line, *[puzzle[layer] for layer in clues]):
            yield Violation("A cell is neither shaded nor on the loop.", sorted(neither))

    return Rule(
        "shaded-or-loop",
        "Shade just those cells that the loop leaves out.",
        "輪が通らないマスだけをすべて黒く塗ります。",
        constrain=lambda m, puzzle: m.view(LOOP),
        check=check,
        essential=True,
    )


def loop_through_unshaded(*clues: str) -> list[View[Any, Any]]:
    """The views of a loop that visits just the unshaded cells without a clue of these layers."""

    def cells_to_visit(m: Model, puzzle: Puzzle) -> BoolLayer:
        taken = _clue_cells(puzzle, clues)
        visited = ~m.view(SHADED).only([cell for cell in puzzle.board.cells if cell not in taken])
        for cell, visits in m.known(LOOP.name).items():
            m.all_of(visited[cell] if visits else ~visited[cell])
        return visited

    def draw(m: Model, puzzle: Puzzle) -> Loop:
        visited = cells_to_visit(m, puzzle)
        return loop_through_cells(m.bools("line"), visited, allow_empty=True)

    return [replace(LOOP, build=draw), replace(CROSSABLE, build=cells_to_visit)]


def visit_one_of_each_pair(*clues: str) -> Shortcut:
    """Said of the loop, `shaded-apart` also tells the search where the loop must go."""

    def constrain(m: Model, puzzle: Puzzle) -> None:
        m.view(LOOP).meets(filter(_clue_cells(puzzle, clues).isdisjoint, puzzle.board.edges))

    return Shortcut(constrain, replaces=[SHADED_APART], assumes=[shaded_or_loop(*clues)])


def sketching_with_shading(
    pencil: Callable[[LoopSketch, Puzzle, int], object],
    *clues: str,
    instead_of: Sequence[Rule | Shortcut] = (),
) -> Shortcut:
    """`sketching` for `loop_through_unshaded`. It states `SHADED_APART` too.

    `pencil` adds the rules of `instead_of`. It also gets the cells without a clue, which are shaded if `no`.
    """

    def draw(m: Model, puzzle: Puzzle) -> None:
        sketch = new_sketch(m)
        taken = sketch.spots.cells(_clue_cells(puzzle, clues))
        sketch.no |= taken
        pencil(sketch, puzzle, sketch.spots.points ^ taken)
        _ink_with_shading(m, sketch, sketch.spots.points ^ taken)

    stated = [*instead_of, visit_one_of_each_pair(*clues)]
    return sketching(draw, instead_of=stated, assumes=[shaded_or_loop(*clues)])


def _ink_with_shading(m: Model, sketch: LoopSketch, free: int) -> None:
    spots = sketch.spots
    sketch.steps.insert(0, lambda: _keep_apart(sketch, free))
    inked = ink(m, sketch)
    visited = inked.visited.literals
    shaded = dict(zip(visited, map(neg, visited.values())))
    shaded.update(dict.fromkeys(spots.each_cell(spots.points ^ free), FALSE))
    m.define(SHADED.name, BoolLayer(m, m.puzzle.board, shaded))
    for step in (2, 2 * spots.down):
        inked.meet_pairs(free & free >> step, step)


def _keep_apart(sketch: LoopSketch, free: int) -> None:
    """A cell with just two ways out leads to visited cells, whether it is visited or shaded."""
    spots = sketch.spots
    shaded, possible = sketch.no & free, spots.links & ~sketch.no
    narrow = free & ~spots.tally(possible)[2]
    for half in (1, spots.down):
        sketch.yes |= (shaded << 2 * half | shaded >> 2 * half) & free
        sketch.yes |= ((narrow << half & possible) << half | (narrow >> half & possible) >> half) & free
