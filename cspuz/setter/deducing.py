"""Choosing the easiest next step. Only marks that are known to be forced are ever considered."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cspuz.errors import InternalError
from cspuz.genre.model import Model
from cspuz.setter.entries import Entry, as_marks, clues_of, marks_of
from cspuz.setter.places import distance
from cspuz.setter.propagation import Proof, Propagation
from cspuz.setter.reasons import Reasons
from cspuz.setter.steps import DIRECT, LONG_TRIAL, SEARCH, SHORT_TRIAL, WHOLE_BOARD, Step
from cspuz.setter.workbench import Workbench
from cspuz.vocabulary.layers import ValueLayer

_SHORT_PROOF = 20
_TRIAL_REACHES = (40, 400, 40_000)
_EASY_ROUNDS = 10
_HARD_ROUNDS = 100
_SEARCHES_COMPARED = 3
_BESIDE = 2


class Deducer:
    def __init__(
        self, bench: Workbench, model: Model, marks: Sequence[Entry], forced: Sequence[Entry]
    ) -> None:
        """`model` has been searched, so it holds the cuts of its lazy rules. `forced` leaves out `marks`."""
        self.bench, self.model, self.puzzle = bench, model, model.puzzle
        self.reasons = Reasons(bench, model.puzzle)
        self.open = {mark: self._literal(mark) for mark in forced}
        self.known: list[Entry] = []
        self._marked: dict[int, Entry] = {}
        self._proofs: dict[int, Proof] = {}
        self.propagation = bench.run(lambda: Propagation(model._formula, set(self.open.values())))
        self._write(marks)

    def steps(self) -> Iterator[Step]:
        while self.open:
            self.bench.deadline.check()
            step = self._named() or self._direct() or self._whole_board() or self._trial() or self._search()
            self._write(step.marks)
            yield step

    def _literal(self, mark: Entry) -> int:
        return self.model._layers[mark.layer]._literal_for(mark.position, mark.value)

    def _write(self, marks: Sequence[Entry]) -> None:
        for mark in marks:
            self.open.pop(mark, None)
            self._marked.setdefault(self._literal(mark), mark)
        self.known += marks
        self.bench.run(lambda: self.propagation.mark(map(self._literal, marks)))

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
        return self._explained(DIRECT, proofs) if proofs else None

    def _trial(self) -> Step | None:
        for reach in _TRIAL_REACHES:
            proofs = {mark: proof for mark in self.open if (proof := self._refute_others(mark, reach))}
            if proofs:
                shortest = min(proof.length for proof in proofs.values())
                return self._explained(SHORT_TRIAL if shortest <= _SHORT_PROOF else LONG_TRIAL, proofs)
        return None

    def _refute_others(self, mark: Entry, reach: int) -> Proof | None:
        self.bench.deadline.check()
        layer, right = self.model._layers[mark.layer], self.open[mark]
        others = layer.options[mark.position].values() if isinstance(layer, ValueLayer) else [-right]
        length, marks = 0, frozenset[int]()
        for other in others:
            if other != right:
                excluded = self.propagation.is_false(other)
                if not (proof := self.propagation.refute(other, reach)):
                    return None
                length, marks = length + (1 if excluded else proof.length), marks | proof.marks
        return Proof(length, marks)

    def _explained(self, technique: str, proofs: dict[Entry, Proof]) -> Step:
        """The step with the shortest proof, with whatever else follows from the same reasons."""
        last = self.known[-1].centre if self.known else (0, 0)
        target = min(proofs, key=lambda mark: (proofs[mark].length, distance(mark.centre, last)))
        proof = proofs[target]
        using = [self._marked[literal] for literal in sorted(proof.marks)]
        rounds = _EASY_ROUNDS if technique == DIRECT else _HARD_ROUNDS
        clues = self.reasons.clues_for(using, target, rounds)
        alike = [
            mark
            for mark, other in proofs.items()
            if mark != target
            and other.marks == proof.marks
            and (proof.marks or distance(mark.centre, target.centre) <= _BESIDE)
            and self.reasons.force(clues, using, mark, rounds)
        ]
        return self._step(technique, [target, *alike], clues, using)

    def _whole_board(self) -> Step | None:
        """Lazy rules, such as "one loop", take no part in propagation, so the clueless board is asked."""
        formula, reasons = self.model._formula, self.reasons
        if (
            reasons.layout
            or not self.known
            or not (formula.rules or any(whole.lazy for whole in formula.wholes))
        ):
            return None
        for target in self._frontier():
            if reasons.force((), self.known, target, _EASY_ROUNDS):
                return self._step(
                    WHOLE_BOARD, [target], (), reasons.marks_for((), self.known, target, _EASY_ROUNDS)
                )
        return None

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

    def _search(self) -> Step:
        steps = []
        for target in (self._frontier() or list(self.open))[:_SEARCHES_COMPARED]:
            clues = self.reasons.clues_for(self.known, target, _HARD_ROUNDS)
            using = self.reasons.marks_for(clues, self.known, target, _HARD_ROUNDS)
            steps.append(self._step(SEARCH, [target], clues, using))
        return min(steps, key=lambda step: len(step.clues) + len(step.using))
