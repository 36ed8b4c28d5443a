"""Tiles, which are shaded wholly or not at all."""

from collections.abc import Callable, Iterator

from cspuz.genre import Answer, Model, Rule, Violation
from cspuz.genre.facts import rooms
from cspuz.rules.shading import SHADED
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def whole_tiles(tiles: Callable[[Puzzle], list[list[Cell]]], noun: str, noun_ja: str) -> Rule:
    def constrain(m: Model, puzzle: Puzzle) -> None:
        for tile in tiles(puzzle):
            first, *others = m.view(SHADED).at(tile).literals
            m.formula.clauses += [(sign * first, -sign * other) for other in others for sign in (1, -1)]

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        for tile in tiles(puzzle):
            if 0 < len(answer.view(SHADED).intersection(tile)) < len(tile):
                yield Violation(f"A {noun} is partly shaded.", tile)

    return Rule(
        f"whole-{noun}s",
        f"Shade each {noun} wholly or not at all.",
        f"どの{noun_ja}も、すべて塗るか、まったく塗らないかのどちらかです。",
        constrain=constrain,
        check=check,
    )


WHOLE_ROOMS = whole_tiles(rooms, "room", "部屋")
