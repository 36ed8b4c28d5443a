"""Regional Yajilin."""

from collections import defaultdict

from cspuz.clauses import Thresholds
from cspuz.genre import Genre, Model, Place, Recipe, Shortcut, removable, stock
from cspuz.genre.facts import room_at
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.loop_and_shading import (
    SHADED_OUTSIDE,
    loop_through_unshaded,
    shaded_or_loop,
    visit_one_of_each_pair,
)
from cspuz.rules.loops import LOOP_OR_NOTHING
from cspuz.rules.rooms import SHADED_IN_ROOM
from cspuz.rules.shading import SHADED, SHADED_APART
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.yajilin_regions import FORMAT


class Tuning(Thresholds):
    # A room with a larger number is also counted square by square.
    plain_room_count = 7


def count_by_squares(m: Model, puzzle: Puzzle) -> None:
    """A 2x2 square holds at most two shaded cells. Learning about squares is far faster than about cells."""
    formula, shaded = m.formula, m.view(SHADED).literals
    for cell, count in puzzle["number"].items():
        if count != UNKNOWN and count > Tuning.plain_room_count:
            squares = defaultdict(list)
            for y, x in room_at(puzzle)[cell]:
                squares[y // 2, x // 2].append(shaded[y, x])
            tally: list[int] = []
            for square in squares.values():
                two = formula.new()
                formula.at_least(square, 2, (-two,))
                formula.at_most(square, 1, (two,))
                tally += formula.any_of(square), two
            formula.exactly(tally, count)


GENRE = Genre(
    FORMAT,
    name="Regional Yajilin",
    name_ja="ヘヤジリン",
    rules=[LOOP_OR_NOTHING, shaded_or_loop(), SHADED_APART, SHADED_IN_ROOM, SHADED_OUTSIDE.when("o")],
    views=loop_through_unshaded(),
    shortcuts=[
        visit_one_of_each_pair(),
        Shortcut(count_by_squares, assumes=[SHADED_APART, SHADED_IN_ROOM]),
    ],
    example="https://puzz.link/p?yajilin-regions/5/5/8jpo0ide220h",
    clues=[stock.ROOM_WALLS, stock.number_clues(0, stock.area, removable, place=Place.ROOM)],
    answer=[stock.shading(), stock.links()],
    recipe=Recipe(0.1, layer="number", layout=ragged_rooms(4)),
)
