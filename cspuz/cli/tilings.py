"""What `cspuz tile` and `cspuz divide` share: their options, and showing results as they are found."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from decimal import Decimal

from cspuz.api.status import NO, OUT_OF_TIME, YES
from cspuz.cli import options
from cspuz.cli.destination import Sink, open_sink
from cspuz.cli.output import PICTURES, Style, json_line, refusal_as_json
from cspuz.errors import InputError
from cspuz.polyomino.long_counts import json_text
from cspuz.polyomino.results import DivideResult, TileResult, Tiling
from cspuz.polyomino.source import read_text
from cspuz.polyomino.watch import Interrupted, Progress

MAX_PICTURES = 500
_LOG_SECONDS = 5.0

Result = TileResult | DivideResult


def add_arguments(parser: argparse.ArgumentParser, noun: str) -> None:
    parser.add_argument(
        "board",
        metavar="BOARD",
        help="WxH; or a drawing ('#' a cell, '.' a hole, a letter a placed piece) in a file, "
        "on standard input (-), or with / between its rows",
    )
    parser.add_argument("--count", action="store_true", help=f"count the {noun}s, also up to symmetry")
    parser.add_argument("--all", action="store_true", help=f"list every {noun}")
    parser.add_argument("--limit", type=options.positive_int, metavar="N", help=f"list up to N {noun}s")
    parser.add_argument(
        "--distinct", action="store_true", help="list none that is a symmetric copy of another"
    )
    parser.add_argument("--no-flips", action="store_true", help="treat mirror images as different shapes")
    options.add_solver_options(parser)
    options.add_output_options(parser, ("text", "json", *PICTURES))


def run(arguments: argparse.Namespace, noun: str, call: Callable[..., Result]) -> int:
    """Runs `call(board, **options)`, which is `tile` or `divide` with its own arguments filled in."""
    style = Style.of(arguments)
    if style.format in PICTURES and arguments.count:
        raise InputError("a count has no picture: use --format text or json, or --all for the pictures")
    board = read_text(sys.stdin.buffer, "standard input") if arguments.board == "-" else arguments.board
    with open_sink(arguments) as sink, refusal_as_json(style, sink, arguments.board):
        report = _Report(style, sink, noun, numbered=bool(arguments.all or arguments.limit))
        try:
            result = call(
                board,
                count=arguments.count,
                all=arguments.all,
                limit=arguments.limit,
                distinct=arguments.distinct,
                flips=not arguments.no_flips,
                timeout=arguments.timeout,
                each=report.add,
                progress=report.show_progress,
            )
        except Interrupted as interrupted:
            report.clear_progress()
            report.finish(interrupted.result, arguments.board)
            raise
        finally:
            report.clear_progress()
        report.finish(result, arguments.board)
    if result.stopped:
        return OUT_OF_TIME
    return YES if result else NO


class _Report:
    """Text and JSON are written piece by piece; pictures wait for the end, to share one sheet."""

    def __init__(self, style: Style, sink: Sink, noun: str, *, numbered: bool) -> None:
        self._style, self._sink, self._noun, self._numbered = style, sink, noun, numbered
        self._key = f"{noun}s"
        self._listed = 0
        self._pictures: list[Tiling] = []
        self._progress_width = 0
        self._logged = 0.0

    def add(self, tiling: Tiling) -> None:
        self.clear_progress()
        self._sink.has_result = True
        if self._style.format == "json":
            before = ", " if self._listed else f'{{"{self._key}": ['
            self._sink.write(before + json_line(tiling.to_json()).rstrip())
        elif self._style.format == "text":
            drawn = self._style.draw(tiling.scene(self._caption(self._listed)))
            self._sink.write(f"{drawn!s}\n" if self._numbered else drawn)
        elif self._listed == MAX_PICTURES:
            raise InputError(
                f"there are more {self._key} than the {MAX_PICTURES} that a picture holds: "
                f"add --limit {MAX_PICTURES}, or use --format text or json"
            )
        else:
            self._pictures.append(tiling)
        self._listed += 1

    def _caption(self, index: int) -> str | None:
        return f"{self._noun.capitalize()} {index + 1}" if self._numbered else None

    def show_progress(self, progress: Progress) -> None:
        found = f"{progress.found:,}" if progress.found < 10**12 else f"{Decimal(progress.found):.3e}"
        line = f"{progress.seconds:.0f} s: {found} found so far, {progress.steps:,} steps"
        if sys.stderr.isatty():
            print(f"\r{line:{self._progress_width}}", end="", file=sys.stderr, flush=True)
            self._progress_width = len(line)
        elif progress.seconds - self._logged >= _LOG_SECONDS:
            self._logged = progress.seconds
            print(line, file=sys.stderr)

    def clear_progress(self) -> None:
        if self._progress_width:
            # Two more columns, for the ^C that the terminal may have echoed.
            print("\r" + " " * (self._progress_width + 2), end="\r", file=sys.stderr, flush=True)
            self._progress_width = 0

    def finish(self, result: Result, board: str) -> None:
        self._sink.has_result |= not result.stopped
        if self._style.format == "json":
            self._finish_json(result, board)
        elif self._style.format == "text":
            self._sink.write(_shape_table(result) + result.summary() + "\n")
        else:
            scenes = [each.scene(self._caption(i)) for i, each in enumerate(self._pictures)]
            if scenes:
                self._sink.write(self._style.draw(scenes), utf8=True)
            print(result.summary(), file=sys.stderr)

    def _finish_json(self, result: Result, board: str) -> None:
        record = {"input": board, **result.to_json()}
        if self._listed:
            del record[self._key]
        line = json_text(record) + "\n"
        self._sink.write(f"], {line[1:]}" if self._listed else line)


def _shape_table(result: Result) -> str:
    if not isinstance(result, DivideResult) or not result.by_shape:
        return ""
    rows = [("total", "distinct", "shape")]
    rows += [(f"{row.total:,}", f"{row.distinct:,}", row.drawing) for row in result.by_shape]
    totals, distincts = (max(len(row[column]) for row in rows) for column in (0, 1))
    return "".join(
        f"{total:>{totals}}  {distinct:>{distincts}}  {shape}\n" for total, distinct, shape in rows
    )
