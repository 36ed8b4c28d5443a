"""A failure in a setter's own file, as one line that says where it is."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from cspuz.errors import InputError, OutOfTime, Slip

OWN_FILE = "__cspuz_own_file__"
"""The global under which such a module has its file's name."""

_Arguments = ParamSpec("_Arguments")
_Value = TypeVar("_Value")


def described(failure: BaseException) -> str | None:
    """None unless it passed through such a file."""
    place, step = None, failure.__traceback__
    while step:
        if name := step.tb_frame.f_globals.get(OWN_FILE):
            place = f"{name}, line {step.tb_lineno}"
        step = step.tb_next
    text = failure.args[0] if isinstance(failure, KeyError) and failure.args else failure
    kind = "" if isinstance(failure, InputError) else f"{type(failure).__name__}: "
    return place and f"{place}: {kind}{' '.join(str(text).split())}"


def placing_slips(call: Callable[_Arguments, _Value]) -> Callable[_Arguments, _Value]:
    """Round a whole call, so that no tool inside takes a slip for a draft that is merely faulty."""

    @wraps(call)
    def placed(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> _Value:
        try:
            return call(*arguments, **keywords)
        except (OutOfTime, MemoryError):
            raise
        except Slip as slip:
            raise InputError(str(slip)) from slip.__cause__
        except Exception as failure:
            if line := described(failure):
                raise InputError(line) from failure
            raise

    return placed
