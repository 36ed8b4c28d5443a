"""Snake Egg."""

from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random

from cspuz.checking.groups import groups
from cspuz.clauses import FALSE
from cspuz.genre import MARKS, Genre, Model, Recipe, Shortcut, View, domains, removable, stock
from cspuz.genre.layouts import afresh
from cspuz.rules.blocks import UNSHADED_BLOCKS, block_size
from cspuz.rules.shading import SHADED, UNSHADED
from cspuz.vocabulary.regions.found import WHOLE, FoundRegions
from solvers.objects._sweep import MOST_SWEPT_CELLS
from solvers.regions._size_bank import Part, bank, matching_bank, share_by_size, size_bank
from solvers.shading._snake_rules import CIRCLES, CONNECTED, HAS_ENDS, NO_BRANCH, TWO_ENDS
from solvers.shading._snakeegg_guesses import first_eggs
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.snakeegg import FORMAT
from urlcodecs.geometry import Board, Cell
from urlcodecs.puzzle import Layers

_WALKS = 60


def lay_eggs(m: Model, puzzle: Puzzle) -> list[Part]:
    unshaded = m.view(UNSHADED)
    return share_by_size(FoundRegions.of_parts({WHOLE: unshaded}).division, unshaded.literals, bank(puzzle))


EGGS: View[list[Part], list[list[Cell]]] = View(
    "eggs", lay_eggs, lambda puzzle, answer: answer.view(UNSHADED_BLOCKS)
)


def choose_eggs(m: Model, puzzle: Puzzle) -> None:
    """The bank's eggs are counted already, so a number only picks among them."""
    for cell, number in puzzle["number"].items():
        if number != UNKNOWN:
            m.formula.clauses.append([held.get(cell, FALSE) for size, held in m.view(EGGS) if size == number])


def count_contacts(m: Model, puzzle: Puzzle) -> None:
    """Each stretch along the frame, and each touch of the snake with itself, shuts in one egg."""
    grid, shaded, formula = puzzle.grid, m.view(SHADED), m.formula
    if min(grid.size) < 2:
        return
    rim = shaded.at(
        [*grid.rows[0], *grid.columns[-1][1:], *grid.rows[-1][-2::-1], *grid.columns[0][-2::-1]]
    ).literals
    contacts = [formula.all_of((-before, now)) for before, now in pairwise(rim)]
    contacts.append(-formula.any_of(rim))
    for cells in grid.junctions:
        a, b, c, d = shaded.at(cells).literals
        contacts.append(formula.any_of((formula.all_of((a, -b, -c, d)), formula.all_of((-a, b, c, -d)))))
    formula.exactly(contacts, len(bank(puzzle)))


def guess_eggs(m: Model, puzzle: Puzzle) -> None:
    if len(puzzle.board.cells) <= MOST_SWEPT_CELLS:
        m.formula.guesses.append(partial(first_eggs, m.view(UNSHADED), puzzle, bank(puzzle)))


def random_walk(board: Board, random: Random) -> list[Cell]:
    """A snake that takes some of its steps back when it is stuck."""
    snake = longest = [random.choice(board.cells)]
    for _ in range(4 * len(board.cells)):
        body = set(snake[:-1])
        steps = [at for at in board.neighbors[snake[-1]] if body.isdisjoint((at, *board.neighbors[at]))]
        snake = [*snake, random.choice(steps)] if steps else snake[: -random.randint(1, 4)][::-1] or snake
        longest = max(longest, snake, key=len)
    return longest


def unevenness(sizes: list[int]) -> int:
    return sum((size - wanted) ** 2 for wanted, size in enumerate(sizes, 1)) - len(sizes)


def snake_and_eggs(blank: Puzzle, random: Random) -> Puzzle:
    """Of some snakes, the one whose eggs come nearest to the sizes 1, 2, 3 and so on, with every clue."""
    board = blank.board
    snakes = [random_walk(board, random) for _ in range(_WALKS)]
    nests = [(snake, groups(set(board.cells).difference(snake), board.neighbors)) for snake in snakes]
    snake, eggs = min(nests, key=lambda nest: unevenness(sorted(map(len, nest[1]))))
    clues: Layers = {
        "circle": dict.fromkeys((snake[0], snake[-1]), "black"),
        "number": {cell: len(egg) for egg in eggs for cell in egg},
        "sizes": {0: tuple(sorted(map(len, eggs)))} if eggs else {},
    }
    return replace(blank, clues=clues)


BANK = matching_bank(
    EGGS,
    "egg",
    "The blocks of unshaded cells are eggs. There is one egg for each size in the bank, and no other.",
    "白マスのかたまりは卵です。リストの数1つにつき、そのマス数の卵が1つあり、ほかの卵はありません。",
)
SIZES = block_size(UNSHADED_BLOCKS, "egg", "卵")

GENRE = Genre(
    FORMAT,
    name="Snake Egg",
    name_ja="Snake Egg",
    rules=[
        CONNECTED,
        NO_BRANCH,
        HAS_ENDS,
        CIRCLES.worded("A circle is one of the snake's two ends.", "黒丸はヘビの両端のどちらかです。"),
        BANK,
        MARKS.worded("Numbers are never shaded.", "数字のマスは塗れません。"),
        SIZES,
    ],
    shortcuts=[
        TWO_ENDS,
        Shortcut(count_contacts, assumes=[CONNECTED, NO_BRANCH, HAS_ENDS, BANK]),
        Shortcut(guess_eggs, assumes=[CONNECTED, NO_BRANCH, HAS_ENDS, BANK]),
        Shortcut(choose_eggs, replaces=[SIZES], assumes=[BANK]),
    ],
    example="https://pzprxs.vercel.app/p?snakeegg/5/5/c2l4c4d//4",
    clues=[
        stock.number_clues(
            1, lambda puzzle: max(bank(puzzle), default=1), removable, legal=domains.numbers(1, unknown=True)
        ),
        replace(stock.circle_clues("black"), alone=True),
        size_bank(lambda puzzle: [(1,), (2,), (1, 1), *[tuple(range(1, top)) for top in range(3, 11)]]),
    ],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.1, drafting=afresh(snake_and_eggs)),
)
