"""Shimaguni."""

from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.checking.shading import room_count_faults
from cspuz.genre import Answer, Genre, Model, Place, Violation, stock
from cspuz.vocabulary.shading.islands import Islands
from urlcodecs import Puzzle
from urlcodecs.formats.shimaguni import FORMAT


def _loosened(clue: int | str) -> int | None:
    """A 0 must stay, since a room without it needs an island."""
    return 0 if clue == 0 else None


def model(m: Model, puzzle: Puzzle) -> None:
    Islands(m.bools("shaded"), puzzle["wall"], puzzle["number"]).neighbors_differ()


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, shaded, walls, numbers = puzzle.grid, answer.marked("shaded"), puzzle["wall"], puzzle["number"]
    rooms = grid.rooms(walls)
    yield from room_count_faults(rooms, shaded, numbers)
    island_of = {}
    for room in rooms:
        island = shaded.intersection(room)
        island_of.update(dict.fromkeys(room, island))
        if not island and 0 not in map(numbers.get, room):
            yield Violation("A room has no shaded cell.", room)
        if len(island) > 1 and len(groups(island, grid.neighbors)) > 1:
            yield Violation("The shaded cells of a room are not connected.", sorted(island))
    for wall in filter(shaded.issuperset, walls):
        yield Violation("Two shaded cells meet across a wall.", wall)
    twins = {
        tuple(sorted(island_of[a] | island_of[b]))
        for a, b in walls
        if len(island_of[a]) == len(island_of[b]) > 0 and island_of[a] is not island_of[b]
    }
    for cells in sorted(twins):
        yield Violation("Two neighbouring rooms have islands of the same size.", cells)


GENRE = Genre(
    FORMAT,
    name="Shimaguni",
    name_ja="島国",
    rules=(
        "Shade one connected group of cells in every room: its island. A number is the island's size.",
        "Shaded cells never meet across a wall.",
        "Rooms that share a wall have islands of different sizes.",
    ),
    rules_ja=(
        "どの部屋にも、ひとつながりの黒マス（島）を1つ作ります。数字は島のマス数です。",
        "黒マスどうしが境界線をはさんで接してはいけません。",
        "隣り合う部屋の島は、マス数が異なります。",
    ),
    example="https://puzz.link/p?shimaguni/5/5/gkehe6oeg5i",
    clues=[stock.ROOM_WALLS, stock.number_clues(1, stock.area, _loosened, place=Place.ROOM)],
    answer=[stock.shading()],
    model=model,
    checker=checker,
)
