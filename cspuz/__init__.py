"""Solve, check and set pencil puzzles, on PySAT and CP-SAT."""

from cspuz.lazy_names import lazy_getattr

# Not from `typing`, for the reason given in `lazy_names`.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from cspuz import graph as graph
    from cspuz.api.building import puzzle as puzzle
    from cspuz.api.calls import check as check
    from cspuz.api.calls import load as load
    from cspuz.api.calls import solve as solve
    from cspuz.api.calls import to_url as to_url
    from cspuz.api.calls import verify as verify
    from cspuz.api.catalog import genres as genres
    from cspuz.api.rule_catalog import rules as rules
    from cspuz.batch.checking import check_all as check_all
    from cspuz.book.making import book as book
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
    from cspuz.hints.hinting import hint as hint
    from cspuz.hints.rating import rate as rate
    from cspuz.polyomino import Polyomino as Polyomino
    from cspuz.polyomino import divide as divide
    from cspuz.polyomino import tile as tile
    from cspuz.setter.completing import complete as complete
    from cspuz.setter.diagnosing import diagnose as diagnose
    from cspuz.setter.generating import generate as generate
    from cspuz.solver import Solver as Solver
    from cspuz.web.server import serve as serve
    from cspuz.web.site.building import site as site

__version__ = "0.1.0"

_EXPORTS = {
    "api.building": ("puzzle",),
    "api.calls": ("check", "load", "solve", "to_url", "verify"),
    "configuration": ("config",),
    "grid_frame": ("BoolGridFrame",),
    "api.catalog": ("genres",),
    "batch.checking": ("check_all",),
    "constraints": ("alldifferent", "cond", "count_true", "fold_and", "fold_or"),
    "errors": ("Error", "InputError", "InternalError", "OutOfTime"),
    "polyomino": ("Polyomino", "divide", "tile"),
    "setter.completing": ("complete",),
    "setter.diagnosing": ("diagnose",),
    "setter.generating": ("generate",),
    "hints.hinting": ("hint",),
    "hints.rating": ("rate",),
    "solver": ("Solver",),
    "web.server": ("serve",),
    "web.site.building": ("site",),
}
_MODULES = (
    "array",
    "book",
    "configuration",
    "constraints",
    "export",
    "expr",
    "graph",
    "grid_frame",
    "results",
    "rules",
    "solver",
)

__all__ = sorted(["book", "graph", "rules", *(name for names in _EXPORTS.values() for name in names)])
__getattr__ = lazy_getattr(__name__, _EXPORTS, _MODULES)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
