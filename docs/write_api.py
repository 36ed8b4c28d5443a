"""Write api.md from the code. A test compares the two, so the public surface changes only on purpose."""

import dataclasses
import inspect
from collections.abc import Iterator
from enum import Enum
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any

PUBLIC_MODULES = (
    "cspuz",
    "cspuz.results",
    "cspuz.expr",
    "cspuz.constraints",
    "cspuz.array",
    "cspuz.grid_frame",
    "cspuz.graph",
    "cspuz.solver",
    "cspuz.configuration",
    "cspuz.export",
    "cspuz.vocabulary.layers",
    "cspuz.vocabulary.connectivity",
    "cspuz.vocabulary.patterns",
    "cspuz.vocabulary.placements",
    "cspuz.vocabulary.sightlines",
    "cspuz.vocabulary.rooms",
    "cspuz.vocabulary.tables",
    "cspuz.vocabulary.lines.loops",
    "cspuz.vocabulary.lines.course",
    "cspuz.vocabulary.lines.crossings",
    "cspuz.vocabulary.lines.loop_segments",
    "cspuz.vocabulary.shading.blocks",
    "cspuz.vocabulary.shading.pieces",
    "cspuz.vocabulary.regions.division",
    "cspuz.vocabulary.regions.region_sizes",
    "cspuz.vocabulary.regions.congruence",
    "cspuz.clauses",
    "cspuz.genre",
    "cspuz.genre.domains",
    "cspuz.genre.patterns",
    "cspuz.rules.counting",
    "cspuz.rules.shading",
    "cspuz.rules.blocks",
    "cspuz.rules.rooms",
    "cspuz.rules.symbols",
    "cspuz.rules.loops",
    "cspuz.rules.course",
    "cspuz.rules.sides",
    "cspuz.rules.regions",
    "cspuz.rules.digits",
    "cspuz.checking.groups",
    "cspuz.checking.lines",
    "cspuz.checking.course",
    "cspuz.testing",
    "cspuz.polyomino",
    "cspuz.drawing",
    "cspuz.drawing.figures",
    "urlcodecs",
    "urlcodecs.geometry",
    "urlcodecs.puzzlink",
    "urlcodecs.pzprv3",
    "urlcodecs.kudamono",
)
# Classes whose other members serve the framework alone.
ONLY_MEMBERS = {
    "Pen": ("at", "towards", "scaled", "polygon", "disc", "lines", "label"),
    "Division": ("no_stray_walls", "each_region_holds"),
    "Entry": ("layer", "position", "value", "to_json"),
    "Step": (
        *("technique", "marks", "clues", "using", "layout", "rule", "rules"),
        *("explanation", "explanation_ja", "chains", "to_json"),
    ),
}
HEAD = """\
# API reference

These names, imported from these modules, and the members listed with them are public: later releases keep
them working. Everything else is private, whether or not it starts with an underscore. `help(name)` has the
details, and `python docs/write_api.py` writes this page from the code.
"""


def signature(function: Any) -> str:
    shown = [
        parameter.replace(annotation=parameter.empty, default=plain(parameter.default))
        for parameter in inspect.signature(function).parameters.values()
        if parameter.name != "self" and not parameter.name.startswith("_")
    ]
    return str(inspect.Signature(shown)).replace("Ellipsis", "...")


def plain(default: Any) -> Any:
    simple = (
        default is inspect.Parameter.empty
        or default in (None, ())
        or type(default) in (bool, int, float, str)
    )
    return default if simple else ...


def members(cls: type) -> Iterator[str]:
    if issubclass(cls, Enum):
        yield from cls.__members__
        return
    fields = [field.name for field in dataclasses.fields(cls)] if dataclasses.is_dataclass(cls) else []
    found = dict.fromkeys([*fields, *getattr(cls, "_fields", ())], "")
    for base in reversed(cls.__mro__):
        if base.__module__.startswith(("cspuz", "urlcodecs")):
            for name, member in vars(base).items():
                if isinstance(member, property | cached_property) or (
                    base is cls and isinstance(member, cls)
                ):
                    found[name] = ""
                elif name not in found and inspect.isfunction(getattr(member, "__func__", member)):
                    found[name] = signature(getattr(cls, name))
    yield from (name + arguments for name, arguments in found.items() if not name.startswith("_"))


def own_members(cls: type, listed: list[type]) -> str:
    """Those that it inherits from a class listed before it are named by that class."""
    only = ONLY_MEMBERS.get(cls.__name__)
    own = [member for member in members(cls) if not only or member.partition("(")[0] in only]
    base = next((base for base in cls.__mro__[1:] if base in listed and len(list(members(base))) > 2), None)
    listed.append(cls)
    new = " ".join(f"`{member}`" for member in own if not base or member not in members(base))
    return f"As `{base.__name__}`{', and ' if new else ''}{new}" if base else new


def row(name: str, value: Any, listed: list[type]) -> str | None:
    if inspect.ismodule(value) and callable(value):
        value = inspect.unwrap(value)
    if inspect.ismodule(value) and value.__name__ in PUBLIC_MODULES:
        return f"| `{name}` | The module `{value.__name__}`. |"
    if inspect.ismodule(value):
        own = [
            key
            for key, item in vars(value).items()
            if not key.startswith("_")
            and (getattr(item, "__module__", None) == value.__name__ or is_layer(item))
        ]
        return f"| `{name}` | Module. {' '.join(f'`{key}`' for key in own)} |"
    value = inspect.unwrap(value) if hasattr(value, "cache_info") else value
    if not inspect.isclass(value) and not inspect.isfunction(value):
        return None
    summary = " ".join((value.__doc__ or "").partition("\n\n")[0].split())
    summary = "" if summary.startswith(f"{name}(") else summary
    if inspect.isfunction(value):
        return f"| `{name}{signature(value)}` | {summary} |"
    return f"| `{name}` | {summary} {own_members(value, listed)} |".replace("|  ", "| ").replace("  |", " |")


def is_layer(value: Any) -> bool:
    return type(value).__name__ in ("ClueLayer", "AnswerLayer", "Overlay")


def page() -> str:
    lines, homes, listed = [HEAD], {}, []
    for module in map(import_module, PUBLIC_MODULES):
        rows, values, again = [], [], []
        # Base classes come first.
        for name in sorted(
            module.__all__, key=lambda name: len(getattr(getattr(module, name), "__mro__", "."))
        ):
            value = getattr(module, name)
            if homes.setdefault((name, id(value)), module) is not module:
                again.append(f"`{name}`")
            elif described := row(name, value, listed):
                rows.append(described)
            else:
                values.append(f"`{name}`")
        rows += [f"| {', '.join(values)} | |"] if values else []
        rows += [f"| {', '.join(again)} | As above |"] if again else []
        lines += [f"## `{module.__name__}`\n", "| Name | |", "|---|---|", *rows, ""]
    return "\n".join(lines)


if __name__ == "__main__":
    Path(__file__).with_name("api.md").write_text(page(), encoding="utf-8")
