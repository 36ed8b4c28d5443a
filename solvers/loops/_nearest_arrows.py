"""Clues whose arrows show all the directions in which something is nearest."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations
from typing import Any

from cspuz.drawing.figures import Figure, Mark, Stamp
from cspuz.drawing.figures.arrows import POINTERS
from cspuz.genre import (
    Answer,
    ClueLayer,
    Glyph,
    Model,
    Place,
    Rule,
    Turn,
    Violation,
    looks,
    puzzle_fact,
    removable,
)
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats._arrow_sets import ARROW_SETS
from urlcodecs.geometry import DIRECTIONS, Cell, Direction

Ways = tuple[Direction, ...] | str


def arrows_to_nearest(
    name: str,
    text: str,
    text_ja: str,
    *,
    layer: str,
    ray: Callable[[Puzzle, Cell, Direction], Sequence[Any]],
    fault: str,
) -> Rule:
    """The arrows point at the nearest marks of an answer layer. `ray` lists its positions, nearest first."""

    @puzzle_fact
    def rays(puzzle: Puzzle) -> dict[Cell, dict[Direction, Sequence[Any]]]:
        clues = [cell for cell, ways in puzzle["arrows"].items() if ways != UNKNOWN]
        return {cell: {way: ray(puzzle, cell, way) for way in DIRECTIONS} for cell in clues}

    def constrain(m: Model, puzzle: Puzzle) -> None:
        """Until a mark is met, a step's positions are either all blank, or marked just along the arrows."""
        clauses = m.formula.clauses
        for cell, own in rays(puzzle).items():
            ways, met = puzzle["arrows"][cell], list[int]()
            literals = {way: m.bools(layer).at(positions).literals for way, positions in own.items()}
            for step in range(min(len(own[way]) for way in ways)):
                ahead = {way: marks[step] for way, marks in literals.items() if step < len(marks)}
                clauses += [(*met, -ahead[way]) for way in ahead if way not in ways]
                clauses += [(*met, -ahead[one], ahead[other]) for one, other in permutations(ways, 2)]
                met.append(ahead[ways[0]])
            clauses.append(met)

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        for cell, own in rays(puzzle).items():
            seen = [(step, way) for way in own for step, at in enumerate(own[way]) if answer[layer][at]]
            if {way for step, way in seen if step == min(seen)[0]} != set(puzzle["arrows"][cell]):
                yield Violation(fault, [cell])

    return Rule(name, text, text_ja, constrain=constrain, check=check)


def _text(mark: Mark) -> tuple[str, str]:
    fancy, plain = zip(*map(POINTERS.__getitem__, str(mark.glyph.direction).split()))
    return "".join(fancy), "".join(plain)


def _paint(stamp: Stamp) -> None:
    for way in map(Direction, str(stamp.mark.glyph.direction).split()):
        pen = stamp.pen.towards(way.dx, way.dy)
        pen.lines([[(0, 0), (0.25, 0)]], stamp.ink, 0.06)
        pen.polygon([(0.43, 0), (0.21, -0.12), (0.21, 0.12)], stamp.ink)


_ARROWS = Figure("arrows", _text, _paint)


def _look(ways: Ways) -> Glyph:
    return looks.number(UNKNOWN) if ways == UNKNOWN else Glyph(shape=_ARROWS, direction=" ".join(ways))


def _turned(turn: Turn, ways: Ways) -> Ways:
    return ways if ways == UNKNOWN else tuple(way for way in DIRECTIONS if way in turn.value(ways))


ARROW_CLUES = ClueLayer(
    "arrows", Place.CELL, _look, (*ARROW_SETS.values(), UNKNOWN), removable, name_ja="矢印", turned=_turned
)
