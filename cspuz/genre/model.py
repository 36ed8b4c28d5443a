"""A puzzle's model: a solver that knows which of its variables are the answer."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import product, starmap
from typing import Any, TypeVar

from cspuz.engine.formula import TRUE, Assignment
from cspuz.errors import InternalError
from cspuz.genre.admission import admitted
from cspuz.genre.answers import Answer, View
from cspuz.genre.definition import Genre
from cspuz.genre.layers import AnswerLayer
from cspuz.genre.planning import plan
from cspuz.genre.rule import Rule
from cspuz.solver import Solver
from cspuz.vocabulary.layers import BoolLayer, ValueLayer
from urlcodecs.geometry import edge_between, is_edge
from urlcodecs.puzzle import Marks, Puzzle

_Layer = TypeVar("_Layer", BoolLayer, ValueLayer)
_Built = TypeVar("_Built")


def _by_sorted_edge(values: Mapping[Any, Any]) -> Mapping[Any, Any]:
    if not is_edge(next(iter(values), None)):
        return values
    return {edge_between(*edge): value for edge, value in values.items()}


class Model(Solver):
    """The rules of one puzzle. Uniqueness is judged on the genre's answer layers and on nothing else."""

    def __init__(self, genre: Genre, puzzle: Puzzle) -> None:
        super().__init__()
        self.genre = genre
        self.puzzle = puzzle = admitted(genre, puzzle)
        self._layers: dict[str, BoolLayer | ValueLayer] = {}
        self._views: dict[str, Any] = {}
        self._known: dict[str, dict[Any, Any]] = {}
        self._known_taken: set[str] = set()
        rules = genre.rules_under(puzzle.flags)
        self._holding = {rule.name for rule in rules}
        self._state(rules)
        if unused := self._known.keys() - self._known_taken:
            raise InternalError(f"the {genre.id} model knows of {min(unused)!r}, but has no such view")
        self._key_layers += self._layers.values()
        self._stated_by_genre = self._stated()
        self._warnings: tuple[str, ...] = ()
        """Those from reading the puzzle."""

    def _state(self, rules: Sequence[Rule]) -> None:
        for constrain in plan(rules, self.genre.shortcuts):
            constrain(self, self.puzzle)
        self._add_missing_layers()

    def _add_missing_layers(self) -> None:
        for declared in self.genre.answer:
            if declared.name not in self._layers:
                boolean = all(type(value) is bool for value in declared.choices(self.puzzle))
                (self.bools if boolean else self.values)(declared.name)

    def is_extended(self) -> bool:
        """Whether constraints or lazy rules have been added to those of the genre."""
        return self._stated() != self._stated_by_genre

    def _stated(self) -> tuple[int, int]:
        return self.formula.size() - self.formula.learnt, len(self.formula.rules)

    def holds(self, rule: Rule) -> bool:
        """Whether a rule of this name is among those of the puzzle."""
        return rule.name in self._holding

    def presolves(self, *rules: Rule) -> bool:
        """Whether these rules hold, and a constraint may work out what they imply before it is written.

        The model behind hints says no, since it could not explain the result.
        """
        return all(map(self.holds, rules))

    def view(self, view: View[_Built, Any]) -> _Built:
        """The shading, the loop, the regions, ... as variables."""
        if view.name not in self._views:
            if (build := self.genre.own_views.get(view.name, view).build) is None:
                raise TypeError(f"the view {view.name!r} is for checks, and has no variables")
            self._views[view.name] = build(self, self.puzzle)
        built: _Built = self._views[view.name]
        return built

    def define_view(self, view: View[_Built, Any], built: _Built) -> None:
        """For a shortcut that `decides`: it has made the view's variables itself, before any rule asks."""
        if self._views.setdefault(view.name, built) is not built:
            raise InternalError(f"the view {view.name!r} has its variables already")

    def know(self, name: str, values: Mapping[Any, Any]) -> None:
        """For `Rule.prepare`: the answer layer or view of this name has these constant values."""
        if name in self._known_taken:
            raise InternalError(f"{name!r} has its variables already: call `know` from a rule's `prepare`")
        self._known[name] = self._merged(self._known.get(name, {}), _by_sorted_edge(values))

    def known(self, name: str) -> Mapping[Any, Any]:
        """For the view of this name: what the rules `know` of it, which it must then hold to."""
        self._known_taken.add(name)
        return self._known.get(name, {})

    def _merged(self, first: Mapping[Any, Any], second: Mapping[Any, Any]) -> dict[Any, Any]:
        if first and any(first.get(position, value) != value for position, value in second.items()):
            self.ensure(False)
        return {**second, **first}

    def _fixed(self, name: str) -> Mapping[Any, Any]:
        given, known = self._declared(name).fixed(self.puzzle), self.known(name)
        return self._merged(given, known) if known else given

    def bools(self, name: str, known: Mapping[Any, bool] | None = None) -> BoolLayer:
        """A true-or-false answer layer. Givens are constants, and so is what is `known` already."""
        if name in self._layers:
            self._pin(self._existing(name, BoolLayer), known or {})
        else:
            fixed = self._merged(self._fixed(name), _by_sorted_edge(known)) if known else self._fixed(name)
            positions = self._declared(name).place.positions(self.puzzle)
            self._layers[name] = layer = BoolLayer.new(self, self.puzzle.board, positions, fixed)
            if any(value and position not in layer.literals for position, value in fixed.items()):
                self.ensure(False)
        return self._existing(name, BoolLayer)

    def values(self, name: str, candidates: Mapping[Any, Sequence[Any]] | None = None) -> ValueLayer:
        """An answer layer of numbers or names. `candidates` narrows the values of some open positions."""
        declared, puzzle, candidates = self._declared(name), self.puzzle, _by_sorted_edge(candidates or {})
        if name not in self._layers:
            choices = dict.fromkeys(declared.place.positions(puzzle), declared.choices(puzzle))
            choices.update(candidates)
            choices.update({position: (value,) for position, value in self._fixed(name).items()})
            self._layers[name] = ValueLayer.new(self, puzzle.board, choices)
            narrowed = candidates.keys() & self.known(name)
        else:
            narrowed = set(candidates)
        layer = self._existing(name, ValueLayer)
        for position in narrowed and sorted(narrowed.difference(declared.fixed(puzzle))):
            self.formula.clauses.append([layer.literal_for(position, v) for v in candidates[position]])
        return layer

    def define(self, name: str, layer: BoolLayer | ValueLayer) -> None:
        """Make an answer layer of variables that the model has already, one for each of its positions."""
        self._pin(layer, self._fixed(name))
        if (earlier := self._layers.setdefault(name, layer)) is not layer:
            declared = self._declared(name)
            values = {declared.blank, *declared.choices(self.puzzle)}
            for position, value in product(declared.place.positions(self.puzzle), values):
                one, other = earlier.literal_for(position, value), layer.literal_for(position, value)
                self.formula.clauses += ((-one, other), (one, -other))

    def _pin(self, layer: BoolLayer | ValueLayer, values: Mapping[Any, Any]) -> None:
        literals = starmap(layer.literal_for, values.items())
        self.formula.clauses += [(literal,) for literal in literals if literal != TRUE]

    def _declared(self, name: str) -> AnswerLayer:
        for declared in self.genre.answer:
            if declared.name == name:
                return declared
        names = ", ".join(repr(declared.name) for declared in self.genre.answer)
        raise KeyError(f"{self.genre.id} has no answer layer {name!r}, only {names}")

    def _existing(self, name: str, kind: type[_Layer]) -> _Layer:
        layer = self._layers[name]
        if not isinstance(layer, kind):
            other = "values" if kind is BoolLayer else "bools"
            raise TypeError(f"write model.{other}({name!r}) for this layer")
        return layer

    def add_answer_key(self, *variable: Any) -> None:
        raise TypeError(
            "a puzzle's answer is the layers that its genre declares; use a Solver for other keys"
        )

    def _discard(self) -> None:
        """Free it now. Its layers refer back to it, which would leave every clause to the cycle collector."""
        vars(self.formula).clear()
        vars(self).clear()

    def _answer(self, true: Assignment) -> Answer:
        return Answer({layer.name: self._layers[layer.name]._read(true) for layer in self.genre.answer})

    def _marks_as_literals(self, marks: Marks) -> Iterator[int]:
        for name, layer in self._layers.items():
            for position, value in marks.get(name, {}).items():
                yield layer.literal_for(position, value)
