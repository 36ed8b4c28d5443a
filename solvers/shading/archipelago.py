"""Archipelago."""

from collections.abc import Iterator

from cspuz.genre import (
    MARKS,
    Answer,
    Genre,
    Model,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    looks,
    removable,
    stock,
)
from cspuz.rules.blocks import SHADED_BLOCKS, block_size
from cspuz.rules.shading import SHADED
from solvers.shading._block_sizes import BlockSizes
from solvers.shading._chains import CHAINS, blocks_touch
from solvers.shading._counting_up import longest_chain, sizes_count_up_in_chains
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.archipelago import FORMAT


def miscounted_groups(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for group in answer.view(CHAINS):
        if sorted(map(len, group)) != list(range(1, len(group) + 1)):
            cells = [cell for island in group for cell in island]
            yield Violation("The sizes in a group of islands do not count up from 1.", cells)


SIZES = block_size(SHADED_BLOCKS, "island", "島")
TOUCH = blocks_touch(
    "Every island touches another at a corner. Islands linked in this way form a group.",
    "どの島も、ほかの島と角で接します。角でつながった島の集まりを群島と呼びます。",
    "An island touches no other.",
)
COUNT_UP = Rule(
    "sizes-count-up",
    "The sizes in each group count up from 1, with no gap and no repeat.",
    "どの群島でも、島のマス数は1から順に、抜けも重複もなく並びます。",
    constrain=lambda m, puzzle: sizes_count_up_in_chains(BlockSizes(m.view(SHADED))),
    check=miscounted_groups,
    assumes=[TOUCH],
)


def groups_round_numbers(m: Model, puzzle: Puzzle) -> None:
    """The numbers tell how far the groups count at least."""
    numbers = {cell: clue for cell, clue in puzzle["number"].items() if clue != UNKNOWN}
    if max(numbers.values(), default=0) > longest_chain(puzzle.grid):
        m.ensure(False)  # Its group would not fit on the board.
        return
    islands, sizes = m.view(SHADED_BLOCKS), BlockSizes(m.view(SHADED))
    sized = {number: sizes.exactly(number) for number in sorted(set(numbers.values()))}
    for cell, number in numbers.items():
        islands.holding(cell, number)
        m.all_of(sized[number][cell])
    sizes_count_up_in_chains(sizes, list(numbers.values()))


GENRE = Genre(
    FORMAT,
    name="Archipelago",
    name_ja="アーキペラゴ",
    rules=[
        MARKS.worded(
            "Shade islands of cells that cover all the clues.", "ヒントのマスをすべて含むように島を塗ります。"
        ),
        SIZES,
        TOUCH,
        COUNT_UP,
    ],
    shortcuts=[Shortcut(groups_round_numbers, replaces=[SIZES, TOUCH, COUNT_UP])],
    example="https://pzprxs.vercel.app/p?archipelago/5/5/1k2g2n3i3i",
    clues=[stock.number_clues(1, stock.area, removable, look=looks.shaded_number)],
    answer=[stock.shading(stock.on_clues(True, "number"))],
    recipe=Recipe(0.2, range(1, 5)),
)
