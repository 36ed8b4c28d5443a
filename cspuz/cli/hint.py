"""`cspuz hint`."""

from __future__ import annotations

import argparse
from itertools import count

from cspuz.api.status import NO, OUT_OF_TIME, YES
from cspuz.cli import options
from cspuz.cli.streaming import Say, run_streaming
from cspuz.hints.hinting import hint
from cspuz.hints.steps import HintResult

EXAMPLES = (
    "cspuz hint 'https://puzz.link/p?shikaku/5/5/i4g222i5m82j'",
    "cspuz hint my-progress.txt -o hint.png",
    "cspuz hint 'https://puzz.link/p?shikaku/5/5/i4g222i5m82j' --all",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_input_options(parser)
    parser.add_argument("--all", action="store_true", help="the whole path, and how hard it is")
    options.add_solver_options(parser)
    options.add_output_options(parser)


def _judge(result: HintResult) -> tuple[int, str]:
    if not result.complete:
        return OUT_OF_TIME, "unknown"
    if result.solved or (result.steps and not result.whole_path):
        return YES, "solved" if result.solved else "hint"
    return NO, "mistake" if result.mistakes else result.verdict


def run(arguments: argparse.Namespace) -> int:
    def callbacks(say: Say) -> dict[str, object]:
        numbers = count(1)
        return {"on_step": lambda step: say(step.numbered(next(numbers)))} if arguments.all else {}

    wanted = options.call_options(arguments) | {"all": arguments.all}
    return run_streaming(arguments, hint, wanted, _judge, callbacks)
