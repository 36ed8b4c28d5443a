"""Bunnyhop."""

from collections.abc import Iterator
from dataclasses import replace

from cspuz.checking.lines import cells_round, joined, loop_faults
from cspuz.drawing.figures import Figure, Ruling, Stamp
from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    looks,
    stock,
)
from cspuz.rules.clue_cells import white_cells
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.loops import SideLoop
from urlcodecs import Puzzle
from urlcodecs.formats.bunnyhop import FORMAT, NO_HOP
from urlcodecs.geometry import DIRECTIONS, Edge, Grid

_HOP_TEXTS = {"up": ("╲╱", "\\/"), "down": ("╱╲", "/\\"), "left": (">", ">"), "right": ("<", "<")}


def hop_in_one_loop(m: Model, puzzle: Puzzle) -> None:
    """The sides that the hops span make a loop along sides."""
    grid, formula, hops = puzzle.grid, m.formula, m.values("hop")
    white = white_cells(puzzle)
    spanning: dict[Edge, list[int]] = {side: [] for side in grid.sides}
    for cell in white:
        for way in DIRECTIONS:
            spanning[way.edge(cell)].append(hops.literal_for(cell, way))
    for literals in spanning.values():
        formula.at_most(literals, 1)
    if white:
        SideLoop(BoolLayer(m, grid, {side: formula.any_of(own) for side, own in spanning.items()})).touches(
            white
        )
    # A loop has an even length, which a search would be slow to find out.
    m.ensure(len(white) % 2 == 0)


def broken_loop(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    sides = [way.edge(cell) for cell, hop in answer["hop"].items() for way in DIRECTIONS if way == hop]
    for fault, vertices in loop_faults(joined(map(Grid.ends, sides)), allow_empty=True):
        yield Violation(fault, cells_round(puzzle.grid, vertices))
    if len(sides) == 2 and sides[0] == sides[1]:
        yield Violation("Two hops join the same two corners.", sides[0])


def _paint_hop(stamp: Stamp) -> None:
    stamp.aimed.lines([[(0.5, -0.5), (0.22, -0.2), (0.17, 0), (0.22, 0.2), (0.5, 0.5)]], stamp.ink, 0.1)


_HOP = Figure(
    "hop",
    lambda mark: _HOP_TEXTS[str(mark.glyph.direction)],
    _paint_hop,
    directions=DIRECTIONS,
    ruling=Ruling.DASHED,
)


def _hop_look(way: str) -> Glyph:
    return Glyph(shape=_HOP, direction=way) if way in DIRECTIONS else Glyph(text=("*",))


GENRE = Genre(
    FORMAT,
    name="Bunnyhop",
    name_ja="Bunnyhop",
    rules=[
        MARKS.worded(
            "Draw one hop in every white cell: a curve through it between the two ends of one side.",
            "すべての白マスに、そのマスを通って1辺の両端の角を結ぶ曲線を1本ずつ描きます。",
        ),
        Rule(
            "single-loop",
            "The hops form a single loop that meets no corner twice. No two span the same side.",
            "曲線は全体で、同じ角を2度通らない1つの輪になります。同じ辺の両端を2本で結ぶことはできません。",
            constrain=hop_in_one_loop,
            check=broken_loop,
            essential=True,
        ),
    ],
    example="https://pzprxs.vercel.app/p?bunnyhop/5/5/1b004",
    clues=[replace(stock.HOLES, penpa_looks=[looks.hole, lambda _: Glyph(shape="square", colour="black")])],
    answer=[
        AnswerLayer(
            "hop", Place.CELL, _hop_look, DIRECTIONS, NO_HOP, stock.on_clues(NO_HOP, "hole"), name_ja="曲線"
        )
    ],
    recipe=Recipe(0.2, planted=True),
)
