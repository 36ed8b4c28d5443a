"""`cspuz genres`."""

from __future__ import annotations

import argparse
import sys

from cspuz.api.catalog import GenreInfo, genres
from cspuz.api.status import YES
from cspuz.cli import options
from cspuz.cli.destination import open_sink
from cspuz.cli.output import Style, refusal_as_json
from cspuz.genre.registry import plug_in_faults

EXAMPLES = ("cspuz genres", "cspuz genres masyu", "cspuz genres --format json")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "genre",
        nargs="?",
        metavar="WORD",
        help="an id, or part of an English or Japanese name; one genre is shown with its rules",
    )
    options.add_solver_options(parser)
    options.add_output_options(parser, ("text", "json", "svg", "png", "url"))


def _table(listed: tuple[GenreInfo, ...]) -> str:
    ids, names = max(len(info.genre) for info in listed), max(len(info.name) for info in listed)
    return "".join(f"{info.genre:{ids}}  {info.name:{names}}  {info.example}\n" for info in listed)


def run(arguments: argparse.Namespace) -> int:
    style = Style.of(arguments)
    with open_sink(arguments) as sink, refusal_as_json(style, sink, arguments.genre):
        listed = genres(arguments.genre)
        sink.has_result = True
        if style.format in ("svg", "png"):
            sink.write(style.draw([scene for info in listed for scene in info.scenes()]), utf8=True)
        elif style.format == "text" and len(listed) > 1:
            sink.write(_table(listed))
        else:
            for info in listed:
                sink.write(info.example + "\n" if style.format == "url" else style.render(info))
    for fault in [] if arguments.genre else plug_in_faults():
        print(f"warning: {fault}", file=sys.stderr)
    return YES
