"""Chained Block."""

from collections.abc import Iterator

from cspuz.checking.blocks import chains, clue_count_faults, size_faults
from cspuz.checking.regions import shape_of
from cspuz.genre import Answer, Genre, Model, Violation, hideable, looks, stock
from cspuz.vocabulary.shading.blocks import Blocks
from cspuz.vocabulary.shading.chains import touches_another, unlike_in_chains
from urlcodecs import Puzzle
from urlcodecs.formats.chainedb import FORMAT
from urlcodecs.geometry import Cell


def model(m: Model, puzzle: Puzzle) -> None:
    shaded = m.bools("shaded")
    blocks = Blocks(shaded)
    for block in blocks.one_clue_each(puzzle["number"]).values():
        touches_another(shaded, block)
    unlike_in_chains(blocks, puzzle["number"])


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for chain in chains(puzzle.grid, answer.marked("shaded")):
        yield from clue_count_faults(chain, puzzle["number"], "block")
        yield from size_faults(chain, puzzle["number"], "block")
        if len(chain) == 1:
            yield Violation("A block touches no other.", chain[0])
        first: dict[object, list[Cell]] = {}
        for block in chain:
            if (shape := shape_of(block)) in first:
                yield Violation("A chain has two blocks of the same shape.", first[shape] + block)
            first[shape] = block


GENRE = Genre(
    FORMAT,
    name="Chained Block",
    name_ja="チェンブロ",
    rules=(
        "Shade blocks of cells, each over exactly one clue.",
        "A number is the size of its block; ? allows any size.",
        "Every block touches another at a corner. Blocks linked in this way form a chain.",
        "No chain has two blocks of the same shape, however they are turned or flipped.",
    ),
    rules_ja=(
        "ヒントをちょうど1つずつ含むブロックを塗ります。",
        "数字はそのブロックのマス数で、?は何マスでもかまいません。",
        "どのブロックも、ほかのブロックと角で接します。角でつながったブロックの集まりをチェーンと呼びます。",
        "1つのチェーンに、回転や裏返しで重なる形のブロックを2つ入れてはいけません。",
    ),
    example="https://puzz.link/p?chainedb/5/5/h3p3g3k1h2",
    clues=[stock.number_clues(1, stock.area, hideable, look=looks.shaded_number)],
    answer=[stock.shading(stock.on_clues(True, "number"))],
    model=model,
    checker=checker,
)
