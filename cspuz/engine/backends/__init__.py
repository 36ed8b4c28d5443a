"""The solvers behind a search, each imported only when chosen."""

from __future__ import annotations

from functools import cache

from cspuz.engine.backends.base import Backend
from cspuz.errors import InputError
from cspuz.limits.deadline import Deadline

__all__ = ["BACKENDS", "Backend", "backend_class"]

BACKENDS = ("auto", "pysat", "cpsat")


def backend_class(name: str) -> type[Backend]:
    """Imports the backend. Call it before a time limit starts, which is not meant to pay for that."""
    if name not in BACKENDS:
        raise InputError(f"unknown backend {name!r}: choose from {', '.join(BACKENDS)}")
    return _cp_sat() if name == "cpsat" else _pysat()


@cache
def _pysat() -> type[Backend]:
    from cspuz.engine.backends.pysat import PySatBackend

    return PySatBackend


@cache
def _cp_sat() -> type[Backend]:
    from cspuz.limits.ctrl_c import PatientCtrlC

    # Ctrl-C would leave OR-Tools half initialised for good.
    with PatientCtrlC(Deadline()) as ctrl_c:
        from cspuz.engine.backends.cpsat import CpSatBackend
    ctrl_c.deliver()
    return CpSatBackend
