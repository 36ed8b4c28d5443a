"""Nuri-uzu."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from random import Random

from cspuz.checking.regions import without_partner
from cspuz.clauses import FALSE, TRUE
from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.genre.layouts import afresh
from cspuz.rules.blocks import UNSHADED_BLOCKS
from cspuz.rules.shading import NO_SHADED_2X2, NO_UNSHADED_2X2, SHADED_CONNECTED, UNSHADED
from cspuz.vocabulary.connectivity import reach
from cspuz.vocabulary.shapes import Polyomino
from solvers.shading._island_drafts import scattered_islands
from urlcodecs import Puzzle
from urlcodecs.formats.nuriuzu import FORMAT
from urlcodecs.geometry import Cell

Dot = tuple[int, int]
_DRAFTED_SHAPES = "#", "##", "###", "####", "##./.##", "##./.#./.##"


@puzzle_fact
def cores(puzzle: Puzzle) -> dict[Dot, list[Cell]]:
    """The one or two cells under each dot."""
    return {dot: sorted(Place.POINT.cells(puzzle.board, dot)) for dot in puzzle["dot"]}


def share_out(m: Model, puzzle: Puzzle) -> None:
    """Each unshaded cell belongs to one dot. Where areas are symmetric, its image does too."""
    formula, grid, unshaded = m.formula, puzzle.grid, m.view(UNSHADED).literals
    taken = {cell for core in cores(puzzle).values() for cell in core}
    free, owners = grid.index.keys() - taken, defaultdict(list)
    for (down, across), core in cores(puzzle).items():
        held, queue = dict.fromkeys(core, TRUE), list(core)
        for cell in queue:
            for y, x in grid.neighbors[cell]:
                pair = {(y, x), (down - 1 - y, across - 1 - x)} if m.holds(SYMMETRIC) else {(y, x)}
                if (y, x) not in held and free >= pair:
                    held.update(dict.fromkeys(sorted(pair), formula.new()))
                    queue += sorted(pair)
        for cell, own in held.items():
            owners[cell].append(own)
            formula.clauses += [
                (-own, -unshaded[other], held.get(other, FALSE)) for other in grid.neighbors[cell]
            ]
            if cell not in core:
                formula.clauses.append((-own, *[held.get(other, FALSE) for other in grid.neighbors[cell]]))
    for cell in grid.cells:
        formula.exactly([*owners[cell], -unshaded[cell]], 1)
    reach(m.view(UNSHADED), taken)


def read_dots(puzzle: Puzzle, answer: Answer) -> list[tuple[list[Cell], list[Dot]]]:
    areas = answer.view(UNSHADED_BLOCKS)
    return [(area, [dot for dot, core in cores(puzzle).items() if core[0] in area]) for area in areas]


DOTS: View[None, list[tuple[list[Cell], list[Dot]]]] = View("dots by area", read=read_dots)


def lopsided_areas(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for area, dots in answer.view(DOTS):
        if len(dots) == 1 and without_partner(area, cores(puzzle)[dots[0]]):
            yield Violation("An unshaded area is not symmetric about its dot.", area)


def random_dots(blank: Puzzle, random: Random) -> Puzzle | None:
    def grow(cell: Cell) -> list[Cell]:
        shape = random.choice(Polyomino.from_drawing(random.choice(_DRAFTED_SHAPES)).orientations())
        y, x = random.choice(shape.cells)
        return list(shape.at(cell[0] - y, cell[1] - x))

    areas = scattered_islands(blank.grid, grow, random) or ()
    dots = [(area[0][0] + area[-1][0] + 1, area[0][1] + area[-1][1] + 1) for area in areas]
    return replace(blank, clues={"dot": dict.fromkeys(dots, "white")})


ONE_DOT = Rule(
    "one-clue-per-area",
    "Unshaded cells that share sides form areas. Each holds exactly one dot.",
    "辺でつながった白マスの領域は、どれも星をちょうど1つ含みます。",
    check=lambda puzzle, answer: [area for area, dots in answer.view(DOTS) if len(dots) != 1],
)
SYMMETRIC = Rule(
    "symmetric-about-dots",
    "An area looks the same after a half turn about its dot.",
    "どの領域も、星を中心とした点対称な形になります。",
    check=lopsided_areas,
)

GENRE = Genre(
    FORMAT,
    name="Nuri-uzu",
    name_ja="ぬりうず",
    rules=[
        MARKS.worded(
            "Shade cells, but none that a dot touches.", "マスを塗ります。星がかかるマスは塗れません。"
        ),
        ONE_DOT,
        SYMMETRIC,
        NO_SHADED_2X2,
        NO_UNSHADED_2X2,
        SHADED_CONNECTED.when("c"),
    ],
    shortcuts=[Shortcut(share_out, replaces=[ONE_DOT], includes=[SYMMETRIC])],
    example="https://puzz.link/p?nuriuzu/5/5/aenemcelemce",
    clues=[
        ClueLayer(
            "dot",
            Place.POINT,
            looks.dot,
            ("white",),
            where=lambda puzzle: [(y, x) for y, x in Place.POINT.positions(puzzle) if y % 2 or x % 2],
        )
    ],
    answer=[stock.shading(lambda puzzle: dict.fromkeys(chain(*cores(puzzle).values()), False))],
    recipe=Recipe(0.2, drafting=afresh(random_dots)),
)
