"""The command line. Each command is a module here with `add_arguments`, `run` and `EXAMPLES`."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

import cspuz
from cspuz.cli.status import INTERRUPTED, describe_failure

COMMANDS = {
    "solve": "find an answer, several, or what all answers share",
    "check": "say whether a puzzle has just one answer",
    "verify": "say whether a filled-in answer is right",
    "diagnose": "say what to change in a draft",
    "hint": "give the next deduction",
    "generate": "make a puzzle with one answer",
    "tile": "tile a board with polyominoes",
    "divide": "cut a board into congruent parts",
    "genres": "list the genres, with their rules and an example",
    "serve": "open the web page",
    "completion": "print a shell completion script",
}
_EPILOG = """\
examples:
  cspuz solve 'https://puzz.link/p?shikaku/5/5/i4g222i5m82j'
  cspuz check puzzles.csv --format csv -o verdicts.csv
  cspuz tile 10x6 --count

exit code: 0 yes, 1 no, 2 bad input, 3 out of time, 4 internal error; for several inputs, the highest"""
_PIPE_CLOSED = 141


def build_parser(wanted: Sequence[str]) -> argparse.ArgumentParser:
    """Only the `wanted` commands are imported and get their arguments, which keeps start-up short."""
    plain = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(
        prog="cspuz",
        description="Solve, check and set pencil puzzles.",
        epilog=_EPILOG,
        formatter_class=plain,
    )
    parser.add_argument("--version", action="version", version=f"cspuz {cspuz.__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, purpose in COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=purpose, formatter_class=plain)
        if name in wanted:
            module = import_module(f"cspuz.cli.{name}")
            command.epilog = "examples:\n" + "\n".join(f"  {example}" for example in module.EXAMPLES)
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        parser = build_parser(words[:1])
        arguments, extra = parser.parse_known_args(words)
        # argparse stops collecting inputs at the first option.
        if extra and (not hasattr(arguments, "inputs") or any(w.startswith("-") and w != "-" for w in extra)):
            parser.error(f"unrecognized arguments: {' '.join(extra)}")
        if extra:
            arguments.inputs += extra
        code: int = arguments.run(arguments)
        sys.stdout.flush()
        return code
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        # Or else Python complains at exit, when it flushes again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except Exception as failure:
        code, message = describe_failure(failure)
        print(f"error: {message}", file=sys.stderr)
        return code
