"""The moves that one traced model can prove from the marks so far."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from cspuz.engine.formula import TRUE
from cspuz.hints.moves import Case, Move, classified
from cspuz.hints.propagation import Proof, Propagation
from cspuz.hints.reasons import in_reading_order, literal_of
from cspuz.hints.tracing import ClueByClueModel, TracedModel
from cspuz.vocabulary.layers import ValueLayer
from cspuz.workbench.distances import distance
from cspuz.workbench.entries import Entry, entry

_BESIDE = 1
_MERGED_MARKS = 8
_PROBE_REACH = 80
_PROBES = 400
_SPLITS = 24


class Reasoner:
    def __init__(self, model: TracedModel, goals: Iterable[Entry], check: Callable[[], object]) -> None:
        """Only `goals` are ever offered. `check` raises when time is up."""
        self._model, self._check = model, check
        self._cites = isinstance(model, ClueByClueModel)
        self._goals = {mark: literal_of(model, mark) for mark in goals}
        self._goals_at: dict[int, list[Entry]] = {}
        for mark, literal in self._goals.items():
            self._goals_at.setdefault(literal, []).append(mark)
        self._visible = dict(self._writable())
        self._marked: dict[int, Entry] = {}
        self._proofs: dict[int, Proof] = {}
        self._propagation = Propagation(model, self._visible)
        self._settled = [literal for literal in self._goals_at if self._propagation.is_false(-literal)]
        self.spread: dict[Entry, int] = {}
        """For each mark whose trial failed, how far it led."""

    def _writable(self) -> Iterator[tuple[int, Entry]]:
        model = self._model
        given = model.real_puzzle
        for declared in model.genre.answer:
            layer, fixed = model._layers[declared.name], declared.fixed(given)
            if isinstance(layer, ValueLayer):
                options = layer.options
            else:
                options = {at: {True: literal, False: -literal} for at, literal in layer.literals.items()}
            for position, values in options.items():
                if position not in fixed:
                    for value, literal in values.items():
                        if abs(literal) != TRUE:
                            yield literal, entry(given, declared, position, value)

    def write(self, marks: Sequence[Entry]) -> None:
        literals = [self._goals.pop(mark, 0) or literal_of(self._model, mark) for mark in marks]
        for mark, literal in zip(marks, literals):
            self._marked.setdefault(literal, mark)
        self._propagation.mark(literals)

    def direct(self) -> list[Move]:
        """What follows without any supposition. Marks that follow for one reason are one move."""
        groups: dict[object, list[Move]] = {}
        for literal in (*self._settled, *self._propagation.reached):
            if not (marks := [mark for mark in self._goals_at.get(literal, ()) if mark in self._goals]):
                continue
            if literal not in self._proofs:
                self._proofs[literal] = self._propagation.proof(literal)
            proof = self._proofs[literal]
            for part in [[mark] for mark in marks] if literal == TRUE else [marks]:
                move = self._move(part, proof)
                one_clue = move.clues is not None and len(move.clues) == 1
                key = move.technique, proof.last.rules, move.clues, None if one_clue else proof.marks
                alike = groups.setdefault(key, [])
                for index, other in enumerate(alike):
                    if merged := self._merged(other, move):
                        alike[index] = merged
                        break
                else:
                    alike.append(move)
        return [move for alike in groups.values() for move in alike]

    def _merged(self, one: Move, other: Move) -> Move | None:
        assert one.proof and other.proof
        if not (one.clues or one.using):
            # Nothing but the layout shows that they belong together.
            is_blank = self._cites and not (one.marks[0].value or other.marks[0].value)
            if is_blank and one.proof.last.rules[0].essential and max(one.proof.depth, other.proof.depth) < 2:
                return one._replace(marks=one.marks + other.marks)
            anchors = one.marks if self._cites else one.marks[:1]
            near = any(distance(mark.centre, other.marks[0].centre) <= _BESIDE for mark in anchors)
            if not near or one.proof.depth != other.proof.depth or len(one.marks) >= _MERGED_MARKS:
                return None
        marks = one.proof.marks | other.proof.marks
        if len(marks) > max(_MERGED_MARKS, len(one.proof.marks)):
            return None
        proof = one.proof._replace(marks=marks, origins=one.proof.origins | other.proof.origins)
        return self._move([*one.marks, *other.marks], proof)

    def connect(self) -> list[Move]:
        self._propagation.connect()
        return self.direct()

    def eliminate(self) -> list[Move]:
        self._propagation.probe(_PROBE_REACH, _PROBES, self._check)
        return self.direct()

    def trials(self, marks: Iterable[Entry], reach: int, *, nested: bool = False) -> list[Move]:
        """The moves among these marks whose every alternative fails within that many facts."""
        return [
            move for mark in marks if (move := self._trial(mark, reach, self._splits(mark) if nested else ()))
        ]

    def _splits(self, mark: Entry) -> list[int]:
        """What could be written near it."""
        undecided = [
            (distance(other.centre, mark.centre), literal)
            for literal, other in self._visible.items()
            if not (self._propagation.is_false(literal) or self._propagation.is_false(-literal))
        ]
        return [literal for _, literal in sorted(undecided)[:_SPLITS]]

    def _trial(self, mark: Entry, reach: int, splits: Sequence[int]) -> Move | None:
        layer, cases, literal = self._model._layers[mark.layer], [], self._goals[mark]
        values = layer.options[mark.position] if isinstance(layer, ValueLayer) else [not mark.value]
        for value in values:
            if value != mark.value:
                if not (case := self.refute(replace(mark, value=value), reach, splits)):
                    self.spread[mark] = self._propagation.spread
                    return None
                cases.append(case)
        self.spread.pop(mark, None)
        twins = (
            [mark] if literal == TRUE else [twin for twin in self._goals_at[literal] if twin in self._goals]
        )
        return self.move_by_cases(twins, cases) if cases else None

    def refute(self, supposed: Entry, reach: int, splits: Sequence[int] = ()) -> Case | None:
        self._check()
        if not (proof := self._propagation.refute(literal_of(self._model, supposed), reach, splits)):
            return None
        links = tuple(self._visible[literal] for literal, _ in proof.links)
        culprits = in_reading_order([self._visible[literal] for literal in proof.culprits])
        return Case(supposed, proof, links, self._visible.get(proof.stranded), culprits)

    def move_by_cases(self, marks: Sequence[Entry], cases: Sequence[Case]) -> Move:
        proofs = [case.proof for case in cases]
        whole = max(proofs, key=lambda proof: (len(proof.links), proof.depth))._replace(
            marks=frozenset().union(*[proof.marks for proof in proofs]),
            origins=frozenset().union(*[proof.origins for proof in proofs]),
            links=tuple(link for proof in proofs for link in proof.links),
            probes=sum(proof.probes for proof in proofs),
        )
        return self._move(marks, whole)._replace(cases=tuple(cases))

    def _move(self, marks: Sequence[Entry], proof: Proof) -> Move:
        technique, effort = classified(proof, whole_model=not self._cites)
        clues = {origin.clue for origin in proof.origins if origin.clue}
        cited = tuple(sorted(clues, key=lambda clue: (clue.centre, clue.layer))) if self._cites else None
        using = tuple(self._marked[literal] for literal in sorted(proof.marks))
        return Move(
            technique, tuple(marks), effort, cited, using, proof, stranded=self._visible.get(proof.stranded)
        )
