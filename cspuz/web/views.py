"""What the page shows besides a result's JSON. The page adds the pictures' words, in its language."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any

from cspuz.api import rule_catalog
from cspuz.api.catalog import GenreInfo, genres
from cspuz.api.links import link_of
from cspuz.api.results import Result
from cspuz.drawing import Scene, to_svg
from cspuz.drawing.picture.sheet import swatch
from cspuz.drawing.picture.svg import svg
from cspuz.errors import InputError
from cspuz.genre.definition import Genre
from cspuz.genre.registry import find_genre
from cspuz.polyomino.long_counts import with_commas
from cspuz.variants.changes import changes
from urlcodecs import encode_file_url

if TYPE_CHECKING:
    from cspuz.polyomino.results import DivideResult, TileResult


def of_puzzle(result: Result) -> dict[str, Any]:
    scenes = result.scenes()
    return {
        "genre": genres(result.genre)[0].to_json(),
        "rules": _rules_of(scenes[0].genre, result.puzzle.flags),
        "fitting": _fitting(result.genre),
        "standard": _link(Scene(find_genre(result.genre), replace(result.puzzle, rules=frozenset()))),
        "puzzle": _board(Scene(scenes[0].genre, result.puzzle)),
        "boards": list(map(_board, scenes)),
    }


def _rules_of(genre: Genre, flags: frozenset[str]) -> list[dict[str, str]]:
    """The standard rules, of which some may have gone, and then those that a flag or a variant adds."""
    standard = genre.standard or genre
    added, _, gone = changes(genre, flags)
    rules = standard.rules_under(flags)
    states = [
        *((rule, "gone" if rule in gone else "added" if rule.with_flag else "standard") for rule in rules),
        *((rule, "added") for rule in added),
    ]
    listed = [{"name": r.name, "text": r.text, "text_ja": r.text_ja, "state": state} for r, state in states]
    for flag in sorted(flags.intersection(standard.flags).difference(rule.with_flag for rule in rules)):
        meaning = standard.flags[flag]
        listed.append({"name": flag, "text": meaning, "text_ja": meaning, "state": "added"})
    return listed


@cache
def _fitting(genre: str) -> list[dict[str, Any]]:
    return [info.to_json() for info in rule_catalog.rules(genre)]


def of_genre(info: GenreInfo) -> dict[str, Any]:
    return {"puzzle": _board(info.scenes()[0])}


def of_tilings(result: TileResult | DivideResult) -> dict[str, Any]:
    """Counts go as text, since a JavaScript number would round them."""
    from cspuz.polyomino.results import TileResult

    tilings = result.tilings if isinstance(result, TileResult) else result.divisions
    counts = {"total": result.total, "distinct": result.distinct}
    return {
        "boards": [{"svg": to_svg(tiling.scene()), "legend": []} for tiling in tilings],
        **{name: with_commas(count) for name, count in counts.items() if count is not None},
    }


def _board(scene: Scene) -> dict[str, Any]:
    kinds = sorted({highlight.kind for highlight in scene.highlights if highlight.positions})
    return {
        "svg": to_svg(replace(scene, caption=None, legend=False)),
        "caption": scene.caption,
        "legend": [{"kind": kind, "svg": svg(swatch(kind))} for kind in kinds],
        "spoils": scene.marks is not None,
        "link": _link(scene),
    }


def _link(scene: Scene) -> str | None:
    """Opens the board on the genre's own site, never on a host that the input named."""
    spelling = replace(scene.puzzle.spelling, prefix=None, kudamono=False)
    puzzle, format = replace(scene.puzzle, spelling=spelling), scene.genre.format
    if scene.marks is None or not format.file:
        with suppress(InputError):
            return link_of(scene.genre, puzzle)
    with suppress(InputError):
        return encode_file_url(puzzle, scene.marks, format)
    return None
