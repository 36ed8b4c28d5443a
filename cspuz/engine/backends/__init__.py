"""The solvers behind a search, each imported only when chosen."""

from __future__ import annotations

from functools import cache
from importlib.util import find_spec

from cspuz.engine.backends.base import Backend
from cspuz.errors import InputError
from cspuz.limits.deadline import Deadline

__all__ = ["BACKENDS", "Backend", "backend_class", "has_cp_sat", "require_cp_sat"]

BACKENDS = ("auto", "pysat", "cpsat")


def backend_class(name: str) -> type[Backend]:
    """Imports the backend. Call it before a time limit starts, which is not meant to pay for that."""
    if name not in BACKENDS:
        raise InputError(f"unknown backend {name!r}: choose from {', '.join(BACKENDS)}")
    return _cp_sat() if name == "cpsat" else _pysat()


def has_cp_sat() -> bool:
    return find_spec("ortools") is not None


def require_cp_sat() -> None:
    if not has_cp_sat():
        raise InputError(
            "CP-SAT needs the package ortools, which is not installed and may have no build for this Python "
            "or platform: use the default backend, or install cspuz with its extra, as in '.[cpsat]'"
        )


@cache
def _pysat() -> type[Backend]:
    from cspuz.engine.backends.pysat import PySatBackend

    return PySatBackend


@cache
def _cp_sat() -> type[Backend]:
    from cspuz.limits.ctrl_c import PatientCtrlC

    require_cp_sat()
    # Ctrl-C would leave OR-Tools half initialised for good.
    with PatientCtrlC(Deadline()) as ctrl_c:
        from cspuz.engine.backends.cpsat import CpSatBackend
    ctrl_c.deliver()
    return CpSatBackend
