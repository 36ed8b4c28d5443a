"""`cspuz rate`."""

from __future__ import annotations

import argparse

from cspuz.cli import options
from cspuz.cli.lists import add_list_options, run_on_list
from cspuz.hints.rating import rate

EXAMPLES = (
    "cspuz rate 'https://puzz.link/p?shikaku/5/5/i4g222i5m82j'",
    "cspuz rate submissions.xlsx -o grades.xlsx",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_input_options(parser)
    add_list_options(parser)


def run(arguments: argparse.Namespace) -> int:
    return run_on_list(arguments, rate, ("difficulty", "score", "hardest"))
