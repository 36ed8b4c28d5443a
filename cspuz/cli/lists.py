"""What `check` and `rate` share: one puzzle or a list, with a verdict for each."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from cspuz.api.status import BAD_INPUT, NO, OUT_OF_TIME, YES
from cspuz.cli import options
from cspuz.cli.destination import is_stream, open_sink
from cspuz.cli.output import PICTURES, Style
from cspuz.cli.runner import Job, report
from cspuz.cli.status_line import StatusLine
from cspuz.errors import InputError
from cspuz.reading.files import read_entries

CODES = {"unique": YES, "multiple": NO, "none": NO, "unknown": OUT_OF_TIME, "error": BAD_INPUT}


def add_list_options(parser: argparse.ArgumentParser) -> None:
    options.add_solver_options(parser)
    options.add_output_options(parser, (*options.FORMATS, "csv", "xlsx"))
    lists = parser.add_argument_group("lists (each puzzle gets 60 seconds unless --timeout is given)")
    lists.add_argument(
        "--jobs", type=options.positive_int, metavar="N", help="processes (default: all cores)"
    )
    lists.add_argument(
        "--resume",
        action="store_true",
        help="keep the results in -o FILE, or of its interrupted run, that still hold",
    )
    lists.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")


def judge(result: Any) -> tuple[int, str]:
    return CODES[result.verdict], result.verdict


def run_on_list(
    arguments: argparse.Namespace,
    call: Callable[..., Any],
    findings: Sequence[str] = (),
    asked: Mapping[str, Any] | None = None,
) -> int:
    """`findings` are the columns that the call adds to a verdict, and `asked` its own options."""
    wanted, to_file = {**options.call_options(arguments), **(asked or {})}, not is_stream(arguments.output)
    style, entries = Style.of(arguments), read_entries(arguments.inputs)
    has_lines = any(entry.line for entry in entries)
    several = has_lines or len(entries) > 1
    is_list = several or style.format in ("csv", "xlsx") or bool(arguments.scheduler)
    if style.format in PICTURES and (arguments.resume or arguments.scheduler):
        raise InputError("--resume and --scheduler cannot make a picture: write a .csv, .xlsx or .json")
    if style.format == "text" and has_lines:
        style = style._replace(format="brief")
    if is_list and arguments.timeout is None:
        from cspuz.batch.checking import LIST_TIMEOUT_SECONDS

        wanted["timeout"] = LIST_TIMEOUT_SECONDS
    job = Job(call, wanted, judge, style, several)
    if to_file or (is_list and style.format != "brief"):
        from cspuz.cli.stamps import stamp

        job = replace(job, stamp=partial(stamp, options=wanted))
    if (is_list or arguments.resume) and style.format not in PICTURES:
        from cspuz.cli.audit import audit

        return audit(arguments, job, entries, CODES, findings)
    with open_sink(arguments) as sink:
        return report(map(replace(job, call=StatusLine().during(call)), entries), style, sink)
