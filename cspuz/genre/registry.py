"""Finding genres: the modules under `solvers`, and the `cspuz.genres` entry points of other packages."""

from __future__ import annotations

import copyreg
import os
from functools import cache
from importlib import import_module

from cspuz.errors import InputError
from cspuz.genre.definition import Genre
from urlcodecs import Format, find_format

ENTRY_POINT_GROUP = "cspuz.genres"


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


@cache
def _plugged_in() -> dict[str, Genre]:
    # Slow to import and to scan, so only consulted for a name that is not built in.
    from importlib.metadata import entry_points

    genres = [entry.load() for entry in entry_points(group=ENTRY_POINT_GROUP)]
    return {genre.id: genre for genre in genres if genre.id not in _built_in()}


def format_named(name: str) -> Format | None:
    """The format with this id or alias, built in or plugged in."""
    return find_format(name) or next(
        (
            genre.format
            for genre in _plugged_in().values()
            if name == genre.id or name in genre.format.aliases
        ),
        None,
    )


def genre_ids() -> list[str]:
    return sorted([*_built_in(), *_plugged_in()])


@cache
def find_genre(name: str) -> Genre:
    """The genre with this id or alias."""
    found = format_named(name)
    if found is not None and found.genre in _built_in():
        genre: Genre = import_module(_built_in()[found.genre]).GENRE
        return genre
    if found is not None and found.genre in _plugged_in():
        return _plugged_in()[found.genre]
    from difflib import get_close_matches

    near = get_close_matches(name, genre_ids())
    raise InputError(f"unknown genre {name!r}" + (f": did you mean {' or '.join(near)}?" if near else ""))


# By id, so that results can come back from worker processes.
copyreg.pickle(Genre, lambda genre: (find_genre, (genre.id,)))
