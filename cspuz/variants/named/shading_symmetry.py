"""Shading that a half turn leaves as it is."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from itertools import product

from cspuz.clauses import FALSE
from cspuz.genre import Answer, Genre, Model, Place, Rule, Violation
from cspuz.genre.facts import rooms
from cspuz.rules.shading import SHADED
from cspuz.variants.named._shading import shades_rooms
from cspuz.variants.values import word
from cspuz.variants.variant import Variant, added, having, on_squares
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def _about_some_centre(m: Model, puzzle: Puzzle) -> None:
    """A half turn is a flip of the rows and one of the columns, whose axes are chosen apart."""
    formula, shaded = m.formula, m.view(SHADED).literals
    height, width = (max(values) + 1 for values in zip(*puzzle.board.cells))
    box = list(product(range(height), range(width)))
    flipped = dict(zip(box, formula.news(len(box))))

    def mirror(places: int, image: Callable[[int, int, int], Cell]) -> None:
        axes = formula.news(2 * places - 1)
        formula.exactly(list(axes), 1)
        for (total, axis), (y, x) in product(enumerate(axes), box):
            other = image(total, y, x)
            formula.clauses += (
                (-axis, -shaded.get((y, x), FALSE), flipped.get(other, FALSE)),
                (-axis, -flipped[y, x], shaded.get(other, FALSE)),
            )

    mirror(height, lambda total, y, x: (total - y, x))
    mirror(width, lambda total, y, x: (y, total - x))


def _without_partner(cells: Collection[Cell], frame: Collection[Cell]) -> list[Cell]:
    """The cells that a half turn of the box round `frame` takes to none of them."""
    down, across = (min(values) + max(values) for values in zip(*frame))
    return [(y, x) for y, x in cells if (down - y, across - x) not in cells]


def _lopsided(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if (shaded := answer.view(SHADED)) and (lone := _without_partner(shaded, shaded)):
        yield Violation("The shading is not symmetric about any centre.", lone)


ANYWHERE = Rule(
    "symmetric=anywhere",
    "The shading looks the same after a half turn about some centre.",
    "黒マス全体は、どこかの点を中心に点対称になります。",
    constrain=_about_some_centre,
    check=_lopsided,
)


def _in_rooms(scope: str, noun: str, noun_ja: str, excusing: Collection[str] = ()) -> Rule:
    """A clue of one of the layers `excusing` frees its room."""

    def bound_rooms(puzzle: Puzzle) -> list[list[Cell]]:
        return [room for room in rooms(puzzle) if all(puzzle[n].keys().isdisjoint(room) for n in excusing)]

    def constrain(m: Model, puzzle: Puzzle) -> None:
        for room in bound_rooms(puzzle):
            own, columns = m.view(SHADED).only(room), sorted(x for _, x in room)
            for y, x in room:
                m.any_of(~own[y, x], own[room[0][0] + room[-1][0] - y, columns[0] + columns[-1] - x])

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        for room in bound_rooms(puzzle):
            if _without_partner(answer.view(SHADED).intersection(room), room):
                yield Violation("The shading of a room is not symmetric.", room)

    return Rule(
        f"symmetric={scope}",
        f"The shading of each {noun} looks the same after a half turn about the centre of its bounding box.",
        f"{noun_ja}の黒マスは、その部屋を囲む長方形の中心について点対称になります。",
        constrain=constrain,
        check=check,
    )


def _room_clues(genre: Genre) -> list[str]:
    return [layer.name for layer in genre.clues if layer.place is Place.ROOM]


def _in_unnumbered_rooms(layers: Collection[str]) -> Rule:
    return _in_rooms("unnumbered-rooms", "room without a number", "数字のない部屋", layers)


def _scope(rule: Rule, fits: Callable[[Genre], bool], apply: Callable[[Genre], Genre]) -> Variant:
    name, _, scope = rule.name.partition("=")
    return Variant(
        name, rule.text, rule.text_ja, fits=fits, apply=lambda genre, _: apply(genre), values=word(scope)
    )


def _shades_square_rooms(genre: Genre) -> bool:
    return shades_rooms(genre) and on_squares(genre)


IN_ROOMS = _in_rooms("rooms", "room", "各部屋")

VARIANTS = [
    _scope(ANYWHERE, having(SHADED), lambda genre: added(genre, ANYWHERE)),
    _scope(IN_ROOMS, _shades_square_rooms, lambda genre: added(genre, IN_ROOMS)),
    _scope(
        _in_unnumbered_rooms(()),
        lambda genre: _shades_square_rooms(genre) and bool(_room_clues(genre)),
        lambda genre: added(genre, _in_unnumbered_rooms(_room_clues(genre)), reading=_room_clues(genre)),
    ),
]
