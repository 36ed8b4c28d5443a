"""`check` or `rate` on a list: workers, progress, resuming and the summary."""

from __future__ import annotations

import argparse
import os
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import Any

from cspuz.batch.checking import pool_for
from cspuz.batch.ordered import run_in_order
from cspuz.cli.destination import Sink, encoded, holds_data, is_stream, open_sink, partial_path
from cspuz.cli.resuming import EarlierRows
from cspuz.cli.rows import ROW_FORMATS, write_row
from cspuz.cli.runner import Job, Outcome, report
from cspuz.configuration import config
from cspuz.engine.backends import require_cp_sat
from cspuz.errors import InputError, OutOfTime
from cspuz.reading.entry import Entry


def audit(arguments: argparse.Namespace, job: Job, entries: list[Entry], codes: Mapping[str, int]) -> int:
    started, format, to_file = time.monotonic(), job.style.format, not is_stream(arguments.output)
    if arguments.resume and (format not in ("text", *ROW_FORMATS) or not to_file):
        raise InputError("--resume needs -o FILE, and the format text, json, csv or xlsx")
    if format == "xlsx":
        from cspuz.cli.workbook import MAX_ROWS

        if len(entries) > MAX_ROWS:
            raise InputError(f"a workbook holds {MAX_ROWS:,} results, not {len(entries):,}: write a .csv")
    tally: Counter[str] = Counter()
    with ExitStack() as stack:
        sink = stack.enter_context(open_sink(arguments, resumable=format in ("text", *ROW_FORMATS)))
        taken = _taken_over(arguments.output, job, entries, codes) if arguments.resume else {}
        fresh = _checked(arguments, job, [e for i, e in enumerate(entries) if i not in taken], stack)
        table = _Table(arguments, format, sink, job.columns)
        outcomes: Iterable[Outcome] = (
            table.add(taken[index], is_new=False) if index in taken else table.add(next(fresh), is_new=True)
            for index in range(len(entries))
        )
        outcomes, note = _counted(outcomes, tally), None
        if sys.stderr.isatty() and (to_file or not sys.stdout.isatty() or format == "brief"):
            from tqdm import tqdm

            bar = stack.enter_context(tqdm(total=len(entries), unit=" puzzles", leave=False, delay=0.5))
            outcomes, note = _shown(outcomes, bar), lambda line: bar.write(line, file=sys.stderr)
        worst = report(outcomes, job.style, sink, note)
        # Whatever a resumed run finds about its puzzles replaces the rows that no longer hold.
        sink.has_result |= arguments.resume and any(e.line or (e.file and not e.error) for e in entries)
        table.finish()
    counts = ", ".join(f"{tally[status]} {status}" for status in codes if tally[status])
    counts += f" ({len(taken)} from the earlier run)" if arguments.resume else ""
    print(f"{len(entries)} checked in {time.monotonic() - started:.1f} s: {counts}", file=sys.stderr)
    return worst


class _Table:
    """New rows go out as they come. A workbook, or a table with earlier rows, is put together at the end."""

    def __init__(
        self, arguments: argparse.Namespace, format: str, sink: Sink, columns: Sequence[str]
    ) -> None:
        self._columns = columns
        self._format, self._sink, self._to_file = format, sink, not is_stream(arguments.output)
        self._rows: list[str] | None = [] if arguments.resume or format == "xlsx" else None
        self._header = self._opening = ",".join(columns) + "\n" if format == "csv" else ""
        if arguments.resume and holds_data(partial := partial_path(arguments.output)):
            with open(partial, "rb") as file:
                file.seek(-1, os.SEEK_END)
                self._opening = "" if file.read() == b"\n" else "\n"  # After a row that was cut short.

    def add(self, outcome: Outcome, *, is_new: bool) -> Outcome:
        """The outcome with what is to be written now."""
        if self._rows is not None:
            self._rows.append(outcome.output)
        if not is_new or (self._format == "xlsx" and not self._to_file):
            return outcome._replace(output="")
        opening, self._opening = self._opening, ""
        return outcome._replace(output=opening + outcome.output)

    def finish(self) -> None:
        if self._rows is None:
            return
        if self._format == "xlsx":
            from cspuz.cli.workbook import write_workbook

            whole = write_workbook(self._rows, self._columns)
        else:
            whole = encoded(self._header + "".join(self._rows))
        if self._to_file:
            self._sink.whole = whole
        else:
            self._sink.write(whole)


def _taken_over(path: str, job: Job, entries: list[Entry], codes: Mapping[str, int]) -> dict[int, Outcome]:
    """By the entry's index. Text with boards has no rows to take over."""
    format, taken = job.style.format, dict[int, Outcome]()
    if format not in ROW_FORMATS:
        return taken
    earlier = EarlierRows(path, format, job.columns)
    for index, entry in enumerate(entries):
        record = earlier.record_for(entry, job.options)
        if record and (verdict := record.get("verdict", "")) in codes:
            notes = [entry.note] if entry.note else []
            notes += [f"{entry.place()}: warning: {warning}" for warning in record["warnings"]]
            row = write_row(format, record, verdict, job.columns)
            taken[index] = Outcome(codes[verdict], verdict, row, notes, verdict != "unknown")
    return taken


def _checked(
    arguments: argparse.Namespace, job: Job, entries: list[Entry], stack: ExitStack
) -> Iterator[Outcome]:
    """Starts the workers when the first outcome is asked for."""
    timeout = job.options["timeout"]
    if arguments.scheduler:
        from cspuz.batch.cluster import Cluster

        def tell(line: str) -> None:
            print(line, file=sys.stderr, flush=True)

        cluster = stack.enter_context(Cluster(arguments.scheduler, timeout, config.memory_mb, tell))
        results = run_in_order(job, entries, cluster, cluster.watch)
    else:
        if job.options["backend"] == "cpsat":
            require_cp_sat()  # Once, and not for each row.
        pool = stack.enter_context(pool_for(timeout, arguments.jobs, arguments.memory))
        results = run_in_order(job, entries, pool)
    for entry, result in stack.enter_context(closing(results)):
        if isinstance(result, OutOfTime):
            # The worker hung and was killed. With no time allowed, the job gives the row for "unknown".
            yield replace(job, options=job.options | {"timeout": 0})(entry)
        else:
            yield job.failed(entry, result) if isinstance(result, BaseException) else result


def _counted(outcomes: Iterable[Outcome], tally: Counter[str]) -> Iterator[Outcome]:
    for outcome in outcomes:
        tally[outcome.status] += 1
        yield outcome


def _shown(outcomes: Iterable[Outcome], bar: Any) -> Iterator[Outcome]:
    shares_the_screen = sys.stdout.isatty()
    for outcome in outcomes:
        if shares_the_screen:
            bar.clear()
        yield outcome
        bar.update()
        if shares_the_screen:
            bar.refresh()
