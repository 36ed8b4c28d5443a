"""`cspuz solve`."""

from __future__ import annotations

import argparse
from dataclasses import dataclass, replace
from itertools import count
from typing import TYPE_CHECKING, Any

from cspuz.api.calls import result_fields, solve
from cspuz.api.inputs import read
from cspuz.api.results import Result, SolveResult
from cspuz.api.rows import Rows
from cspuz.api.status import NO, OUT_OF_TIME, YES
from cspuz.cli import options
from cspuz.cli.output import Style
from cspuz.cli.runner import run_each
from cspuz.cli.streaming import Say, run_streaming
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from cspuz.drawing import Scene

_MOST_SIDE_BY_SIDE = 100
EXAMPLES = (
    "cspuz solve 'https://puzz.link/p?shikaku/5/5/i4g222i5m82j'",
    "cspuz solve slither/3/3/ --limit 4 -o answers.png",
    "cspuz solve draft.txt --forced",
    "cspuz solve draft.txt --no-answer -o puzzle.png",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_input_options(parser)
    parser.add_argument("--all", action="store_true", help="every answer, each as soon as it is found")
    parser.add_argument("--limit", type=options.positive_int, metavar="N", help="up to N answers")
    parser.add_argument("--forced", action="store_true", help="what all answers share")
    parser.add_argument("--no-answer", action="store_true", help="show the puzzle alone, without solving it")
    options.add_marks_option(parser)
    options.add_solver_options(parser)
    options.add_output_options(parser)


def _judge(result: SolveResult) -> tuple[int, str]:
    if not result.complete:
        return OUT_OF_TIME, "unknown"
    return (YES, "solved") if result.answers else (NO, "none")


@dataclass(frozen=True, kw_only=True)
class _WithRows(SolveResult):
    rows_by_identity: dict[int, Rows]

    def rows(self, marks: Marks) -> Rows:
        return self.rows_by_identity.get(id(marks)) or super().rows(marks)


def _solve_with_rows(source: str, **wanted: Any) -> SolveResult:
    rows: dict[int, Rows] = {}

    def prepare(found: SolveResult) -> None:
        rows[id(found.answers[0])] = found.rows(found.answers[0])

    return _WithRows(**vars(solve(source, on_answer=prepare, **wanted)), rows_by_identity=rows)


class _Unsolved(Result):
    def summary(self) -> str:
        return self.url

    def scenes(self) -> list[Scene]:
        return [self._scene()]

    def to_url(self) -> str:
        return self.url


def _unsolved(source: str, **wanted: Any) -> Result:
    return _Unsolved(**result_fields(read(source, **wanted)))


def run(arguments: argparse.Namespace) -> int:
    """Many answers are written out one by one, so that the time for that is within the limit too."""
    if arguments.no_answer:
        return run_each(arguments, _unsolved, options.reading_options(arguments), lambda _: (YES, "read"))
    wanted = {"limit": arguments.limit or (None if arguments.all else 1), "forced": arguments.forced}
    wanted |= options.call_options(arguments)
    style, many = Style.of(arguments), arguments.all or (arguments.limit or 0) > _MOST_SIDE_BY_SIDE
    if not many or arguments.forced:
        return run_each(arguments, solve, wanted, _judge)
    if style.format == "json":
        return run_each(arguments, _solve_with_rows, wanted, _judge)

    def callbacks(say: Say) -> dict[str, object]:
        numbers = count(1)

        def show(found: SolveResult) -> None:
            if style.format == "text":
                say(style.draw([replace(found.scenes()[0], caption=f"answer {next(numbers)}")]))
            else:
                say(getattr(found, f"to_{style.format}")())

        return {"on_answer": show}

    return run_streaming(arguments, solve, wanted, _judge, callbacks, boards=False)
