"""Kurotto."""

from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.checking.shading import nothing_shaded
from cspuz.genre import Answer, Genre, Model, Recipe, Violation, hideable, looks, stock
from cspuz.vocabulary.shading.blocks import Blocks
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.kurotto import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    shaded = m.bools("shaded")
    m.any_of(shaded)
    blocks = Blocks(shaded)
    for cell, clue in puzzle["number"].items():
        if clue != UNKNOWN:
            blocks.beside(cell, clue)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, shaded = puzzle.grid, answer.marked("shaded")
    yield from nothing_shaded(shaded)
    block_at = {cell: block for block in groups(shaded, grid.neighbors) for cell in block}
    for cell, clue in puzzle["number"].items():
        seen = {member for other in grid.neighbors[cell] for member in block_at.get(other, ())}
        if clue not in (UNKNOWN, len(seen)):
            yield Violation("A number is not the total size of the blocks beside it.", [cell, *sorted(seen)])


GENRE = Genre(
    FORMAT,
    name="Kurotto",
    name_ja="クロット",
    rules=(
        "Shade at least one cell, but no circle. Shaded cells that share sides form blocks.",
        "The sizes of the blocks directly beside a number add up to it.",
        "An empty circle allows any total.",
    ),
    rules_ja=(
        "丸のないマスを1つ以上塗ります。辺でつながった黒マスをブロックと呼びます。",
        "数字は、その丸に辺で接するブロックのマス数の合計です。",
        "数字のない丸はいくつでもかまいません。",
    ),
    example="https://puzz.link/p?kurotto/5/5/g2l422g2g1h3l3",
    clues=[stock.number_clues(0, stock.area, hideable, look=looks.circled_number)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    model=model,
    checker=checker,
    recipe=Recipe(0.25, range(11), marked=0.4),
)
