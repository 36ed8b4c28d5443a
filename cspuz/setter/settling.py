"""Varying a draft where it is undecided, until one answer is left."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from cspuz.genre.answers import Answer
from cspuz.setter.probing import Probe
from cspuz.setter.revising import Planted, Reviser
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Puzzle

_BLEMISH_COST = 5
_SETBACK = 1.5
"""The mean loss, in undecided cells, that a variation may bring and still be kept."""
_HEATING = 0.5
"""What each step that changes nothing adds to that."""
_TIGHTENING = 0.75
"""How often a step first tries to keep the answer, as long as that goes well."""


class Draft(NamedTuple):
    probe: Probe
    target: Answer | None
    forced: Answer
    """What its answers share."""
    undecided: list[Cell]
    blemished: list[Cell]
    cost: float
    """0 if it has one answer, and no clue that the recipe dislikes."""

    @property
    def puzzle(self) -> Puzzle:
        return self.probe.puzzle


def judged(reviser: Reviser, planted: Planted | None, allowed: float = inf) -> Draft | None:
    """None if the puzzle has no answer, strays from the design, or costs more than is allowed."""
    if planted is None or not reviser.design.holds(planted.puzzle):
        return None
    puzzle, probe = planted.puzzle, Probe(reviser.bench, planted.puzzle)
    sites, excess = reviser.palette.blemishes(puzzle)
    penalty = _BLEMISH_COST * excess
    if penalty > allowed or not (found := probe.forced(allowed - penalty)):
        return None
    blemished = [cell for layer, at in sites for cell in layer.place.cells(puzzle.board, at)]
    return Draft(probe, planted.target, found.marks, found.undecided, blemished, found.doubt + penalty)


def settling(
    reviser: Reviser, draft: Draft, patience: int, *, helped: bool = True, steadfast: bool = False
) -> Iterator[Draft]:
    """The draft after each step, until it costs nothing or `patience` steps have brought no gain.

    A genre's own way to vary a draft comes first, and unless it is `helped`, it is the only one.
    A `steadfast` search keeps to one answer.
    """
    random, own = reviser.random, None if steadfast else reviser.palette.recipe.drafting
    best, stalled, stuck = draft.cost, 0, 0
    is_fixed = reviser.design.fixes(reviser.palette.main)
    heating = 0 if own and not helped else _HEATING / (10 if is_fixed else 1)
    yield draft
    while draft.cost and stalled < patience:
        spot, varied = random.choice(draft.undecided + draft.blemished), None
        if own and own.whole:
            draft = _aimed(reviser, draft)
        marks = draft.target if own and own.whole else draft.forced
        if own and marks and (puzzle := own.varied(draft.puzzle, marks, spot, random)):
            varied = Planted(puzzle)
        if not own or (helped and (not varied or random.random() < 0.5)):
            promise = min(_TIGHTENING, 1.5 * reviser.tightenings[True] / reviser.tightenings.total())
            if spot in draft.undecided and (steadfast or random.random() < promise):
                draft = _aimed(reviser, draft)
                varied = _tightened(reviser, draft) or varied
            if not (varied or steadfast):
                varied = reviser.redrawn(draft.puzzle, draft.forced, spot)
        before = draft.cost
        if varied and varied.puzzle != draft.puzzle:
            setback = _SETBACK + heating * stuck
            draft = judged(reviser, varied, draft.cost + random.expovariate(1 / setback)) or draft
        stuck = stuck + 1 if draft.cost == before else 0
        best, stalled = min(best, draft.cost), 0 if draft.cost < best else stalled + 1
        yield draft


def settled(reviser: Reviser, planted: Planted | None, patience: int, *, helped: bool = True) -> Draft | None:
    if not (first := judged(reviser, planted)):
        return None
    return next((one for one in settling(reviser, first, patience, helped=helped) if not one.cost), None)


def _aimed(reviser: Reviser, draft: Draft) -> Draft:
    return draft._replace(target=draft.target or reviser.random_answer(draft.probe, draft.forced))


def _tightened(reviser: Reviser, draft: Draft) -> Planted | None:
    puzzle = draft.target and reviser.tightened(draft.probe, draft.target, draft.forced, draft.undecided)
    return Planted(puzzle, draft.target) if puzzle else None
