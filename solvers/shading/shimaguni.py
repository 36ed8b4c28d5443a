"""Shimaguni."""

from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.constraints import count_true
from cspuz.genre import Answer, Genre, Model, Place, Rule, Shortcut, View, Violation, puzzle_fact, stock
from cspuz.genre.facts import neighboring_rooms, rooms
from cspuz.rules.counting import counting_with
from cspuz.rules.rooms import SHADED_IN_ROOM, every_room
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.connectivity import connected
from cspuz.vocabulary.patterns import never_all
from solvers.shading._room_islands import Islands
from urlcodecs import Puzzle
from urlcodecs.formats.shimaguni import FORMAT
from urlcodecs.geometry import Cell


def _loosened(clue: int | str) -> int | None:
    """A 0 must stay, since a room without it needs an island."""
    return 0 if clue == 0 else None


@puzzle_fact
def rooms_without_zero(puzzle: Puzzle) -> list[list[Cell]]:
    """A written 0 excuses its room from having an island, whatever the numbers count."""
    return [room for room in rooms(puzzle) if 0 not in map(puzzle["number"].get, room)]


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


def sizes_differ(m: Model, puzzle: Puzzle) -> None:
    size = {room[0]: count_true(m.view(SHADED).at(room)) for room in rooms(puzzle)}
    for a, b in neighboring_rooms(puzzle):
        m.any_of(size[a] != size[b], size[a] == 0)


def twins(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    island = answer.view(ISLAND_OF)
    for a, b in neighboring_rooms(puzzle):
        if len(island[a]) == len(island[b]) > 0:
            yield Violation(
                "Two neighbouring rooms have islands of the same size.", sorted(island[a] | island[b])
            )


ISLANDS = Rule(
    "room-islands",
    "The shaded cells of a room form one connected group: its island.",
    "1つの部屋の黒マスはひとつながりになります。これを島と呼びます。",
    constrain=one_island_each,
    check=split_islands,
)
EVERY_ROOM = every_room(SHADED, "shaded cell", "黒マス", among=rooms_without_zero)
COUNTS = counting_with(SHADED_IN_ROOM, zero_exempts=True)
APART = Rule(
    "apart-at-walls",
    "Shaded cells never meet across a wall.",
    "黒マスどうしが境界線をはさんで接してはいけません。",
    constrain=lambda m, puzzle: never_all(m.view(SHADED), puzzle["wall"]),
    check=meetings,
)
DIFFER = Rule(
    "island-sizes-differ",
    "Rooms that share a wall have islands of different sizes.",
    "隣り合う部屋の島は、マス数が異なります。",
    constrain=sizes_differ,
    check=twins,
)


def sized_islands(m: Model, puzzle: Puzzle) -> None:
    """One count for each room serves all the rules."""
    islands = Islands(m.view(SHADED), puzzle["wall"], puzzle["number"], allow_empty=not m.holds(EVERY_ROOM))
    if m.holds(DIFFER):
        islands.neighbors_differ()


GENRE = Genre(
    FORMAT,
    name="Shimaguni",
    name_ja="島国",
    rules=[EVERY_ROOM, ISLANDS, COUNTS, APART, DIFFER],
    shortcuts=[Shortcut(sized_islands, replaces=[ISLANDS, COUNTS, APART], includes=[EVERY_ROOM, DIFFER])],
    example="https://puzz.link/p?shimaguni/5/5/gkehe6oeg5i",
    clues=[stock.ROOM_WALLS, stock.number_clues(1, stock.area, _loosened, place=Place.ROOM)],
    answer=[stock.shading()],
)
