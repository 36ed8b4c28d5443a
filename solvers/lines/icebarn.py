"""Icebarn."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING

from cspuz.errors import InputError
from cspuz.genre import (
    Answer,
    ClueLayer,
    Drafting,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    domains,
    looks,
    removable,
)
from solvers.lines._ice_paths import (
    COURSE,
    ENDLESS_TRACE,
    EVERY_BARN,
    GATE_CLUES,
    ICE_CLUES,
    ICE_PATH,
    PATH_LINES,
    random_ice_path,
)
from urlcodecs import Puzzle
from urlcodecs.formats.icebarn import FORMAT, ways_across
from urlcodecs.geometry import DIRECTIONS, DOWN, RIGHT, edge_between
from urlcodecs.puzzle import position_name

if TYPE_CHECKING:
    from random import Random


def follow_arrows(m: Model, puzzle: Puzzle) -> None:
    for edge, way in puzzle["arrow"].items():
        m.view(COURSE).require(*edge if way in (DOWN, RIGHT) else edge[::-1])


def missed_arrows(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    steps = set(pairwise(answer.view(COURSE)))
    for edge, way in puzzle["arrow"].items():
        if not any((cell, way.step(cell)) in steps for cell in edge if way.step(cell) in edge):
            yield Violation("The path misses an arrow, or runs against it.", edge)


def admit_arrows(puzzle: Puzzle) -> None:
    for edge, way in puzzle["arrow"].items():
        if way not in ways_across(edge):
            raise InputError(f"the arrow at {position_name(edge)} must point from one cell to the other")


ARROWS = Rule(
    "follow-arrows",
    "The path runs along every arrow, in its direction.",
    "線はすべての矢印を、その向きに通ります。",
    constrain=follow_arrows,
    check=missed_arrows,
    admit=admit_arrows,
)


def arrows_all_along(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    """`generate` removes those that are needless."""
    puzzle, walk = random_ice_path(blank, random)
    ways = {
        edge_between(a, b): way for a, b in pairwise(walk[1:-1]) for way in DIRECTIONS if way.step(a) == b
    }
    return replace(puzzle, clues={**puzzle.clues, "arrow": ways})


GENRE = Genre(
    FORMAT,
    name="Icebarn",
    name_ja="アイスバーン",
    rules=[ICE_PATH, ARROWS, EVERY_BARN],
    example="https://puzz.link/p?icebarn/5/5/416601z3qd/14/16",
    clues=[
        ClueLayer(
            "arrow",
            Place.EDGE,
            looks.symbol,
            lambda puzzle, edge: ways_across(edge),
            removable,
            legal=domains.one_of(*DIRECTIONS),
        ),
        ICE_CLUES,
        GATE_CLUES,
    ],
    answer=[PATH_LINES],
    departures=[ENDLESS_TRACE],
    recipe=Recipe(1, drafting=Drafting(arrows_all_along)),
)
