"""Barns."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.genre import MARKS, ClueLayer, Drafting, Genre, Place, Recipe, looks, removable, stock
from cspuz.rules.loops import LOOP_VISITS_ALL
from cspuz.vocabulary.lines.crossings import crossing_loop
from solvers.loops._drafts import near
from solvers.loops._ice import LOOP_ON_ICE, STRAIGHT_ON_ICE
from solvers.loops._walks import loop_view
from urlcodecs.formats.barns import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks, Puzzle

if TYPE_CHECKING:
    from random import Random


def scattered_ice(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    """Ice in a corner would leave no answer, and on the rim seldom any."""
    inner = sorted(set(blank.board.cells).difference(blank.grid.rim))
    return replace(blank, clues={"tint": dict.fromkeys(random.sample(inner, min(wanted, len(inner))), True)})


def with_ice_or_wall(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle:
    edges = puzzle.board.edges_of[spot]
    layer, at = (
        ("tint", near(puzzle, spot, random)) if random.random() < 0.6 else ("wall", random.choice(edges))
    )
    return puzzle.with_clue(layer, at, None if at in puzzle[layer] else True)


GENRE = Genre(
    FORMAT,
    name="Barns",
    name_ja="バーンズ",
    rules=[
        LOOP_ON_ICE,
        STRAIGHT_ON_ICE,
        LOOP_VISITS_ALL,
        MARKS.worded("The loop crosses no wall.", "輪は太線を横切れません。"),
    ],
    views=[loop_view(crossing_loop)],
    example="https://puzz.link/p?barns/5/5/0006040000000",
    clues=[ClueLayer("tint", Place.CELL, looks.ice, (True,)), replace(stock.ROOM_WALLS, loosen=removable)],
    answer=[stock.links(stock.on_clues(False, "wall"))],
    recipe=Recipe(0.1, drafting=Drafting(scattered_ice, with_ice_or_wall)),
)
