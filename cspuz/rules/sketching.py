"""Shortcuts that sketch one loop first, and make variables only for what that leaves open."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import filterfalse

from cspuz.clauses import Thresholds
from cspuz.genre import Model, Rule, Shortcut
from cspuz.genre.rule import Constraint
from cspuz.rules.loops import LOOP, SINGLE_LOOP
from cspuz.rules.sides import SIDE_LOOP
from cspuz.vocabulary.lines.inking import InkedLoop
from cspuz.vocabulary.lines.loops import Loop, SideLoop
from cspuz.vocabulary.lines.sketch import LoopSketch
from cspuz.vocabulary.lines.spots import Spots
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

__all__ = ["SKETCHED_LOOP", "ink", "new_sketch", "sketching"]


class Tuning(Thresholds):
    # Each step of a sketch costs as much as the board is large, so a larger one does without.
    sketched_cells = 5_000


def sketching(
    draw: Constraint, *, instead_of: Sequence[Rule | Shortcut] = (), assumes: Sequence[Rule] = ()
) -> Shortcut:
    """For a loop that never crosses. `draw` goes from `new_sketch` to `ink`, and states `instead_of` too.

    On a very large board their own constraints are used, so none of them may have a `prepare`.
    """

    def constrain(m: Model, puzzle: Puzzle) -> None:
        is_small = len(puzzle.board.cells) <= Tuning.sketched_cells
        for step in filter(None, [draw] if is_small else [other.constrain for other in instead_of]):
            step(m, puzzle)

    rules = [rule for own in instead_of for rule in (own.replaces if isinstance(own, Shortcut) else [own])]
    return Shortcut(constrain, replaces=rules, assumes=[SINGLE_LOOP, *assumes], decides=True)


def new_sketch(m: Model) -> LoopSketch:
    """Of a loop through cells, with the visits that the rules `know`."""
    spots = Spots.of(m.puzzle.board.height, m.puzzle.board.width)
    return _visiting(spots, spots.cells, m.known(LOOP.name))


def new_side_sketch(m: Model) -> LoopSketch:
    """Of a loop along sides."""
    spots = Spots.of(m.puzzle.board.height, m.puzzle.board.width, True)
    return _visiting(spots, spots.vertices, m.known(SIDE_LOOP.name))


def _visiting(spots: Spots, bits: Callable[[Iterable[Cell]], int], visits: Mapping[Cell, bool]) -> LoopSketch:
    sketch = LoopSketch(spots)
    if visits:
        sketch.yes |= bits(filter(visits.get, visits))
        sketch.no |= bits(filterfalse(visits.get, visits))
    return sketch


def ink(m: Model, sketch: LoopSketch) -> InkedLoop:
    """Makes the layer "line" and the view `LOOP` from the sketch."""
    inked = InkedLoop(m, m.puzzle.grid, sketch)
    m.define("line", inked.line)
    m.define_view(LOOP, Loop(inked.line, inked.visited, inked.whole))
    return inked


def ink_sides(m: Model, sketch: LoopSketch) -> InkedLoop:
    """Makes the layer "line" and the view `SIDE_LOOP`."""
    inked = InkedLoop(m, m.puzzle.grid, sketch)
    m.define("line", inked.line)
    m.define_view(SIDE_LOOP, SideLoop(inked.line, made=(inked.visited, inked.whole)))
    return inked


SKETCHED_LOOP = sketching(lambda m, puzzle: ink(m, new_sketch(m)))
"""For a genre whose rules add nothing to the sketch but the cells to visit or avoid."""
