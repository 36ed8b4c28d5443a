"""Tiles, which are shaded wholly or not at all."""

from collections.abc import Callable, Iterator
from itertools import filterfalse

from cspuz.genre import Answer, Model, Rule, Violation
from cspuz.genre.facts import rooms
from cspuz.rules.shading import SHADED
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def whole_tiles(tiles: Callable[[Puzzle], list[list[Cell]]], noun: str, noun_ja: str) -> Rule:
    def constrain(m: Model, puzzle: Puzzle) -> None:
        shaded = m.view(SHADED).literals
        pairs = [(shaded[tile[0]], shaded[other]) for tile in tiles(puzzle) for other in tile[1:]]
        m.formula.clauses += [clause for a, b in pairs for clause in ((a, -b), (-a, b))]

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        shaded = answer.view(SHADED)
        for tile in filterfalse(shaded.issuperset, filterfalse(shaded.isdisjoint, tiles(puzzle))):
            yield Violation(f"A {noun} is partly shaded.", tile)

    return Rule(
        f"whole-{noun}s",
        f"Shade each {noun} wholly or not at all.",
        f"どの{noun_ja}も、すべて塗るか、まったく塗らないかのどちらかです。",
        constrain=constrain,
        check=check,
    )


WHOLE_ROOMS = whole_tiles(rooms, "room", "部屋")
