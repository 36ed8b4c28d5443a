"""A large numbered half and its mate, tied cell by cell through a choice of the motion between them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Set

from cspuz.clauses import FALSE, Thresholds
from cspuz.limits import checkpoint
from cspuz.vocabulary.connectivity import reach
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.shapes import motions
from urlcodecs.geometry import Board, Cell


class Tuning(Thresholds):
    # A half is tied to its mate only if all the motions together move at most about this many cells.
    moved_cells = 20_000


def tie_to_mate(blocks: Division, start: Cell, size: int, own: Set[Cell], other: Set[Cell]) -> None:
    """The block at `start` is a half of `size` cells of `own`, and its image among the cells of `other`.

    A large half has countless shapes, but fits the other colour under few motions. Adds nothing if not.
    """
    board, formula = blocks.wall.board, blocks.formula
    ways, moved = [], 0
    for way in _ways(board, start, size, own, other):
        ways.append(way)
        if (moved := moved + len(way)) > Tuning.moved_cells:
            return
    chosen = list(formula.news(len(ways)))
    formula.exactly(chosen, 1)
    allowing: defaultdict[Cell, list[int]] = defaultdict(list)
    for way, literal in zip(ways, chosen):
        for cell in (*way, *way.values()):
            allowing[cell].append(literal)
    held = dict(zip(allowing, formula.news(len(allowing))))
    formula.clauses += [(-held[cell], *literals) for cell, literals in allowing.items()]
    for way, literal in zip(ways, chosen):
        for cell, image in way.items():
            formula.clauses += ((-literal, -held[cell], held[image]), (-literal, held[cell], -held[image]))
    formula.clauses.append((held.get(start, FALSE),))
    for edge, wall in blocks.wall.literals.items():
        if not held.keys().isdisjoint(edge):
            a, b = (held.get(cell, FALSE) for cell in edge)
            formula.clauses += ((-a, -b, -wall), (-a, b, wall), (a, -b, wall))
    if half := {cell: literal for cell, literal in held.items() if cell in own}:
        formula.exactly(list(half.values()), size)
        reach(BoolLayer(blocks.wall.solver, board, half), [start])


def _ways(
    board: Board, start: Cell, size: int, own: Set[Cell], other: Set[Cell]
) -> Iterator[dict[Cell, Cell]]:
    """For each motion that leaves the half room, the images of the cells that it may then have."""
    neighbors, (top, left) = board.neighbors, start
    targets = sorted([(y, x) for y, x in other if abs(y - top) + abs(x - left) < 2 * size])
    for a, b, c, d in motions():
        checkpoint()
        for down, across in targets:
            images, steps, queue = {start: (down, across)}, {start: 1}, [start]
            for cell in queue:
                for near in neighbors[cell] if steps[cell] < size else ():
                    if near in own and near not in steps:
                        steps[near] = steps[cell] + 1
                        y, x = near[0] - top, near[1] - left
                        if (image := (down + a * y + b * x, across + c * y + d * x)) in other:
                            images[near] = image
                            queue.append(near)
            if len(images) >= size and any(
                near in images for at in images.values() for near in neighbors[at]
            ):
                yield images
