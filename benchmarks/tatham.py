"""Checks game ids that Simon Tatham's own programs make (Debian's `sgt-puzzles`). Each has one answer."""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
import time
from collections import Counter

import cspuz

# Boards that are not square show up a reader that mixes rows and columns.
PARAMETERS = {
    "bridges": ("9x7i30e10m2d2", "10x10i30e10m2d0", "7x9i30e10m2Ld1"),
    "filling": ("9x7", "7x7", "13x9"),
    "galaxies": ("7x5dn", "7x7du", "10x10dn"),
    "keen": ("4de", "6dh", "6dnm", "9dn"),
    "lightup": ("7x7b20s4d0", "10x7b20s2d2", "14x14b20s2d1"),
    "loopy": ("7x7t0de", "8x5t0dh", "10x10t0dn"),
    "magnets": ("6x5de", "7x5dtS", "8x7dtS"),
    "mosaic": ("5x7", "10x10", "15x12h0"),
    "palisade": ("5x5n5", "6x4n4", "8x5n5"),
    "pattern": ("10x7", "15x15", "5x12"),
    "pearl": ("6x6de", "8x7dt", "10x8de"),
    "range": ("9x6", "12x8", "6x11"),
    "rect": ("7x7", "13x9", "11x15e0.5"),
    "singles": ("6x5de", "8x8dk", "10x12dk"),
    "slant": ("5x5de", "8x6dh", "12x10dh"),
    "solo": ("2x2", "2x3db", "3x3da", "3x3xdb", "2x3xdb"),
    "tents": ("8x8de", "10x7dt", "15x15dt"),
    "towers": ("4de", "5dh", "6dx"),
    "unequal": ("4de", "5dk", "6dx"),
    "unruly": ("8x6de", "10x10dn", "8x8udn"),
}


def game_ids(game: str, count: int) -> list[str]:
    program = shutil.which(f"sgt-{game}", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    if program is None:
        sys.exit(f"sgt-{game} is not installed: apt install sgt-puzzles")
    each = str(-(-count // len(PARAMETERS[game])))
    commands = [[program, "--generate", each, f"{parameters}#1"] for parameters in PARAMETERS[game]]
    return [line for command in commands for line in subprocess.check_output(command, text=True).split()]


def verdict_of(game: str, game_id: str) -> str:
    try:
        return cspuz.check(game_id, genre=game, timeout=60).verdict
    except cspuz.InputError as error:
        return f"refused: {error}"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tatham", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="default: all")
    parser.add_argument("--count", type=int, default=300, help="ids of each game (default: 300)")
    arguments = parser.parse_args()
    faults = 0
    for game in arguments.games or PARAMETERS:
        ids = game_ids(game, arguments.count)
        started = time.process_time()
        verdicts = {game_id: verdict_of(game, game_id) for game_id in ids}
        seconds = time.process_time() - started
        for game_id, verdict in verdicts.items():
            if verdict != "unique":
                faults += 1
                print(f"  {game} {game_id}: {verdict}")
        unique = Counter(verdicts.values())["unique"]
        print(
            f"{game}: {unique} of {len(verdicts)} unique, {1000 * seconds / len(ids):.0f} ms each", flush=True
        )
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
