"""Ways to draw up a puzzle at random and vary it: one for each kind of clue layer, or the genre's own.

Nothing here depends on which answer a solver happens to find, only on whether there is one. That is what
makes a seed give the same puzzle in every process and on every backend.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any

from cspuz.errors import InputError
from cspuz.genre.answers import Answer
from cspuz.genre.definition import Genre
from cspuz.genre.layers import ClueLayer, hideable
from cspuz.genre.places import Place
from cspuz.genre.setting import Drafting, Recipe
from cspuz.setter.fixes import fitting
from cspuz.workbench.bench import Workbench
from cspuz.workbench.changes import mergers, moves, room_walls, rooms_of
from cspuz.workbench.distances import distance
from urlcodecs.geometry import Cell, edge_between
from urlcodecs.puzzle import UNKNOWN, Marks, Puzzle

_VALUES_TRIED = 9
_LAYOUTS_TRIED = 30


class Drafter:
    def __init__(
        self, bench: Workbench, blank: Puzzle, recipe: Recipe, random: Random, symmetric: bool
    ) -> None:
        self.bench, self.blank, self.recipe, self.random = bench, blank, recipe, random
        self.layer = next(layer for layer in bench.genre.clues if recipe.layer in (None, layer.name))
        self.place = Place.CELL if self.layer.place is Place.EDGE else self.layer.place
        self.positions = sorted(self.place.positions(blank))
        self.opposite = dict(zip(self.positions, reversed(self.positions) if symmetric else self.positions))
        self.wanted = max(round(recipe.density * len(blank.board.cells)), 1)

    def first(self) -> Puzzle | None:
        """A first draft, which should have answers."""
        raise NotImplementedError

    def varied(self, puzzle: Puzzle, forced: Marks, spot: Cell) -> Puzzle | None:
        """The draft with a change near this cell. `forced` is what the draft's answers share."""
        raise NotImplementedError

    def blemishes(self, puzzle: Puzzle) -> list[Cell]:
        """The clues that the recipe would rather not have."""
        return []

    def orbit(self, position: Any) -> list[Any]:
        """The positions that gain and lose a clue together with this one."""
        if position not in self.opposite:
            return sorted({position, edge_between(*map(self.opposite.__getitem__, position))})
        return list(dict.fromkeys((position, self.opposite[position])))

    def _shuffled(self, items: Iterable[Any]) -> list[Any]:
        shuffled = list(items)
        self.random.shuffle(shuffled)
        return shuffled

    def _near(self, spot: Cell, radius: float) -> list[Any]:
        return [at for at in self.positions if distance(self.place.centre(at), spot) <= radius]

    def _solvable(self, puzzle: Puzzle) -> bool:
        return bool(self.bench.answers(puzzle, 1))

    def _with(self, puzzle: Puzzle, positions: Iterable[Any], value: Any) -> Puzzle:
        for position in positions:
            puzzle = puzzle.with_clue(self.layer.name, position, value)
        return puzzle

    def _is_crowded(self, puzzle: Puzzle, position: Any) -> bool:
        return self.recipe.spaced and any(
            other in puzzle[self.layer.name] or other == self.opposite[position]
            for other in puzzle.board.neighbors[position]
        )


class FreeClues(Drafter):
    """Clues that only narrow the answers down are written in one by one, with any value that leaves some."""

    def first(self) -> Puzzle | None:
        puzzle = self.blank
        for position in self._shuffled(self.positions):
            if len(puzzle[self.layer.name]) < self.wanted and position not in puzzle[self.layer.name]:
                puzzle = self._written(puzzle, position) or puzzle
        return puzzle

    def varied(self, puzzle: Puzzle, forced: Marks, spot: Cell) -> Puzzle | None:
        clues = [position for position in self._near(spot, 2) if position in puzzle[self.layer.name]]
        if clues and self.random.random() < 0.3:
            puzzle = self._with(puzzle, self.orbit(self.random.choice(clues)), None)
        return self._written(
            puzzle, self.random.choice(self._near(spot, self.random.choice((0, 1, 2))) or self._near(spot, 1))
        )

    def _written(self, puzzle: Puzzle, position: Any) -> Puzzle | None:
        if self._is_crowded(puzzle, position):
            return None
        for at in self.orbit(position):
            values = [
                value for value in self.recipe.values or self.layer.choices(puzzle, at) if value != UNKNOWN
            ]
            tried = list(dict.fromkeys(self._shuffled(values)))[:_VALUES_TRIED]
            if not (
                found := next(
                    filter(self._solvable, (self._with(puzzle, [at], value) for value in tried)), None
                )
            ):
                return None
            puzzle = found
        return puzzle


class CluesOnLayouts(FreeClues):
    """As `FreeClues`, on rooms that the recipe lays out afresh for each draft."""

    def first(self) -> Puzzle | None:
        assert self.recipe.layout
        for _ in range(_LAYOUTS_TRIED):
            laid_out = self.recipe.layout(replace(self.blank, clues={}), self.random)
            if self._solvable(laid_out):
                self.blank, self.positions = laid_out, sorted(self.layer.positions(laid_out))
                return super().first()
        return None

    def varied(self, puzzle: Puzzle, forced: Marks, spot: Cell) -> Puzzle | None:
        """A clue may bear on cells far from it, so any may change, but most often a near one."""
        by_distance = sorted(self.positions, key=lambda at: distance(self.place.centre(at), spot))

        def some_position() -> Any:
            return by_distance[int(len(by_distance) * self.random.random() ** 3)]

        if self.random.random() < 0.3:
            puzzle = self._with(puzzle, [some_position()], None)
        return self._written(puzzle, some_position())

    def orbit(self, position: Any) -> list[Any]:
        return [position]


class AnchoredClues(Drafter):
    """Clues whose places shape the answer go in as `?`, and get their numbers from a random answer."""

    def first(self) -> Puzzle | None:
        puzzle = self.blank
        for position in self._shuffled(self.positions):
            if len(puzzle[self.layer.name]) < self.wanted and not self._is_crowded(puzzle, position):
                puzzle = self._with(puzzle, self.orbit(position), UNKNOWN)
        return self._numbered(puzzle, {})

    def varied(self, puzzle: Puzzle, forced: Marks, spot: Cell) -> Puzzle | None:
        random, name = self.random, self.layer.name
        clues = [position for position in self._near(spot, 2) if position in puzzle[name]]
        if clues and random.random() < 0.6:
            puzzle = self._with(puzzle, self.orbit(random.choice(clues)), None)
        free = [
            at for at in self._near(spot, 2) if at not in puzzle[name] and not self._is_crowded(puzzle, at)
        ]
        if free and random.random() < 0.8:
            puzzle = self._with(puzzle, self.orbit(random.choice(free)), UNKNOWN)
        radius, spots = random.choice((3, 4, 5)), self.orbit(spot)
        puzzle = self._with(
            puzzle, [at for one in spots for at in self._near(one, radius) if at in puzzle[name]], UNKNOWN
        )
        held = {
            layer.name: {
                position: value
                for position, value in forced[layer.name].items()
                if all(distance(layer.place.centre(position), one) > radius for one in spots)
            }
            for layer in self.bench.genre.answer
        }
        return self._numbered(puzzle, held)

    def blemishes(self, puzzle: Puzzle) -> list[Cell]:
        liked = self.recipe.values
        return sorted(cell for cell, value in puzzle[self.layer.name].items() if liked and value not in liked)

    def _numbered(self, puzzle: Puzzle, held: Marks) -> Puzzle | None:
        if not (answer := self.bench.run(lambda: self._random_answer(puzzle, held))):
            return None
        for position in sorted(cell for cell, value in puzzle[self.layer.name].items() if value == UNKNOWN):
            values = self.layer.choices(puzzle, position)
            value = next(fitting(self.bench, puzzle, (self.layer, position), values, answer), None)
            if value is None:  # Under a variant's rules, no number may suit this answer.
                return None
            puzzle = self._with(puzzle, [position], value)
        return puzzle

    def _random_answer(self, puzzle: Puzzle, held: Marks) -> Answer | None:
        """Grants random wishes in turn, each if the earlier ones allow it."""
        search, random = self.bench.search(puzzle), self.random
        granted = list(search.model._marks_as_literals(held))
        if (true := search.search.solve(granted)) is None:
            return None
        wishes = []
        for layer in self.bench.genre.answer:
            marks = [value for value in layer.choices(puzzle) if value != layer.blank]
            for position in layer.place.positions(puzzle):
                if position not in held.get(layer.name, ()):
                    values = self._shuffled(marks)
                    values.insert(len(marks) if random.random() < self.recipe.marked else 0, layer.blank)
                    wishes.append([search.model._layers[layer.name].literal_for(position, v) for v in values])
        for literals in self._shuffled(wishes):
            for literal in literals:
                if found := true if literal in true else search.search.solve([*granted, literal]):
                    true = found
                    granted.append(literal)
                    break
        return search.model._answer(true)


class LabelledFigures(AnchoredClues):
    """As `AnchoredClues`, where a clue is a figure with numbers of another layer: `?` is a bare figure."""

    @cached_property
    def labels(self) -> ClueLayer:
        return next(layer for layer in self.bench.genre.clues if layer.name == self.recipe.labels)

    def blemishes(self, puzzle: Puzzle) -> list[Cell]:
        liked, place = self.recipe.values, self.labels.place
        disliked = [at for at, value in puzzle[self.labels.name].items() if liked and value not in liked]
        return sorted(cell for at in disliked for cell in place.cells(puzzle.board, at))

    def _with(self, puzzle: Puzzle, positions: Iterable[Any], value: Any) -> Puzzle:
        for position in positions:
            for at in puzzle[self.labels.name]:
                if position in self.labels.place.cells(puzzle.board, at):
                    puzzle = puzzle.with_clue(self.labels.name, at, None)
            figure = None if value is None else self.layer.choices(puzzle, position)[0]
            puzzle = puzzle.with_clue(self.layer.name, position, figure)
        return puzzle

    def _numbered(self, puzzle: Puzzle, held: Marks) -> Puzzle | None:
        if not (answer := self.bench.run(lambda: self._random_answer(puzzle, held))):
            return None
        numbers = dict(puzzle[self.labels.name])
        bare = replace(puzzle, clues={**puzzle.clues, self.labels.name: {}})
        for at in self.labels.positions(puzzle):
            if at not in numbers:
                values = self.labels.choices(puzzle, at)
                numbers[at] = next(fitting(self.bench, bare, (self.labels, at), values, answer), None)
                if numbers[at] is None:
                    return None
        return replace(puzzle, clues={**puzzle.clues, self.labels.name: numbers})


class Rooms(Drafter):
    """Rooms are carved out of the largest one for as long as an answer remains; then cells change rooms."""

    def first(self) -> Puzzle | None:
        puzzle = self.blank
        for _ in range(20 * self.wanted):
            rooms = rooms_of(puzzle)
            if len(rooms) >= self.wanted:
                break
            carved = self._carved(puzzle, max(rooms, key=len))
            if self._solvable(carved):
                puzzle = carved
        return puzzle

    def varied(self, puzzle: Puzzle, forced: Marks, spot: Cell) -> Puzzle | None:
        genre, roll = self.bench.genre, self.random.random()
        room = next(room for room in rooms_of(puzzle) if spot in room)
        if roll < 0.2 and len(room) * self.recipe.density > 1.3:
            return self._carved(puzzle, room)
        if roll > 0.97:
            changes = [one for one in mergers(genre, puzzle) if set(room) & set(one.removed[0].position)]
        else:
            changes = list(moves(genre, puzzle, [spot])) or list(moves(genre, puzzle, self._near(spot, 2)))
        if not changes:
            return None
        change = self.random.choice(changes)
        for walls, value in ((change.removed, None), (change.added, True)):
            puzzle = self._with(puzzle, [edge for wall in walls for edge in self.orbit(wall.position)], value)
        return self._tidied(puzzle)

    def _carved(self, puzzle: Puzzle, room: list[Cell]) -> Puzzle:
        board, inside = puzzle.board, set(room)
        piece = [self.random.choice(room)]
        size = min(round(self.random.uniform(0.7, 1.2) / self.recipe.density), len(room) // 2)
        while len(piece) < size:
            piece.append(
                self.random.choice(
                    [c for cell in piece for c in board.neighbors[cell] if c in inside and c not in piece]
                )
            )
        outline = [edge for cell in piece for edge in board.edges_of[cell] if not set(edge) <= set(piece)]
        return self._with(puzzle, [edge for one in outline for edge in self.orbit(one)], True)

    def _tidied(self, puzzle: Puzzle) -> Puzzle:
        """Without walls inside a room, which a change and its opposite can leave where they meet."""
        first = {cell: room[0] for room in rooms_of(puzzle) for cell in room}
        return replace(
            puzzle, clues={"wall": {(a, b): True for a, b in puzzle["wall"] if first[a] != first[b]}}
        )


class OwnDrafts(Drafter):
    def __init__(
        self, bench: Workbench, blank: Puzzle, recipe: Recipe, random: Random, own: Drafting
    ) -> None:
        super().__init__(bench, blank, recipe, random, symmetric=False)
        self.own = own

    def first(self) -> Puzzle | None:
        return self.own.first(self.blank, self.wanted, self.random)

    def varied(self, puzzle: Puzzle, forced: Marks, spot: Cell) -> Puzzle | None:
        return self.own.varied(puzzle, forced, spot, self.random)

    def orbit(self, position: Any) -> list[Any]:
        return [position]


def _is_anchored(genre: Genre, name: str) -> bool:
    """Also in a variant whose rules read these clues, so that hiding one is not sure to keep every answer."""
    layers = (*genre.clues, *(genre.standard or genre).clues)
    return any(layer.name == name and layer.loosen is hideable for layer in layers)


def drafter_for(bench: Workbench, blank: Puzzle, recipe: Recipe, random: Random, symmetric: bool) -> Drafter:
    if symmetric and (recipe.drafting or recipe.layout):
        raise InputError(f"the {bench.genre.id} generator cannot place clues symmetrically: ask without")
    if recipe.layout:
        return CluesOnLayouts(bench, blank, recipe, random, symmetric)
    if recipe.drafting:
        return OwnDrafts(bench, blank, recipe, random, recipe.drafting)
    layer = next(layer for layer in bench.genre.clues if recipe.layer in (None, layer.name))
    kind = (
        Rooms
        if layer is room_walls(bench.genre)
        else LabelledFigures
        if recipe.labels
        else AnchoredClues
        if _is_anchored(bench.genre, layer.name)
        else FreeClues
    )
    if kind is Rooms and symmetric and len(blank.board.cells) % 2:
        # The middle room, and so its piece, would have to be its own image about the middle cell.
        raise InputError("symmetric rooms need an even width or an even height")
    return kind(bench, blank, recipe, random, symmetric)
