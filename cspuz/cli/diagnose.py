"""`cspuz diagnose`."""

from __future__ import annotations

import argparse
from typing import Any

from cspuz.api.status import NO, OUT_OF_TIME, YES
from cspuz.cli import options
from cspuz.cli.streaming import Say, run_streaming
from cspuz.setter.design import SYMMETRIES
from cspuz.setter.diagnosing import DEFAULT_LIMIT, diagnose
from cspuz.setter.diagnosis import DiagnoseResult, Fix

EXAMPLES = (
    "cspuz diagnose 'https://puzz.link/p?shikaku/5/5/i4g232i5m82j'",
    "cspuz diagnose draft.txt --keep-layout --answer intended.txt",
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
    parser.add_argument("--keep-layout", action="store_true", help="change only the values of clues")
    parser.add_argument(
        "--symmetry",
        nargs="?",
        const=True,
        choices=SYMMETRIES,
        help="only fixes whose clues stand like this (without a name: as the draft's do)",
    )
    parser.add_argument("--answer", metavar="FILE", help="only fixes that lead to the answer in this file")
    options.add_solver_options(parser)
    options.add_output_options(parser)


def _judge(result: DiagnoseResult) -> tuple[int, str]:
    is_right = result.verdict == "unique" and not result.unmet
    return OUT_OF_TIME if not result.complete else YES if is_right else NO, result.verdict


def run(arguments: argparse.Namespace) -> int:
    limit = arguments.limit or (None if arguments.all else DEFAULT_LIMIT)
    wanted = {name: getattr(arguments, name) for name in ("keep_layout", "symmetry", "answer")}
    wanted |= options.call_options(arguments) | {"limit": limit}

    def callbacks(say: Say) -> dict[str, Any]:
        def on_fix(fix: Fix) -> None:
            # Fixes wait to be ranked, unless the search may be long.
            if arguments.all or fix.kind == "redundant":
                say(fix)

        return {"on_verdict": say, "on_fix": on_fix}

    return run_streaming(arguments, diagnose, wanted, _judge, callbacks)
