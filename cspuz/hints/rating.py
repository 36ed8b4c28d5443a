"""`rate`: how hard a puzzle is."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from cspuz.api.calls import result_fields
from cspuz.api.inputs import Source
from cspuz.api.named_rules import Rules
from cspuz.api.results import Result, Verdict
from cspuz.errors import OutOfTime
from cspuz.hints.deducing import Deducer
from cspuz.hints.explaining import Explainer
from cspuz.hints.forcing import first_answers, forced_marks
from cspuz.hints.scoring import Difficulty, difficulty_of, score_of
from cspuz.hints.steps import Step
from cspuz.variants.slips import placing_slips
from cspuz.workbench.bench import open_workbench
from cspuz.workbench.entries import as_marks
from urlcodecs.frozen import FrozenDict
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from cspuz.drawing import Scene

_UNRATED = {
    "none": "none: a puzzle without an answer has no difficulty",
    "multiple": "multiple: a puzzle with several answers has no difficulty",
    "unknown": "unknown: out of time",
}


@dataclass(frozen=True, kw_only=True)
class RateResult(Result):
    verdict: Verdict
    """Only a "unique" puzzle is rated. It is "unknown" if time ran out at any stage."""
    score: float | None = None
    """Higher is harder: about the grade from 1 to 5 that an author would give."""
    techniques: Mapping[str, int] = field(default_factory=FrozenDict)
    """How many steps use each technique."""
    hardest: Step | None = None
    hardest_number: int | None = None
    """Its number in the path that `hint` gives, from 1."""
    marks: Marks = field(default_factory=dict, repr=False)
    """The board just after the hardest step."""

    @property
    def difficulty(self) -> Difficulty | None:
        return None if self.score is None else difficulty_of(self.score)

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {
            "verdict": self.verdict,
            "score": self.score,
            "difficulty": self.difficulty,
            "techniques": dict(self.techniques),
            "hardest": self.hardest and self.hardest.to_json() | {"number": self.hardest_number},
        }

    def _filled(self) -> list[Marks]:
        return [self.marks]

    def summary(self) -> str:
        if self.score is None:
            return _UNRATED[self.verdict]
        lines = [f"{self.difficulty} ({self.score:.2f})"]
        if self.hardest:
            lines.append(
                f"hardest: step {self.hardest_number} of {sum(self.techniques.values())}. {self.hardest}"
            )
        return "\n".join(lines)

    def scenes(self) -> list[Scene]:
        return [
            self._scene(
                self.marks, partial=True, highlights=self.hardest.highlights() if self.hardest else []
            )
        ]


@placing_slips
def rate(
    source: Source,
    *,
    rules: Rules = None,
    genre: str | None = None,
    backend: str = "auto",
    timeout: float | None = None,
    lenient: bool = False,
) -> RateResult:
    """How hard the puzzle is from an empty board, by the path that `hint` takes, and its hardest step."""
    bench, loaded = open_workbench(source, backend, timeout, lenient, rules, genre)
    puzzle = loaded.puzzle
    try:
        verdict, answers = first_answers(bench, puzzle)
        if verdict != "unique":
            return RateResult(verdict=verdict, **result_fields(loaded))
        path = list(Deducer(bench, puzzle, (), forced_marks(bench, puzzle, answers)).moves())
        if not path:
            return RateResult(verdict=verdict, score=score_of(path, bench.genre), **result_fields(loaded))
        index = max(range(len(path)), key=lambda index: path[index].effort)
        before = [mark for move in path[:index] for mark in move.marks]
        hardest = Explainer(bench, puzzle, answers[0]).step(path[index], before)
    except OutOfTime:
        return RateResult(verdict="unknown", **result_fields(loaded))
    return RateResult(
        verdict=verdict,
        score=score_of(path, bench.genre),
        techniques=FrozenDict(Counter(move.technique for move in path)),
        hardest=hardest,
        hardest_number=index + 1,
        marks=as_marks([*before, *hardest.marks]),
        **result_fields(loaded),
    )
