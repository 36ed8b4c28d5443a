"""Aquapelago."""

from cspuz.checking.groups import groups
from cspuz.genre import MARKS, Answer, Genre, Model, Recipe, Shortcut, View, looks, removable, stock
from cspuz.rules.blocks import block_size
from cspuz.rules.counting import positive
from cspuz.rules.shading import NO_UNSHADED_2X2, SHADED, SHADED_APART, UNSHADED_CONNECTED
from cspuz.vocabulary.shading.blocks import Blocks
from solvers.shading._scattered_shading import NO_PARTING_CHAIN, Scattered
from urlcodecs import Puzzle
from urlcodecs.formats.aquapelago import FORMAT
from urlcodecs.geometry import Cell


def corner_groups(puzzle: Puzzle, answer: Answer) -> list[list[Cell]]:
    shaded = answer.view(SHADED)
    corners = {(y, x): [(y + dy, x + dx) for dy in (-1, 1) for dx in (-1, 1)] for y, x in shaded}
    return groups(shaded, corners)


CORNER_GROUPS = View("corner groups", lambda m, puzzle: Blocks(m.view(SHADED), corners=True), corner_groups)


SIZES = block_size(CORNER_GROUPS, "group", "かたまり", positive).worded(
    "A number counts the shaded cells linked to it by corners, itself too; ? allows any count.",
    "数字は、そのマスから角でつながる黒マスの数（自分を含む）です。?はいくつでもかまいません。",
)
CLUES_SHADED = MARKS.worded(
    "Shade some cells, all the clues among them.",
    "ヒントのマスをすべて含めて、いくつかのマスを塗ります。",
)


def settle_groups(m: Model, puzzle: Puzzle) -> None:
    """What the clues give at once leaves each group little room."""
    known = Scattered(puzzle.grid)
    sizes = {cell: size for cell, clue in puzzle["number"].items() if (size := positive(clue))}
    known.shaded = sum(map(known.bit, puzzle["number"]))
    growing = {known.bit(cell): size for cell, size in sizes.items()}

    def close_groups() -> None:
        for seed, size in list(growing.items()):
            group = known.chain_of(seed)
            ways = known.at_corners(group) & ~group
            if group.bit_count() == size:
                known.unshaded |= ways
                del growing[seed]
            elif (ways := ways & ~known.unshaded).bit_count() == 1:
                known.shaded |= ways

    known.follow(m, known.keep_apart, known.thin_unshaded, known.keep_joined, close_groups)
    known.state_rules(m)
    for cell, size in sizes.items():
        if known.bit(cell) in growing:
            m.view(CORNER_GROUPS).holding(
                cell, size, without=[other for other in sizes if sizes[other] != size]
            )


GENRE = Genre(
    FORMAT,
    name="Aquapelago",
    name_ja="Aquapelago",
    rules=[CLUES_SHADED, SHADED_APART, UNSHADED_CONNECTED, NO_UNSHADED_2X2, SIZES],
    shortcuts=[
        Shortcut(
            settle_groups,
            replaces=[SHADED_APART, UNSHADED_CONNECTED, SIZES],
            assumes=[NO_UNSHADED_2X2],
            decides=True,
        ),
        NO_PARTING_CHAIN,
    ],
    example="https://puzz.link/p?aquapelago/5/5/2x2k",
    clues=[stock.number_clues(1, stock.area, removable, look=looks.shaded_number)],
    answer=[stock.shading(stock.on_clues(True, "number"))],
    recipe=Recipe(0.1, range(1, 10), planted=True),
)
