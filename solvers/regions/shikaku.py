"""Shikaku."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate, chain

from cspuz.checking.regions import is_rectangle, stray_walls
from cspuz.genre import Answer, Genre, Model, Recipe, Violation, hideable, stock
from cspuz.vocabulary.placements import Placements
from solvers.regions._shikaku_techniques import deductions
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.shikaku import FORMAT
from urlcodecs.geometry import Cell

ANY_SIZE = (UNKNOWN, 0)


def rectangles(puzzle: Puzzle) -> Iterator[list[Cell]]:
    """Every rectangle that holds one clue, and has the size that it asks for."""
    grid, clues = puzzle.grid, puzzle["number"]
    # above[y][x] counts the clues above row y and left of column x.
    above = [[0] * (grid.width + 1)]
    for row in grid.rows:
        in_row = accumulate(map(clues.__contains__, row), initial=0)
        above.append([earlier + here for earlier, here in zip(above[-1], in_row)])
    for (y, x), size in clues.items():
        for height in range(1, grid.height + 1):
            if size in ANY_SIZE:
                widths = range(1, grid.width + 1)
            elif size % height:
                continue
            else:
                widths = range(size // height, size // height + 1)
            for top in range(max(y - height + 1, 0), min(y, grid.height - height) + 1):
                high, low = above[top], above[top + height]
                for width in widths:
                    lefts = [
                        left
                        for left in range(max(x - width + 1, 0), min(x, grid.width - width) + 1)
                        if low[left + width] - low[left] - high[left + width] + high[left] == 1
                    ]
                    if not lefts:
                        break
                    rows = grid.rows[top : top + height]
                    for left in lefts:
                        yield list(chain(*[row[left : left + width] for row in rows]))


def model(m: Model, puzzle: Puzzle) -> None:
    pieces = Placements(m, puzzle.board, rectangles(puzzle))
    pieces.tile(puzzle.board.cells)
    pieces.outline(m.bools("wall"))


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    clues, walls = puzzle["number"], answer.marked("wall")
    regions = puzzle.board.rooms(walls)
    for region in regions:
        held = [clues[cell] for cell in region if cell in clues]
        if not is_rectangle(region):
            yield Violation("A region is not a rectangle.", region)
        if len(held) != 1:
            yield Violation("A region does not hold exactly one clue.", region)
        elif held[0] not in (len(region), UNKNOWN, 0):
            yield Violation("A number is not the size of its region.", region)
    yield from stray_walls(regions, walls)


GENRE = Genre(
    FORMAT,
    name="Shikaku",
    name_ja="四角に切れ",
    rules=(
        "Cut the board into rectangles, with one clue in each.",
        "A number tells how many cells its rectangle has; ? leaves that open.",
    ),
    rules_ja=(
        "盤面を長方形に切り分け、どの長方形にもヒントが1つずつ入るようにします。",
        "数字はその長方形のマス数です。?の長方形の大きさは自由です。",
    ),
    example="https://puzz.link/p?shikaku/5/5/i4g222i5m82j",
    clues=[stock.number_clues(1, stock.area, hideable)],
    answer=[stock.walls()],
    model=model,
    checker=checker,
    techniques=partial(deductions, rectangles),
    recipe=Recipe(0.17, range(2, 19), marked=0.3),
)
