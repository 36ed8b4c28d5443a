"""`cspuz book`."""

from __future__ import annotations

import argparse
import sys

from cspuz.api.status import YES
from cspuz.batch.checking import LIST_TIMEOUT_SECONDS
from cspuz.book.contents import Refusal
from cspuz.book.making import PAPERS, book, require_pdf_name
from cspuz.book.wording import WORDINGS
from cspuz.cli import options
from cspuz.cli.destination import is_standard_output, is_stream, open_sink
from cspuz.errors import InputError

EXAMPLES = (
    "cspuz book puzzles.csv -o booklet.pdf --title 'Spring round'",
    "cspuz book submissions.xlsx -o booklet.pdf --paper b5 --language ja",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_input_options(parser)
    parser.add_argument("-o", "--output", metavar="FILE.pdf", required=True, help="the booklet")
    parser.add_argument("--title", metavar="TEXT", help="on the first page, and at the foot of each")
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="default: a4")
    parser.add_argument("--language", choices=WORDINGS, default="en", help="of the rules (default: en)")
    parser.add_argument(
        "--jobs", type=options.positive_int, metavar="N", help="processes (default: all cores)"
    )
    options.add_solver_options(parser)
    parser.set_defaults(timeout=LIST_TIMEOUT_SECONDS)


def run(arguments: argparse.Namespace) -> int:
    if not is_stream(arguments.output):
        require_pdf_name(arguments.output)
    elif is_standard_output(arguments.output) and sys.stdout.isatty():
        raise InputError("a PDF cannot go to a terminal: use -o FILE.pdf")
    wanted = {name: getattr(arguments, name) for name in ("title", "paper", "language", "jobs")}
    with open_sink(arguments) as sink:
        try:
            result = book(arguments.inputs, **wanted, **options.call_options(arguments))
        except Refusal as refusal:
            for _, line in refusal.faults:
                print(f"error: {line}", file=sys.stderr)
            return max(code for code, _ in refusal.faults)
        sink.has_result = True
        sink.write(result.pdf)
    for warning in result.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    print(f"{result.puzzles} puzzle{'s' * (result.puzzles > 1)} on {result.pages} pages", file=sys.stderr)
    return YES
