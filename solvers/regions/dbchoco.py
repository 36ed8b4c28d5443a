"""Double Choco."""

from collections.abc import Iterator
from dataclasses import replace

from cspuz.checking.groups import groups
from cspuz.checking.regions import shape_of, stray_walls, without_ring_cuts
from cspuz.genre import Answer, ClueLayer, Genre, Model, Place, Violation, looks, removable, stock
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.halves import congruent_halves
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.dbchoco import FORMAT

ANY_SIZE = (UNKNOWN, 0)


def model(m: Model, puzzle: Puzzle) -> None:
    sizes = {cell: size for cell, size in puzzle["number"].items() if size not in ANY_SIZE}
    congruent_halves(Division(m.bools("wall")), puzzle["tint"], sizes)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    walls, clues, grey = answer.marked("wall"), puzzle["number"], puzzle["tint"]
    regions = puzzle.board.rooms(walls)
    for region in regions:
        halves = [cell for cell in region if cell in grey], [cell for cell in region if cell not in grey]
        if any(len(groups(half, puzzle.board.neighbors)) != 1 for half in halves):
            yield Violation("A region is not one white part and one grey part.", region)
        elif shape_of(halves[0]) != shape_of(halves[1]):
            yield Violation("The two parts of a region differ in shape.", region)
        elif any(clues.get(cell, 0) not in (*ANY_SIZE, len(halves[0])) for cell in region):
            yield Violation("A number is not the size of its part.", region)
    yield from stray_walls(regions, walls)


GENRE = Genre(
    FORMAT,
    name="Double Choco",
    name_ja="ダブルチョコ",
    rules=(
        "Cut the board into regions, each made of one white part and one grey part.",
        "The two parts have the same shape, though one may be turned or flipped.",
        "A number is the size of the part that holds it: half of its region.",
    ),
    rules_ja=(
        "盤面を、白いかたまりと灰色のかたまり1つずつからなるブロックに切り分けます。",
        "2つのかたまりは同じ形です。回転や裏返しをしてもかまいません。",
        "数字は、そのマスを含むかたまりのマス数(ブロックの半分)です。",
    ),
    example="https://puzz.link/p?dbchoco/4/4/1ln0g3n3k",
    clues=[
        ClueLayer("tint", Place.CELL, looks.grey, (True,)),
        stock.number_clues(1, lambda puzzle: max(stock.area(puzzle) // 2, 1), removable),
    ],
    answer=[replace(stock.walls(), tidy=without_ring_cuts)],
    model=model,
    checker=checker,
)
