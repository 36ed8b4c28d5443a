"""`cspuz site`."""

from __future__ import annotations

import argparse

import cspuz
from cspuz.api.status import YES

EXAMPLES = ("cspuz site public && python -m http.server --directory public",)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="an earlier site there is replaced; other files stay")


def run(arguments: argparse.Namespace) -> int:
    cspuz.site(arguments.folder)
    print(f"wrote the site to {arguments.folder}; any static host can serve it")
    return YES
