"""`cspuz completion`."""

from __future__ import annotations

import argparse

import shtab

from cspuz.api.status import YES
from cspuz.cli.parser import COMMANDS, build_parser

EXAMPLES = ('eval "$(cspuz completion bash)"', "cspuz completion zsh > ~/.zfunc/_cspuz")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=shtab.SUPPORTED_SHELLS)


def run(arguments: argparse.Namespace) -> int:
    print(shtab.complete(build_parser(list(COMMANDS)), arguments.shell))
    return YES
