"""What `hint` returns."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Final, Literal

from cspuz.api.results import Result, Verdict
from cspuz.setter.entries import Entry, highlights, listed
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from cspuz.drawing import Scene

DIRECT: Final = "direct"
CONNECTION: Final = "connection"
WHOLE_BOARD: Final = "whole-board rule"
COMBINATION: Final = "combination"
SHORT_TRIAL: Final = "short trial"
LONG_TRIAL: Final = "long trial"
ELIMINATION: Final = "elimination"
SEARCH: Final = "search"

Difficulty = Literal["easy", "medium", "hard", "expert"]

_LEVELS: Final[dict[str, Difficulty]] = {
    SEARCH: "expert",
    ELIMINATION: "hard",
    LONG_TRIAL: "hard",
    SHORT_TRIAL: "medium",
    COMBINATION: "medium",
    WHOLE_BOARD: "medium",
}


@dataclass(frozen=True)
class Step:
    """Marks that follow from some clues, some earlier marks and the layers named in `layout`."""

    technique: str
    marks: tuple[Entry, ...]
    clues: tuple[Entry, ...]
    using: tuple[Entry, ...]
    """The earlier marks that it needs."""
    layout: tuple[str, ...]
    """The layers that it may rely on as a whole: rooms, holes, or the places of clues that cannot go."""

    def __str__(self) -> str:
        because = "; ".join(filter(None, (listed(self.clues), listed(self.using)))) or "the board as drawn"
        return f"{listed(self.marks)} ({self.technique}, from {because})"

    def numbered(self, number: int) -> str:
        return f"{number}. {self}"

    def to_json(self) -> dict[str, Any]:
        reasons = [clue.to_json() | {"kind": "clue"} for clue in self.clues]
        reasons += [mark.to_json() | {"kind": "mark"} for mark in self.using]
        reasons += [{"layer": layer, "kind": "layout"} for layer in self.layout]
        marks = [mark.to_json() for mark in self.marks]
        return {"technique": self.technique, "marks": marks, "reasons": reasons, "text": str(self)}


@dataclass(frozen=True, kw_only=True)
class HintResult(Result):
    verdict: Verdict
    """Of the clues alone."""
    mistakes: tuple[Entry, ...]
    """The player's marks that no answer has or, failing those, a minimal set that no answer has together."""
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
    def difficulty(self) -> Difficulty | None:
        """By the hardest step of a whole path to the one answer."""
        if not (self.whole_path and self.solved and self.steps and self.verdict == "unique"):
            return None
        return next((level for technique, level in _LEVELS.items() if technique in self.techniques), "easy")

    @property
    def techniques(self) -> dict[str, int]:
        """How many steps use each technique."""
        return dict(Counter(step.technique for step in self.steps))

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {
            "verdict": self.verdict,
            "mistakes": [mark.to_json() for mark in self.mistakes],
            "steps": [step.to_json() for step in self.steps],
            "marks": self.rows(self.marks),
            "solved": self.solved,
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
        if len(self.steps) == 1:
            (step,) = self.steps
            shown += highlights("reason", [*step.clues, *step.using]) + highlights("hint", step.marks)
        return [self._scene(self.marks, partial=bool(shown) or not self.solved, highlights=shown)]
