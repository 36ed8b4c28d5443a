"""Heyawake."""

from collections.abc import Iterator
from itertools import pairwise

from cspuz.checking.shading import room_count_faults, scattering_faults
from cspuz.genre import Answer, Genre, Model, Place, Violation, removable, stock
from cspuz.vocabulary.rooms import cross_one_wall
from cspuz.vocabulary.shading.scattering import scattered_in_rooms
from urlcodecs import Puzzle
from urlcodecs.formats.heyawake import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    shaded = m.bools("shaded")
    m.any_of(shaded)
    scattered_in_rooms(shaded, puzzle.grid.rooms(puzzle["wall"]), puzzle["number"])
    cross_one_wall(~shaded, puzzle["wall"])


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, shaded, walls = puzzle.grid, answer.marked("shaded"), puzzle["wall"]
    yield from scattering_faults(grid, shaded)
    yield from room_count_faults(grid.rooms(walls), shaded, puzzle["number"])
    for line in grid.lines:
        crossed = None
        for edge in pairwise(line):
            if not shaded.isdisjoint(edge):
                crossed = None
            elif edge in walls:
                if crossed:
                    stretch = line[line.index(crossed[0]) : line.index(edge[1]) + 1]
                    yield Violation("A straight stretch of unshaded cells crosses two walls.", stretch)
                crossed = edge


GENRE = Genre(
    FORMAT,
    name="Heyawake",
    name_ja="へやわけ",
    rules=(
        "Shade at least one cell, but no two that share a side. The unshaded cells stay connected.",
        "A number counts the shaded cells of its room.",
        "No straight stretch of unshaded cells may cross more than one wall.",
    ),
    rules_ja=(
        "1つ以上のマスを塗ります。黒マスは辺で接してはならず、白マスは全体でひとつながりになります。",
        "数字は、その部屋にある黒マスの数です。",
        "まっすぐ続く白マスが、境界線を2本以上またいではいけません。",
    ),
    example="https://puzz.link/p?heyawake/5/5/cp240vo0i141",
    clues=[stock.ROOM_WALLS, stock.number_clues(0, stock.area, removable, place=Place.ROOM)],
    answer=[stock.shading()],
    model=model,
    checker=checker,
)
