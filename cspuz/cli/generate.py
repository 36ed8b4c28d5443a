"""`cspuz generate`."""

from __future__ import annotations

import argparse
import sys
from contextlib import ExitStack
from typing import Any

from cspuz.api.status import OUT_OF_TIME, YES, describe_failure
from cspuz.cli import options
from cspuz.cli.destination import Sink, open_sink
from cspuz.cli.output import PICTURES, Style, refusal_as_json
from cspuz.errors import InputError, OutOfTime
from cspuz.hints.scoring import DIFFICULTIES
from cspuz.setter.design import SYMMETRIES
from cspuz.setter.generating import GenerateResult, generate

EXAMPLES = (
    "cspuz generate slitherlink 10x10 --seed 1",
    "cspuz generate akari 10x10 --count 12 --difficulty medium --symmetry half -o puzzles.txt",
    "cspuz generate sudoku 9x9 --layout heart.txt -o puzzle.png",
)
_KEYWORDS = ("seed", "difficulty", "symmetry", "symmetric", "layout", "count", "jobs")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("genre", metavar="GENRE", help="its id or an alias")
    parser.add_argument("size", metavar="WxH", help="width and height")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same puzzles")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, help="as `cspuz rate` judges it")
    parser.add_argument("--symmetry", choices=SYMMETRIES, help="of the places where clues stand")
    parser.add_argument("--symmetric", action="store_true", help="the same as --symmetry half")
    parser.add_argument("--layout", metavar="FILE", help="a grid with # where a clue stands, and . elsewhere")
    parser.add_argument(
        "--count", type=options.positive_int, default=1, metavar="N", help="distinct puzzles (default: 1)"
    )
    parser.add_argument(
        "--jobs", type=options.positive_int, metavar="N", help="processes for --count (default: all cores)"
    )
    options.add_rule_option(parser)
    options.add_solver_options(parser)
    options.add_output_options(parser)


def run(arguments: argparse.Namespace) -> int:
    style = Style.of(arguments)
    with open_sink(arguments) as sink, ExitStack() as stack:
        report, code = _Report(arguments, style, sink, stack), YES
        try:
            with refusal_as_json(style, sink, arguments.genre):
                wanted = {name: getattr(arguments, name) for name in _KEYWORDS}
                wanted |= options.call_options(arguments)
                generate(arguments.genre, arguments.size, on_puzzle=report.add, **wanted)
        except (InputError, OutOfTime) as failure:
            if isinstance(failure, InputError) and not report.results:
                raise
            # The puzzles so far are kept, and a time-out says which wish it was that took so long.
            code, message = describe_failure(failure)
            report.tell(f"error: {message}: {failure}" if code == OUT_OF_TIME else f"error: {message}")
        report.finish()
    return code or (YES if all(result.complete for result in report.results) else OUT_OF_TIME)


class _Report:
    """Writes each puzzle as it comes, except into one picture."""

    def __init__(self, arguments: argparse.Namespace, style: Style, sink: Sink, stack: ExitStack) -> None:
        self._arguments, self._style, self._sink = arguments, style, sink
        self.results: list[GenerateResult] = []
        self._bar: Any = None
        if arguments.count > 1 and sys.stderr.isatty():
            from tqdm import tqdm

            self._bar = stack.enter_context(tqdm(total=arguments.count, unit=" puzzles", leave=False))

    def tell(self, line: str) -> None:
        if self._bar is None:
            print(line, file=sys.stderr)
        else:
            self._bar.write(line, file=sys.stderr)

    def add(self, result: GenerateResult) -> None:
        arguments, style = self._arguments, self._style
        if arguments.seed is None and not self.results:
            self.tell(f"seed: {result.seed}")
        self.results.append(result)
        self._sink.has_result = True
        for warning in result.warnings:
            self.tell(f"warning: {warning}")
        if self._bar is not None:
            self._bar.clear()
        # Away from a terminal the text is the URL alone, so that `$(cspuz generate ...)` is an INPUT.
        if style.format == "text" and style.width is None:
            self._sink.write(f"{result.url}\n")
        elif style.format not in PICTURES:
            self._sink.write(style.render(result), gap=style.gap)
        if self._bar is not None:
            self._bar.update()
            self._bar.refresh()
        elif arguments.count > 1:
            self.tell(f"{len(self.results)} of {arguments.count}")

    def finish(self) -> None:
        if self._style.format in PICTURES and self.results:
            scenes = [scene for result in self.results for scene in result.scenes()]
            self._sink.write(self._style.draw(scenes), utf8=True)
