"""Where results go, and in what form."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any, NamedTuple

from cspuz.api.status import describe_failure, error_record
from cspuz.errors import InputError, OutOfTime

_BY_SUFFIX = {".jsonl": "json", ".ndjson": "json", ".pzpr": "pzprv3"}
PICTURES = ("svg", "png")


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
        to_file = arguments.output not in (None, "-")
        suffix = os.path.splitext(arguments.output or "")[1].lower()
        implied = _BY_SUFFIX.get(suffix, suffix[1:])
        chosen = arguments.format or (implied if implied in arguments.formats else "text")
        terminal = not to_file and sys.stdout.isatty()
        if chosen == "png" and terminal:
            raise InputError("a PNG cannot go to a terminal: add -o FILE.png")
        # Legacy code pages lack most box-drawing characters, or make them two columns wide.
        unicode = to_file or (sys.stdout.encoding or "utf-8").lower().startswith("utf")
        colour = terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        return Style(chosen, colour, not unicode, os.get_terminal_size().columns if terminal else None)

    def draw(self, scenes: Any) -> str | bytes:
        from cspuz import drawing

        if self.format == "png":
            return drawing.to_png(scenes)
        if self.format == "svg":
            return drawing.to_svg(scenes).rstrip("\n") + "\n"
        return drawing.to_text(scenes, colour=self.colour, ascii=self.ascii, width=self.width) + "\n"

    def render(self, result: Any) -> str | bytes:
        """A result that has `to_json`, `summary` and `scenes`, and perhaps `to_url` and `to_pzprv3`."""
        if self.format == "json":
            return json_line(result.to_json())
        if self.format in ("url", "pzprv3"):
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


def partial_path(path: str) -> str:
    return os.path.realpath(path) + ".partial"


class Sink:
    """Takes text and bytes, and passes each piece on at once."""

    def __init__(self, file: IO[bytes] | None) -> None:
        self._file = file
        self.written = False

    def write(self, piece: str | bytes, *, utf8: bool = False) -> None:
        """`utf8` marks text that is a file format, and so ignores the terminal's encoding."""
        self.written = self.written or bool(piece)
        if self._file is None and isinstance(piece, str) and not utf8:
            sys.stdout.write(piece)
            sys.stdout.flush()
        else:
            file = self._file or sys.stdout.buffer
            file.write(piece.encode(errors="backslashreplace") if isinstance(piece, str) else piece)
            file.flush()


@contextmanager
def open_sink(path: str | None, *, resumable: bool = False) -> Iterator[Sink]:
    """A file is written beside its place, and moved there only when it is whole and not empty.

    What was written stays beside it after Ctrl-C and, if `resumable`, after any failure.
    """
    if path in (None, "-"):
        yield Sink(None)
        return
    assert path is not None
    if os.path.exists(path) and not os.path.isfile(path):
        with open(path, "wb") as device:
            yield Sink(device)
        return
    partial, keep = partial_path(path), False
    try:
        file = open(partial, "wb")  # noqa: SIM115
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    try:
        with file:
            sink, keep = Sink(file), resumable
            yield sink
        keep = False
        if sink.written:
            with suppress(OSError):
                os.chmod(partial, os.stat(path).st_mode)
            os.replace(partial, os.path.realpath(path))
    except KeyboardInterrupt:
        if keep := os.path.exists(partial) and os.path.getsize(partial) > 0:
            print(f"the results so far are in {partial}", file=sys.stderr)
        raise
    finally:
        if not keep and os.path.exists(partial):
            os.remove(partial)
