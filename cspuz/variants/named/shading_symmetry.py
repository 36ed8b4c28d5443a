"""Shading that a half turn leaves as it is."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from itertools import product

from cspuz.checking.regions import without_partner
from cspuz.clauses import FALSE
from cspuz.genre import Answer, Genre, Model, Place, Rule, Violation
from cspuz.genre.facts import rooms
from cspuz.rules.shading import SHADED
from cspuz.rules.symmetric_rooms import SYMMETRIC_ROOMS, symmetric_rooms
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


def _lopsided(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if (shaded := answer.view(SHADED)) and (lone := without_partner(shaded, shaded)):
        yield Violation("The shading is not symmetric about any centre.", lone)


ANYWHERE = Rule(
    "symmetric=anywhere",
    "The shading looks the same after a half turn about some centre.",
    "黒マス全体は、どこかの点を中心に点対称になります。",
    constrain=_about_some_centre,
    check=_lopsided,
)


def _room_clues(genre: Genre) -> list[str]:
    return [layer.name for layer in genre.clues if layer.place is Place.ROOM]


def _in_unnumbered_rooms(layers: Collection[str]) -> Rule:
    def bare_rooms(puzzle: Puzzle) -> list[list[Cell]]:
        return [room for room in rooms(puzzle) if all(puzzle[n].keys().isdisjoint(room) for n in layers)]

    return symmetric_rooms("unnumbered-rooms", "room without a number", "数字のない部屋", bare_rooms)


def _scope(rule: Rule, fits: Callable[[Genre], bool], apply: Callable[[Genre], Genre]) -> Variant:
    name, _, scope = rule.name.partition("=")
    return Variant(
        name, rule.text, rule.text_ja, fits=fits, apply=lambda genre, _: apply(genre), values=word(scope)
    )


def _shades_square_rooms(genre: Genre) -> bool:
    return shades_rooms(genre) and on_squares(genre)


VARIANTS = [
    _scope(ANYWHERE, having(SHADED), lambda genre: added(genre, ANYWHERE)),
    _scope(SYMMETRIC_ROOMS, _shades_square_rooms, lambda genre: added(genre, SYMMETRIC_ROOMS)),
    _scope(
        _in_unnumbered_rooms(()),
        lambda genre: _shades_square_rooms(genre) and bool(_room_clues(genre)),
        lambda genre: added(genre, _in_unnumbered_rooms(_room_clues(genre)), reading=_room_clues(genre)),
    ),
]
