"""The commands, and reading a command line. Each is a module with `add_arguments`, `run` and `EXAMPLES`."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from importlib import import_module

import cspuz

COMMANDS = {
    "solve": "find an answer, several, or what all answers share",
    "check": "say whether a puzzle has just one answer",
    "verify": "say whether a filled-in answer is right",
    "diagnose": "say what to change in a draft",
    "hint": "give the next deduction, and explain it",
    "rate": "say how hard a puzzle is",
    "book": "print puzzles as a PDF booklet, with rules and answers",
    "generate": "make puzzles with one answer",
    "complete": "give the ? clues values that leave one answer",
    "tile": "tile a board with polyominoes",
    "divide": "cut a board into congruent parts",
    "genres": "list the genres, with their rules and an example",
    "rules": "list the rules that --rule can name",
    "serve": "open the web page",
    "site": "write the web page as static files that need no server",
    "completion": "print a shell completion script",
}
_EPILOG = """\
examples:
  cspuz solve 'https://puzz.link/p?shikaku/5/5/i4g222i5m82j'
  cspuz check puzzles.csv --format csv -o verdicts.csv
  cspuz tile 10x6 --count

exit code: 0 yes, 1 no, 2 bad input, 3 out of time, 4 internal error; for several inputs, the highest"""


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


def parse(words: Sequence[str]) -> argparse.Namespace:
    if words and words[0].startswith("-") and (command := next(filter(COMMANDS.get, words), None)):
        words = list(words)
        words.insert(0, words.pop(words.index(command)))  # Options may stand before the command too.
    parser = build_parser(words[:1])
    arguments, extra = parser.parse_known_args(words)
    # argparse stops collecting inputs at the first option.
    if extra and (not hasattr(arguments, "inputs") or any(w.startswith("-") and w != "-" for w in extra)):
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    if extra:
        arguments.inputs += extra
    return arguments
