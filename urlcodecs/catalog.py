"""Finds the formats in `urlcodecs.formats`, loading as few of them as it can."""

from __future__ import annotations

from functools import cache, lru_cache
from importlib import import_module
from pkgutil import iter_modules

from urlcodecs import formats
from urlcodecs.errors import InputError, quoted
from urlcodecs.format import Finder, Format


@cache
def _module_names() -> tuple[str, ...]:
    return tuple(sorted(module.name for module in iter_modules(formats.__path__)))


def _load(module: str) -> Format:
    declared: Format = import_module(f"{formats.__name__}.{module}").FORMAT
    return declared


@lru_cache(maxsize=256)
def find_format(name: str) -> Format | None:
    """The built-in format with this id or alias."""
    wanted, letters = name.replace("-", "_"), set(name)

    def distance(module: str) -> tuple[bool, int, int]:
        alike = sum(a == b for a, b in zip(module, wanted))
        return module != wanted, -alike, len(letters.symmetric_difference(module))

    candidates = map(_load, sorted(_module_names(), key=distance))
    return next((candidate for candidate in candidates if name in candidate.aliases), None)


def all_formats() -> tuple[Format, ...]:
    """Every built-in format, in order of id."""
    return tuple(map(_load, _module_names()))


def require_format(name: str, find: Finder = find_format) -> Format:
    """The format with this name, or an error that offers the nearest names."""
    name = name[:100]
    found = find(name) or find(name.lower())
    if found:
        return found
    from difflib import get_close_matches

    nearest = get_close_matches(name.lower(), [alias for f in all_formats() for alias in f.aliases])
    advice = f"; did you mean {' or '.join(nearest)}?" if nearest else ""
    raise InputError(f"unknown genre {quoted(name)}{advice}")
