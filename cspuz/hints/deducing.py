"""Choosing the easiest next step. Only marks that are known to be forced are ever considered."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from cspuz.engine.formula import TRUE
from cspuz.errors import InternalError
from cspuz.genre.model import Model
from cspuz.hints.propagation import Proof, Propagation
from cspuz.hints.reasons import FEW_CLUES, Reasons, literal_of
from cspuz.hints.steps import (
    COMBINATION,
    CONNECTION,
    DIRECT,
    ELIMINATION,
    LONG_TRIAL,
    SEARCH,
    SHORT_TRIAL,
    WHOLE_BOARD,
    Step,
)
from cspuz.setter.distances import distance
from cspuz.setter.entries import Entry, as_marks, clues_of, marks_of
from cspuz.setter.workbench import Workbench
from cspuz.vocabulary.layers import ValueLayer

# For each kind of trial: the consequences that it follows, and how many of them its proof may use.
_GLANCE = (12, 6)
_SHORT = (100, 15)
_LONG = (2000, 2000)
_ELIMINATION_REACH = 100
_TRIALS_COMPARED = 8
_EASY_ROUNDS = 10
_HARD_ROUNDS = 25
_SEARCHES_COMPARED = 6
_BESIDE = 2


class Deducer:
    def __init__(
        self, bench: Workbench, model: Model, marks: Sequence[Entry], forced: Sequence[Entry]
    ) -> None:
        """`model` has been searched, so it holds the cuts of its lazy rules. `forced` leaves out `marks`."""
        self.bench, self.model, self.puzzle = bench, model, model.puzzle
        self.reasons = Reasons(bench, model.puzzle)
        self.open = {mark: literal_of(self.model, mark) for mark in forced}
        self.known: list[Entry] = []
        self._marked: dict[int, Entry] = {}
        self._proofs: dict[int, Proof] = {}
        self._presolved: set[Entry] = set()
        """Marks that the model worked out while it was built, so that their short proofs say nothing."""
        self.propagation = bench.run(lambda: Propagation(model.formula, set(self.open.values())))
        self._write(marks)

    def steps(self) -> Iterator[Step]:
        while self.open:
            self.bench.deadline.check()
            step = (
                self._named()
                or self._direct()
                or self._combination()
                or self._trial(*_GLANCE)
                or self._trial(*_SHORT)
                or self._whole_board()
                or self._trial(*_LONG)
                or self._elimination()
                or self._search(self._frontier() or list(self.open))
            )
            self._write(step.marks)
            yield step

    def _write(self, marks: Sequence[Entry]) -> None:
        for mark in marks:
            self.open.pop(mark, None)
            self._marked.setdefault(literal_of(self.model, mark), mark)
        self.known += marks
        self.bench.run(lambda: self.propagation.mark(literal_of(self.model, mark) for mark in marks))

    def _step(
        self, technique: str, marks: Sequence[Entry], clues: Sequence[Entry], using: Sequence[Entry]
    ) -> Step:
        def ordered(entries: Sequence[Entry]) -> tuple[Entry, ...]:
            return tuple(sorted(entries, key=lambda one: one.centre))

        return Step(technique, ordered(marks), ordered(clues), ordered(using), self.reasons.layout)

    def _named(self) -> Step | None:
        genre, puzzle, known = self.bench.genre, self.puzzle, set(self.known)
        for deduction in genre.techniques(puzzle, as_marks(self.known)) if genre.techniques else ():
            self.bench.deadline.check()
            if new := [mark for mark in marks_of(genre, puzzle, deduction.marks) if mark not in known]:
                if not all(mark in self.open for mark in new):
                    raise InternalError(
                        f"the {genre.id} technique {deduction.technique!r} gave an unforced mark"
                    )
                clues = [
                    clue for clue in clues_of(genre, puzzle) if (clue.layer, clue.position) in deduction.clues
                ]
                return self._step(deduction.technique, new, clues, marks_of(genre, puzzle, deduction.using))
        return None

    def _direct(self) -> Step | None:
        reached = self.propagation.reached
        for literal in reached.keys() - self._proofs.keys():
            self._proofs[literal] = self.propagation.proof(reached[literal])
        proofs = {mark: self._proofs[literal] for mark, literal in self.open.items() if literal in reached}
        proofs = {mark: proof for mark, proof in proofs.items() if mark not in self._presolved}
        while proofs:
            target = self._easiest(proofs)
            if proofs[target].length or self.reasons.is_plain(target, _EASY_ROUNDS):
                return self._explained(DIRECT, proofs)
            self._presolved.add(target)
            del proofs[target]
        return None

    def _combination(self) -> Step | None:
        if not (targets := [mark for mark in self._frontier() or self.open if mark in self._presolved]):
            targets = [mark for mark in self.open if mark in self._presolved]
        if not targets:
            return None
        step = self._search(targets)
        if len(step.clues) > 2 * FEW_CLUES:
            return step
        return replace(step, technique=DIRECT if len(step.clues) <= 2 else COMBINATION)

    def _trial(self, reach: int, longest: int) -> Step | None:
        tried = ((mark, self._refute_others(mark, reach)) for mark in sorted(self.open, key=self._remoteness))
        found = ((mark, proof) for mark, proof in tried if proof and proof.supposed <= longest)
        if not (proofs := dict(islice(found, _TRIALS_COMPARED))):
            return None
        proof = proofs[self._easiest(proofs)]
        if proof.supposed > _SHORT[1]:
            return self._explained(LONG_TRIAL, proofs)
        return self._explained(
            CONNECTION if proof.separates and proof.supposed <= _GLANCE[1] else SHORT_TRIAL, proofs
        )

    def _elimination(self) -> Step | None:
        if not (found := self.propagation.eliminate(_ELIMINATION_REACH, self.bench.deadline.check)):
            return None
        goal, proof = found
        return self._explained(ELIMINATION, {mark: proof for mark in self.open if self.open[mark] == goal})

    def _remoteness(self, mark: Entry) -> float:
        """Players carry on near their last mark."""
        return distance(mark.centre, self.known[-1].centre if self.known else (0, 0))

    def _easiest(self, proofs: dict[Entry, Proof]) -> Entry:
        return min(
            proofs, key=lambda mark: (proofs[mark].supposed, proofs[mark].length, self._remoteness(mark))
        )

    def _refute_others(self, mark: Entry, reach: int) -> Proof | None:
        self.bench.deadline.check()
        layer, right = self.model._layers[mark.layer], self.open[mark]
        others = layer.options[mark.position].values() if isinstance(layer, ValueLayer) else [-right]
        total = Proof(0, frozenset())
        for other in others:
            if other != right:
                if not (proof := self.propagation.refute(other, reach)):
                    return None
                length, supposed = total.length + proof.length, total.supposed + proof.supposed
                total = Proof(length, total.marks | proof.marks, supposed, total.separates or proof.separates)
        return total

    def _explained(self, technique: str, proofs: dict[Entry, Proof]) -> Step:
        """The step with the shortest proof, with whatever else follows from the same reasons."""
        target = self._easiest(proofs)
        proof = proofs[target]
        using = [self._marked[literal] for literal in sorted(proof.marks)]
        rounds = _EASY_ROUNDS if technique == DIRECT else _HARD_ROUNDS
        _, clues = self.reasons.clues_for(using, [target], rounds)
        if technique == DIRECT and len(clues) > 2 * FEW_CLUES:
            technique = COMBINATION
        # Positions that share a variable, such as the edges under one bridge, are one mark to a player.
        twins = {mark for mark in proofs if self.open[mark] == self.open[target] != TRUE}
        alike = [
            mark
            for mark, other in proofs.items()
            if mark != target
            and other.marks == proof.marks
            and (proof.marks or mark in twins or distance(mark.centre, target.centre) <= _BESIDE)
            and self.reasons.force(clues, using, mark, rounds)
        ]
        return self._step(technique, [target, *alike], clues, using)

    def _whole_board(self) -> Step | None:
        """Lazy rules, such as "one loop", take no part in propagation, so the clueless board is asked."""
        formula, reasons = self.model.formula, self.reasons
        if (
            reasons.layout
            or not self.known
            or not (formula.rules or any(whole.lazy for whole in formula.wholes))
        ):
            return None
        if not (target := reasons.first_forced((), self.known, self._frontier(), _EASY_ROUNDS)):
            return None
        return self._step(WHOLE_BOARD, [target], (), reasons.marks_for((), self.known, target, _EASY_ROUNDS))

    def _frontier(self) -> list[Entry]:
        """The open marks with a known one beside them, those with the most first."""
        known = {mark.centre for mark in self.known}
        around = [(dy / 2, dx / 2) for dy in range(-2, 3) for dx in range(-2, 3) if abs(dy) + abs(dx) == 2]
        support = {
            mark: sum((y + dy, x + dx) in known for dy, dx in around)
            for mark in self.open
            for y, x in [mark.centre]
        }
        return sorted((mark for mark in self.open if support[mark]), key=lambda mark: -support[mark])

    def _search(self, candidates: list[Entry]) -> Step:
        targets = candidates[:_SEARCHES_COMPARED]
        target, clues = self.reasons.clues_for(self.known, targets, _HARD_ROUNDS)
        return self._step(
            SEARCH, [target], clues, self.reasons.marks_for(clues, self.known, target, _HARD_ROUNDS)
        )
