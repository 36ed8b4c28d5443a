"""`cspuz check`."""

from __future__ import annotations

import argparse

from cspuz.api.calls import check
from cspuz.cli import options
from cspuz.cli.lists import add_list_options, run_on_list

EXAMPLES = (
    "cspuz check 'https://puzz.link/p?shikaku/5/5/i4g222i5m82j'",
    "cspuz check puzzles.csv --jobs 4 --timeout 10 -o verdicts.csv",
    "cspuz check puzzles.csv --jobs 4 --timeout 10 -o verdicts.csv --resume",
    "cspuz check submissions.xlsx --rate --redundant -o verdicts.xlsx",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_input_options(parser)
    options.add_marks_option(parser)
    parser.add_argument("--rate", action="store_true", help="add the difficulty of each unique puzzle")
    parser.add_argument(
        "--redundant", action="store_true", help="add how many of its clues it can do without"
    )
    add_list_options(parser)


def run(arguments: argparse.Namespace) -> int:
    asked = {"rate": arguments.rate, "redundant": arguments.redundant}
    if not any(asked.values()):
        return run_on_list(arguments, check)
    from cspuz.batch.findings import examine, finding_names

    return run_on_list(arguments, examine, finding_names(**asked), asked)
