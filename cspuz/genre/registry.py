"""Finding genres: the modules under `solvers`, and the `cspuz.genres` entry points of other packages."""

from __future__ import annotations

import copyreg
import os
from collections.abc import Iterable
from functools import cache, partial
from importlib import import_module
from operator import call
from typing import NamedTuple

from cspuz.errors import InputError
from cspuz.genre.definition import Genre
from urlcodecs import Format, find_format
from urlcodecs.catalog import lacking_genre, require_format
from urlcodecs.other_genres import OTHER_GENRES

ENTRY_POINT_GROUP = "cspuz.genres"

_expected_names: set[str] = set()


@cache
def _built_in() -> dict[str, str]:
    """Each genre's module by its id, read from the file names so that nothing is imported."""
    return {
        name[:-3].replace("_", "-"): f"solvers.{folder.name}.{name[:-3]}"
        for root in import_module("solvers").__path__
        for folder in os.scandir(root)
        if folder.is_dir() and not folder.name.startswith("_")
        for name in os.listdir(folder)
        if name.endswith(".py") and not name.startswith("_")
    }


class _PlugIns(NamedTuple):
    genres: dict[str, Genre]
    faults: dict[str, str]
    """Why an entry point gave no genre, by its name."""


@cache
def _plug_ins() -> _PlugIns:
    # Slow to import and to scan, so only consulted for a name that is not built in.
    from importlib.metadata import entry_points

    found = _PlugIns({}, {})
    for entry in entry_points(group=ENTRY_POINT_GROUP):
        try:
            genre = entry.load()
        except (Exception, SystemExit) as error:
            cause = " ".join(f"{type(error).__name__}: {error}".split())[:300]
        else:
            if isinstance(genre, Genre):
                if genre.id not in _built_in():
                    found.genres[genre.id] = genre
                continue
            cause = f"it is a {type(genre).__name__}, not a Genre"
        package = entry.dist.name if entry.dist else "its package"
        found.faults[entry.name] = (
            f"the plug-in {entry.name} ({entry.value}) cannot be used: {cause}; repair or uninstall {package}"
        )
    return found


def plug_in_faults() -> list[str]:
    """One line for each installed plug-in that gives no genre."""
    return [fault for _, fault in sorted(_plug_ins().faults.items())]


def _plugged_in_format(name: str) -> Format | None:
    plugged_in = (genre.format for genre in _plug_ins().genres.values())
    return next((format for format in plugged_in if name in format.aliases), None)


def format_named(name: str) -> Format | None:
    """The format with this id or alias, built in or plugged in; `InputError` if its plug-in is faulty."""
    found = find_format(name) or _plugged_in_format(name)
    if not found and name in _plug_ins().faults:
        raise InputError(_plug_ins().faults[name])
    return found


def is_genre_name(name: str) -> bool:
    """Whether some genre has this id or alias, even one that we lack or whose plug-in is faulty."""
    if find_format(name) or name in OTHER_GENRES or name in _expected_names:
        return True
    return _plugged_in_format(name) is not None or name in _plug_ins().faults


def expect_genre_names(names: Iterable[str]) -> None:
    """Lets lists tell the links of a genre that is being tried from a file. It does not resolve them."""
    _expected_names.update(names)


def is_installed(name: str) -> bool:
    return name in _built_in() or name in _plug_ins().genres


def genre_ids() -> list[str]:
    return sorted([*_built_in(), *_plug_ins().genres])


@cache
def find_genre(name: str) -> Genre:
    """The genre with this id or alias."""
    wanted = require_format(name, format_named, genre_ids).genre
    if wanted in _built_in():
        genre: Genre = import_module(_built_in()[wanted]).GENRE
        return genre
    if wanted in _plug_ins().genres:
        return _plug_ins().genres[wanted]
    raise lacking_genre(wanted)


# Its functions cannot be pickled, and results must come back from worker processes.
copyreg.pickle(Genre, lambda genre: (call, (genre.remake or partial(find_genre, genre.id),)))
