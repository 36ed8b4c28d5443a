"""`cspuz check` on a list: workers, progress, resuming and the summary."""

from __future__ import annotations

import argparse
import os
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import chain
from typing import Any

from cspuz.batch.checking import LIST_TIMEOUT_SECONDS, pool_for
from cspuz.batch.ordered import run_in_order
from cspuz.cli.output import open_sink, partial_path
from cspuz.cli.rows import CSV_HEADER, as_text, read_row
from cspuz.cli.runner import Job, Outcome, report
from cspuz.errors import InputError, OutOfTime
from cspuz.reading.entry import Entry


def audit(arguments: argparse.Namespace, job: Job, entries: list[Entry], codes: Mapping[str, int]) -> int:
    started = time.monotonic()
    timeout = LIST_TIMEOUT_SECONDS if arguments.timeout is None else arguments.timeout
    brief = job.style.format == "text" and (arguments.resume or any(entry.line for entry in entries))
    style = job.style._replace(format="brief") if brief else job.style
    job = replace(job, style=style, options=job.options | {"timeout": timeout})
    resumable = style.format in ("json", "csv", "brief")
    if arguments.resume and (not resumable or arguments.output in (None, "-")):
        raise InputError("--resume needs -o FILE, and the format text, json or csv")
    done = _finished(arguments.output, style.format, entries, codes) if arguments.resume else []
    tally: Counter[str] = Counter()
    with ExitStack() as stack:
        executor = _executor(arguments, timeout, stack)
        sink = stack.enter_context(open_sink(arguments.output, resumable=resumable))
        if style.format == "csv":
            sink.write(CSV_HEADER)
        results = stack.enter_context(closing(run_in_order(job, entries[len(done) :], executor)))
        fresh = (_outcome(job, entry, result) for entry, result in results)
        outcomes: Iterable[Outcome] = _counted(chain(done, fresh), tally)
        note = None
        if sys.stderr.isatty() and (arguments.output or not sys.stdout.isatty() or brief):
            from tqdm import tqdm

            bar = stack.enter_context(tqdm(total=len(entries), unit=" puzzles", leave=False, delay=0.5))
            outcomes, note = _shown(outcomes, bar), lambda line: bar.write(line, file=sys.stderr)
        worst = report(outcomes, style, sink, note)
    counts = ", ".join(f"{tally[status]} {status}" for status in codes if tally[status])
    print(f"{len(entries)} checked in {time.monotonic() - started:.1f} s: {counts}", file=sys.stderr)
    return worst


def _executor(arguments: argparse.Namespace, timeout: float, stack: ExitStack) -> Executor:
    if not arguments.scheduler:
        return stack.enter_context(pool_for(timeout, arguments.jobs, arguments.memory))
    try:
        from distributed import Client
    except ImportError:
        raise InputError("--scheduler needs Dask: install cspuz with its extra, as in '.[dask]'") from None
    try:
        client = stack.enter_context(Client(arguments.scheduler, timeout=10))  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {arguments.scheduler}: {error}") from None
    executor: Executor = client.get_executor(pure=False)
    return executor


def _outcome(job: Job, entry: Entry, result: Outcome | BaseException) -> Outcome:
    if isinstance(result, OutOfTime):
        # The worker hung and was killed. With no time allowed, the same job writes the line for "unknown".
        return replace(job, options=job.options | {"timeout": 0})(entry)
    return job.failed(entry, result) if isinstance(result, BaseException) else result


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


def _finished(path: str, format: str, entries: list[Entry], codes: Mapping[str, int]) -> list[Outcome]:
    """The outcomes that an earlier run wrote for the first entries."""
    earlier = next(filter(os.path.isfile, (partial_path(path), path)), None)
    done: list[Outcome] = []
    if earlier is None:
        return done
    with open(earlier, encoding="utf-8", errors="replace") as file:
        for entry, line in zip(entries, (line for line in file if line != CSV_HEADER)):
            row = read_row(format, line)
            if row is None and not line.endswith("\n"):
                break
            if row is None or row[0] != as_text(entry.fields()["input"]) or row[1] not in codes:
                raise InputError(
                    f"cannot resume: result {len(done) + 1} in {earlier} is not of {entry.place()}"
                )
            done.append(Outcome(codes[row[1]], row[1], line, []))
    return done
