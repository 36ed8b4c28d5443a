"""Solve, check and set pencil puzzles, on PySAT and CP-SAT.

Names load on first use, so that a command imports only what it needs.
"""

from importlib import import_module

# Not from `typing`, whose import would come before the command line can catch Ctrl-C.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cspuz import graph as graph
    from cspuz.api.building import puzzle as puzzle
    from cspuz.api.building import to_url as to_url
    from cspuz.api.calls import check as check
    from cspuz.api.calls import load as load
    from cspuz.api.calls import solve as solve
    from cspuz.api.calls import verify as verify
    from cspuz.api.catalog import genres as genres
    from cspuz.batch.checking import check_all as check_all
    from cspuz.configuration import config as config
    from cspuz.constraints import alldifferent as alldifferent
    from cspuz.constraints import cond as cond
    from cspuz.constraints import count_true as count_true
    from cspuz.constraints import fold_and as fold_and
    from cspuz.constraints import fold_or as fold_or
    from cspuz.errors import Error as Error
    from cspuz.errors import InputError as InputError
    from cspuz.errors import InternalError as InternalError
    from cspuz.errors import OutOfTime as OutOfTime
    from cspuz.grid_frame import BoolGridFrame as BoolGridFrame
    from cspuz.polyomino import Polyomino as Polyomino
    from cspuz.polyomino import divide as divide
    from cspuz.polyomino import tile as tile
    from cspuz.setter.diagnosing import diagnose as diagnose
    from cspuz.setter.generating import generate as generate
    from cspuz.setter.hinting import hint as hint
    from cspuz.solver import Solver as Solver
    from cspuz.web.server import serve as serve

__version__ = "0.1.0"

_EXPORTS = {
    "api.building": ("puzzle", "to_url"),
    "api.calls": ("check", "load", "solve", "verify"),
    "configuration": ("config",),
    "grid_frame": ("BoolGridFrame",),
    "api.catalog": ("genres",),
    "batch.checking": ("check_all",),
    "constraints": ("alldifferent", "cond", "count_true", "fold_and", "fold_or"),
    "errors": ("Error", "InputError", "InternalError", "OutOfTime"),
    "polyomino": ("Polyomino", "divide", "tile"),
    "setter.diagnosing": ("diagnose",),
    "setter.generating": ("generate",),
    "setter.hinting": ("hint",),
    "solver": ("Solver",),
    "web.server": ("serve",),
}
_HOMES = {name: module for module, names in _EXPORTS.items() for name in names}
_MODULES = (
    "array",
    "configuration",
    "constraints",
    "export",
    "expr",
    "graph",
    "grid_frame",
    "results",
    "solver",
)

__all__ = sorted([*_HOMES, "graph"])


def __getattr__(name: str) -> "Any":
    if name in _MODULES:
        return import_module(f"cspuz.{name}")
    if name not in _HOMES:
        raise AttributeError(f"module 'cspuz' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"cspuz.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
