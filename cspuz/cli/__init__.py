"""The command line. This module imports next to nothing, so that Ctrl-C is quiet from the first moment."""

import sys

from cspuz.cli.signalled import INTERRUPTED


def main(argv: list[str] | None = None) -> int:
    """Without `argv` it runs as the program, and so takes charge of Ctrl-C and of how the process ends."""
    try:
        from cspuz.cli import process

        return process.run_as_program() if argv is None else process.run(argv)
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        return INTERRUPTED
