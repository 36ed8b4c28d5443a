"""Running one Python call on every input of a command, and reporting each outcome."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from cspuz.api.named_rules import as_given
from cspuz.api.status import OUT_OF_TIME, describe_failure, error_record
from cspuz.cli.destination import Sink, open_sink
from cspuz.cli.output import PICTURES, PUZZLE_TEXTS, Style, json_line
from cspuz.cli.status_line import StatusLine
from cspuz.errors import OutOfTime
from cspuz.limits.deadline import Deadline
from cspuz.reading.entry import Entry
from cspuz.reading.files import read_entries

# Drawing more cells than this takes long enough to count towards the time limit.
_FEW_CELLS = 10_000


class Outcome(NamedTuple):
    code: int
    status: str
    """One word for the summary of a list."""
    output: Any
    """Text or a picture; or a list of scenes, if those of several entries go into one picture."""
    notes: list[str]
    """For standard error."""
    has_result: bool = False
    """False after an error, or if time ran out before anything was found."""
    identity: Any = None
    """What the job's `identify` made of the puzzle."""


@dataclass(frozen=True)
class Job:
    """What to do with each entry. Worker processes get one, so its functions must be importable."""

    call: Callable[..., Any]
    options: dict[str, Any]
    judge: Callable[[Any], tuple[int, str]]
    """A result's exit code and status word."""
    style: Style
    several: bool
    stamp: Callable[..., str] | None = None
    """Given an entry and `out_of_time`, the stamp for its row."""
    identify: Callable[[Any, Any], Any] | None = None
    """In an audit, applied to each genre and puzzle. Rows then come as records, for the table to write."""

    def __call__(self, entry: Entry) -> Outcome:
        outcome = self._run(entry)
        return outcome._replace(notes=[entry.note, *outcome.notes]) if entry.note else outcome

    def _run(self, entry: Entry) -> Outcome:
        try:
            deadline = Deadline(self.options.get("timeout"))
            result = self.call(entry.source(), **self.options)
            code, status = self.judge(result)
            notes = [f"{self._place(entry)}warning: {warning}" for warning in result.warnings]
            if self.style.format in (*PICTURES, *PUZZLE_TEXTS) and code:
                notes.append(self._place(entry) + result.summary())
            try:
                output = self._render_in_time(entry, result, code, status, deadline)
                identity = self.identify and self.identify(result._genre, result.puzzle)
                return Outcome(code, status, output, notes, self._has_result(result, status), identity)
            except OutOfTime:
                notes.append(f"{self._place(entry)}warning: no time was left to draw so many cells")
            undrawn = replace(self, style=self.style._replace(boards=False))._render(entry, result, status)
            is_told = self.style.format == "text" and hasattr(result, "verdict")
            return Outcome(
                code if is_told else OUT_OF_TIME, status, undrawn, notes, is_told and status != "unknown"
            )
        except OSError:
            raise  # Results that stream could not be written, and neither can the rest.
        except Exception as failure:
            # An extension module reports Ctrl-C during its import as an error of its own.
            if isinstance(failure.__cause__ or failure.__context__, KeyboardInterrupt):
                raise KeyboardInterrupt from None
            return self.failed(entry, failure)

    def _render_in_time(self, entry: Entry, result: Any, code: int, status: str, deadline: Deadline) -> Any:
        timeout, drawn = self.options.get("timeout"), self.style.format in ("text", *PICTURES)
        if timeout is None or not drawn or not self.style.boards or _cells_shown(result) <= _FEW_CELLS:
            return self._render(entry, result, status)
        if code == OUT_OF_TIME:
            raise OutOfTime
        deadline.check()
        with deadline:
            return self._render(entry, result, status)

    def _has_result(self, result: Any, status: str) -> bool:
        # Where a verdict is asked for, or what is forced, a first answer settles nothing.
        settles = hasattr(result, "verdict") or self.options.get("forced")
        return status != "unknown" or bool(getattr(result, "steps" if settles else "answers", ()))

    def failed(self, entry: Entry, failure: BaseException) -> Outcome:
        code, message = describe_failure(failure)
        record = error_record(entry.text, message) | entry.fields()
        record["rules"] = [*entry.rules(), *as_given(self.options.get("rules", ()))]
        return Outcome(code, "error", self._row(record) or "", [f"{self._place(entry)}error: {message}"])

    def _place(self, entry: Entry) -> str:
        return f"{entry.place()}: " if self.several else ""

    def _row(self, record: dict[str, Any]) -> dict[str, Any] | str | None:
        if self.style.format == "json":
            return record if self.identify else json_line(record)
        if self.style.format in ("csv", "xlsx", "brief"):
            return {name: value for name, value in record.items() if name != "answers"}
        return None

    def _render(self, entry: Entry, result: Any, status: str) -> Any:
        if self.style.format in ("json", "csv", "xlsx", "brief"):
            record = result.to_json() | entry.fields()
            if self.stamp:
                is_settled = status != "unknown" and getattr(result, "complete", True)
                record["stamp"] = self.stamp(entry, out_of_time=not is_settled)
            return self._row(record)
        if self.style.format in PICTURES:
            scenes = result.scenes() if self.style.boards else []
            return scenes if self.several or not scenes else self.style.draw(scenes)
        text = self.style.render(result)
        return f"{entry.heading()}\n{text!s}\n" if self.several and self.style.format == "text" else text


def _cells_shown(result: Any) -> int:
    board = result.puzzle.board
    return int(board.height * board.width) * max(len(getattr(result, "answers", ())), 1)


def report(
    outcomes: Iterable[Outcome], style: Style, sink: Sink, note: Callable[[str], None] | None = None
) -> int:
    """Write the outcomes as they come, and return the highest exit code."""
    worst, scenes = 0, []
    for outcome in outcomes:
        worst = max(worst, outcome.code)
        sink.has_result |= outcome.has_result
        for line in outcome.notes:
            note(line) if note else print(line, file=sys.stderr)
        if isinstance(outcome.output, list):
            scenes += outcome.output
        else:
            sink.write(outcome.output, utf8=style.format in ("csv", "svg"), gap=style.gap)
    if scenes:
        sink.write(style.draw(scenes), utf8=True)
    return worst


def run_each(
    arguments: argparse.Namespace,
    call: Callable[..., Any],
    options: dict[str, Any],
    judge: Callable[[Any], tuple[int, str]],
) -> int:
    """Run `call(text, **options)` on every input, one after another, in this process."""
    style, entries = Style.of(arguments), read_entries(arguments.inputs)
    with open_sink(arguments) as sink:
        job = Job(StatusLine().during(call), options, judge, style, len(entries) > 1)
        return report(map(job, entries), style, sink)
