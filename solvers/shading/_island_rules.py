"""The rules of genres that shade one island in each room."""

from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.genre import Answer, Model, Place, Rule, Trait, View, Violation, puzzle_fact, removable, stock
from cspuz.genre.facts import rooms
from cspuz.rules.counting import counting_with
from cspuz.rules.rooms import SHADED_IN_ROOM, every_room
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.connectivity import connected
from cspuz.vocabulary.patterns import never_all
from solvers.shading._room_islands import Islands
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def loosened(clue: int | str) -> int | None:
    """A 0 must stay, since a room without it needs an island."""
    return 0 if clue == 0 else None


@puzzle_fact
def rooms_without_zero(puzzle: Puzzle) -> list[list[Cell]]:
    """A written 0 excuses its room from having an island, whatever the numbers count."""
    zeros = {cell for cell, number in puzzle["number"].items() if number == 0}
    return list(filter(zeros.isdisjoint, rooms(puzzle)))


ISLAND_OF: View[None, dict[Cell, set[Cell]]] = View(
    "islands",
    read=lambda puzzle, answer: {room[0]: answer.view(SHADED).intersection(room) for room in rooms(puzzle)},
)
"""The shaded cells of each room, by its first cell."""


def one_island_each(m: Model, puzzle: Puzzle) -> None:
    for room in rooms(puzzle):
        connected(m.view(SHADED).only(room))


def split_islands(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for island in answer.view(ISLAND_OF).values():
        if len(island) > 1 and len(groups(island, puzzle.grid.neighbors)) > 1:
            yield Violation("The shaded cells of a room are not connected.", sorted(island))


def meetings(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for wall in filter(answer.view(SHADED).issuperset, puzzle["wall"]):
        yield Violation("Two shaded cells meet across a wall.", wall)


ISLANDS = Rule(
    "room-islands",
    "The shaded cells of a room form one connected group: its island.",
    "1つの部屋の黒マスはひとつながりになります。これを島と呼びます。",
    constrain=one_island_each,
    check=split_islands,
)
AT_MOST_ONE_ISLAND = ISLANDS.worded(
    "The shaded cells of a room, if it has any, form one connected group.",
    "1つの部屋の黒マスはひとつながりになります。黒マスのない部屋があってもかまいません。",
)
EVERY_ROOM = every_room(SHADED, "shaded cell", "黒マス", among=rooms_without_zero)
COUNTS = counting_with(SHADED_IN_ROOM, Trait.ZERO_EXEMPTS)
APART = Rule(
    "apart-at-walls",
    "Shaded cells never meet across a wall.",
    "黒マスどうしが境界線をはさんで接してはいけません。",
    constrain=lambda m, puzzle: never_all(m.view(SHADED), puzzle["wall"]),
    check=meetings,
)
ROOM_COUNTS = stock.number_clues(0, stock.area, removable, place=Place.ROOM)
ISLAND_SIZES = stock.number_clues(1, stock.area, loosened, place=Place.ROOM)


def counted_islands(m: Model, puzzle: Puzzle, measured: bool = False) -> Islands:
    """States `ISLANDS`, `COUNTS` and `APART` together, and `EVERY_ROOM` if that holds."""
    return Islands(
        m.view(SHADED),
        puzzle["wall"],
        puzzle["number"],
        allow_empty=not m.holds(EVERY_ROOM),
        measured=measured,
        rooms=rooms(puzzle),
    )
