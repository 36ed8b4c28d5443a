"""Aqre."""

from collections.abc import Iterator

from cspuz.checking.groups import split_up
from cspuz.checking.shading import room_count_faults
from cspuz.genre import Answer, Genre, Model, Place, Violation, removable, stock
from cspuz.vocabulary.connectivity import connected
from cspuz.vocabulary.patterns import no_run
from cspuz.vocabulary.rooms import count_in_rooms
from urlcodecs import Puzzle
from urlcodecs.formats.aqre import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    shaded = m.bools("shaded")
    connected(shaded)
    no_run(shaded, 4)
    no_run(~shaded, 4)
    count_in_rooms(shaded, puzzle.grid.rooms(puzzle["wall"]), puzzle["number"])
    if "b" in puzzle.flags:
        for wall in puzzle["wall"]:
            m.exactly(1, shaded.at(wall))


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, shaded = puzzle.grid, answer.marked("shaded")
    yield from split_up(grid, shaded, "shaded")
    for line in grid.lines:
        colours = bytes(map(shaded.__contains__, line))
        for run, what in ((b"\1\1\1\1", "shaded"), (b"\0\0\0\0", "unshaded")):
            if (start := colours.find(run)) >= 0:
                yield Violation(f"Four cells in a line are all {what}.", line[start : start + 4])
    yield from room_count_faults(grid.rooms(puzzle["wall"]), shaded, puzzle["number"])
    if "b" in puzzle.flags:
        for a, b in puzzle["wall"]:
            if (a in shaded) == (b in shaded):
                yield Violation("A wall has the same colour on both sides.", (a, b))


GENRE = Genre(
    FORMAT,
    name="Aqre",
    name_ja="Aqre",
    rules=(
        "Shade cells that form one connected group.",
        "No row or column has four shaded or four unshaded cells in succession.",
        "A number counts the shaded cells of its room.",
    ),
    rules_ja=(
        "マスを塗って、ひとつながりの黒マスを作ります。",
        "黒マスも白マスも、縦や横に4つ続いてはいけません。",
        "数字は、その部屋にある黒マスの数です。",
    ),
    example="https://puzz.link/p?aqre/5/5/qgohmt20g10g51",
    clues=[stock.ROOM_WALLS, stock.number_clues(0, stock.area, removable, place=Place.ROOM)],
    answer=[stock.shading()],
    flags={"b": "Every wall has a shaded cell on exactly one side."},
    model=model,
    checker=checker,
)
