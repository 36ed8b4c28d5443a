"""Finding genres: the modules under `solvers`, and the `cspuz.genres` entry points of other packages."""

from __future__ import annotations

import copyreg
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from operator import call
from typing import TYPE_CHECKING, NamedTuple

from cspuz.errors import InputError
from cspuz.genre.definition import Genre
from urlcodecs import Format, find_format
from urlcodecs.catalog import lacking_genre, require_format
from urlcodecs.other_genres import OTHER_GENRES

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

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
def _entry_points() -> tuple[EntryPoint, ...]:
    if not any(map(_may_declare_genres, sys.path)):
        return ()
    from importlib.metadata import entry_points

    return tuple(entry_points(group=ENTRY_POINT_GROUP))


def _may_declare_genres(folder: str) -> bool:
    """Spares most users `importlib.metadata`, whose import and scan take longer than a small puzzle."""
    try:
        packages = [name for name in os.listdir(folder or ".") if name.lower().endswith("-info")]
    except OSError:
        return os.path.isfile(folder)  # An archive.
    for package in packages:
        with suppress(OSError), open(os.path.join(folder, package, "entry_points.txt"), "rb") as file:
            if ENTRY_POINT_GROUP.encode() in file.read():
                return True
    return False


def _load(entry: EntryPoint) -> Genre:
    try:
        genre = entry.load()
    except (Exception, SystemExit) as error:
        cause = " ".join(f"{type(error).__name__}: {error}".split())[:300]
    else:
        if isinstance(genre, Genre):
            return genre
        cause = f"it is a {type(genre).__name__}, not a Genre"
    package = entry.dist.name if entry.dist else "its package"
    raise InputError(
        f"the plug-in {entry.name} ({entry.value}) cannot be used: {cause}; repair or uninstall {package}"
    )


@cache
def _plug_ins() -> _PlugIns:
    found = _PlugIns({}, {})
    for entry in _entry_points():
        try:
            genre = _load(entry)
        except InputError as fault:
            found.faults[entry.name] = str(fault)
            continue
        if genre.id not in _built_in():
            found.genres[genre.id] = genre
        elif entry not in _entry_points_named(genre.id):
            found.faults[entry.name] = (
                f"the plug-in {entry.name} is hidden by the built-in {genre.id}: "
                f"name its entry point {genre.id}"
            )
    return found


def _entry_points_named(name: str) -> list[EntryPoint]:
    """Those that have this name in their own or in their module's."""
    word = name.replace("-", "_")
    return [e for e in _entry_points() if word in f"{e.name} {e.module}".lower().replace("-", "_")]


@cache
def _replacement(name: str) -> Genre | None:
    """The plug-in that takes the place of a built-in genre.

    Its user's links may be spelled and meant in another way than ours, which may well have come later.
    """
    for entry in _entry_points_named(name):
        try:
            if (genre := _load(entry)).id == name:
                return genre
        except InputError:
            if entry.name == name:
                raise
    return None


def plug_in_faults() -> list[str]:
    """One line for each installed plug-in that gives no genre."""
    return [fault for _, fault in sorted(_plug_ins().faults.items())]


def _plugged_in_format(name: str) -> Format | None:
    plugged_in = (genre.format for genre in _plug_ins().genres.values())
    return next((format for format in plugged_in if name in format.aliases), None)


def format_named(name: str) -> Format | None:
    """The format with this id or alias, built in or plugged in; `InputError` if its plug-in is faulty."""
    if built_in := find_format(name):
        return own.format if (own := _replacement(built_in.genre)) else built_in
    found = _plugged_in_format(name)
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
        genre: Genre = _replacement(wanted) or import_module(_built_in()[wanted]).GENRE
        return genre
    if wanted in _plug_ins().genres:
        return _plug_ins().genres[wanted]
    raise lacking_genre(wanted)


# Its functions cannot be pickled, and results must come back from worker processes.
copyreg.pickle(Genre, lambda genre: (call, (genre.remake or partial(find_genre, genre.id),)))
