"""Running a command line, so that however it ends, it ends promptly and in one line."""

from __future__ import annotations

import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NoReturn

from cspuz.cli.signalled import INTERRUPTED, PIPE_CLOSED


def run(words: Sequence[str]) -> int:
    from cspuz.api.status import describe_failure
    from cspuz.cli.parser import parse
    from cspuz.configuration import config

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    memory_mb = config.memory_mb
    try:
        try:
            arguments = parse(words)
            config.memory_mb = getattr(arguments, "memory", None) or memory_mb
            code: int = arguments.run(arguments)
            return code
        finally:
            sys.stdout.flush()
    except Exception as failure:
        if _ctrl_c.pressed:
            raise KeyboardInterrupt from None  # An import that is cut short may fail in any way.
        if _is_closed_pipe(failure):
            return PIPE_CLOSED
        code, message = describe_failure(failure)
        with suppress(OSError):
            print(f"error: {message}", file=sys.stderr)
        return code
    finally:
        config.memory_mb = memory_mb


def _is_closed_pipe(failure: Exception) -> bool:
    from errno import EINVAL

    on_windows = os.name == "nt" and isinstance(failure, OSError) and failure.errno == EINVAL
    return isinstance(failure, BrokenPipeError) or on_windows


def run_as_program() -> int:
    _ctrl_c.take_over()
    # NumPy would reserve memory for a thread on each core, and we use none of them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: SIM115
    try:
        from cspuz.limits.watchdog import Watchdog

        watchdog = Watchdog(last_words=_out_of_memory)
        code = run(sys.argv[1:])
        _ctrl_c.hand_back()
    except KeyboardInterrupt:
        _leave(INTERRUPTED, "interrupted")
    # An orderly exit would free a huge model piece by piece, or wait for a solver to stop.
    if watchdog.remains or code not in (0, 1, 2):
        _leave(code)
    try:
        sys.stdout.flush()
    except OSError:
        _leave(code)
    return code


def _out_of_memory() -> NoReturn:
    from cspuz.api.status import describe_failure

    code, message = describe_failure(MemoryError())
    _leave(code, f"error: {message}")


def _leave(code: int, message: str | None = None) -> NoReturn:
    try:
        if message:
            print(message, file=sys.stderr, flush=True)
    finally:
        os._exit(code)


class _CtrlC:
    """The first press unwinds the command. A second, or a first that Python drops, ends the process there."""

    pressed = False

    def take_over(self) -> None:
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, self._handle)
            sys.unraisablehook = self._dropped

    def hand_back(self) -> None:
        """While Python shuts down, an exception could only be printed."""
        if signal.getsignal(signal.SIGINT) == self._handle:
            signal.signal(signal.SIGINT, signal.SIG_DFL)

    def _handle(self, *details: object) -> None:
        if self.pressed:
            os._exit(INTERRUPTED)
        self.pressed = True
        raise KeyboardInterrupt

    def _dropped(self, unraisable: Any) -> None:
        if self.pressed:
            _leave(INTERRUPTED, "interrupted")
        from cspuz.limits.deadline import CUT_SHORT

        # The watchdog strikes again.
        if not issubclass(unraisable.exc_type, CUT_SHORT):
            sys.__unraisablehook__(unraisable)


_ctrl_c = _CtrlC()
