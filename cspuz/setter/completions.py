"""Two searches for values that make a puzzle unique: a quick one, and one that misses none.

Each yields None between its steps, so that they can take turns.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any

from cspuz.genre.answers import Answer
from cspuz.genre.setting import Recipe
from cspuz.setter.design import Design, Site
from cspuz.setter.hidden_clues import HiddenClue
from cspuz.setter.palette import Palette
from cspuz.setter.revising import Reviser
from cspuz.setter.settling import judged, settling
from cspuz.setter.witness import Witness
from cspuz.workbench.bench import Workbench
from urlcodecs.puzzle import Puzzle

_FEW_ANSWERS = 12
"""With fewer answers than this, the checker alone can judge every choice of values."""


class _HiddenValues(Palette):
    def __init__(
        self, bench: Workbench, puzzle: Puzzle, hidden: Sequence[HiddenClue], random: Random
    ) -> None:
        names = [clue.site[0].name for clue in hidden]
        marked = random.choice((0, 0.2, 0.5, 0.8, 1))
        recipe = Recipe(0, layer=names[0], others=dict.fromkeys(names, 0), marked=marked, planted=True)
        super().__init__(bench.genre, puzzle, recipe, random)
        self._values = {(clue.site[0].name, clue.site[1]): clue.values for clue in hidden}

    def is_open(self, site: Site) -> bool:
        return (site[0].name, site[1]) in self._values

    def choices(self, puzzle: Puzzle, site: Site) -> Sequence[Any]:
        return self._values[site[0].name, site[1]]


def by_variation(bench: Workbench, puzzle: Puzzle, hidden: Sequence[HiddenClue]) -> Iterator[Puzzle | None]:
    """Reads values off a random answer, and changes them where it has rivals. It never ends."""
    design, random = Design(bench.genre, puzzle.board, kept=puzzle), Random(0)
    sites = [clue.site for clue in hidden]
    while True:
        yield None
        reviser = Reviser(bench, design, _HiddenValues(bench, puzzle, hidden, random))
        if first := judged(reviser, reviser.filled(reviser.loosened(puzzle, sites), sites)):
            for draft in settling(reviser, first, 20 + 8 * len(hidden)):
                yield None if draft.cost else draft.puzzle


def by_exhaustion(
    bench: Workbench, puzzle: Puzzle, hidden: Sequence[HiddenClue], known: list[Answer] | None = None
) -> Iterator[Puzzle | None]:
    """Every choice of values that leaves one answer. `known`, if given, includes all answers of them all."""
    yield None
    if not all(clue.values for clue in hidden):
        return
    families = [_families(clue) for clue in hidden]
    # A clue whose values have no weak form in common must be split before anything can be ruled out.
    index = next((index for index, family in enumerate(families) if len(family) > 1), None)
    if index is not None:
        parts = list(families[index].values())
    else:
        for ((layer, position), _, _), (weak,) in zip(hidden, families):
            puzzle = puzzle.with_clue(layer.name, position, weak)
        index = next((index for index, clue in enumerate(hidden) if len(clue.values) > 1), None)
        if index is None:
            yield from _if_unique(bench, puzzle, known)
            return
        if bench.admits(puzzle):
            known = _all_answers(bench, puzzle, known)
        if known == []:
            return
        parts = [[value] for value in hidden[index].values]
    for values in parts:
        narrower = [*hidden[:index], hidden[index]._replace(values=values), *hidden[index + 1 :]]
        yield from by_exhaustion(bench, puzzle, narrower, known)


def _families(clue: HiddenClue) -> dict[Any, list[Any]]:
    """The values by the weak form that keeps their answers."""
    loosen = clue.site[0].loosen
    families: dict[Any, list[Any]] = {}
    for value in clue.values:
        families.setdefault(loosen(value) if loosen and len(clue.values) > 1 else value, []).append(value)
    return families


def _all_answers(bench: Workbench, puzzle: Puzzle, known: list[Answer] | None) -> list[Answer] | None:
    """None if they are many, or hard to find."""
    if known is not None:
        return [answer for answer in known if Witness(bench, answer).solves(puzzle)]
    found = bench.answers(puzzle, _FEW_ANSWERS)
    return None if found is None or len(found) == _FEW_ANSWERS else found


def _if_unique(bench: Workbench, puzzle: Puzzle, known: list[Answer] | None) -> Iterator[Puzzle]:
    if not bench.admits(puzzle):
        return
    if known is None:
        known = bench.run(lambda: list(islice(bench.search(puzzle).answers(), 2)))
    if len(_all_answers(bench, puzzle, known) or ()) == 1:
        yield puzzle
