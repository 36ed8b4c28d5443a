"""Stostone."""

from collections.abc import Iterable, Iterator
from itertools import compress, pairwise
from operator import neg

from cspuz.clauses import FALSE, TRUE, Thresholds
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
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.shading import (
    SHADED,
)
from solvers.shading._island_rules import APART, COUNTS, EVERY_ROOM, ISLAND_SIZES, ISLANDS, counted_islands
from urlcodecs import InputError, Puzzle
from urlcodecs.formats.stostone import FORMAT
from urlcodecs.geometry import Cell


class Tuning(Thresholds):
    # The stone of a room with more cells than this gets variables for how far it falls.
    small_stone_room = 7


def even_height(puzzle: Puzzle) -> None:
    if puzzle.grid.height % 2:
        raise InputError(
            f"stostone cannot have {puzzle.grid.height} rows: stones fill half of them, so make it even"
        )


def gaps_so_far(m: Model, rows: list[list[int]]) -> list[list[list[int]]]:
    """Shades half of each column. By row, number and column: whether more cells from there down are unshaded.

    All columns are counted in step, so that clauses come a row at a time.
    """
    formula, half, width = m.formula, len(rows) // 2, len(rows[0])

    def more_than(passed: int) -> list[list[int]]:
        """From -1 to `half`."""
        least, most = max(passed - half, 0), min(passed, half)
        open_ = [list(formula.news(width)) for _ in range(least, most)]
        return [[TRUE] * width] * (least + 1) + open_ + [[FALSE] * width] * (half - most + 1)

    counts, before = [], more_than(0)
    for passed, own in enumerate(reversed(rows), 1):
        after, gap = more_than(passed), _negated(own)
        for n in range(max(passed - half, 1), min(passed, half) + 2):
            for clauses in (
                (_negated(before[n]), after[n]),
                (before[n - 1], not_after := _negated(after[n])),
                (_negated(before[n - 1]), after[n], own),
                (before[n], not_after, gap),
            ):
                if TRUE not in (clauses[0][0], clauses[1][0]):
                    formula.clauses += zip(*clauses)
        counts.append(after[1:-1])
        before = after
    return counts[::-1]


def _negated(literals: list[int]) -> list[int]:
    return list(map(neg, literals))


def fall_evenly(m: Model, puzzle: Puzzle, large_rooms: Iterable[list[Cell]] = ()) -> None:
    """In a full pile each cell has fallen by the gaps below it, so those agree throughout a stone.

    Each of the `large_rooms` is known to hold one stone, so its cells agree however far apart they are.
    """
    walls, rows = set(puzzle["wall"]), [m.view(SHADED).at(row).literals for row in puzzle.grid.rows]
    formula, gaps = m.formula, gaps_so_far(m, rows)
    for cells, own, levels in zip(puzzle.grid.rows, rows, gaps):
        gap, joined = _negated(own), [edge not in walls for edge in pairwise(cells)]
        for more in levels:
            if abs(more[0]) != TRUE:
                fewer = _negated(more)
                formula.clauses += compress(zip(gap, gap[1:], fewer, more[1:]), joined)
                formula.clauses += compress(zip(gap, gap[1:], more, fewer[1:]), joined)
    for room in large_rooms:
        for level, falls in enumerate(formula.news(len(rows) // 2)):
            for y, x in room:
                stone, spaced = rows[y][x], gaps[y][level][x]
                formula.clauses += (-stone, -spaced, falls), (-stone, spaced, -falls)


def fall_by_rooms(m: Model, puzzle: Puzzle) -> None:
    fall_evenly(m, puzzle, [room for room in rooms(puzzle) if len(room) > Tuning.small_stone_room])


def fallen(puzzle: Puzzle, shaded: set[Cell]) -> dict[Cell, Cell]:
    """Where each shaded cell comes to rest. Stones that hook into each other fall together."""
    grid = puzzle.grid
    stones = grid.rooms(puzzle["wall"], grid.index.keys() - shaded)
    stone_of = {cell: stone for stone in stones for cell in stone}
    resting: dict[Cell, Cell] = {}
    for drop in range(grid.height):
        if len(resting) == len(stone_of):
            break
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


GENRE = Genre(
    FORMAT,
    name="Stostone",
    name_ja="ストストーン",
    rules=[EVERY_ROOM, STONES, COUNTS, APART, FALL],
    shortcuts=[
        Shortcut(counted_islands, replaces=[STONES, COUNTS, APART], includes=[EVERY_ROOM]),
        Shortcut(fall_by_rooms, replaces=[FALL], assumes=[STONES, APART]),
    ],
    example="https://puzz.link/p?stostone/6/6/66229g01o0qug22g5",
    clues=[stock.ROOM_WALLS, ISLAND_SIZES],
    answer=[stock.shading()],
    symmetric=keeps_down,
    recipe=Recipe(0.05, range(1, 10), layer="number", layout=ragged_rooms(7)),
)
