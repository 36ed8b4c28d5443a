"""Imports go one way between the layers."""

import ast
import re
import sys
from collections import Counter
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from cspuz.genre.registry import genre_ids

ROOT = Path(__file__).parents[2]

# From the bottom up. A module may import from its own layer and from those before it.
LAYERS = [
    ["urlcodecs"],
    ["cspuz.errors", "cspuz.configuration", "cspuz.lazy_names"],
    ["cspuz.limits"],
    [
        f"cspuz.{name}"
        for name in ("expr", "constraints", "array", "grid_frame", "graph", "solution", "solver")
    ]
    + ["cspuz.engine", "cspuz.export", "cspuz.vocabulary", "cspuz.clauses"],
    ["cspuz.genre", "cspuz.checking"],
    ["cspuz.rules"],
    ["cspuz.variants"],
    ["cspuz.drawing", "cspuz.reading"],
    ["cspuz.penpa"],
    ["cspuz.api", "cspuz.polyomino"],
    ["cspuz.workbench", "cspuz.testing"],
    ["cspuz.hints"],
    ["cspuz.batch"],
    ["cspuz.setter", "cspuz.book"],
    ["cspuz.web", "cspuz.results"],
    ["cspuz.cli", "cspuz.__main__"],
]


def modules(package):
    for path in sorted((ROOT / package).rglob("*.py")):
        yield ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"), path


@cache
def imports(path):
    return list(imported_names(path))


def imported_names(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def within(name, package):
    return f"{name}.".startswith(f"{package}.")


def level(name):
    homes = [
        (len(home), number) for number, layer in enumerate(LAYERS) for home in layer if within(name, home)
    ]
    return max(homes)[1] if homes else None


def test_the_codecs_need_only_the_standard_library():
    used = {name.partition(".")[0] for _, path in modules("urlcodecs") for name in imports(path)}
    assert used - sys.stdlib_module_names == {"urlcodecs"}


def test_the_framework_imports_downwards():
    upward = []
    for module, path in modules("cspuz"):
        if module != "cspuz":
            assert level(module) is not None, f"{module} is in no layer"
            upward += [(module, name) for name in imports(path) if (level(name) or 0) > level(module)]
    assert upward == []


def import_graph():
    """Each module's imports, in functions and for types too."""
    paths = dict(module for package in ("cspuz", "solvers", "urlcodecs") for module in modules(package))

    def home(name):
        return name if name in paths else name.rpartition(".")[0]

    return {module: set(map(home, imports(path))) & paths.keys() for module, path in paths.items()}


def test_no_imports_go_round_in_a_circle():
    graph = import_graph()
    order = list(
        TopologicalSorter({module: used - {module} for module, used in graph.items()}).static_order()
    )
    assert len(order) == len(graph)


def test_the_vocabulary_holds_only_what_two_genres_use():
    graph, users, genres = import_graph(), Counter(), genre_ids()
    for module in graph:
        if module.rpartition(".")[2].replace("_", "-") in genres and within(module, "solvers"):
            reached = [module]
            for name in reached:
                reached += graph[name].difference(reached)
            users.update(reached)
    # A variant rule serves every genre that it fits.
    users.update(2 * [used for module in graph if within(module, "cspuz.variants") for used in graph[module]])
    shared = [name for name in graph if within(name, "cspuz.vocabulary") and graph[name]]
    assert [name for name in shared if users[name] < 2] == []


def test_genres_touch_nothing_private_of_the_framework():
    for module, path in modules("solvers"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        used = {
            node.attr for node in nodes if isinstance(node, ast.Attribute) and re.match("_[a-z]", node.attr)
        }
        own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)} | {
            node.attr for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        }
        assert used - own <= {"_replace"}, module  # That one is a named tuple's, and public.


def test_the_engine_knows_nothing_of_boards_or_the_vocabulary():
    for module, path in modules("cspuz/engine"):
        assert not [name for name in imports(path) if name.startswith(("urlcodecs", "cspuz.vocab"))], module


def test_checkers_share_no_code_with_models():
    for module, path in modules("cspuz/checking"):
        assert not [name for name in imports(path) if name.startswith(("cspuz.engine", "cspuz.vocab"))], (
            module
        )


def test_the_framework_imports_no_genre():
    for module, path in modules("cspuz"):
        assert not [name for name in imports(path) if name.startswith(("solvers", "urlcodecs.formats"))], (
            module
        )


@pytest.mark.parametrize("forbidden", ["pysat", "pysolvers", "ortools", "cspuz.engine", "another genre"])
def test_genres_keep_to_the_modelling_layer(forbidden):
    genres = {name.replace("-", "_") for name in genre_ids()}
    for module, path in modules("solvers"):
        for name in imports(path):
            other_genre = within(name, "solvers") and name.split(".")[2] in genres
            assert not (other_genre if forbidden == "another genre" else within(name, forbidden)), module
