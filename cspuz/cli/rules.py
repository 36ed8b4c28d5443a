"""`cspuz rules`."""

from __future__ import annotations

import argparse
from textwrap import fill

from cspuz.api.rule_catalog import rules
from cspuz.api.status import YES
from cspuz.cli import options
from cspuz.cli.destination import open_sink
from cspuz.cli.output import Style, json_line, refusal_as_json

EXAMPLES = ("cspuz rules", "cspuz rules nurikabe", "cspuz rules sudoku --format json")
_INDENT = "    "
_WIDEST = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("genre", nargs="?", metavar="GENRE", help="list only those that fit this genre")
    options.add_solver_options(parser)
    options.add_output_options(parser, ("text", "json"))


def run(arguments: argparse.Namespace) -> int:
    style = Style.of(arguments)
    width = min(style.width or _WIDEST, _WIDEST)
    with open_sink(arguments) as sink, refusal_as_json(style, sink, arguments.genre):
        listed = rules(arguments.genre)
        sink.has_result = True
        for info in listed:
            text = fill(info.text, width, initial_indent=_INDENT, subsequent_indent=_INDENT)
            sink.write(json_line(info.to_json()) if style.format == "json" else f"{info.usage}\n{text}\n")
    return YES
