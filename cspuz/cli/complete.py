"""`cspuz complete`."""

from __future__ import annotations

import argparse

from cspuz.api.status import NO, OUT_OF_TIME, YES
from cspuz.cli import options
from cspuz.cli.runner import run_each
from cspuz.setter.completing import DEFAULT_TIMEOUT, CompleteResult, complete

EXAMPLES = (
    "cspuz complete nurikabe/7/7/.k.i.q.i.q.i.k./",
    "cspuz complete picture.txt --genre slitherlink --timeout 300 -o puzzle.png",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_input_options(parser)
    options.add_solver_options(parser)
    options.add_output_options(parser)
    parser.set_defaults(timeout=DEFAULT_TIMEOUT)


def _judge(result: CompleteResult) -> tuple[int, str]:
    if result.completed:
        return YES, "completed"
    return (NO, "none") if result.complete else (OUT_OF_TIME, "unknown")


def run(arguments: argparse.Namespace) -> int:
    return run_each(arguments, complete, options.call_options(arguments), _judge)
