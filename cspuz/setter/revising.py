"""Changing a draft near a spot: to shut out a rival of its answer, or to give that part a new answer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from cspuz.genre.answers import Answer
from cspuz.genre.facts import rooms
from cspuz.genre.layers import ClueLayer
from cspuz.genre.places import Place
from cspuz.genre.solving import shared
from cspuz.setter.design import Design, Site
from cspuz.setter.palette import Palette, gist
from cspuz.setter.probing import Probe
from cspuz.setter.room_changes import carved, joined, room_numbers, shifted
from cspuz.setter.witness import Witness
from cspuz.workbench.bench import Workbench
from cspuz.workbench.changes import sites
from cspuz.workbench.distances import distance, steps_from
from cspuz.workbench.shrinking import shrunk
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks, Puzzle

_T = TypeVar("_T")

_VALUES_TRIED = 9
_EDITS_TRIED = 40
_IN_VAIN = 30
_SMALL_STEPS = 0.85
"""Where clues cannot move: how often just a value or two change."""
_LITTLE = 2
_REACH = 2
"""How far from a difference between two answers a clue is looked for."""
_CELLS_A_RIVAL = 10
"""One step takes on a rival for each so many undecided cells."""


class Planted(NamedTuple):
    puzzle: Puzzle
    target: Answer | None = None
    """An answer that it is known to have, and is meant to keep."""


class Reviser:
    def __init__(self, bench: Workbench, design: Design, palette: Palette, compared: int = 1) -> None:
        """Of `compared` changes, the one is made that shuts out most rivals."""
        self.compared = compared
        self.bench, self.design, self.palette, self.random = bench, design, palette, palette.random
        self.moves_walls = bool(palette.rooms and not design.fixes(palette.rooms))
        self._in_vain: Counter[object] = Counter()
        """For each sort of change: how often in a row it has been tried, and not kept the answer."""
        self.tightenings = Counter({True: 2})
        """How often `tightened` has, and has not, found a change."""

    def shuffled(self, items: Iterable[_T]) -> list[_T]:
        shuffled = list(items)
        self.random.shuffle(shuffled)
        return shuffled

    def random_answer(self, probe: Probe, held: Marks | None = None) -> Answer | None:
        """If symmetric clues are all alike, then a puzzle's only answer is symmetric too."""
        genre, puzzle = self.bench.genre, probe.puzzle
        alike = genre.symmetric is True and all(
            layer.place is Place.ITEM or layer.values == (True,) for layer in genre.clues
        )
        like = self.design if alike and self.design.holds(puzzle) else None
        return probe.random_answer(self.random, self.palette.recipe.marked, held, like)

    def tightened(self, probe: Probe, target: Answer, forced: Marks, spots: Sequence[Cell]) -> Puzzle | None:
        """The puzzle with changes that keep the target and shut out the rivals at some of these spots."""
        puzzle, witness = probe.puzzle, Witness(self.bench, target)
        chosen = self.random.sample(spots, min(len(spots), self.compared + len(spots) // _CELLS_A_RIVAL))
        nearest = (probe.nearest(target, forced, spot, rival=True) for spot in chosen)
        rivals = (Witness(self.bench, answer) for answer in nearest if answer)
        others = list(rivals) if self.compared > 1 else []
        for rival in others or rivals:
            if not rival.solves(puzzle):
                continue
            cells = self.bench.open_cells(puzzle, target, shared(target, rival.answer))
            useful = (one for one in self.keeping(puzzle, witness, cells) if not rival.solves(one))
            puzzle = min(
                islice(useful, self.compared),
                key=lambda one: sum(other.solves(one) for other in others),
                default=puzzle,
            )
            if puzzle is probe.puzzle:
                break
        self.tightenings[puzzle is not probe.puzzle] += 1
        return None if puzzle is probe.puzzle else puzzle

    def keeping(self, puzzle: Puzzle, witness: Witness, cells: Sequence[Cell]) -> Iterator[Puzzle]:
        """The puzzle after each of some changes near these cells that the answer survives."""
        steps = steps_from(puzzle.board, cells)
        edits: list[tuple[float, ClueLayer | None, Any]] = []
        for layer, position, touched in self._sites(puzzle):
            far = min((steps[cell] for cell in touched), default=0)
            is_dense = len(puzzle[layer.name]) > self.palette.wanted[layer.name]
            # Another clue where there are plenty is a last resort.
            last = 2 * (is_dense and position not in puzzle[layer.name])
            if far <= _REACH or (len(touched) == 1 and self.random.random() < 0.1):
                edits.append((min(far, _REACH) + last + 2 * self.random.random(), layer, position))
        for cell, beside in self._borders(puzzle):
            if steps[cell] <= 1:
                edits.append((steps[cell] + 2 * self.random.random(), None, (cell, beside)))
        edits.sort(key=lambda edit: edit[0])
        for _, kind, where in edits[:_EDITS_TRIED]:
            sort = kind and (kind.name, where in puzzle[kind.name])
            if self._in_vain[sort] > _IN_VAIN and self.random.random() > 0.05:
                continue
            self._in_vain[sort] += 1
            made = self._at(puzzle, witness, (kind, where)) if kind else self._moved(puzzle, witness, *where)
            for one in made:
                if one and one != puzzle and self.design.holds(one):
                    self._in_vain[sort] = 0
                    yield one

    def _at(self, puzzle: Puzzle, witness: Witness, site: Site) -> Iterator[Puzzle | None]:
        layer, position = site
        old = puzzle[layer.name].get(position)
        if old is None:
            yield self.with_true_orbit(puzzle, witness, site) or self._squeezed_in(puzzle, witness, site)
            return
        others = [value for value in self.palette.values(puzzle, site) if value != old]
        yield witness.with_true_clue(puzzle, site, others)
        if self.design.fixes(layer) or self.palette.weak(layer, old) is None or layer in self.palette.full:
            return
        bare = self.without(puzzle, site)
        if witness.solves(bare):
            yield bare
        near = puzzle.board.neighbors.get(position, ()) if layer.place is Place.CELL else ()
        for other in self.shuffled(near):
            if other not in puzzle[layer.name]:
                yield self.with_true_orbit(bare, witness, (layer, other))

    def _squeezed_in(self, puzzle: Puzzle, witness: Witness, site: Site) -> Puzzle | None:
        """With a new clue that the answer fits once some others have new values."""
        layer, palette = site[0], self.palette
        old = sorted(puzzle[layer.name].items())
        open_ = [(layer, at) for at, value in old if palette.weak(layer, value) not in (None, value)]
        if not open_ or not (more := self.with_true_orbit(self.loosened(puzzle, open_), witness, site)):
            return None
        both = replace(more, clues={**more.clues, layer.name: {**more[layer.name], **dict(old)}})
        stale = shrunk([at for _, at in open_], lambda some: witness.solves(self._opened(both, layer, some)))
        return self._read(
            self._opened(both, layer, stale), witness, [(layer, at) for at in stale], fussy=True
        )

    def _opened(self, puzzle: Puzzle, layer: ClueLayer, positions: Iterable[Any]) -> Puzzle:
        return self.loosened(puzzle, [(layer, position) for position in positions])

    def _moved(self, puzzle: Puzzle, witness: Witness, cell: Cell, beside: Cell) -> Iterator[Puzzle | None]:
        is_alone = all(edge in puzzle["wall"] for edge in puzzle.board.edges_of[cell])
        if not (changed := (joined if is_alone else shifted)(self.design, puzzle, cell, beside)):
            return
        if witness.solves(changed):
            yield changed
            return
        moved = self.design.images(Place.CELL, cell) + self.design.images(Place.CELL, beside)
        beside_it = {other for at in moved for other in puzzle.board.neighbors[at]}
        stale = [site for site in self._clues_on(changed, beside_it) if site[0].place is Place.ROOM]
        if stale and witness.solves(loose := self.loosened(changed, stale)):
            yield self._read(loose, witness, stale)

    def with_true_orbit(self, puzzle: Puzzle, witness: Witness, site: Site) -> Puzzle | None:
        """With new clues that the answer fits, at the site and its images."""
        layer, position = site
        orbit = [at for at in self.design.orbit(puzzle, layer, position) if at not in puzzle[layer.name]]
        if self.design.fixes(layer) or self.palette.is_crowded(puzzle, layer, orbit):
            return None
        values = self.palette.values(puzzle, site)
        if values and len(orbit) > 1 and (weak := self.palette.weak(layer, values[0])) is not None:
            # Clues that shape the answer may only fit all together.
            for at in orbit:
                puzzle = puzzle.with_clue(layer.name, at, weak)
        if layer in self.palette.full and witness.says_nothing(puzzle, site):
            return None
        return self._read(puzzle, witness, [(layer, at) for at in orbit], fussy=True)

    def _read(
        self, puzzle: Puzzle, witness: Witness, wanted: Iterable[Site], *, fussy: bool = False
    ) -> Puzzle | None:
        for site in wanted:
            values = self.palette.values(puzzle, site, any_will_do=not fussy)
            if not (clued := witness.with_true_clue(puzzle, site, values)):
                return None
            puzzle = clued
        return puzzle

    def redrawn(self, puzzle: Puzzle, forced: Marks, spot: Cell) -> Planted | None:
        """The puzzle with a random change at the spot, and around it the clues of a new answer."""
        if self.design.fixes(self.palette.main) and self.random.random() < _SMALL_STEPS:
            return Planted(self._revalued(puzzle, spot))
        radius, spots = self.random.choice((2, 3, 4, 5)), self.design.images(Place.CELL, spot)
        window = {cell for cell, far in steps_from(puzzle.board, spots).items() if far <= radius}
        changed = self.disturbed(puzzle, spot)
        held = {
            layer.name: {
                position: forced[layer.name][position]
                for position in layer.place.positions(changed)
                if position in forced[layer.name]
                and all(distance(layer.place.centre(position), one) > radius for one in spots)
            }
            for layer in self.bench.genre.answer
        }
        fresh = [site for site in self._clues_on(changed, window) if self._is_reread(changed, puzzle, site)]
        if not fresh and not self.palette.full:
            return Planted(changed) if changed != puzzle else None
        return self.filled(self.loosened(changed, fresh), fresh, held)

    def _revalued(self, puzzle: Puzzle, spot: Cell) -> Puzzle:
        """With another value for a clue or two, most often near the spot. A number mostly changes little."""
        random = self.random
        clues = self._clues_on(puzzle, set(puzzle.board.cells))
        clues.sort(key=lambda site: site[0].place.remoteness(puzzle.board, site[1], spot))
        for _ in range(random.choice((1, 1, 1, 2)) if clues else 0):
            layer, position = site = clues[int(len(clues) * random.random() ** 2)]
            old = puzzle[layer.name][position]
            others = [value for value in self.palette.values(puzzle, site) if value != old]
            near = [one for one in others if _gap(one, old) <= _LITTLE]
            for value in (near if near and len(others) > 9 else others)[:1]:
                puzzle = puzzle.with_clue(layer.name, position, value)
        return puzzle

    def _is_reread(self, changed: Puzzle, puzzle: Puzzle, site: Site) -> bool:
        """A value that was just written in is there to bring another answer about."""
        layer, position = site
        value = changed[layer.name][position]
        if self.palette.is_read(layer):
            return value == puzzle[layer.name].get(position) or self.palette.weak(layer, value) is not None
        is_loose = self.palette.weak(layer, value) != value
        return is_loose and value == puzzle[layer.name].get(position) and self.random.random() < 0.4

    def disturbed(self, puzzle: Puzzle, spot: Cell) -> Puzzle:
        """With a wall moved, or a clue or two taken out, put in or rewritten."""
        random, palette = self.random, self.palette
        if self.moves_walls and (not palette.layers or random.random() < 0.5):
            return self._with_other_rooms(puzzle, spot) or puzzle
        steps = steps_from(puzzle.board, [spot])
        near = [
            (layer, position)
            for layer, position, touched in self._sites(puzzle)
            if layer not in palette.full and min(map(steps.__getitem__, touched), default=0) <= 2
        ]
        held = [site for site in near if site[1] in puzzle[site[0].name]]
        blank = [site for site in near if site not in held and not self.design.fixes(site[0])]
        changed = puzzle
        if held and random.random() < 0.6:
            layer, position = site = random.choice(held)
            if not self.design.fixes(layer):
                changed = self.without(changed, site)
            elif values := palette.values(changed, site):
                changed = changed.with_clue(layer.name, position, values[0])
        for _ in range(random.choice((0, 1, 1, 1, 2)) if blank else 0):
            changed = self.with_any_orbit(changed, random.choice(blank)) or changed
        return changed

    def _with_other_rooms(self, puzzle: Puzzle, spot: Cell) -> Puzzle | None:
        random, roll = self.random, self.random.random()
        size = len(puzzle.board.cells) / self.palette.wanted["wall"]
        room = next((room for room in rooms(puzzle) if spot in room), [])
        borders = [border for border in self._borders(puzzle) if distance(border[0], spot) <= 2]
        if (roll < 0.2 or not borders) and len(room) > 1.3 * size:
            return carved(self.design, puzzle, room, round(size * random.uniform(0.5, 1.2)), random)
        if not borders:
            return None
        cell, beside = random.choice([border for border in borders if border[0] == spot] or borders)
        return (joined if roll > 0.96 else shifted)(self.design, puzzle, cell, beside)

    def with_any_orbit(self, puzzle: Puzzle, site: Site) -> Puzzle | None:
        """With random clues at the site and its images; only their weak forms, if they are to be read."""
        layer, position = site
        orbit = self.design.orbit(puzzle, layer, position)
        if self.palette.is_crowded(puzzle, layer, orbit):
            return None
        for at in orbit:
            if not (values := self.palette.values(puzzle, (layer, at))):
                return None
            weak = self.palette.weak(layer, values[0]) if self.palette.is_read(layer) else None
            puzzle = puzzle.with_clue(layer.name, at, values[0] if weak is None else weak)
        return puzzle

    def without(self, puzzle: Puzzle, site: Site) -> Puzzle:
        """Without the clue, its images, and the clues that could stand only with them."""
        layer, position = site
        for at in self.design.orbit(puzzle, layer, position):
            puzzle = puzzle.with_clue(layer.name, at, None)
        for other in self.bench.genre.clues:
            if other.where and other is not layer and puzzle[other.name]:
                allowed = set(other.positions(puzzle))
                kept = {at: value for at, value in puzzle[other.name].items() if at in allowed}
                puzzle = replace(puzzle, clues={**puzzle.clues, other.name: kept})
        return puzzle

    def loosened(self, puzzle: Puzzle, clues: Iterable[Site]) -> Puzzle:
        layers = {name: dict(layer) for name, layer in puzzle.clues.items()}
        for layer, position in clues:
            if (weak := self.palette.weak(layer, layers[layer.name].pop(position))) is not None:
                layers[layer.name][position] = weak
        return replace(puzzle, clues=layers)

    def filled(self, puzzle: Puzzle, wanted: Sequence[Site], held: Marks | None = None) -> Planted | None:
        """With the values of a random answer at these sites, and wherever a full layer lacks one."""
        if not (answer := self.random_answer(Probe(self.bench, puzzle), held)):
            return None
        return self.read_off(puzzle, answer, wanted)

    def read_off(self, puzzle: Puzzle, answer: Answer, wanted: Sequence[Site]) -> Planted | None:
        """Where a site can take no clue that is true of the answer, the answer gives way."""
        witness = Witness(self.bench, answer)
        lacking = [
            (layer, position)
            for layer in self.palette.full
            for position in layer.positions(puzzle)
            if position not in puzzle[layer.name] and self.design.kept is None
        ]
        for site in [*wanted, *self.shuffled(site for site in lacking if site not in wanted)]:
            layer, position = site
            if layer in self.palette.full and witness.says_nothing(puzzle, site):
                continue
            if clued := self._read(puzzle, witness, [site]):
                puzzle = clued
                continue
            old = puzzle[layer.name].get(position)
            if old is None and layer not in self.palette.full and self.design.is_free:
                continue
            if not (probe := self.written(puzzle, site, any_will_do=True)):
                return None
            spot = (layer.place.cells(puzzle.board, position) or puzzle.board.cells)[0]
            if not (other := probe.nearest(witness.answer, {}, spot, rival=False)):
                return None
            puzzle, witness = probe.puzzle, Witness(self.bench, other)
        return Planted(puzzle, witness.answer)

    def written(self, puzzle: Puzzle, site: Site, *, any_will_do: bool = False) -> Probe | None:
        """With any value at the site that leaves an answer."""
        values = islice(self.palette.values(puzzle, site, any_will_do=any_will_do), _VALUES_TRIED)
        probes = (Probe(self.bench, puzzle.with_clue(site[0].name, site[1], value)) for value in values)
        return next((probe for probe in probes if probe.is_solvable()), None)

    def _sites(self, puzzle: Puzzle) -> Iterator[tuple[ClueLayer, Any, Sequence[Cell]]]:
        """Those that may change, with the cells that each is on."""
        for layer in self.palette.layers:
            areas = layer.place.areas(puzzle)
            for position in sorted(puzzle[layer.name]) if self.design.fixes(layer) else sites(puzzle, layer):
                if self.palette.is_open((layer, position)):
                    yield layer, position, areas.get(position) or layer.place.cells(puzzle.board, position)

    def _clues_on(self, puzzle: Puzzle, cells: set[Cell]) -> list[Site]:
        return [
            (layer, position)
            for layer, position, touched in self._sites(puzzle)
            if position in puzzle[layer.name] and not cells.isdisjoint(touched)
        ]

    def _borders(self, puzzle: Puzzle) -> list[tuple[Cell, Cell]]:
        """Each cell with each neighbour in another room, if walls may move."""
        room = room_numbers(puzzle) if self.moves_walls else {}
        pairs = (pair for a, b in sorted(puzzle["wall"]) for pair in ((a, b), (b, a)))
        return [(a, b) for a, b in pairs if a in room and b in room and room[a] != room[b]]


def _gap(one: Any, other: Any) -> int:
    one, other = gist(one), gist(other)
    return abs(one - other) if type(one) is type(other) is int else 0
