"""What the page shows besides a result's JSON. The page adds the pictures' words, in its language."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cspuz.api.catalog import GenreInfo, genres
from cspuz.api.results import Result
from cspuz.drawing import Scene, to_svg
from cspuz.errors import InputError
from cspuz.polyomino.long_counts import with_commas
from urlcodecs import encode_file_url, encode_url

if TYPE_CHECKING:
    from cspuz.polyomino.results import DivideResult, TileResult


def of_puzzle(result: Result) -> dict[str, Any]:
    scenes = result.scenes()
    return {
        "genre": genres(result.genre)[0].to_json(),
        "flags": sorted(result.puzzle.flags),
        "puzzle": _board(Scene(scenes[0].genre, result.puzzle)),
        "boards": list(map(_board, scenes)),
    }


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
    return {
        "svg": to_svg(replace(scene, caption=None, legend=False)),
        "caption": scene.caption,
        "legend": sorted({highlight.kind for highlight in scene.highlights if highlight.positions}),
        "spoils": scene.marks is not None,
        "link": _link(scene),
    }


def _link(scene: Scene) -> str | None:
    """Opens the board on the genre's own site, never on a host that the input named."""
    spelling = replace(scene.puzzle.spelling, prefix=None, kudamono=False)
    puzzle, format = replace(scene.puzzle, spelling=spelling), scene.genre.format
    if scene.marks is None or not format.file:
        with suppress(InputError):
            return encode_url(puzzle, format)
    with suppress(InputError):
        return encode_file_url(puzzle, scene.marks, format)
    return None
