"""Nuritwin."""

from collections.abc import Iterator, Set
from dataclasses import replace
from random import Random

from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Place, Recipe, Rule, Violation, domains, removable, stock
from cspuz.genre.facts import room_at, rooms
from cspuz.rules.counting import counting
from solvers.shading._fitted_rooms import fitted_rooms
from solvers.shading._twin_blocks import TWIN_RULES, TWIN_SHORTCUTS, TWINS, TWO_BLOCKS
from solvers.shading._twin_drafts import blocks_in, twin_rooms
from urlcodecs import Grid, Puzzle
from urlcodecs.formats.nuritwin import FORMAT
from urlcodecs.geometry import Cell


def equal_twins(m: Model, puzzle: Puzzle) -> None:
    for first, second in m.view(TWINS).values():
        m.exactly(len(second.literals), first, ~second)


def unequal_twins(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for blocks in answer.view(TWINS).values():
        if len(blocks) == 2 and len(blocks[0]) != len(blocks[1]):
            yield Violation("The two blocks of a room differ in size.", blocks[0] + blocks[1])


def size_twins(m: Model, puzzle: Puzzle, cell: Cell, size: int, when: BoolExprLike) -> None:
    for block in m.view(TWINS)[room_at(puzzle)[cell][0]]:
        m.exactly(size, block, when=when)


def has_equal_blocks(grid: Grid, room: list[Cell], shaded: Set[Cell]) -> bool:
    return len(set(map(len, blocks_in(grid, room, shaded)))) == 1


def with_sizes(puzzle: Puzzle, shaded: Set[Cell], random: Random) -> Puzzle:
    sizes = {min(room, key=lambda cell: cell[::-1]): len(set(room) & shaded) // 2 for room in rooms(puzzle)}
    return replace(puzzle, clues={**puzzle.clues, "number": sizes})


EQUAL = Rule(
    "twins-equal",
    "The two blocks of a room have the same size.",
    "1つの部屋の2つのブロックは、同じマス数です。",
    constrain=equal_twins,
    check=unequal_twins,
    assumes=[TWO_BLOCKS],
)
SIZES = counting(
    "twin-size",
    "A number is the size of each block of its room.",
    "数字は、その部屋のブロック1つのマス数です。",
    require=size_twins,
    measure=lambda puzzle, answer, cell: max(
        map(len, answer.view(TWINS)[room_at(puzzle)[cell][0]]), default=0
    ),
    most=lambda puzzle, cell: len(room_at(puzzle)[cell]) // 2,
    fault="A number is not the size of its room's blocks.",
    cells=lambda puzzle, answer, cell: room_at(puzzle)[cell],
    assumes=[TWO_BLOCKS, EQUAL],
)

GENRE = Genre(
    FORMAT,
    name="Nuritwin",
    name_ja="ぬりツイン",
    rules=[*TWIN_RULES, EQUAL, SIZES],
    shortcuts=TWIN_SHORTCUTS,
    example="https://pzprxs.vercel.app/p?nuritwin/5/5/4048s0f0g53",
    clues=[
        stock.ROOM_WALLS,
        stock.number_clues(
            1,
            lambda puzzle: stock.area(puzzle) // 2,
            removable,
            place=Place.ROOM,
            legal=domains.numbers(1, unknown=True),
        ),
    ],
    answer=[stock.shading()],
    recipe=Recipe(
        0.02,
        layer="number",
        drafting=fitted_rooms(twin_rooms(range(3, 11), has_equal_blocks), with_sizes),
    ),
)
