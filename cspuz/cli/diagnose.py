"""`cspuz diagnose`."""

from __future__ import annotations

import argparse

from cspuz.api.status import NO, OUT_OF_TIME, YES
from cspuz.cli import options
from cspuz.cli.streaming import run_streaming
from cspuz.setter.diagnosing import DEFAULT_LIMIT, diagnose
from cspuz.setter.diagnosis import DiagnoseResult

EXAMPLES = (
    "cspuz diagnose 'https://puzz.link/p?shikaku/5/5/i4g232i5m82j'",
    "cspuz diagnose draft.txt --all --timeout 30",
    "cspuz diagnose draft.txt -o diagnosis.png",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_input_options(parser)
    parser.add_argument(
        "--all", action="store_true", help="try every single change, however unlikely or slow"
    )
    parser.add_argument(
        "--limit", type=options.positive_int, metavar="N", help=f"up to N fixes (default: {DEFAULT_LIMIT})"
    )
    options.add_solver_options(parser)
    options.add_output_options(parser)


def _judge(result: DiagnoseResult) -> tuple[int, str]:
    return OUT_OF_TIME if not result.complete else YES if result.verdict == "unique" else NO, result.verdict


def run(arguments: argparse.Namespace) -> int:
    limit = arguments.limit or (None if arguments.all else DEFAULT_LIMIT)
    wanted = options.call_options(arguments) | {"limit": limit}
    return run_streaming(arguments, diagnose, wanted, _judge, lambda say: {"on_verdict": say, "on_fix": say})
