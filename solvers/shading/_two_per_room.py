"""The rules of genres that shade two cells of each room."""

from collections.abc import Iterator

from cspuz.genre import Answer, Model, Rule, Violation
from cspuz.genre.facts import rooms
from cspuz.rules.rooms import every_room
from cspuz.rules.shading import SHADED
from urlcodecs import Puzzle

NOT_TWO = "A room does not hold exactly two shaded cells."


def two_in_used_rooms(m: Model, puzzle: Puzzle) -> None:
    formula, literal_of, all_used = m.formula, m.view(SHADED).literals.__getitem__, m.holds(NO_EMPTY_ROOM)
    for room in rooms(puzzle):
        cells = list(map(literal_of, room))
        formula.exactly(cells, 2, () if all_used else (-formula.any_of(cells),))


def miscounted_rooms(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shaded = answer.view(SHADED)
    return (
        Violation(NOT_TWO, room) for room in rooms(puzzle) if len(shaded.intersection(room)) not in (0, 2)
    )


NO_EMPTY_ROOM = every_room(SHADED, "shaded cell", "黒マス", fault=NOT_TWO).worded(
    "Shade cells in every room.", "どの部屋でもマスを塗ります。"
)


TWO_PER_ROOM = Rule(
    "two-per-room",
    "A room that has shaded cells has exactly two.",
    "1つの部屋で塗るのは、ちょうど2マスです。",
    constrain=two_in_used_rooms,
    check=miscounted_rooms,
)
