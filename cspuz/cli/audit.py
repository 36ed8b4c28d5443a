"""`check` or `rate` on a list: workers, progress, resuming and the summary."""

from __future__ import annotations

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from typing import Any

from cspuz.api.calls import result_fields
from cspuz.api.inputs import read
from cspuz.api.results import Result
from cspuz.batch.checking import pool_for
from cspuz.batch.findings import Identity
from cspuz.batch.ordered import run_in_order
from cspuz.cli.destination import is_stream, open_sink
from cspuz.cli.resuming import EarlierRows
from cspuz.cli.rows import ROW_FORMATS, Columns, is_document
from cspuz.cli.runner import Job, Outcome, report
from cspuz.cli.table import ResultTable
from cspuz.configuration import config
from cspuz.engine.backends import require_cp_sat
from cspuz.errors import InputError, OutOfTime
from cspuz.reading.entry import Entry


def audit(
    arguments: argparse.Namespace,
    job: Job,
    entries: list[Entry],
    codes: Mapping[str, int],
    findings: Sequence[str],
) -> int:
    job = replace(job, identify=Identity.of)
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
        table = ResultTable(arguments, format, sink, Columns(entries, findings))
        outcomes: Iterable[Outcome] = (
            table.add(entry, taken.get(index) or next(fresh), is_new=index not in taken)
            for index, entry in enumerate(entries)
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
    counts += f"; {table.duplicates} duplicate{'s' * (table.duplicates > 1)}" * bool(table.duplicates)
    counts += f" ({len(taken)} from the earlier run)" if arguments.resume else ""
    print(f"{len(entries)} checked in {time.monotonic() - started:.1f} s: {counts}", file=sys.stderr)
    return worst


def _taken_over(path: str, job: Job, entries: list[Entry], codes: Mapping[str, int]) -> dict[int, Outcome]:
    """By the entry's index. Text with boards has no rows to take over."""
    format, taken = job.style.format, dict[int, Outcome]()
    if format not in ROW_FORMATS:
        return taken
    earlier = EarlierRows(path, format)
    reading = {name: job.options[name] for name in ("lenient", "rules", "genre") if name in job.options}
    for index, entry in enumerate(entries):
        record = earlier.record_for(entry, job.options)
        if record and (verdict := record.get("verdict", "")) in codes:
            notes = [entry.note] if entry.note else []
            notes += [f"{entry.place()}: warning: {warning}" for warning in record["warnings"]]
            with suppress(InputError):
                loaded = read(entry.source(), **reading)
                if is_document(record["input"]):
                    record["url"] = Result(**result_fields(loaded)).url
                identity = Identity.of(loaded.genre, loaded.puzzle)
                taken[index] = Outcome(codes[verdict], verdict, record, notes, verdict != "unknown", identity)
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
