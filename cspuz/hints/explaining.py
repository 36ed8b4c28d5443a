"""From a move to a step: its reasons, its rules and its words."""

from __future__ import annotations

from collections.abc import Sequence

from cspuz.genre.answers import Answer
from cspuz.genre.judging import MARKS, violations
from cspuz.genre.rule import Rule
from cspuz.hints import wording
from cspuz.hints.moves import COMBINATION, Move
from cspuz.hints.reasons import Reasons, in_reading_order
from cspuz.hints.steps import Step
from cspuz.workbench.bench import Workbench
from cspuz.workbench.changes import layout_of
from cspuz.workbench.entries import Entry
from urlcodecs.puzzle import Puzzle

_RULES_QUOTED = 3


class Explainer:
    def __init__(self, bench: Workbench, puzzle: Puzzle, answer: Answer) -> None:
        self._bench, self._puzzle, self._answer = bench, puzzle, answer
        self._rules = {rule.name: rule for rule in bench.genre.rules_under(puzzle.flags)}
        self._reasons = Reasons(bench, puzzle)
        self._layout = layout_of(bench.genre, puzzle)

    def step(self, move: Move, known: Sequence[Entry]) -> Step:
        """`known` are the marks before it."""
        clues, using = self._reasons.of(move, known)
        move = move._replace(marks=in_reading_order(move.marks))
        chief = self._chief_rule(move, self._opposite(move.marks[0]))
        quoted = [chief]
        if move.technique == COMBINATION and move.proof and move.clues is not None:
            telling = {origin.rules[0].name for origin in move.proof.origins if not origin.defines}
            quoted += [
                rule for name, rule in self._rules.items() if name in telling - {chief.name, MARKS.name}
            ]
        elif move.cases and move.proof and not move.proof.probes:
            linking = {origin.rules[0].name for _, origin in move.proof.links if not origin.clue}
            behind = {one.rules[0].name for one in move.proof.origins if not (one.clue or one.defines)}
            linking |= behind - {MARKS.name}
            quoted += [rule for name, rule in self._rules.items() if name in linking - {chief.name}]
        words = wording.explanation(move, quoted[:_RULES_QUOTED], clues, using)
        return self._step(move, chief, clues, using, words)

    def mistake(self, move: Move, known: Sequence[Entry]) -> Step:
        """For the refutation of a player's mark."""
        chief = self._chief_rule(move, move.marks[0].value)
        clues, using = self._reasons.of(move, known, refutes=True)
        return self._step(move, chief, clues, using, wording.refutation(move, chief, clues, using))

    def _step(
        self,
        move: Move,
        chief: Rule,
        clues: tuple[Entry, ...],
        using: tuple[Entry, ...],
        words: wording.Words,
    ) -> Step:
        return Step(
            move.technique,
            move.marks,
            clues,
            using,
            self._layout,
            rule=chief.name,
            rules=tuple(dict.fromkeys([chief.name, *self._resting_on(move)])),
            explanation=words.en,
            explanation_ja=words.ja,
            technique_ja=move.named.name_ja
            if move.named
            else wording.TECHNIQUES_JA.get(move.technique, move.technique),
            chains=tuple((case.supposed, *case.links) for case in move.cases),
            effort=move.effort,
            choices=move.choices,
        )

    def _resting_on(self, move: Move) -> list[str]:
        if move.named:
            return [name for name in move.named.rules if name in self._rules]
        if not move.proof or move.clues is None:
            return list(self._rules)
        used = [rule for origin in move.proof.origins for rule in (*origin.rules, *origin.assumes)]
        names = {other.name for rule in used for other in (rule, *rule.assumes)}
        return [name for name in self._rules if name in names]

    def _opposite(self, mark: Entry) -> object:
        (layer,) = (layer for layer in self._bench.genre.answer if layer.name == mark.layer)
        return next((value for value in layer.choices(self._puzzle) if value != mark.value), mark.value)

    def _chief_rule(self, move: Move, wrong_value: object) -> Rule:
        """Where the proof does not single one out, the first that an answer breaks with the wrong value."""
        if move.named:
            return self._rules.get(move.named.rules[0], MARKS)
        origin = move.proof.last if move.proof else None
        if origin and not origin.defines and len(origin.rules) == 1:
            return origin.rules[0]
        mark, genre = move.marks[0], self._bench.genre
        changed = Answer(
            {**self._answer, mark.layer: {**self._answer[mark.layer], mark.position: wrong_value}}
        )
        broken = {fault.name for fault in violations(genre, self._puzzle, changed)}
        origins = [origin] if origin and not origin.defines else move.proof.origins if move.proof else []
        telling = {rule.name for one in origins if not one.defines for rule in one.rules}
        likely = [rule for name, rule in self._rules.items() if name in telling]
        candidates = sorted(likely or self._rules.values(), key=lambda rule: rule.essential)
        return next((rule for rule in candidates if rule.name in broken), candidates[0])
