"""`cspuz serve`."""

from __future__ import annotations

import argparse

import cspuz
from cspuz.api.status import YES
from cspuz.cli import options

EXAMPLES = ("cspuz serve --open", "cspuz serve --port 0 --timeout 300")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", metavar="ADDRESS", help="default: 127.0.0.1, for this machine only"
    )
    parser.add_argument(
        "--port", type=int, default=8765, metavar="N", help="0 picks a free one (default: 8765)"
    )
    parser.add_argument("--open", action="store_true", help="open the page in a browser")
    parser.add_argument(
        "--timeout",
        type=options.seconds,
        default=60,
        metavar="SECONDS",
        help="for each request (default: 60)",
    )
    parser.add_argument(
        "--memory", type=options.positive_int, metavar="MB", help="for each request (default: up to 4096)"
    )


def run(arguments: argparse.Namespace) -> int:
    cspuz.serve(
        arguments.host,
        arguments.port,
        timeout=arguments.timeout,
        memory_mb=arguments.memory,
        open_browser=arguments.open,
    )
    return YES
