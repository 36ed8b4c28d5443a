"""`cspuz verify`."""

from __future__ import annotations

import argparse

from cspuz.api.calls import verify
from cspuz.api.results import VerifyResult
from cspuz.api.status import NO, YES
from cspuz.cli import options
from cspuz.cli.runner import run_each

EXAMPLES = ("cspuz verify my-answer.txt", "cspuz solve akari/1/1/g --format json | cspuz verify -")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_input_options(parser)
    # No solver runs here; scripts that pass the same options to every command still work.
    options.add_solver_options(parser)
    options.add_output_options(parser)


def _judge(result: VerifyResult) -> tuple[int, str]:
    return (YES, "right") if result.valid else (NO, "wrong")


def run(arguments: argparse.Namespace) -> int:
    return run_each(arguments, verify, options.reading_options(arguments), _judge)
