"""Printing the lines of a text result as they are found, instead of all at the end."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterator
from typing import Any

from cspuz.cli.destination import open_sink
from cspuz.cli.output import PUZZLE_TEXTS, Style
from cspuz.cli.runner import Job, Outcome, report
from cspuz.cli.status_line import StatusLine
from cspuz.reading.files import read_entries

Say = Callable[[object], None]


def run_streaming(
    arguments: argparse.Namespace,
    call: Callable[..., Any],
    options: dict[str, Any],
    judge: Callable[[Any], tuple[int, str]],
    callbacks: Callable[[Say], dict[str, Any]],
    *,
    boards: bool = True,
) -> int:
    """As `run_each`. The `callbacks` keywords of the call say lines of its summary ahead of time.

    Without `boards`, it is the callbacks that give the boards, also as URLs or files.
    """
    style, entries = Style.of(arguments), read_entries(arguments.inputs)
    status = StatusLine()
    call = status.during(call)
    with open_sink(arguments) as sink:
        said: set[str] = set()

        def say(line: object) -> None:
            status.clear()
            said.add(f"{line}\n")
            sink.has_result = True
            sink.write(f"{line}\n", gap=style.gap)

        def outcomes() -> Iterator[Outcome]:
            for entry in entries:
                if style.format not in (("text",) if boards else ("text", *PUZZLE_TEXTS)):
                    yield Job(call, options, judge, style, len(entries) > 1)(entry)
                    continue
                said.clear()
                if len(entries) > 1 and style.format == "text":
                    said.add(heading := f"{entry.heading()}\n")
                    sink.write(heading)
                closing = style._replace(boards=boards)
                outcome = Job(call, options | callbacks(say), judge, closing, len(entries) > 1)(entry)
                lines = outcome.output.splitlines(keepends=True)
                yield outcome._replace(output="".join(line for line in lines if line not in said))

        return report(outcomes(), style, sink)
