"""`cspuz generate`."""

from __future__ import annotations

import argparse
import sys

from cspuz.api.status import OUT_OF_TIME, YES
from cspuz.cli import options
from cspuz.cli.destination import open_sink
from cspuz.cli.output import Style, refusal_as_json
from cspuz.setter.generating import generate

EXAMPLES = (
    "cspuz generate slitherlink 10x10 --seed 1",
    "cspuz generate sudoku 9x9 --symmetric -o puzzle.png",
    "cspuz generate akari 7x7 --format url | cspuz hint - --all",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("genre", metavar="GENRE", help="its id or an alias")
    parser.add_argument("size", metavar="WxH", help="width and height")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same puzzle")
    parser.add_argument("--symmetric", action="store_true", help="place the clues alike under a half turn")
    options.add_rule_option(parser)
    options.add_solver_options(parser)
    options.add_output_options(parser)


def run(arguments: argparse.Namespace) -> int:
    style = Style.of(arguments)
    with open_sink(arguments) as sink, refusal_as_json(style, sink, arguments.genre):
        wanted = {"seed": arguments.seed, "symmetric": arguments.symmetric} | options.call_options(arguments)
        result = generate(arguments.genre, arguments.size, **wanted)
        sink.has_result = True
        if arguments.seed is None:
            print(f"seed: {result.seed}", file=sys.stderr)
        for warning in result.warnings:
            print(f"warning: {warning}", file=sys.stderr)
        # Away from a terminal the text is the URL alone, so that `$(cspuz generate ...)` is an INPUT.
        bare = style.format == "text" and style.width is None
        sink.write(f"{result.url}\n" if bare else style.render(result), utf8=style.format == "svg")
    return YES if result.complete else OUT_OF_TIME
