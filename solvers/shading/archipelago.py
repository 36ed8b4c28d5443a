"""Archipelago."""

from collections.abc import Iterator

from cspuz.checking.blocks import chains, size_faults
from cspuz.genre import Answer, Genre, Model, Violation, looks, removable, stock
from cspuz.vocabulary.shading.block_sizes import BlockSizes
from cspuz.vocabulary.shading.blocks import Blocks
from cspuz.vocabulary.shading.chains import longest_chain, sizes_count_up_in_chains
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.archipelago import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    shaded = m.bools("shaded")
    numbers = {cell: clue for cell, clue in puzzle["number"].items() if clue != UNKNOWN}
    if max(numbers.values(), default=0) > longest_chain(puzzle.grid):
        m.ensure(False)  # Its group would not fit on the board.
        return
    islands, sizes = Blocks(shaded), BlockSizes(shaded)
    sized = {number: sizes.exactly(number) for number in sorted(set(numbers.values()))}
    for cell, number in numbers.items():
        islands.holding(cell, number)
        m.all_of(sized[number][cell])
    sizes_count_up_in_chains(sizes, list(numbers.values()))


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for group in chains(puzzle.grid, answer.marked("shaded")):
        yield from size_faults(group, puzzle["number"], "island")
        cells = [cell for island in group for cell in island]
        if len(group) == 1:
            yield Violation("An island touches no other.", cells)
        elif sorted(map(len, group)) != list(range(1, len(group) + 1)):
            yield Violation("The sizes in a group of islands do not count up from 1.", cells)


GENRE = Genre(
    FORMAT,
    name="Archipelago",
    name_ja="アーキペラゴ",
    rules=(
        "Shade islands of cells that cover all the clues.",
        "A number is the size of its island; ? allows any size.",
        "Every island touches another at a corner. Islands linked in this way form a group.",
        "The sizes in each group count up from 1, with no gap and no repeat.",
    ),
    rules_ja=(
        "ヒントのマスをすべて含むように島を塗ります。",
        "数字はその島のマス数で、?は何マスでもかまいません。",
        "どの島も、ほかの島と角で接します。角でつながった島の集まりを群島と呼びます。",
        "どの群島でも、島のマス数は1から順に、抜けも重複もなく並びます。",
    ),
    example="https://pzprxs.vercel.app/p?archipelago/5/5/1k2g2n3i3i",
    clues=[stock.number_clues(1, stock.area, removable, look=looks.shaded_number)],
    answer=[stock.shading(stock.on_clues(True, "number"))],
    model=model,
    checker=checker,
)
