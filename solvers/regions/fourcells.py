"""FourCells."""

from collections.abc import Iterator

from cspuz.checking.regions import outline_faults
from cspuz.genre import Answer, Genre, Model, Violation, removable, stock
from cspuz.polyomino import TETROMINOES
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.tiling import outline_sides, tile
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.fourcells import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    counts = {cell: clue for cell, clue in puzzle["number"].items() if clue != UNKNOWN}
    tile(Division(m.bools("wall"), puzzle["hole"]), TETROMINOES.values(), counts, outline_sides)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    return outline_faults(puzzle, answer, 4)


GENRE = Genre(
    FORMAT,
    name="FourCells",
    name_ja="フォーセルズ",
    rules=(
        "Cut the board, less its holes, into regions of 4 cells.",
        "A number counts the sides of its cell that lie on a wall, on the frame or next to a hole.",
    ),
    rules_ja=(
        "穴を除く盤面を、4マスずつのブロックに切り分けます。",
        "数字は、そのマスの4辺のうち境界線・外枠・穴に接している辺の数です。",
    ),
    example="https://puzz.link/p?fourcells/5/4/h2b1d3b3",
    clues=[stock.number_clues(1, 3, removable), stock.HOLES],
    answer=[stock.walls(stock.beside_clues(True, "hole"))],
    model=model,
    checker=checker,
)
