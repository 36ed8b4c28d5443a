"""Kuroclone."""

from collections.abc import Iterator
from itertools import product

from cspuz.checking.regions import shape_of
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    domains,
    looks,
    removable,
    stock,
)
from cspuz.genre.facts import room_at
from cspuz.rules.arrow_clues import Arrow, arrow_number, next_cells
from cspuz.rules.blocks import SHADED_BLOCKS, by_cell
from cspuz.rules.counting import counting
from cspuz.rules.rooms import every_room
from cspuz.rules.shading import SHADE_NO_CLUE, SHADED
from cspuz.vocabulary.regions.congruence import congruent
from solvers.shading._island_rules import APART
from solvers.shading._twin_blocks import TWINS, TWO_BLOCKS
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.kuroclone import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell

BLOCK_AT = by_cell(SHADED_BLOCKS)


def clone(m: Model, puzzle: Puzzle) -> None:
    for first, second in m.view(TWINS).values():
        congruent(first, second)
        m.exactly(len(second.literals), first, ~second)


def unlike_twins(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for blocks in answer.view(TWINS).values():
        if len(blocks) == 2 and shape_of(blocks[0]) != shape_of(blocks[1]):
            yield Violation("The two blocks of a room differ in shape.", blocks[0] + blocks[1])


def size_target(m: Model, puzzle: Puzzle, cell: Cell, size: int, when: BoolExprLike) -> None:
    shaded = m.view(SHADED)[next_cells(puzzle)[cell]]
    m.all_of(shaded if size else ~shaded, when=when)
    m.view(SHADED_BLOCKS).holding(next_cells(puzzle)[cell], size, when=when)


def size_both_twins(m: Model, puzzle: Puzzle) -> None:
    """A 0 points at no block, and so says nothing of the twins."""
    for cell, target in next_cells(puzzle).items():
        if target in puzzle.grid and (size := puzzle["arrow"][cell][1]) not in (0, UNKNOWN):
            for block in m.view(TWINS)[room_at(puzzle)[target][0]]:
                m.exactly(size, block)


def arrows(puzzle: Puzzle, cell: Cell) -> list[Arrow]:
    ways = [way for way in DIRECTIONS if way.step(cell) in puzzle.grid]
    return list(product(ways, (*range(1, stock.area(puzzle) // 2 + 1), UNKNOWN)))


CLONES = Rule(
    "twins-congruent",
    "The two blocks of a room have the same shape, though one may be turned or flipped.",
    "1つの部屋の2つのブロックは、回転や裏返しで重なる形になります。",
    constrain=clone,
    check=unlike_twins,
    assumes=[TWO_BLOCKS],
)
SIZES = counting(
    "arrow-sizes",
    "A number is the size of the block that its arrow points at.",
    "数字は、矢印の先のブロックのマス数です。",
    layer="arrow",
    number=arrow_number,
    require=size_target,
    measure=lambda puzzle, answer, cell: len(answer.view(BLOCK_AT).get(next_cells(puzzle)[cell], ())),
    fault="A number is not the size of the block that its arrow points at.",
)

GENRE = Genre(
    FORMAT,
    name="Kuroclone",
    name_ja="クロクローン",
    rules=[
        SHADE_NO_CLUE,
        every_room(SHADED, "shaded cell", "黒マス"),
        TWO_BLOCKS,
        CLONES,
        APART,
        Rule(
            "arrows-at-blocks",
            "The next cell in the direction of an arrow is shaded.",
            "矢印の向きに隣り合うマスは黒マスです。",
            constrain=lambda m, puzzle: m.all_of(m.view(SHADED).at(next_cells(puzzle).values())),
            check=lambda puzzle, answer: (
                Violation("An arrow does not point at a shaded cell.", [cell])
                for cell, target in next_cells(puzzle).items()
                if target not in answer.view(SHADED)
            ),
        ),
        SIZES,
    ],
    shortcuts=[Shortcut(size_both_twins, assumes=[TWO_BLOCKS, CLONES, APART, SIZES])],
    example="https://puzz.link/p?kuroclone/5/5/8j000g8021b33s43a",
    clues=[
        stock.ROOM_WALLS,
        ClueLayer("arrow", Place.CELL, looks.arrow, arrows, removable, legal=domains.arrows()),
    ],
    answer=[stock.shading(stock.on_clues(False, "arrow"))],
    recipe=Recipe(0.1, list(product(DIRECTIONS, (1, 2, 2, 3, 3, 4))), layer="arrow", others={"wall": 0.1}),
)
