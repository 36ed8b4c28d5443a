"""`cspuz solve`."""

from __future__ import annotations

import argparse
from dataclasses import replace
from itertools import count

from cspuz.api.calls import solve
from cspuz.api.results import SolveResult
from cspuz.api.status import NO, OUT_OF_TIME, YES
from cspuz.cli import options
from cspuz.cli.output import Style
from cspuz.cli.runner import run_each
from cspuz.cli.streaming import Say, run_streaming

EXAMPLES = (
    "cspuz solve 'https://puzz.link/p?shikaku/5/5/i4g222i5m82j'",
    "cspuz solve slither/3/3/ --limit 4 -o answers.png",
    "cspuz solve draft.txt --forced",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_input_options(parser)
    parser.add_argument("--all", action="store_true", help="every answer, each as soon as it is found")
    parser.add_argument("--limit", type=options.positive_int, metavar="N", help="up to N answers")
    parser.add_argument("--forced", action="store_true", help="what all answers share")
    options.add_marks_option(parser)
    options.add_solver_options(parser)
    options.add_output_options(parser)


def _judge(result: SolveResult) -> tuple[int, str]:
    if not result.complete:
        return OUT_OF_TIME, "unknown"
    return (YES, "solved") if result.answers else (NO, "none")


def run(arguments: argparse.Namespace) -> int:
    wanted = {"limit": arguments.limit or (None if arguments.all else 1), "forced": arguments.forced}
    wanted |= options.call_options(arguments)
    if not arguments.all or arguments.forced:
        return run_each(arguments, solve, wanted, _judge)
    style = Style.of(arguments)

    def callbacks(say: Say) -> dict[str, object]:
        numbers = count(1)

        def show(found: SolveResult) -> None:
            say(style.draw([replace(found.scenes()[0], caption=f"answer {next(numbers)}")]))

        return {"on_answer": show}

    return run_streaming(arguments, solve, wanted, _judge, callbacks, boards=False)
