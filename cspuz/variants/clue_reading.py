"""Which clues a setter's own rules read. Loosening one of those may lose answers, so no tool relies on it.

A constraint that never looks at a layer is the same constraint whatever that layer holds.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from cspuz.errors import OutOfTime
from cspuz.genre import Genre, Model, Rule
from cspuz.genre.rule import Constraint
from cspuz.variants.own import OwnRules
from cspuz.variants.variant import added
from urlcodecs.puzzle import Layer, Puzzle


def cautious(genre: Genre, puzzle: Puzzle, examples: Iterable[Puzzle] = ()) -> Genre:
    """The genre without `loosen` for the layers that its own rules read, in the puzzle or in an example."""
    own = {
        rule.name
        for each in genre.variant_rules
        if isinstance(each, OwnRules)
        for rule in each.definitions.rules
    }
    if not own:
        return genre
    clues = _Watched([layer.name for layer in genre.clues])
    rules = [
        _watched(rule, clues) if isinstance(rule, Rule) and rule.name in own else rule for rule in genre.rules
    ]
    watched = replace(genre, rules=rules)
    _WatchedModel(watched, puzzle, clues)._discard()
    for example in examples:
        try:
            _WatchedModel(watched, example, clues)._discard()
        except OutOfTime:
            raise
        except Exception:
            continue  # A rule may be written for one board, and fail in any way on another.
    return added(genre, reading=clues.read)


class _Watched(Mapping[str, Layer]):
    """Stands in for a puzzle's clues."""

    def __init__(self, names: list[str]) -> None:
        self.names = names
        self.layers: Mapping[str, Layer] = {}
        self.read: set[str] = set()

    def __getitem__(self, name: str) -> Layer:
        self.read.add(name)
        return self.layers[name]

    def __iter__(self) -> Iterator[str]:
        self.read.update(self.names)
        return iter(self.layers)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class _WatchedModel(Model):
    def __init__(self, genre: Genre, puzzle: Puzzle, clues: _Watched) -> None:
        self._watched = clues
        super().__init__(genre, puzzle)

    def add_lazy_rule(self, rule: Any, *arguments: Any, **keywords: Any) -> Any:
        if self.puzzle.clues is self._watched:
            self._watched.read.update(self._watched.names)  # It runs later, and may then read any.
        return super().add_lazy_rule(rule, *arguments, **keywords)


def _watched(rule: Rule, clues: _Watched) -> Rule:
    def watch(state: Constraint | None) -> Constraint | None:
        def watching(model: Model, puzzle: Puzzle) -> None:
            model.puzzle, clues.layers = replace(puzzle), puzzle.clues
            object.__setattr__(model.puzzle, "clues", clues)
            if state:
                state(model, model.puzzle)
            model.puzzle = puzzle

        return state and watching

    return replace(rule, constrain=watch(rule.constrain), prepare=watch(rule.prepare))
