"""What the calls return: immutable values that write themselves as JSON, text and pictures."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from cspuz.api.links import link_of
from cspuz.api.rows import Rows, to_rows
from cspuz.api.variant_mark import CUSTOM_RULES_NOTE
from cspuz.errors import InputError
from cspuz.genre.answers import Answer
from cspuz.genre.definition import Genre
from cspuz.genre.places import Place
from cspuz.genre.rule import BrokenRule
from urlcodecs import encode_file, encode_file_url
from urlcodecs.frozen import FrozenDict, frozen
from urlcodecs.puzzle import Marks, Puzzle, position_name
from urlcodecs.variants import label_of

if TYPE_CHECKING:
    from cspuz.drawing import Scene

Verdict = Literal["unique", "multiple", "none", "unknown"]


class _FrozenAnswer(FrozenDict, Answer):
    pass


def frozen_marks(marks: Marks) -> Answer:
    if isinstance(marks, _FrozenAnswer):
        return marks
    return _FrozenAnswer({name: frozen(layer) for name, layer in marks.items()})


@dataclass(frozen=True, kw_only=True)
class Result:
    """What every result about a puzzle has."""

    input: str | None = field(repr=False)
    """The text that was read, if the source was text."""
    puzzle: Puzzle = field(repr=False)
    rules: tuple[str, ...] = ()
    """The variant rules: those that the input carried, then those that were named, as they were given."""
    warnings: tuple[str, ...]
    seconds: float
    _genre: Genre = field(repr=False, compare=False)

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if name == "answers":
                object.__setattr__(self, name, tuple(map(frozen_marks, value)))
            elif name in ("answer", "forced", "marks") and value is not None:
                object.__setattr__(self, name, frozen_marks(value))

    @property
    def genre(self) -> str:
        return self.puzzle.genre

    @property
    def variant(self) -> str | None:
        """The label of the `v:` mark that its links and files carry, if they do."""
        return label_of(self.puzzle)

    @property
    def url(self) -> str:
        """The puzzle alone. One that a plain URL cannot hold comes as a file URL."""
        try:
            return link_of(self._genre, self.puzzle)
        except InputError:
            return encode_file_url(self.puzzle, None, self._genre.format)

    def rows(self, marks: Marks) -> Rows:
        """One of this result's answers as rows of plain values."""
        return to_rows(self._genre, self.puzzle, marks)

    def to_json(self) -> dict[str, Any]:
        url = self.url
        return {
            "input": url if self.input is None else self.input,
            "genre": self.genre,
            "url": url,
            "rules": list(self.rules),
            **({} if self.variant is None else {"variant": self.variant}),
            "warnings": list(self.warnings),
            "seconds": round(self.seconds, 6),
        }

    def summary(self) -> str:
        """The outcome in words."""
        raise NotImplementedError

    def scenes(self) -> list[Scene]:
        """The boards that show the outcome."""
        raise NotImplementedError

    def to_url(self) -> str:
        """For each answer, a line with a URL that opens it in puzz.link, or in Penpa+ if that is its link."""
        if not self._genre.format.is_hosted:
            return Result.to_penpa(self)
        return "\n".join(encode_file_url(self.puzzle, marks, self._genre.format) for marks in self._filled())

    def to_pzprv3(self) -> str:
        """For each answer, its pzprv3 file."""
        return "\n".join(encode_file(self.puzzle, marks, self._genre.format) for marks in self._filled())

    def to_penpa(self) -> str:
        """For each answer, a line with a Penpa+ link that shows it. Without one, a link to solve."""
        from cspuz.penpa.writing import write_penpa

        return "\n".join(write_penpa(self._genre, self.puzzle, marks) for marks in self._filled())

    def to_grid(self) -> str:
        """The puzzle as a text grid. For each answer, a grid with that written over its clues."""
        from cspuz.api.text_grids import write_grid

        return "\n\n\n".join(write_grid(self._genre, self.puzzle, marks) for marks in self._filled())

    def _filled(self) -> Sequence[Marks]:
        """The marks that `to_url`, `to_pzprv3`, `to_penpa` and `to_grid` write."""
        return [{}]

    def _scene(self, marks: Marks | None = None, **options: Any) -> Scene:
        from cspuz.drawing import Scene

        if marks is not None:
            # A player's file may hold more than the answer, such as the numbers beside Fillomino's walls.
            marks = {layer.name: marks[layer.name] for layer in self._genre.answer if layer.name in marks}
        return Scene(self._genre, self.puzzle, marks, **options)

    def __str__(self) -> str:
        from cspuz.drawing import to_text

        note = [CUSTOM_RULES_NOTE] if CUSTOM_RULES_NOTE in self.warnings else []
        return "\n".join([self.summary(), *note, to_text(self.scenes())])

    def _repr_svg_(self) -> str:
        from cspuz.drawing import to_svg

        return to_svg(self.scenes())


@dataclass(frozen=True, kw_only=True)
class SolveResult(Result):
    answers: tuple[Marks, ...] = field(repr=False)
    forced: Marks | None = field(repr=False)
    """What all answers share, if that was asked for and settled."""
    complete: bool
    """False if time ran out first."""
    marks_used: bool
    _forced_wanted: bool = field(default=False, repr=False)

    def to_json(self) -> dict[str, Any]:
        record = super().to_json() | {"answers": list(map(self.rows, self.answers))}
        if self._forced_wanted:
            record["forced"] = None if self.forced is None else self.rows(self.forced)
        return record | {"complete": self.complete, "marks_used": self.marks_used}

    def _filled(self) -> Sequence[Marks]:
        if self._forced_wanted:  # A whole answer must not pass for what is forced.
            return [] if self.forced is None else [self.forced]
        return self.answers

    def summary(self) -> str:
        count = len(self.answers)
        if not self.complete:
            return f"out of time, with {count} {'answer' if count == 1 else 'answers'} found"
        return "no answer" if not count else "solved" if count == 1 else f"{count} answers"

    def scenes(self) -> list[Scene]:
        if self.forced is not None:
            return [self._scene(self.forced, partial=True, caption="forced")]
        if len(self.answers) > 1:
            return [self._scene(answer, caption=f"answer {i}") for i, answer in enumerate(self.answers, 1)]
        return [self._scene(*self.answers)]


@dataclass(frozen=True, kw_only=True)
class CheckResult(Result):
    verdict: Verdict
    answers: tuple[Marks, ...] = field(repr=False)
    """Up to two. With the verdict `unknown` there may be one."""
    marks_used: bool

    def to_json(self) -> dict[str, Any]:
        answers = list(map(self.rows, self.answers))
        return super().to_json() | {
            "verdict": self.verdict,
            "answers": answers,
            "marks_used": self.marks_used,
        }

    def to_penpa(self) -> str:
        """If the puzzle is unique, a Penpa+ link to solve, which checks the answer. Else those found."""
        from cspuz.penpa.writing import link_to_solve

        if self.verdict != "unique" or self.marks_used:
            return super().to_penpa()
        return link_to_solve(self._genre, self.puzzle, self.answers[0])

    def to_grid(self) -> str:
        """The puzzle alone as a text grid."""
        from cspuz.api.text_grids import write_grid

        return write_grid(self._genre, self.puzzle, {})

    def _filled(self) -> Sequence[Marks]:
        return self.answers

    def summary(self) -> str:
        return self.verdict

    def scenes(self) -> list[Scene]:
        if self.answers and self.verdict == "unknown":
            return [self._scene(*self.answers, caption="an answer; there may be others")]
        if len(self.answers) < 2:
            return [self._scene(*self.answers)]
        from cspuz.drawing import Highlight

        first, second = self.answers
        differences = tuple(
            Highlight("difference", layer.place, [p for p, v in first[name].items() if second[name][p] != v])
            for layer in self._genre.answer
            for name in [layer.name]
        )
        return [
            self._scene(answer, highlights=differences, caption=f"answer {number}")
            for number, answer in enumerate(self.answers, 1)
        ]


@dataclass(frozen=True, kw_only=True)
class VerifyResult(Result):
    answer: Marks = field(repr=False)
    violations: tuple[BrokenRule, ...]

    @property
    def valid(self) -> bool:
        return not self.violations

    def to_json(self) -> dict[str, Any]:
        violations = [violation.to_json() for violation in self.violations]
        return super().to_json() | {"valid": self.valid, "violations": violations}

    def _filled(self) -> Sequence[Marks]:
        return [self.answer]

    def summary(self) -> str:
        lines = [
            f"- {rule} {' '.join(map(position_name, cells))}".rstrip() for rule, cells in self.violations
        ]
        return "\n".join(["right" if self.valid else "wrong", *lines])

    def scenes(self) -> list[Scene]:
        from cspuz.drawing import Highlight

        cells = sorted({cell for violation in self.violations for cell in violation.cells})
        return [self._scene(self.answer, highlights=(Highlight("violation", Place.CELL, cells),))]
