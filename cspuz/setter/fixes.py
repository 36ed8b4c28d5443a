"""Single changes that give a draft exactly one answer.

The answers of a puzzle with one clue loosened include those for every value of that clue. So one search
rules a position out, or else the checker reads the promising values off the answers found.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from cspuz.genre.answers import Answer
from cspuz.genre.layers import removable
from cspuz.genre.places import Place
from cspuz.setter.design import Site
from cspuz.setter.differences import differences
from cspuz.setter.revising import Reviser
from cspuz.setter.witness import Witness
from cspuz.workbench.bench import Workbench
from cspuz.workbench.changes import Change, mergers, moves, rewrite, sites, together
from cspuz.workbench.distances import steps_from
from cspuz.workbench.entries import Entry, entry
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import UNKNOWN, Puzzle

SAMPLE = 8
"""How many answers stand in for all of them."""
_FEW_VALUES = 6
_NEAR = 2


def fitting(
    bench: Workbench, puzzle: Puzzle, site: Site, values: Sequence[Any], answer: Answer
) -> Iterator[Any]:
    """The values that this answer allows at a site; of numbers, which count something, only the first."""
    layer, position = site
    counted = False
    for value in values:
        is_number = type(value) is int
        if not (counted and is_number) and bench.accepts(
            puzzle.with_clue(layer.name, position, value), answer
        ):
            counted |= is_number
            yield value


def sites_by_distance(bench: Workbench, puzzle: Puzzle, cells: Collection[Cell]) -> list[tuple[int, Site]]:
    """Every site with its distance from these cells, nearest first, and blank ones before clues."""
    board, steps = puzzle.board, steps_from(puzzle.board, cells or puzzle.board.cells)
    ranked: list[tuple[int, bool, int, Site]] = []
    for layer in bench.genre.clues:
        areas = layer.place.areas(puzzle)
        for position in sites(puzzle, layer):
            touched = areas.get(position) or layer.place.cells(board, position)
            far = min((steps[cell] for cell in touched), default=0)
            ranked.append((far, position in puzzle[layer.name], len(ranked), (layer, position)))
    return [(far, site) for far, _, _, site in sorted(ranked)]


class Candidates:
    """Changes worth a full check. None among them only hands control back, so that a budget can be kept."""

    def __init__(
        self,
        bench: Workbench,
        puzzle: Puzzle,
        answers: list[Answer],
        open_cells: list[Cell],
        target: Answer | None,
    ) -> None:
        """`answers` are up to `SAMPLE` of the puzzle's own; with none, `open_cells` is empty too."""
        self.bench, self.puzzle, self.answers, self.open_cells = bench, puzzle, answers, open_cells
        self.target = target
        self.culprits: set[Entry] = set()
        """The clues whose loosening alone is known to give an answer."""
        self._deferred: list[Iterator[Change | None]] = []

    def in_place(self) -> Iterator[Change | None]:
        """New values for the clues that are there, the nearest to the undecided cells first."""
        for _, (layer, position) in sites_by_distance(self.bench, self.puzzle, self.open_cells):
            if position in self.puzzle[layer.name]:
                yield from (one for one in self._at((layer, position)) if one is None or one.added)

    def in_orbits(self, reviser: Reviser) -> Iterator[Change | None]:
        """New clues together with their images, each true of one of the answers."""
        puzzle, design = self.puzzle, reviser.design
        witnesses = [
            Witness(self.bench, answer) for answer in ([self.target] if self.target else self.answers)
        ]
        near = [site for far, site in sites_by_distance(self.bench, puzzle, self.open_cells) if far <= _NEAR]
        for layer, position in design.gaps(puzzle) or near:
            if position in puzzle[layer.name] or layer is reviser.palette.rooms:
                continue
            for witness in witnesses:
                yield None
                if changed := reviser.with_true_orbit(puzzle, witness, (layer, position)):
                    yield together([one for group in differences(design, puzzle, changed) for one in group])

    def likely(self) -> Iterator[Change | None]:
        puzzle, genre = self.puzzle, self.bench.genre
        if self.answers:
            ranked = sites_by_distance(self.bench, puzzle, self.open_cells)
            near = [site for far, site in ranked if far <= _NEAR]
            rest = sorted(set(puzzle.board.cells).difference(self.open_cells))
            self._deferred += [self._at(site) for far, site in ranked if far > _NEAR]
            self._deferred.append(moves(genre, puzzle, rest))
            shifts = moves(genre, puzzle, self.open_cells)
        else:
            near = [(layer, position) for layer in genre.clues for position in sites(puzzle, layer)]
            near.sort(key=lambda site: (site[1] not in puzzle[site[0].name], not site[0].loosen))
            shifts = moves(genre, puzzle, puzzle.board.cells)
        for site in near:
            if site[0].place is not Place.EDGE or site[0].loosen:
                yield from self._at(site)
        yield from chain(shifts, mergers(genre, puzzle))
        # A lone piece of border comes last: it seldom looks right, unless it closes a gap.
        for site in near:
            if site[0].place is Place.EDGE and not site[0].loosen:
                yield from self._at(site)

    def long_shots(self) -> Iterator[Change | None]:
        """What `likely` put off. The list grows as it is read."""
        for changes in self._deferred:
            yield from changes

    def is_hopeless(self, changed: Puzzle) -> bool:
        """Whether two known answers survive a change."""
        survivors = (answer for answer in self.answers if self.bench.accepts(changed, answer))
        return len(list(islice(survivors, 2))) == 2

    def _at(self, site: Site) -> Iterator[Change | None]:
        layer, position = site
        old = self.puzzle[layer.name].get(position)
        values = [value for value in layer.choices(self.puzzle, position) if value != old]
        if layer.loosen:
            if old is not None and layer.loosen is removable:
                values = [value for value in values if value != UNKNOWN]
            families: dict[Any, list[Any]] = {}
            for value in values:
                families.setdefault(layer.loosen(value), []).append(value)
            for weak, family in families.items():
                yield None
                yield from self._within(site, weak, family)
        else:
            yield from self._rewrites(site, values)
        if old is not None:
            yield rewrite(self.puzzle, layer, position, None)

    def _within(self, site: Site, weak: Any, values: list[Any]) -> Iterator[Change]:
        """Changes to those of the values, all of which loosen to `weak`, that may leave one answer."""
        (layer, position), bench = site, self.bench
        old = self.puzzle[layer.name].get(position)
        loose = self.puzzle.with_clue(layer.name, position, weak)
        if self.target:
            if self._is_writable(site, values):
                yield from self._rewrites(site, list(fitting(bench, loose, site, values, self.target)))
            return
        if (loose == self.puzzle and not self.answers) or not self._is_writable(site, values):
            return
        answers = self.answers if loose == self.puzzle else bench.answers(loose, SAMPLE)
        if answers == []:
            return
        if answers and old is not None and layer.loosen and layer.loosen(old) == weak:
            self.culprits.add(entry(self.puzzle, layer, position, old))
        fits = Counter(
            value for answer in answers or () for value in fitting(bench, loose, site, values, answer)
        )
        unseen_may_fit = len(values) <= _FEW_VALUES and (answers is None or len(answers) == SAMPLE)
        yield from self._rewrites(site, [value for value in values if fits[value] == 1])
        if not self.answers:
            yield from self._rewrites(site, [value for value in values if fits[value] > 1])
        unseen = self._rewrites(site, [value for value in values if not fits[value]])
        if unseen_may_fit:
            yield from unseen
        else:
            self._deferred.append(unseen)

    def _is_writable(self, site: Site, values: list[Any]) -> bool:
        """False where the site can hold no clue, as on a hole: models and checkers do not expect one."""
        layer, position = site
        return position in self.puzzle[layer.name] or any(
            self.bench.admits(self.puzzle.with_clue(layer.name, position, value)) for value in values
        )

    def _rewrites(self, site: Site, values: list[Any]) -> Iterator[Change]:
        return (rewrite(self.puzzle, *site, value) for value in values)
