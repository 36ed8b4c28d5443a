"""`cspuz divide`."""

from __future__ import annotations

import argparse
from functools import partial

from cspuz.cli import options, tilings
from cspuz.polyomino.division import divide

EXAMPLES = (
    "cspuz divide 6x6 --parts 4 --count",
    "cspuz divide 6x6 --parts 4 --all --distinct -o quarters.png",
    "cspuz divide '##../##../####/####' --parts 4",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--parts", type=options.positive_int, required=True, metavar="K", help="the number of congruent parts"
    )
    tilings.add_arguments(parser, "division")


def run(arguments: argparse.Namespace) -> int:
    return tilings.run(arguments, "division", partial(divide, parts=arguments.parts))
