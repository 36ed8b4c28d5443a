"""Bramble."""

from collections.abc import Iterator

from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, stock
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.blocks import SHADED_BLOCKS
from cspuz.rules.rooms import SHADED_IN_ROOM
from cspuz.rules.shading import SHADED, SOME_SHADED, UNSHADED
from solvers.shading._chains import ONE_CHAIN
from solvers.shading._frame_rule import reach_frame
from solvers.shading._island_rules import APART, ROOM_COUNTS
from solvers.shading._shape_rules import each_block, no_block_of_three
from urlcodecs import Puzzle
from urlcodecs.formats.bramble import FORMAT


def part_lone_cells(m: Model, puzzle: Puzzle) -> None:
    shaded, neighbors = m.view(SHADED).literals, puzzle.grid.neighbors
    for nw, ne, sw, se in puzzle.grid.junctions:
        for a, b in ((nw, se), (ne, sw)):
            m.formula.clauses.append(
                [
                    -shaded[a],
                    -shaded[b],
                    *[shaded[cell] for cell in dict.fromkeys(neighbors[a] + neighbors[b])],
                ]
            )


def touching_lone_cells(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    lone = {block[0] for block in answer.view(SHADED_BLOCKS) if len(block) == 1}
    for y, x in sorted(lone):
        for other in lone & {(y + 1, x - 1), (y + 1, x + 1)}:
            yield Violation("Two blocks of one cell touch at a corner.", [(y, x), other])


GENRE = Genre(
    FORMAT,
    name="Bramble",
    name_ja="Bramble",
    rules=[
        SOME_SHADED,
        Rule(
            "small-shaded-blocks",
            "Shaded cells that share sides form blocks of one or two cells.",
            "辺でつながった黒マスは、1マスか2マスのブロックになります。",
            constrain=lambda m, puzzle: no_block_of_three(m.view(SHADED)),
            check=each_block(
                SHADED_BLOCKS, lambda block: len(block) <= 2, "A block has more than two cells."
            ),
        ),
        APART,
        SHADED_IN_ROOM,
        Rule(
            "lone-cells-apart",
            "Two blocks of one cell never touch at a corner.",
            "1マスのブロックどうしが角で接してはいけません。",
            constrain=part_lone_cells,
            check=touching_lone_cells,
        ),
        ONE_CHAIN,
        reach_frame(UNSHADED, "白マス"),
    ],
    example="https://pzprxs.vercel.app/p?bramble/5/5/khi0c34o1125",
    clues=[stock.ROOM_WALLS, ROOM_COUNTS],
    answer=[stock.shading()],
    recipe=Recipe(0.12, range(1, 6), layer="number", layout=ragged_rooms(6)),
)
