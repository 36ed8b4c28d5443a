"""Light and Shadow."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import TYPE_CHECKING

from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Drafting,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    domains,
    looks,
    stock,
)
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.blocks import SHADED_BLOCKS, UNSHADED_BLOCKS, by_cell
from cspuz.rules.counting import counting
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.lightshadow import COLOURS, FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from random import Random

Clue = tuple[int | str, str]
BLOCKS = {"white": UNSHADED_BLOCKS, "black": SHADED_BLOCKS}
BLOCK_AT = {colour: by_cell(blocks) for colour, blocks in BLOCKS.items()}


def grow_blocks(m: Model, puzzle: Puzzle, sized: bool = False) -> None:
    for colour, blocks in BLOCKS.items():
        m.view(blocks).one_clue_each(
            {
                cell: size if sized else UNKNOWN
                for cell, (size, own) in puzzle["size"].items()
                if own == colour
            }
        )


def clue_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for block in (*answer.view(SHADED_BLOCKS), *answer.view(UNSHADED_BLOCKS)):
        if (count := len(puzzle["size"].keys() & block)) != 1:
            yield Violation(f"A block has {'more than one' if count else 'no'} clue.", block)


def block_of(puzzle: Puzzle, answer: Answer, cell: Cell) -> list[Cell]:
    return answer.view(BLOCK_AT[puzzle["size"][cell][1]])[cell]


def size_in(clue: Clue) -> int | None:
    return clue[0] if isinstance(clue[0], int) else None


ONE_CLUE = Rule(
    "one-clue-per-block",
    "Cells of one colour that share sides form a block. Every block holds exactly one clue.",
    "辺でつながった同じ色のマスをブロックと呼びます。どのブロックも、ヒントをちょうど1つ含みます。",
    constrain=grow_blocks,
    check=clue_faults,
)
SIZES = counting(
    "block-size",
    "A number is the size of its block; ? allows any size.",
    "数字はそのブロックのマス数です。?は何マスでもかまいません。",
    layer="size",
    number=size_in,
    require=lambda m, puzzle, cell, size, when: m.view(BLOCKS[puzzle["size"][cell][1]]).holding(
        cell, size, when=when
    ),
    measure=lambda puzzle, answer, cell: len(block_of(puzzle, answer, cell)),
    tally=lambda m, puzzle, cell: m.view(BLOCKS[puzzle["size"][cell][1]]).holding(cell),
    fault="A number is not the size of its block.",
    cells=block_of,
)


def random_blocks(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    """Colours the rooms of a random layout, and puts a clue in each block that this makes."""
    grid = blank.grid
    patches = grid.rooms(ragged_rooms(len(grid.cells) / wanted)(blank, random)["wall"])
    colour = {cell: own for patch in patches for own in [random.choice(COLOURS)] for cell in patch}
    blocks = grid.rooms((a, b) for a, b in grid.edges if colour[a] != colour[b])
    return replace(
        blank, clues={"size": {random.choice(block): (len(block), colour[block[0]]) for block in blocks}}
    )


def with_clue_moved(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle | None:
    """An open cell gets a clue of its own, which takes its cells from a near clue, or that whole clue."""
    near = sorted(puzzle["size"], key=lambda cell: (abs(cell[0] - spot[0]) + abs(cell[1] - spot[1]), cell))
    if not near:
        return None
    size, colour = puzzle["size"][cell := random.choice(near[:4])]
    if size == UNKNOWN or size <= 1 or random.random() < 0.6:
        return puzzle.with_clue("size", cell, None).with_clue("size", spot, (size, colour))
    taken = random.randrange(1, size)
    return puzzle.with_clue("size", cell, (size - taken, colour)).with_clue(
        "size", spot, (taken, random.choice(COLOURS))
    )


GENRE = Genre(
    FORMAT,
    name="Light and Shadow",
    name_ja="Light and Shadow",
    rules=[
        MARKS.worded(
            "Shade some cells. A clue keeps the colour that it has.",
            "いくつかのマスを塗ります。ヒントのマスの色は変えられません。",
        ),
        ONE_CLUE,
        SIZES,
    ],
    shortcuts=[Shortcut(partial(grow_blocks, sized=True), replaces=[ONE_CLUE, SIZES])],
    example="https://puzz.link/p?lightshadow/5/5/-1b4m6g8l2g5j",
    clues=[
        ClueLayer(
            "size",
            Place.CELL,
            lambda clue: (looks.shaded_number if clue[1] == "black" else looks.number)(clue[0]),
            lambda puzzle, _: list(product((*range(1, stock.area(puzzle) + 1), UNKNOWN), COLOURS)),
            lambda clue: (UNKNOWN, clue[1]),
            legal=domains.tuples(domains.numbers(1, unknown=True), domains.one_of(*COLOURS)),
            name_ja="数字",
        )
    ],
    answer=[
        stock.shading(lambda puzzle: {cell: clue[1] == "black" for cell, clue in puzzle["size"].items()})
    ],
    recipe=Recipe(0.7, drafting=Drafting(random_blocks, with_clue_moved)),
)
