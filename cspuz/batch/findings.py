"""What an audit adds to a verdict: the difficulty, the needless clues, and whether the puzzle came before."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from hashlib import blake2s
from typing import Any, Generic, NamedTuple, TypeVar

from cspuz.api.calls import check
from cspuz.api.inputs import Source
from cspuz.api.results import CheckResult
from cspuz.errors import OutOfTime
from cspuz.genre.definition import Genre
from cspuz.genre.symmetry import canonical_key, plain_key
from cspuz.limits.deadline import Deadline
from urlcodecs import Puzzle

_Where = TypeVar("_Where")
# Turning more would take seconds that no time limit covers.
_MOST_TURNED_CLUES = 20_000


class Identity(NamedTuple):
    """Digests of a puzzle, short enough to keep for a list of any length."""

    any_way_up: bytes
    as_it_stands: bytes

    @staticmethod
    def of(genre: Genre, puzzle: Puzzle) -> Identity:
        plain = plain_key(genre, puzzle)
        is_huge = sum(map(len, puzzle.clues.values())) > _MOST_TURNED_CLUES
        keys = plain if is_huge else canonical_key(genre, puzzle), plain
        return Identity(*[blake2s(key.encode()).digest() for key in keys])


class Duplicates(Generic[_Where]):
    def __init__(self) -> None:
        self._first: dict[bytes, tuple[_Where, bytes]] = {}

    def earlier(self, identity: Identity, where: _Where) -> tuple[_Where, bool] | None:
        """Where the puzzle first stood, and whether it has been turned or mirrored since."""
        if found := self._first.get(identity.any_way_up):
            return found[0], found[1] != identity.as_it_stands
        self._first[identity.any_way_up] = where, identity.as_it_stands
        return None


@dataclass(frozen=True, kw_only=True)
class AuditResult(CheckResult):
    """Each finding is None unless it was asked for. Only a unique puzzle is rated and counted."""

    difficulty: str | None = None
    score: float | None = None
    redundant: int | None = None
    """How many clues there are that it can do without, each taken alone."""
    duplicate_of: int | None = None
    """The index of the first source that is this puzzle, however it is turned or mirrored."""
    complete: bool = True
    """False if time ran out before a finding was made."""
    _asked: tuple[str, ...] = field(default=(), repr=False)

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {name: getattr(self, name) for name in self._asked}

    def summary(self) -> str:
        rated = [] if self.score is None else [f"{self.difficulty} ({self.score:.2f})"]
        counted = [] if self.redundant is None else [f"redundant clues: {self.redundant}"]
        return ", ".join([self.verdict, *rated, *counted])


def finding_names(rate: bool, redundant: bool) -> tuple[str, ...]:
    return ("difficulty", "score") * rate + ("redundant",) * redundant


def examine(
    source: Source, *, rate: bool = False, redundant: bool = False, use_marks: bool = False, **options: Any
) -> AuditResult:
    """`check`, and then the findings that are asked for, all within the one time limit."""
    deadline = Deadline(options.get("timeout"))
    checked = check(source, use_marks=use_marks, **options)
    result = AuditResult(**vars(checked), _asked=finding_names(rate, redundant))
    for wanted, find, name in ((rate, _rating, "difficulty"), (redundant, _redundancy, "redundant clues")):
        if wanted and checked.verdict == "unique":
            try:
                found = find(source, options | {"timeout": max(deadline.remaining(), 0)})
            except OutOfTime:
                found = {
                    "complete": False,
                    "warnings": (*result.warnings, f"no time was left for the {name}"),
                }
            result = replace(result, **found)
    return result


def _rating(source: Source, options: dict[str, Any]) -> dict[str, Any]:
    from cspuz.hints.rating import rate

    rated = rate(source, **options)
    if rated.verdict == "unknown":
        raise OutOfTime
    return {"difficulty": rated.difficulty, "score": rated.score}


def _redundancy(source: Source, options: dict[str, Any]) -> dict[str, Any]:
    from cspuz.workbench.bench import open_workbench
    from cspuz.workbench.redundancy import omissions, without

    defaults: dict[str, Any] = {"backend": "auto", "lenient": False}
    bench, loaded = open_workbench(source, **defaults | options)
    puzzle = loaded.puzzle
    answers = bench.answers(puzzle, 2) or []
    if len(answers) != 1:  # It was the marks that made it unique.
        return {}
    spare = {way.removed for way in omissions(bench.genre, puzzle) if without(bench, puzzle, answers[0], way)}
    return {"redundant": len(spare)}
