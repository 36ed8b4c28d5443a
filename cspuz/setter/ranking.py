"""Putting fixes in order of how little they disturb a draft."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from cspuz.genre.answers import Answer
from cspuz.genre.turns import Turn
from cspuz.hints.scoring import difficulty_of
from cspuz.setter.design import own_turns
from cspuz.setter.diagnosis import Fix
from cspuz.setter.grading import graded
from cspuz.setter.palette import is_hidden
from cspuz.workbench.bench import Workbench
from urlcodecs.puzzle import Puzzle

_RATING_SECONDS = 1.0


class Offer(NamedTuple):
    fix: Fix
    puzzle: Puzzle
    answer: Answer
    disturbance: tuple[int, ...]


def disturbance(bench: Workbench, turns: Sequence[Turn], fix: Fix, fixed: Puzzle) -> tuple[int, ...]:
    """Whether the draft's symmetry is lost, how many changes there are, and then how plain they are."""
    now = own_turns(bench.genre, fixed)
    layers = {layer.name: layer for layer in bench.genre.clues}
    shows_a_gap = any(is_hidden(new.value) and layers[new.layer].look(new.value).text for new in fix.added)
    return not set(turns) <= set(now), fix.changes, -len(now), shows_a_gap


def in_order(offers: Sequence[Offer]) -> tuple[Fix, ...]:
    return tuple(offer.fix for offer in sorted(offers, key=lambda offer: offer.disturbance))


def by_difficulty(
    bench: Workbench, offers: Sequence[Offer], draft: Puzzle, forced: Answer
) -> tuple[Fix, ...]:
    """Of the least disturbing, those come first that are as hard as what the draft already forces.

    Rating is slow, so the fixes that it does not reach in time keep their order after the others.
    """
    ordered = sorted(offers, key=lambda offer: offer.disturbance)
    end, patience, steps = time.process_time() + _RATING_SECONDS, bench.patience, bench.steps

    def score(puzzle: Puzzle, marks: Answer) -> float | None:
        bench.patience, bench.steps = max(end - time.process_time(), 0), inf
        return bench.attempt(lambda: graded(bench, puzzle, marks).score)

    ranked, usual = [], score(draft, forced)
    for offer in ordered:
        is_rival = usual is not None and offer.disturbance == ordered[0].disturbance
        found = score(offer.puzzle, offer.answer) if is_rival else None
        gap = inf if found is None or usual is None else abs(found - usual)
        fix = offer.fix if found is None else replace(offer.fix, score=found, difficulty=difficulty_of(found))
        ranked.append(offer._replace(fix=fix, disturbance=(*offer.disturbance, round(min(gap, 9) * 100))))
    bench.patience, bench.steps = patience, steps
    return in_order(ranked)
