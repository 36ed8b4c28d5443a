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
    "cspuz check submissions.xlsx -o verdicts.xlsx",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_input_options(parser)
    options.add_marks_option(parser)
    add_list_options(parser)


def run(arguments: argparse.Namespace) -> int:
    return run_on_list(arguments, check)
