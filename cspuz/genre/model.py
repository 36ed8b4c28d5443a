"""A puzzle's model: a solver that knows which of its variables are the answer."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

from cspuz.engine.formula import Assignment
from cspuz.errors import InternalError
from cspuz.genre.admission import admitted
from cspuz.genre.definition import Answer, Genre
from cspuz.genre.layers import AnswerLayer
from cspuz.solver import Solver
from cspuz.vocabulary.layers import BoolLayer, ValueLayer
from urlcodecs.puzzle import Marks, Puzzle

_Layer = TypeVar("_Layer", BoolLayer, ValueLayer)


class Model(Solver):
    """The rules of one puzzle. Uniqueness is judged on the genre's answer layers and on nothing else."""

    def __init__(self, genre: Genre, puzzle: Puzzle) -> None:
        super().__init__()
        self.genre = genre
        self.puzzle = puzzle = admitted(genre, puzzle)
        self._layers: dict[str, BoolLayer | ValueLayer] = {}
        genre.model(self, puzzle)
        for declared in genre.answer:
            if declared.name not in self._layers:
                raise InternalError(f"the {genre.id} model never asks for its layer {declared.name!r}")
        self._key_layers += self._layers.values()

    def bools(self, name: str, known: Mapping[Any, bool] | None = None) -> BoolLayer:
        """A true-or-false answer layer. Givens are constants, and so is what is `known` already."""
        if name not in self._layers:
            declared, puzzle = self._declared(name), self.puzzle
            fixed = declared.fixed(puzzle)
            if known:
                self.ensure(all(known.get(position, value) == value for position, value in fixed.items()))
                fixed = {**known, **fixed}
            self._layers[name] = BoolLayer.new(self, puzzle.board, declared.place.positions(puzzle), fixed)
        return self._existing(name, BoolLayer)

    def values(self, name: str, candidates: Mapping[Any, Sequence[Any]] | None = None) -> ValueLayer:
        """An answer layer of numbers or names. `candidates` narrows the values of some open positions."""
        if name not in self._layers:
            declared, puzzle = self._declared(name), self.puzzle
            choices = dict.fromkeys(declared.place.positions(puzzle), declared.choices(puzzle))
            choices.update(candidates or {})
            choices.update({position: (value,) for position, value in declared.fixed(puzzle).items()})
            self._layers[name] = ValueLayer.new(self, puzzle.board, choices)
        return self._existing(name, ValueLayer)

    def define(self, name: str, layer: BoolLayer | ValueLayer) -> None:
        """Make an answer layer of variables that the model has already, one for each of its positions."""
        fixed = self._declared(name).fixed(self.puzzle)
        self.formula.clauses += [(layer.literal_for(position, value),) for position, value in fixed.items()]
        self._layers[name] = layer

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
