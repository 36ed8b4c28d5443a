"""`cspuz check`."""

from __future__ import annotations

import argparse

from cspuz.api.calls import check
from cspuz.api.results import CheckResult
from cspuz.api.status import BAD_INPUT, NO, OUT_OF_TIME, YES
from cspuz.cli import options
from cspuz.cli.output import PICTURES, Style, open_sink
from cspuz.cli.runner import Job, report
from cspuz.reading.files import read_entries

EXAMPLES = (
    "cspuz check 'https://puzz.link/p?shikaku/5/5/i4g222i5m82j'",
    "cspuz check puzzles.csv --jobs 4 --timeout 10 -o verdicts.csv",
    "cspuz check puzzles.csv --jobs 4 --timeout 10 -o verdicts.csv --resume",
)
CODES = {"unique": YES, "multiple": NO, "none": NO, "unknown": OUT_OF_TIME, "error": BAD_INPUT}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_input_options(parser)
    options.add_marks_option(parser)
    options.add_solver_options(parser)
    options.add_output_options(parser, (*options.FORMATS, "csv"))
    lists = parser.add_argument_group("lists (each puzzle gets 60 seconds unless --timeout is given)")
    lists.add_argument(
        "--jobs", type=options.positive_int, metavar="N", help="processes (default: all cores)"
    )
    lists.add_argument(
        "--resume", action="store_true", help="continue an interrupted run into the same -o FILE"
    )
    lists.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")


def judge(result: CheckResult) -> tuple[int, str]:
    return CODES[result.verdict], result.verdict


def run(arguments: argparse.Namespace) -> int:
    style, entries = Style.of(arguments), read_entries(arguments.inputs)
    job = Job(check, options.call_options(arguments), judge, style, len(entries) > 1)
    as_list = job.several or style.format == "csv" or arguments.resume or arguments.scheduler
    if as_list and style.format not in PICTURES:
        from cspuz.cli.audit import audit

        return audit(arguments, job, entries, CODES)
    with open_sink(arguments.output) as sink:
        return report(map(job, entries), style, sink)
