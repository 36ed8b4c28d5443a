"""Finds the formats in `urlcodecs.formats`. A lookup imports one of them at most."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from importlib import import_module

from urlcodecs import formats
from urlcodecs.aliases import GENRE_OF
from urlcodecs.errors import InputError, quoted
from urlcodecs.format import Finder, Format
from urlcodecs.other_genres import OTHER_GENRES

_TYPO_LIKENESS = 0.66


def format_ids() -> list[str]:
    """The id of every built-in format, read from the file names."""
    from pkgutil import iter_modules

    names = (module.name for module in iter_modules(formats.__path__))
    return [name.replace("_", "-") for name in sorted(names) if not name.startswith("_")]


def _module_of(genre: str) -> str:
    return f"{formats.__name__}.{genre.replace('-', '_')}"


@lru_cache(maxsize=256)
def find_format(name: str) -> Format | None:
    """The built-in format with this id or alias."""
    genre = GENRE_OF.get(name, name)
    if not re.fullmatch("[a-z0-9][a-z0-9-]{0,99}", genre):
        return None
    try:
        declared: Format = import_module(_module_of(genre)).FORMAT
    except ModuleNotFoundError as error:
        if error.name != _module_of(genre):
            raise
        return None
    return declared


def all_formats() -> tuple[Format, ...]:
    """Every built-in format, in order of id."""
    return tuple(import_module(_module_of(genre)).FORMAT for genre in format_ids())


def require_format(
    name: str, find: Finder = find_format, more_names: Callable[[], Iterable[str]] = tuple
) -> Format:
    """The format with this name. `more_names` gives those that `find` knows besides the built-in ones."""
    name = name[:100]
    found = find(name) or find(name.lower())
    if found:
        return found
    from difflib import SequenceMatcher, get_close_matches

    if name.lower() in OTHER_GENRES:
        raise lacking_genre(name.lower())
    ours = {*format_ids(), *GENRE_OF, *more_names()}
    nearest = get_close_matches(name.lower(), ours | OTHER_GENRES, cutoff=_TYPO_LIKENESS)
    if not nearest:
        raise InputError(f"unknown genre {quoted(name)}; `cspuz genres` lists the supported ones")
    # The quick ratio ignores the order of letters, so it favours a name in which two were swapped.
    likeness = {near: SequenceMatcher(None, near, name.lower()) for near in nearest}
    meant = max(nearest, key=lambda near: likeness[near].ratio() + likeness[near].quick_ratio())
    remark = "" if meant in ours else " It is not supported yet."
    raise InputError(f"unknown genre {quoted(name)}; did you mean {meant}?{remark}")


def lacking_genre(name: str) -> InputError:
    return InputError(f"{name} is a real genre that is not supported yet; see `cspuz genres` for the others")
