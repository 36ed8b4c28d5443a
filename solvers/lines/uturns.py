"""U-Turns."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.genre import Genre, Model, Recipe, Rule, puzzle_fact, stock
from solvers.lines._paired_ends import PASSED, pairs, repathing
from solvers.lines._passed_cells import passing
from solvers.lines._random_paths import packed
from solvers.lines._u_shapes import random_u, u_turns
from urlcodecs import Puzzle
from urlcodecs.formats.uturns import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random


@puzzle_fact
def circles(puzzle: Puzzle) -> dict[str, dict[Cell, None]]:
    """By colour."""
    found: dict[str, dict[Cell, None]] = {"grey": {}, "white": {}, "black": {}}
    for cell, colour in puzzle["circle"].items():
        found[colour][cell] = None
    return found


def close_black_circles(m: Model, puzzle: Puzzle) -> None:
    m.know("line", {edge: False for cell in circles(puzzle)["black"] for edge in puzzle.board.edges_of[cell]})


VISIT_WHITE = passing(
    "visit-white",
    "A path passes through every white circle, where it may turn or go straight.",
    "線はすべての白丸を通り抜けます。白丸では直進しても曲がってもかまいません。",
    path=PASSED,
    cells=lambda puzzle: circles(puzzle)["white"],
    fault="No path passes a white circle.",
)
AVOID_BLACK = Rule(
    "avoid-black",
    "No path enters a black circle.",
    "線は黒丸を通りません。",
    prepare=close_black_circles,
    check=lambda puzzle, answer: [[at] for at in circles(puzzle)["black"] if at in answer.view(PASSED)],
)


def packed_chains(puzzle: Puzzle, kept: list[list[Cell]], random: Random) -> Puzzle:
    """Every unused cell gets a black circle; `generate` removes those that are needless."""
    grid, white = puzzle.grid, circles(puzzle)["white"].keys() & set().union(*kept)

    def chain_from(start: Cell, free: set[Cell]) -> list[Cell] | None:
        path = random_u(grid, start, free, random)
        while path and random.random() < 0.7 and (more := random_u(grid, path[-1], free - {*path}, random)):
            white.add(path[-1])
            path += more[1:]
        return path

    paths = packed(grid, kept, chain_from, random)
    colours = dict.fromkeys(sorted(set(grid.cells).difference(*paths)), "black")
    colours |= dict.fromkeys(sorted(white), "white") | {
        path[end]: "grey" for path in paths for end in (0, -1)
    }
    return replace(puzzle, clues={"circle": colours})


GENRE = Genre(
    FORMAT,
    name="U-Turns",
    name_ja="U-Turns",
    rules=[
        pairs(lambda puzzle: circles(puzzle)["grey"]).worded(
            "Join the grey circles in pairs by paths through cell centres. No cell is used twice.",
            "マスの中心を通る線で、灰色の丸を2つずつ結びます。同じマスは2度通れません。",
        ),
        VISIT_WHITE,
        AVOID_BLACK,
        u_turns(lambda puzzle: circles(puzzle)["grey"] | circles(puzzle)["white"]),
    ],
    example="https://pzprxs.vercel.app/p?uturns/5/5/c31a3c3e22g",
    clues=[stock.circle_clues("grey", "white", "black", loosen=lambda own: None if own == "black" else own)],
    answer=[stock.links()],
    recipe=Recipe(0.3, drafting=repathing(lambda puzzle: circles(puzzle)["grey"], packed_chains)),
)
