"""Stostone."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cspuz.clauses import FALSE, TRUE
from cspuz.genre import (
    Answer,
    Genre,
    Model,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    keeps_down,
    stock,
)
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.shading import (
    SHADED,
)
from solvers.shading._island_rules import APART, COUNTS, EVERY_ROOM, ISLAND_SIZES, ISLANDS
from solvers.shading._room_islands import Islands
from urlcodecs import InputError, Puzzle
from urlcodecs.formats.stostone import FORMAT
from urlcodecs.geometry import Cell


def even_height(puzzle: Puzzle) -> None:
    if puzzle.grid.height % 2:
        raise InputError(
            f"stostone cannot have {puzzle.grid.height} rows: stones fill half of them, so make it even"
        )


def gaps_so_far(m: Model, column: Sequence[Cell]) -> dict[Cell, list[int]]:
    """Shades half the column. For each cell, whether more than 0, 1, ... from it down are unshaded."""
    formula, shaded, half = m.formula, m.view(SHADED).literals, len(column) // 2
    counts, below = {}, [FALSE] * half
    for passed, cell in enumerate(reversed(column), 1):
        least, most = max(passed - half, 0), min(passed, half)
        counts[cell] = here = [*[TRUE] * least, *formula.news(most - least), *[FALSE] * (half - most)]
        own, before, after = shaded[cell], [TRUE, *below, FALSE], [TRUE, *here, FALSE]
        for n in range(max(least, 1), most + 2):
            formula.clauses += (
                (-before[n], after[n]),
                (before[n - 1], -after[n]),
                (own, -before[n - 1], after[n]),
                (-own, before[n], -after[n]),
            )
        below = here
    return counts


def fall_evenly(m: Model, puzzle: Puzzle) -> None:
    """In a full pile each cell has fallen by the gaps below it, so those agree throughout a stone."""
    shaded, walls = m.view(SHADED).literals, puzzle["wall"]
    gaps = {cell: count for column in puzzle.grid.columns for cell, count in gaps_so_far(m, column).items()}
    for row in puzzle.grid.rows:
        for a, b in pairwise(row):
            if (a, b) not in walls:
                for left, right in zip(gaps[a], gaps[b]):
                    if left != right:
                        m.formula.clauses += (
                            (-shaded[a], -shaded[b], -left, right),
                            (-shaded[a], -shaded[b], left, -right),
                        )


def fallen(puzzle: Puzzle, shaded: set[Cell]) -> dict[Cell, Cell]:
    """Where each shaded cell comes to rest. Stones that hook into each other fall together."""
    grid = puzzle.grid
    stones = grid.rooms(puzzle["wall"], grid.index.keys() - shaded)
    stone_of = {cell: stone for stone in stones for cell in stone}
    resting: dict[Cell, Cell] = {}
    for drop in range(grid.height):
        supports = [(grid.height, x) for x in range(grid.width)] + list(resting.values())
        for y, x in supports:
            if (above := (y - 1 - drop, x)) in stone_of and above not in resting:
                landed = {cell: (cell[0] + drop, cell[1]) for cell in stone_of[above]}
                resting.update(landed)
                supports += landed.values()
    return resting


def uneven_pile(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, resting = puzzle.grid, fallen(puzzle, answer.view(SHADED))
    if too_high := [cell for cell, (y, _) in resting.items() if y < grid.height // 2]:
        yield Violation("A stone comes to rest in the upper half.", too_high)
    if empty := set(grid.cells[len(grid.cells) // 2 :]).difference(resting.values()):
        yield Violation("The fallen stones leave a gap in the lower half.", sorted(empty))


FALL = Rule(
    "fill-lower-half",
    "If the stones fell straight down without breaking, they would fill exactly the lower half of the board.",
    "すべての石を、形を変えずに真下へ落とすと、盤面の下半分がちょうど埋まります。",
    constrain=fall_evenly,
    check=uneven_pile,
    admit=even_height,
)
STONES = ISLANDS.worded(
    "The shaded cells of a room form one connected group: its stone.",
    "1つの部屋の黒マスはひとつながりになります。これを石と呼びます。",
)


def sized_stones(m: Model, puzzle: Puzzle) -> None:
    Islands(m.view(SHADED), puzzle["wall"], puzzle["number"], allow_empty=not m.holds(EVERY_ROOM))


GENRE = Genre(
    FORMAT,
    name="Stostone",
    name_ja="ストストーン",
    rules=[EVERY_ROOM, STONES, COUNTS, APART, FALL],
    shortcuts=[Shortcut(sized_stones, replaces=[STONES, COUNTS, APART], includes=[EVERY_ROOM])],
    example="https://puzz.link/p?stostone/6/6/66229g01o0qug22g5",
    clues=[stock.ROOM_WALLS, ISLAND_SIZES],
    answer=[stock.shading()],
    symmetric=keeps_down,
    recipe=Recipe(0.05, range(1, 10), layer="number", layout=ragged_rooms(7)),
)
