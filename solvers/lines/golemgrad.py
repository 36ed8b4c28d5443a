"""Golem Grad."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.checking.groups import groups
from cspuz.genre import MARKS, Genre, Model, Recipe, Rule, Shortcut, View, domains, hideable, stock
from cspuz.rules.blocks import block_size, blocks_of
from cspuz.rules.shading import all_but, no_2x2, one_group
from cspuz.vocabulary.layers import BoolLayer
from solvers.lines._paired_ends import PASSED, SOME_PATH, pairs, repathing
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.golemgrad import FORMAT
from urlcodecs.geometry import Cell, Grid

if TYPE_CHECKING:
    from random import Random


USED: View[BoolLayer, set[Cell]] = View(
    "used", lambda m, puzzle: m.view(PASSED), lambda puzzle, answer: {*answer.view(PASSED), *puzzle["circle"]}
)
UNUSED = all_but(USED, "unused")
ISLANDS = blocks_of(UNUSED)
_DRAFTED_LENGTHS = (2, 3, 4, 5, 6, 8)


def keep_clues_apart(m: Model, puzzle: Puzzle, *, sized: bool = False) -> None:
    """With its size known, an island has variables only as far as it can reach."""
    for cell, size in puzzle["number"].items():
        island = m.view(ISLANDS).holding(cell, size if sized and size != UNKNOWN else None)
        m.none_of(island.at([other for other in puzzle["number"] if other != cell]))


ONE_CLUE = Rule(
    "one-clue-at-most",
    "The unused cells fall into islands, none of which holds more than one clue.",
    "線が通らないマスはシマに分かれ、どのシマもヒントを2つ以上は含みません。",
    constrain=keep_clues_apart,
    check=lambda puzzle, answer: [
        island for island in answer.view(ISLANDS) if len(puzzle["number"].keys() & island) > 1
    ],
)
SIZES = block_size(ISLANDS, "island", "シマ")


def grown_paths(puzzle: Puzzle, kept: list[list[Cell]], random: Random) -> Puzzle | None:
    """Each new path starts beside an earlier one, and each island gets its number."""
    grid, paths = puzzle.grid, list(kept)
    used = set().union(*paths)

    def fits(cell: Cell) -> bool:
        ring = [other in used for other in Grid.ring(cell) * 2]
        return cell not in used and not any(all(ring[side : side + 3]) for side in (1, 3, 5, 7))

    for _ in range(len(grid.cells) // 2):
        choices = [cell for cell in grid.cells if not used or not used.isdisjoint(grid.neighbors[cell])]
        path, length = list[Cell](), random.choice(_DRAFTED_LENGTHS)
        while len(path) < length and (choices := list(filter(fits, choices))):
            path.append(random.choice(choices))
            used.add(path[-1])
            choices = grid.neighbors[path[-1]]
        if path[1:]:
            paths.append(path)
        else:
            used.difference_update(path)
        if len(used) > 0.58 * len(grid.cells) and len(groups(used, grid.neighbors)) == 1:
            break
    numbers = {random.choice(island): len(island) for island in grid.rooms((), used)}
    circles = {path[end]: "white" for path in paths for end in (0, -1)}
    return replace(puzzle, clues={"number": numbers, "circle": circles})


GENRE = Genre(
    FORMAT,
    name="Golem Grad",
    name_ja="Golem Grad",
    rules=[
        pairs(lambda puzzle: puzzle["circle"]),
        MARKS.worded("No path enters a cell with a number or ?.", "線は数字や?のマスを通りません。"),
        one_group(USED, "used", "線が通るマス"),
        no_2x2(USED, "used", "線が通るマス"),
        ONE_CLUE,
        SIZES,
        SOME_PATH,
    ],
    shortcuts=[
        Shortcut(lambda m, puzzle: keep_clues_apart(m, puzzle, sized=True), replaces=[ONE_CLUE, SIZES])
    ],
    example="https://pzprxs.vercel.app/p?golemgrad/5/5/0m0h0i0g10j01",
    clues=[
        stock.number_clues(1, stock.area, hideable, legal=domains.numbers(1, unknown=True)),
        replace(stock.circle_clues("white", loosen=None), alone=True),
    ],
    answer=[stock.links(stock.beside_clues(False, "number"))],
    recipe=Recipe(0.12, drafting=repathing(lambda puzzle: puzzle["circle"], grown_paths)),
)
