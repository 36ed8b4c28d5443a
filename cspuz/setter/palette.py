"""Which clues a draft gets, and how many: a recipe, applied to one board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import ceil
from random import Random
from typing import Any

from cspuz.genre.definition import Genre
from cspuz.genre.facts import rooms
from cspuz.genre.layers import ClueLayer, hideable
from cspuz.genre.places import Place
from cspuz.genre.setting import Recipe
from cspuz.setter.design import Site
from cspuz.workbench.changes import room_walls
from urlcodecs.geometry import Direction
from urlcodecs.puzzle import UNKNOWN, Puzzle

_MORE_BLANKS = 0.15
_SLACK = 1.25
"""How much more often than its share a value may stand."""


class Palette:
    def __init__(self, genre: Genre, blank: Puzzle, recipe: Recipe, random: Random) -> None:
        self.recipe, self.random = recipe, random
        self.main = next(layer for layer in genre.clues if recipe.layer in (None, layer.name))
        everywhere = dict.fromkeys(filter(None, (*recipe.full, recipe.labels)), 4.0)
        densities = {self.main.name: recipe.density, **recipe.others, **everywhere}
        self.wanted = {name: max(round(d * len(blank.board.cells)), 1) for name, d in densities.items()}
        """By layer: the clues, or the rooms, of a first draft."""
        self.full = [layer for layer in genre.clues if layer.name in everywhere]
        self.rooms = walls if (walls := room_walls(genre)) and walls.name in densities else None
        self.layers = [layer for layer in genre.clues if layer.name in densities and layer is not self.rooms]
        self.tolerated = 0
        """How many clues may have an unusual value."""
        self.is_fussy = True
        """If not, as on a board too small for taste, any values will do."""
        # A variant may not vouch that a weaker clue keeps every answer, but it is still a good guess.
        declared = (*(genre.standard or genre).clues, *genre.clues)
        self._loosen: dict[str, Callable[[Any], Any]] = {
            layer.name: layer.loosen for layer in declared if layer.loosen
        }
        self._valued = recipe.labels or self.main.name
        self._shares: Mapping[Any, float] = recipe.shares or Counter(recipe.values)

    def weak(self, layer: ClueLayer, value: Any) -> Any:
        """What is left of a clue while its value is open: None, a `?`, or the clue itself."""
        loosen = self._loosen.get(layer.name)
        return loosen(value) if loosen else value

    def is_read(self, layer: ClueLayer) -> bool:
        """Whether its first values are read off a random answer, and not written in one by one."""
        loosen = self._loosen.get(layer.name)
        return loosen is hideable or bool(loosen and (self.recipe.planted or layer in self.full))

    def is_open(self, site: Site) -> bool:
        """Whether the clue there may change."""
        return site[0] in self.layers

    def values(self, puzzle: Puzzle, site: Site, *, any_will_do: bool = False) -> list[Any]:
        """In random order, by their shares. Those with none come last, if at all."""
        choices = self.choices(puzzle, site)
        weights = [self._weight(site[0], value) for value in choices]
        keys = [self.random.expovariate(weight) if weight else 0 for weight in weights]
        liked = [choices[i] for i in sorted(range(len(choices)), key=keys.__getitem__) if weights[i]]
        if any_will_do or not self.is_fussy:
            return liked + [value for value, weight in zip(choices, weights) if not weight]
        return liked

    def choices(self, puzzle: Puzzle, site: Site) -> Sequence[Any]:
        return [value for value in site[0].choices(puzzle, site[1]) if not is_hidden(value)]

    def _weight(self, layer: ClueLayer, value: Any) -> float:
        if layer.name != self._valued or not self._shares:
            return 1
        return self._shares.get(value) or self._shares.get(gist(value), 0)

    def is_crowded(self, puzzle: Puzzle, layer: ClueLayer, orbit: Sequence[Any]) -> bool:
        if not (self.recipe.spaced and layer is self.main and layer.place is Place.CELL):
            return False
        near = (other for cell in orbit for other in puzzle.board.neighbors.get(cell, ()))
        return any(other in puzzle[layer.name] or other in orbit for other in near)

    def surplus(self, puzzle: Puzzle) -> dict[Any, float]:
        """For each clue that has a share: how many more there are of its value than is usual."""
        clues, total = puzzle[self._valued], sum(self.recipe.shares.values())
        counts = Counter(gist(value) for value in clues.values() if not is_hidden(value))
        usual = {value: counts.total() * share / total for value, share in self.recipe.shares.items()}
        return {at: counts[gist(v)] - usual.get(gist(v), 0) for at, v in clues.items()} if total else {}

    def has_enough_blanks(self, puzzle: Puzzle) -> bool:
        """Whether rubbing out another number would leave far more bare clues than is usual."""
        shares, values = self.recipe.shares, puzzle[self._valued].values()
        if UNKNOWN not in shares:
            return bool(shares)
        return sum(map(is_hidden, values)) >= len(values) * (
            shares[UNKNOWN] / sum(shares.values()) + _MORE_BLANKS
        )

    def blemishes(self, puzzle: Puzzle) -> tuple[list[Site], int]:
        """Of the clues that must stay: those with an unusual value, and how many would have to change."""
        layer = next(layer for layer in (self.main, *self.layers) if layer.name == self._valued)
        if not (self.is_fussy and self._shares and self.is_read(layer)) or self.recipe.drafting:
            return [], 0
        by_value: dict[Any, list[Site]] = {}
        for position, value in sorted(puzzle[layer.name].items()):
            if not is_hidden(value) and self.weak(layer, value) not in (None, value):
                by_value.setdefault(gist(value), []).append((layer, position))
        sites, excess, each = (
            list[Site](),
            0,
            _SLACK * sum(map(len, by_value.values())) / sum(self._shares.values()),
        )
        for alike in by_value.values():
            value = puzzle[layer.name][alike[0][1]]
            weight, is_shown = self._weight(layer, value), layer.look(self.weak(layer, value)).text
            # A number that can be rubbed out mostly will be.
            most = ceil(weight * each) if not weight or (self.recipe.shares and is_shown) else len(alike)
            if len(alike) > most:
                sites, excess = sites + alike, excess + len(alike) - most
        return (sites, excess - self.tolerated) if excess > self.tolerated else ([], 0)


def is_hidden(value: Any) -> bool:
    return UNKNOWN in value if isinstance(value, tuple) else bool(value == UNKNOWN)


def is_arrow(value: Any) -> bool:
    return isinstance(value, tuple) and (value[0] is None or isinstance(value[0], Direction))


def gist(value: Any) -> Any:
    """What shares are kept by."""
    return value[1] if is_arrow(value) and len(value) > 1 else value


def recipe_like(genre: Genre, sample: Puzzle, blank: Puzzle) -> Recipe:
    """For puzzles on the blank board with the kinds of clues that the sample has, as densely."""
    densities, full = {}, []
    for layer in genre.clues:
        clues, cells = sample[layer.name], len(sample.board.cells)
        if not clues or layer.place is Place.ITEM:
            continue
        if layer is room_walls(genre):
            densities[layer.name] = len(rooms(sample)) / cells
        elif layer.place is Place.OUTSIDE:
            around = len(layer.place.positions(blank)) / len(layer.place.positions(sample))
            densities[layer.name] = len(clues) * around / len(blank.board.cells)
        else:
            densities[layer.name] = len(clues) / cells
        if layer.place is not Place.ROOM and len(clues) == len(layer.positions(sample)):
            full.append(layer.name)
    main = next(reversed(densities), genre.clues[0].name)
    return Recipe(densities.pop(main, 0.2), layer=main, others=densities, full=full, planted=True)
