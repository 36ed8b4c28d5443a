"""Several changes that together give a draft one answer, for when no single one does."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from random import Random

from cspuz.genre.answers import Answer
from cspuz.genre.facts import rooms
from cspuz.genre.setting import Recipe
from cspuz.setter.completions import by_exhaustion
from cspuz.setter.design import Design, Site
from cspuz.setter.differences import differences
from cspuz.setter.hidden_clues import hidden_clues
from cspuz.setter.palette import Palette
from cspuz.setter.probing import Probe
from cspuz.setter.revising import Planted, Reviser
from cspuz.setter.settling import judged, settling
from cspuz.setter.witness import Witness
from cspuz.workbench.bench import Workbench
from cspuz.workbench.changes import Change, loosenable, loosening, mergers, room_walls, together
from cspuz.workbench.entries import clues_of
from cspuz.workbench.shrinking import shrunk
from urlcodecs.puzzle import UNKNOWN, Puzzle

_COMPARED = 4
_PATIENCE = 20
_LAST_RESORT = 3
_LARGE_ROOM = 4
"""A room well above this size may be cut up."""


class FixSets:
    def __init__(
        self, bench: Workbench, design: Design, puzzle: Puzzle, target: Answer | None, attempts: int = 40
    ) -> None:
        """With a target, only changes that lead to that answer."""
        self.bench, self.design, self.puzzle, self.target = bench, design, puzzle, target
        self.solvable: list[Puzzle] = []
        """Other drafts to start from, where this one lacks the target or any answer."""
        self._layers = {layer.name: layer for layer in bench.genre.clues}
        self._random, self._attempts = Random(0), attempts

    def __iter__(self) -> Iterator[Change | None]:
        """Sets of which no part is spare. None only hands control back."""
        for attempt in range(self._attempts):
            yield None
            if attempt == _LAST_RESORT and self.design.kept is not None and not self.target:
                yield from self._any_values()
            reviser = draft_reviser(self.bench, self.design, self.puzzle, self._random, attempt)
            first = judged(reviser, self._start(reviser, attempt))
            # Keeping to one answer disturbs least, but where only values may change it seldom helps.
            steadfast = self.target is not None or (attempt % 4 == 0 and self.design.kept is None)
            patience = _PATIENCE * (1 if self.design.kept is None else 3)
            for draft in settling(reviser, first, patience, steadfast=steadfast) if first else ():
                yield None if draft.cost else self._least(draft.puzzle)

    def _any_values(self) -> Iterator[Change | None]:
        """In a sparse layout few choices of values leave one answer. A search in order finds them soonest."""
        genre, puzzle = self.bench.genre, self.puzzle
        for clue in clues_of(genre, puzzle):
            if type(clue.value) is int and self._layers[clue.layer].loosen:
                puzzle = puzzle.with_clue(clue.layer, clue.position, UNKNOWN)
        if hidden := hidden_clues(genre, puzzle):
            for found in islice(by_exhaustion(self.bench, puzzle, hidden), 10 * len(hidden)):
                yield self._least(found) if found else None

    def _start(self, reviser: Reviser, attempt: int) -> Planted | None:
        """Like the draft, but true to the design, and with the target or else any answer."""
        bench, puzzle, sites = self.bench, self.puzzle, list[Site]()
        witness = self.target and Witness(bench, self.target)

        def will_do(one: Puzzle) -> bool:
            return witness.solves(one) if witness else Probe(bench, one).is_solvable()

        if self.design.kept is not None and not self.target and attempt % 3 == 2:
            # The values that there are may leave no way to one answer.
            sites = [(self._layers[clue.layer], clue.position) for clue in loosenable(bench.genre, puzzle)]
            puzzle = reviser.loosened(puzzle, sites)
        elif not will_do(puzzle):
            near = [one for one in self.solvable if self.design.holds(one) and will_do(one)]
            if near and attempt % 4 < 3:
                puzzle = self._random.choice(near)
            elif corrections := self._corrections(reviser, will_do):
                puzzle = together(corrections).applied(puzzle)
                loosened = [
                    clue for change in corrections if change.wording is None for clue in change.removed
                ]
                sites = [(self._layers[clue.layer], clue.position) for clue in loosened]
            else:
                return self._shaken(reviser)
        sites += [gap for gap in self.design.gaps(puzzle) if gap not in sites]
        if self.target:
            planted = reviser.read_off(puzzle, self.target, sites)
            return planted if planted and planted.target == self.target else None
        return reviser.filled(puzzle, sites) if sites else Planted(puzzle)

    def _corrections(self, reviser: Reviser, will_do: Callable[[Puzzle], bool]) -> list[Change]:
        """A minimal set of loosenings that will do or, failing that, of loosenings and removals."""
        genre, puzzle = self.bench.genre, self.puzzle

        def suffice(changes: Sequence[Change]) -> bool:
            return will_do(together(changes).applied(puzzle))

        mild = [loosening(genre, [clue]) for clue in reviser.shuffled(loosenable(genre, puzzle))]
        if suffice(mild):
            return shrunk(mild, suffice)
        if self.design.kept is not None:
            return []
        walls = room_walls(genre)
        removals = [
            Change((clue,), (), f"remove {clue}")
            for clue in reviser.shuffled(clues_of(genre, puzzle))
            if self._layers[clue.layer] is not walls and clue.place.keeps_positions
        ]
        for drastic in (removals, removals + reviser.shuffled(mergers(genre, puzzle))):
            every = [change for change in mild if not change.added] + drastic
            if suffice(every):
                return shrunk(every, suffice)
        return []

    def _shaken(self, reviser: Reviser) -> Planted | None:
        """Random changes here and there, for a draft that no removal helps."""
        for size in range(0 if self.target else 40):
            puzzle = self.puzzle
            for _ in range(1 + size // 10):
                puzzle = reviser.disturbed(puzzle, self._random.choice(puzzle.board.cells))
            if self.design.holds(puzzle) and Probe(self.bench, puzzle).is_solvable():
                return Planted(puzzle)
        return None

    def _least(self, fixed: Puzzle) -> Change | None:
        def suffice(groups: Sequence[list[Change]]) -> bool:
            changed = together([change for group in groups for change in group]).applied(self.puzzle)
            answers = self.bench.answers(changed, 2) if self.design.holds(changed) else None
            return len(answers or ()) == 1 and self.target in (None, *(answers or ()))

        groups = differences(self.design, self.puzzle, fixed)
        kept = shrunk(range(len(groups)), lambda indices: suffice([groups[index] for index in indices]))
        return together([change for index in kept for change in groups[index]]) if kept else None


def draft_reviser(
    bench: Workbench, design: Design, puzzle: Puzzle, random: Random, attempt: int = 0
) -> Reviser:
    """One that may change any layer, but goes first for those of which the draft has clues."""
    genre, cells = bench.genre, len(puzzle.board.cells)
    layers = [layer for layer in genre.clues if layer.place.positions(puzzle)] or list(genre.clues)
    densities = {layer.name: 2 * len(puzzle[layer.name]) / cells or -1 for layer in layers}
    if walls := room_walls(genre):
        densities[walls.name] = max(len(rooms(puzzle)) / cells, 1 / _LARGE_ROOM)
    recipe = Recipe(
        densities[layers[0].name], layer=layers[0].name, others=densities, planted=attempt % 2 == 1
    )
    # A sparse answer, or a crowded one, has fewer rivals to shut out.
    recipe = recipe._replace(marked=(0, 1, 0, 0.5, 1)[attempt % 5])
    if genre.recipe and design.is_free and attempt % 4 in (1, 2):
        recipe = recipe._replace(drafting=genre.recipe.drafting)
    palette = Palette(genre, puzzle, recipe, random)
    palette.wanted |= {name: -1 for name, density in densities.items() if density < 0}
    return Reviser(bench, design, palette, _COMPARED)
