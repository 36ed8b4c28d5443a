"""The options that several commands share."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from typing import Any

from cspuz.engine.backends import BACKENDS

FORMATS = ("text", "json", "svg", "png", "pzprv3", "url", "penpa", "grid")


def positive_int(text: str) -> int:
    if not text.isascii() or not text.isdigit() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not {text!r}")
    return int(text)


def seconds(text: str) -> float:
    if not float(text) >= 0:
        raise argparse.ArgumentTypeError(f"expected a number of seconds, not {text!r}")
    return float(text)


def add_output_options(parser: argparse.ArgumentParser, formats: Sequence[str] = FORMATS) -> None:
    parser.add_argument("--format", choices=formats, help="default: text, or what the name after -o implies")
    parser.add_argument("-o", "--output", metavar="FILE", help="write here instead of to standard output")
    parser.set_defaults(formats=formats)


def add_solver_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--backend", choices=BACKENDS, default="auto", help="default: auto")
    parser.add_argument("--timeout", type=seconds, metavar="SECONDS", help="the time allowed for each puzzle")
    parser.add_argument(
        "--memory", type=positive_int, metavar="MB", help="the limit for each process (default: up to 4096)"
    )


def add_input_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "inputs",
        nargs="+",
        metavar="INPUT",
        help="a URL; a file (pzprv3, our JSON, or a list of URLs); or - for such a file on standard input",
    )
    parser.add_argument(
        "--lenient", action="store_true", help="read a doubtful URL or file as puzz.link does, with a warning"
    )
    parser.add_argument("--genre", metavar="ID", help="what a Penpa+ link, a text grid or a game id is")
    add_rule_option(parser)


def add_rule_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rule",
        action="append",
        dest="rules",
        metavar="NAME[=VALUE]",
        help="add, drop or twist a rule (see `cspuz rules`), or give a .py file of your own; repeatable",
    )


def add_marks_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--use-marks", action="store_true", help="count only answers that keep a file's marks"
    )


def call_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """The shared options that the command has, as keywords of its Python call."""
    names = ("backend", "timeout", "lenient", "use_marks")
    wanted = {name: getattr(arguments, name) for name in names if hasattr(arguments, name)}
    return wanted | reading_options(arguments)


def reading_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """Those that say which puzzle an input is. A file of rules is run here, before any list is read."""
    wanted = {"lenient": arguments.lenient} if hasattr(arguments, "lenient") else {}
    if hasattr(arguments, "inputs") and getattr(arguments, "genre", None):
        wanted["genre"] = arguments.genre
    if getattr(arguments, "rules", None):
        from cspuz.api.named_rules import resolved

        wanted["rules"] = resolved(arguments.rules)
    return wanted
