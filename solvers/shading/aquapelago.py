"""Aquapelago."""

from collections.abc import Iterator

from cspuz.checking.blocks import size_faults
from cspuz.checking.groups import adjacent_pairs, full_blocks, groups, split_up
from cspuz.genre import Answer, Genre, Model, Violation, looks, removable, stock
from cspuz.vocabulary.connectivity import connected
from cspuz.vocabulary.patterns import no_block, not_adjacent
from cspuz.vocabulary.shading.blocks import Blocks
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.aquapelago import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    shaded = m.bools("shaded")
    unshaded = ~shaded
    not_adjacent(shaded)
    connected(unshaded)
    no_block(unshaded)
    diagonal_groups = Blocks(shaded, corners=True)
    for cell, clue in puzzle["number"].items():
        if clue not in (UNKNOWN, 0):
            diagonal_groups.holding(cell, clue)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, shaded, unshaded = puzzle.grid, answer.marked("shaded"), answer.unmarked("shaded")
    yield from adjacent_pairs(grid, shaded, "shaded")
    yield from split_up(grid, unshaded, "unshaded")
    yield from full_blocks(grid, unshaded, "unshaded")
    numbers = {cell: clue for cell, clue in puzzle["number"].items() if clue != 0}
    yield from size_faults(groups(shaded, grid.around), numbers, "group")


GENRE = Genre(
    FORMAT,
    name="Aquapelago",
    name_ja="Aquapelago",
    rules=(
        "Shade cells, all the clues among them, so that no two share a side.",
        "The unshaded cells form one connected group that covers no whole 2x2 square.",
        "A number counts the shaded cells linked to it by corners, its own included; ? allows any count.",
    ),
    rules_ja=(
        "ヒントのマスを含めてマスを塗ります。黒マスどうしは辺で接してはいけません。",
        "白マスは全体でひとつながりになり、2×2がすべて白になってはいけません。",
        "数字は、そのマスから角でつながる黒マスの数（自分を含む）です。?はいくつでもかまいません。",
    ),
    example="https://puzz.link/p?aquapelago/5/5/2x2k",
    clues=[stock.number_clues(1, stock.area, removable, look=looks.shaded_number)],
    answer=[stock.shading(stock.on_clues(True, "number"))],
    model=model,
    checker=checker,
)
