"""Where results go. `-o FILE` destroys no input, no earlier results and no other run's work."""

from __future__ import annotations

import argparse
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import IO

from cspuz.errors import InputError
from cspuz.reading.files import names_a_file

# The arguments, of any command, that may name a file to be read.
_READ = ("inputs", "board", "pieces", "rules", "layout", "answer")
_STANDARD_OUTPUT = (None, "-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1")
_DESCRIPTOR = re.compile(r"/dev/stderr|(/dev|/proc/\w+)/fd/\d+")
_SIGN_OF_A_PUZZLE = re.compile(r"[/=%?\n／]")


class Sink:
    """Takes text and bytes, and passes each piece on at once."""

    def __init__(self, file: IO[bytes] | None) -> None:
        self._file = file
        self.written = False
        self.has_result = False
        """Set by the command. Errors and time-outs alone are not worth an earlier file."""
        self.whole: bytes | None = None
        """If set, this becomes `-o FILE`, and what was written only served to resume."""

    def write(self, piece: str | bytes, *, utf8: bool = False, gap: str = "") -> None:
        """`utf8` marks text that is a file format, and so ignores the terminal's encoding.

        `gap` parts the piece from any before it.
        """
        if gap and piece and self.written:
            self.write(gap)
        self.written = self.written or bool(piece)
        if self._file is None and isinstance(piece, str) and not utf8:
            sys.stdout.write(piece)
            sys.stdout.flush()
        else:
            file = self._file or sys.stdout.buffer
            file.write(encoded(piece) if isinstance(piece, str) else piece)
            file.flush()


def encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def is_standard_output(path: str | None) -> bool:
    return path in _STANDARD_OUTPUT


def is_stream(path: str | None) -> bool:
    """Whether it is a device, a pipe or an open descriptor, which is written to and never replaced."""
    if path is None or is_standard_output(path) or _DESCRIPTOR.fullmatch(path):
        return True
    return os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)


def partial_path(path: str) -> str:
    return os.path.realpath(path) + ".partial"


def holds_data(path: str) -> bool:
    return os.path.isfile(path) and os.path.getsize(path) > 0


@contextmanager
def open_sink(arguments: argparse.Namespace, *, resumable: bool = False) -> Iterator[Sink]:
    """A file is written beside its place, and moved there only when it is whole.

    The results so far stay beside it after Ctrl-C and, if `resumable`, after any failure.
    """
    path: str = arguments.output
    if is_standard_output(path):
        yield Sink(None)
        return
    _protect_inputs(arguments)
    if is_stream(path):
        with open(path, "ab") as stream:
            yield Sink(stream)
        return
    if os.path.isdir(path) or not os.path.basename(path):
        raise InputError(f"-o needs the name of a file, and {path!r} is that of a folder")
    if not os.path.isdir(os.path.dirname(os.path.realpath(path))):
        raise InputError(f"cannot write {path}: its folder does not exist")
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise InputError(f"cannot write {path}: it is read-only")
    resume = resumable and arguments.resume
    if holds_data(path) or (resume and holds_data(partial_path(path))):
        _refuse_mistyped_inputs(arguments)
    with _locked(path):
        partial = partial_path(path) if resume else _unused_partial(path, resumable)
        with _staged(path, partial, resumable) as sink:
            yield sink


def _protect_inputs(arguments: argparse.Namespace) -> None:
    path = arguments.output
    existing = list(filter(os.path.isfile, (path, partial_path(path))))
    for option in _READ:
        given = getattr(arguments, option, None) or []
        for name in [given] if isinstance(given, str) else given:
            for written in existing:
                if _is_same_file(name, written):
                    what = "the file on standard input" if name == "-" else f"the input {name}"
                    raise InputError(f"-o {path} would overwrite {what}: choose another name")


def _is_same_file(name: str, written: str) -> bool:
    try:
        read = os.fstat(sys.stdin.fileno()) if name == "-" else os.stat(name)
        return os.path.samestat(read, os.stat(written))
    except (OSError, ValueError):
        return False


def _refuse_mistyped_inputs(arguments: argparse.Namespace) -> None:
    """Results without those of a missing file would pass for the whole."""
    for name in getattr(arguments, "inputs", ()):
        meant_as_file = names_a_file(name) or not _SIGN_OF_A_PUZZLE.search(name)
        if name != "-" and meant_as_file and not os.path.exists(name):
            raise InputError(f"there is no file {name}: correct the name; {arguments.output} is unchanged")


def _hidden_beside(path: str, suffix: str) -> str:
    folder, name = os.path.split(os.path.realpath(path))
    return os.path.join(folder, f".{name}.{suffix}")


@contextmanager
def _locked(path: str) -> Iterator[None]:
    """The system frees the lock however the process ends, so none is ever stale."""
    from filelock import FileLock, Timeout

    lock = FileLock(_hidden_beside(path, "cspuz-lock"), blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise InputError(f"another run is writing {path}: wait for it, or choose another name") from None
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    try:
        yield
    finally:
        # Removed while held, since afterwards it may be another run's. On Windows, `release` removes it.
        with suppress(OSError):
            os.remove(lock.lock_file)
        lock.release()


def _unused_partial(path: str, resumable: bool) -> str:
    partial = partial_path(path)
    if not holds_data(partial):
        return partial
    if resumable:
        raise InputError(
            f"{partial} holds the results of an interrupted run: add --resume to go on, or delete it"
        )
    others = (f"{os.path.realpath(path)}.{number}.partial" for number in count(2))
    return next(other for other in others if not os.path.lexists(other))


@contextmanager
def _staged(path: str, partial: str, resumable: bool) -> Iterator[Sink]:
    inherited = holds_data(partial)
    try:
        file = open(partial, "ab")  # noqa: SIM115
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    sink, keep = Sink(file), True
    so_far = f"the results so far are in {partial}" + (": add --resume to go on" if resumable else "")
    try:
        with file:
            yield sink
            os.fsync(file.fileno())
    except BaseException as failure:
        interrupted = isinstance(failure, KeyboardInterrupt)
        keep = inherited or (holds_data(partial) and (resumable or (interrupted and sink.has_result)))
        if keep and sink.written and isinstance(failure, InputError):
            raise InputError(f"{failure}; {so_far}") from None
        if keep and (sink.written or interrupted):
            print(so_far, file=sys.stderr)
        raise
    else:
        has_content = sink.written or bool(sink.whole)
        if has_content and (sink.has_result or not (holds_data(path) or inherited)):
            try:
                _move_into_place(path, partial, sink.whole)
            except OSError as error:
                raise InputError(f"cannot write {path}: {error.strerror}; {so_far}") from None
            keep = False
        else:
            keep = inherited
            if holds_data(path):
                print(f"there is no result to write, so {path} is unchanged", file=sys.stderr)
    finally:
        if not keep:
            with suppress(FileNotFoundError):
                os.remove(partial)


def _move_into_place(path: str, partial: str, whole: bytes | None) -> None:
    spare = _hidden_beside(path, "cspuz-new")
    source = partial if whole is None else spare
    try:
        if whole is not None:
            with open(spare, "wb") as file:
                file.write(whole)
                file.flush()
                os.fsync(file.fileno())
        with suppress(OSError):
            os.chmod(source, os.stat(path).st_mode)
        os.replace(source, os.path.realpath(path))
    finally:
        with suppress(FileNotFoundError):
            os.remove(spare)
