"""`cspuz tile`."""

from __future__ import annotations

import argparse
from functools import partial

from cspuz.cli import tilings
from cspuz.polyomino.source import text_or_file
from cspuz.polyomino.tiling import tile

EXAMPLES = (
    "cspuz tile 10x6",
    "cspuz tile 10x6 --count",
    "cspuz tile 8x8 --pieces 'pentominoes,O4' -o tiling.png",
    "cspuz tile 6x4 --pieces '##/#.*' --all --distinct",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pieces",
        action="append",
        help="a list, or a file with one, of sets (tetrominoes), letters (F, T4), drawings (##/#.) and walks "
        "(RRD); after each may come *3 (copies), *1-3, * (any number) or ? (optional); default: pentominoes",
    )
    parser.add_argument("--no-turns", action="store_true", help="do not turn the pieces")
    tilings.add_arguments(parser, "tiling")


def run(arguments: argparse.Namespace) -> int:
    pieces = "\n\n".join(map(text_or_file, arguments.pieces or ["pentominoes"]))
    call = partial(tile, pieces=pieces, turns=not arguments.no_turns, backend=arguments.backend)
    return tilings.run(arguments, "tiling", call)
