"""The form that results take."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from cspuz.api.status import describe_failure, error_record
from cspuz.cli.destination import Sink, is_standard_output, is_stream
from cspuz.cli.suffixes import BINARY, format_for
from cspuz.errors import InputError, OutOfTime

PICTURES = ("svg", "png")
PUZZLE_TEXTS = ("url", "pzprv3", "penpa", "grid")
"""The formats that a result writes with a method `to_FORMAT`."""


class Style(NamedTuple):
    """How results are rendered. Worker processes get one, so it holds plain values."""

    format: str
    colour: bool = False
    ascii: bool = False
    width: int | None = None
    boards: bool = True
    """If false, only the words or the JSON are written."""

    @staticmethod
    def of(arguments: argparse.Namespace) -> Style:
        to_file = not is_standard_output(arguments.output)
        try:
            chosen = format_for(arguments.output or "", arguments.format, arguments.formats)
        except InputError:
            if not is_stream(arguments.output):
                raise
            chosen = arguments.format or "text"
        terminal = not to_file and sys.stdout.isatty()
        if chosen in BINARY and terminal:
            raise InputError(f"{chosen.upper()} cannot go to a terminal: add -o FILE.{chosen}")
        # Legacy code pages lack most box-drawing characters, or make them two columns wide.
        unicode = to_file or (sys.stdout.encoding or "utf-8").lower().startswith("utf")
        colour = terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        return Style(chosen, colour, not unicode, os.get_terminal_size().columns if terminal else None)

    @property
    def gap(self) -> str:
        """Between two results. Grids that touch would be read as one taller puzzle."""
        return "\n\n" if self.format == "grid" else ""

    def draw(self, scenes: Any) -> str | bytes:
        from cspuz import drawing

        if self.format == "png":
            return drawing.to_png(scenes)
        if self.format == "svg":
            return drawing.to_svg(scenes).rstrip("\n") + "\n"
        return drawing.to_text(scenes, colour=self.colour, ascii=self.ascii, width=self.width) + "\n"

    def render(self, result: Any) -> str | bytes:
        """A result that has `to_json`, `summary` and `scenes`, and perhaps the `PUZZLE_TEXTS`."""
        if self.format == "json":
            return json_line(result.to_json())
        if self.format in PUZZLE_TEXTS:
            text: str = getattr(result, f"to_{self.format}")() if self.boards else ""
            return text if text.endswith("\n") or not text else text + "\n"
        if self.format in PICTURES:
            return self.draw(result.scenes())
        scenes = result.scenes() if self.boards else []
        return f"{result.summary()}\n{self.draw(scenes) if scenes else ''!s}"


def json_line(record: Any) -> str:
    import json

    return json.dumps(record) + "\n"


@contextmanager
def refusal_as_json(style: Style, sink: Sink, source: str | None) -> Iterator[None]:
    """A script that asked for JSON gets an object even if there is no result."""
    try:
        yield
    except (InputError, OutOfTime) as failure:
        if style.format == "json":
            sink.write(json_line(error_record(source, describe_failure(failure)[1])))
        raise
