"""What `diagnose` returns."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from cspuz.api.results import CheckResult
from cspuz.genre.places import Place
from cspuz.hints.scoring import Difficulty
from cspuz.workbench.changes import layout_of
from cspuz.workbench.entries import Entry, highlights, listed
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from cspuz.drawing import Scene

Kind = Literal["fix", "solvable", "redundant"]


@dataclass(frozen=True)
class Fix:
    """A change to the clues, and the URL of the changed puzzle, which has been checked."""

    change: str
    url: str
    kind: Kind
    """A "fix" gives one answer, and a "solvable" several; a "redundant" one keeps the one answer."""
    removed: tuple[Entry, ...] = field(repr=False)
    added: tuple[Entry, ...] = field(repr=False)
    score: float | None = field(default=None, repr=False, compare=False)
    difficulty: Difficulty | None = field(default=None, repr=False, compare=False)
    """As `rate` gives them, if the fix was rated in order to rank it."""

    @property
    def changes(self) -> int:
        """How many actions it takes."""
        return self.change.count(";") + 1

    def __str__(self) -> str:
        return f"{self.kind}: {self.change}: {self.url}"

    def to_json(self) -> dict[str, Any]:
        return {
            "change": self.change,
            "url": self.url,
            "changes": self.changes,
            "difficulty": self.difficulty,
            "removed": [clue.to_json() for clue in self.removed],
            "added": [clue.to_json() for clue in self.added],
        }


@dataclass(frozen=True, kw_only=True)
class DiagnoseResult(CheckResult):
    """A check, and what to change. The fields that do not concern the verdict are empty."""

    fixes: tuple[Fix, ...] = ()
    """Each gives a puzzle with one answer. The one that disturbs the draft least comes first."""
    forced: Marks | None = field(default=None, repr=False)
    """With several answers, what they all share."""
    areas: tuple[tuple[Cell, ...], ...] = field(default=(), repr=False)
    """With several answers, the separate groups of cells where they differ."""
    conflict: tuple[Entry, ...] = ()
    """With no answer, clues that leave none even when all others are loosened as far as they can be."""
    conflict_minimal: bool = False
    """Whether each clue of the conflict is known to be needed for it."""
    solvable: tuple[Fix, ...] = ()
    """With no answer, the changes that give several."""
    redundant: tuple[Fix, ...] = ()
    """With one answer, the clues that can each go alone and leave that answer the only one."""
    minimal_url: str | None = None
    """With one answer, the puzzle without a set of clues that can go together."""
    unmet: tuple[str, ...] = ()
    """With one answer, which of "symmetry" and "answer" the draft lacks. It then gets fixes."""
    exhaustive: bool = False
    """Whether every single change was tried."""
    complete: bool
    """False if time ran out first."""

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {
            "fixes": [fix.to_json() for fix in self.fixes],
            "forced": None if self.forced is None else self.rows(self.forced),
            "areas": [list(map(list, area)) for area in self.areas],
            "conflict": [clue.to_json() for clue in self.conflict],
            "conflict_minimal": self.conflict_minimal,
            "solvable": [fix.to_json() for fix in self.solvable],
            "redundant": [fix.removed[0].to_json() | fix.to_json() for fix in self.redundant],
            "minimal_url": self.minimal_url,
            "unmet": list(self.unmet),
            "exhaustive": self.exhaustive,
            "complete": self.complete,
        }

    def to_url(self) -> str:
        """A line for each puzzle on offer that has one answer."""
        return self.minimal_url or "\n".join(fix.url for fix in self.fixes)

    def summary(self) -> str:
        lines: list[str] = [self.verdict, *map(str, (*self.fixes, *self.solvable, *self.redundant))]
        for area in self.areas:
            first = Place.CELL.name(self.puzzle.board, area[0])
            lines.append(
                f"undecided: {first}" if len(area) == 1 else f"undecided: {len(area)} cells from {first}"
            )
        if self.conflict_minimal:
            layout = " and ".join(layout_of(self._genre, self.puzzle))
            lines.append(
                f"conflict: {listed(self.conflict)}" + (f" (given the {layout} layout)" if layout else "")
            )
        elif self.conflict:
            lines.append(f"conflict: among {len(self.conflict)} clues, not narrowed down further")
        if self.unmet:
            lines.append(f"the draft lacks the {' and the '.join(self.unmet)} asked for")
        if self.redundant:
            lines.append(f"minimal: {self.minimal_url}")
        elif self.verdict == "unique" and self.complete and not self.unmet:
            lines.append("every clue is needed" if self.exhaustive else "no clue was found that can go")
        elif (self.unmet or self.verdict in ("multiple", "none")) and not self.fixes:
            lines.append("no change was found that gives one answer")
        return "\n".join(lines if self.complete else [*lines, "incomplete: out of time"])

    def scenes(self) -> list[Scene]:
        from cspuz.drawing import Highlight

        fixed = highlights("fix", [clue for fix in self.fixes for clue in (*fix.removed, *fix.added)])
        if self.verdict == "unique" and not self.unmet:
            spare = highlights("fix", [clue for fix in self.redundant for clue in fix.removed])
            return [
                self._scene(*self.answers, highlights=spare, caption="redundant clues" if spare else None)
            ]
        if self.forced is not None:
            undecided = Highlight("difference", Place.CELL, [cell for area in self.areas for cell in area])
            forced = self._scene(self.forced, partial=True, highlights=[undecided], caption="forced")
            scenes = [forced, *super().scenes()]
        elif self.conflict_minimal:
            scenes = [self._scene(highlights=highlights("conflict", self.conflict), caption="conflict")]
        else:
            scenes = super().scenes()
        return [*scenes, self._scene(highlights=fixed, caption="where to fix")] if fixed else scenes
