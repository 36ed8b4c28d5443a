"""What `hint` returns."""

from __future__ import annotations

from collections import Counter
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, Any

from cspuz.api.results import Result, Verdict
from cspuz.hints.scoring import Difficulty, difficulty_of, score_of
from cspuz.workbench.entries import Entry, highlights, listed
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from cspuz.drawing import Highlight, Scene


@dataclass(frozen=True)
class Step:
    """Marks that follow from some clues, some earlier marks, some rules and the layers named in `layout`."""

    technique: str
    marks: tuple[Entry, ...]
    clues: tuple[Entry, ...]
    using: tuple[Entry, ...]
    """The earlier marks that it needs."""
    layout: tuple[str, ...]
    """The layers that it may rely on as a whole: rooms, holes, or the places of clues that cannot go."""
    _: KW_ONLY
    rule: str
    """The name of the rule that the opposite would break."""
    rules: tuple[str, ...]
    """All that it rests on, besides those that say what an answer is."""
    explanation: str
    explanation_ja: str
    technique_ja: str
    chains: tuple[tuple[Entry, ...], ...]
    """In a trial, each supposed mark, and then those that would follow from it, in order."""
    effort: float
    """From 1, for one rule at one place, to 30, for a deep search."""
    choices: int
    """How many steps about as easy were open."""

    def __str__(self) -> str:
        return f"[{self.technique}] {self.explanation}"

    def numbered(self, number: int) -> str:
        return f"{number}. {self}"

    def highlights(self) -> list[Highlight]:
        return highlights("reason", [*self.clues, *self.using]) + highlights("hint", self.marks)

    def to_json(self) -> dict[str, Any]:
        reasons = [clue.to_json() | {"kind": "clue"} for clue in self.clues]
        reasons += [mark.to_json() | {"kind": "mark"} for mark in self.using]
        reasons += [{"layer": layer, "kind": "layout"} for layer in self.layout]
        marks = [mark.to_json() for mark in self.marks]
        return {
            "technique": self.technique,
            "technique_ja": self.technique_ja,
            "marks": marks,
            "reasons": reasons,
            "rule": self.rule,
            "rules": list(self.rules),
            "explanation": self.explanation,
            "explanation_ja": self.explanation_ja,
            "chains": [[mark.to_json() for mark in chain] for chain in self.chains],
            "effort": round(self.effort, 2),
            "text": str(self),
        }


@dataclass(frozen=True, kw_only=True)
class HintResult(Result):
    verdict: Verdict
    """Of the clues alone."""
    mistakes: tuple[Entry, ...]
    """The player's marks that no answer has or, failing those, a minimal set that no answer has together."""
    refutation: Step | None
    """Why one of the mistakes, its only mark, is wrong: the one that is easiest to see."""
    steps: tuple[Step, ...]
    """Empty if there is a mistake, or no answer, or nothing more is forced."""
    marks: Marks = field(repr=False)
    """The player's marks, with those of the steps."""
    solved: bool
    """Whether `marks` is a whole answer."""
    whole_path: bool
    """Whether every step was asked for."""
    complete: bool
    """False if time ran out first."""

    @property
    def score(self) -> float | None:
        """Of a whole path to the one answer, as `rate` gives it."""
        if not (self.whole_path and self.solved and self.steps and self.verdict == "unique"):
            return None
        return score_of(self.steps, self._genre)

    @property
    def difficulty(self) -> Difficulty | None:
        return None if self.score is None else difficulty_of(self.score)

    @property
    def techniques(self) -> dict[str, int]:
        """How many steps use each technique."""
        return dict(Counter(step.technique for step in self.steps))

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {
            "verdict": self.verdict,
            "mistakes": [mark.to_json() for mark in self.mistakes],
            "refutation": self.refutation and self.refutation.to_json(),
            "steps": [step.to_json() for step in self.steps],
            "marks": self.rows(self.marks),
            "solved": self.solved,
            "score": self.score,
            "difficulty": self.difficulty,
            "techniques": self.techniques,
            "complete": self.complete,
        }

    def _filled(self) -> list[Marks]:
        return [self.marks]

    def summary(self) -> str:
        lines = [step.numbered(n) if self.whole_path else str(step) for n, step in enumerate(self.steps, 1)]
        if self.mistakes:
            lines.append(f"mistake: no answer has {listed(self.mistakes)}")
            lines += [self.refutation.explanation] if self.refutation else []
        elif not self.complete:
            lines.append("out of time")
        elif self.verdict == "none":
            lines.append("no hint: the puzzle has no answer")
        elif self.solved:
            lines.append("solved")
        elif self.whole_path or not self.steps:
            lines.append("nothing more is forced: the puzzle has several answers")
        if self.difficulty:
            counts = ", ".join(f"{count} {technique}" for technique, count in self.techniques.items())
            lines.append(f"difficulty: {self.difficulty} ({counts})")
        return "\n".join(lines)

    def scenes(self) -> list[Scene]:
        shown = highlights("violation", self.mistakes)
        if why := self.refutation:
            shown += highlights("reason", [*why.clues, *[m for m in why.using if m not in self.mistakes]])
        if len(self.steps) == 1:
            shown += self.steps[0].highlights()
        return [self._scene(self.marks, partial=bool(shown) or not self.solved, highlights=shown)]
