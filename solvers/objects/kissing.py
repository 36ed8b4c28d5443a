"""Kissing Polyominoes."""

from collections import Counter
from collections.abc import Collection, Container, Iterator
from dataclasses import replace
from functools import partial
from itertools import filterfalse
from random import Random

from cspuz.drawing.figures import Line, figure_named
from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    looks,
)
from cspuz.genre.layouts import afresh
from cspuz.rules.bank import BANK_PIECES, bank_shapes, unmatched
from cspuz.rules.shading import SHADED, UNSHADED
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shapes import Polyomino
from solvers.objects._bank_drafts import bank_of, holes_round, scatter, usual_bank
from solvers.objects._piece_rules import OFF_THE_HOLES, SHADING_ROUND_HOLES, SPARE_HOLES
from solvers.objects._separate_pieces import one_at_most_in, place_pieces
from solvers.objects._sweep import MOST_SWEPT_CELLS, Sweep
from urlcodecs import Puzzle
from urlcodecs.formats.kissing import FORMAT
from urlcodecs.geometry import Cell, Edge, Grid

BAR = replace(figure_named("wall"), line=Line(along=True))
_BEAMS = (200, 1000, 3000, 9000)


def place_between_bars(m: Model, puzzle: Puzzle) -> None:
    pieces = place_pieces(m.view(SHADED), bank_shapes(m, puzzle))
    one_at_most_in(pieces, filterfalse(puzzle["bar"].__contains__, puzzle.grid.edges))
    for a, b in puzzle["bar"]:
        across = set(pieces.covering(a).literals).intersection(pieces.covering(b).literals)
        m.formula.clauses += [(-literal,) for literal in sorted(across)]


def limit_bare_sides(m: Model, puzzle: Puzzle) -> None:
    """Only a bar serves two pieces, so the bank tells how many sides lie at no piece."""
    grid, shaded, bank = puzzle.grid, m.view(SHADED), bank_shapes(m, puzzle)
    needed = sum(len({side for cell in shape for side in grid.sides_of(cell)}) for shape in bank)
    spare = len(grid.sides) + len(puzzle["bar"]) - needed
    m.formula.at_most([-m.formula.any_of(shaded.at(side).literals) for side in grid.sides], spare)
    if len(grid.cells) <= MOST_SWEPT_CELLS:
        m.formula.guesses.append(partial(tight_packings, shaded, puzzle["bar"], bank, spare))


def tight_packings(
    shaded: BoolLayer, bars: Collection[Edge], bank: list[Polyomino], spare: int
) -> Iterator[list[int]]:
    """The best starts leave few sides bare, for pieces with long straight borders, which cost the most."""
    sweep = Sweep(shaded, [cell for bar in bars for cell in bar], bars=bars)
    for shape, copies in Counter(map(Polyomino.canonical, bank)).items():
        straight = sum((y + 1, x) in shape.halo or (y, x + 1) in shape.halo for y, x in shape.halo)
        sweep.add(shape.orientations(), copies, worth=straight + len(shape))
    frame, stride = sweep.frame, sweep.stride
    most = spare + (frame & frame >> 1).bit_count() + (frame & frame >> stride).bit_count()

    def cost(covered: int, bare: int) -> int | None:
        sides = (bare & bare >> 1).bit_count() + (bare & bare >> stride).bit_count()
        return 5 * sides - bare.bit_count() if sides <= most else None

    for beam in _BEAMS:
        yield from sweep.guesses(cost, beam)


def piece_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    blocks = puzzle.grid.rooms(puzzle["bar"], answer.view(UNSHADED))
    yield from unmatched(puzzle, blocks)
    for block in blocks:
        for bar in filter(set(block).issuperset, puzzle["bar"]):
            yield Violation("A bar lies inside a piece.", bar)


def kisses(grid: Grid, place: tuple[Cell, ...], taken: Container[Cell]) -> int:
    return min(sum(other in taken for cell in place for other in grid.neighbors[cell]), 2)


def bars_between_pieces(blank: Puzzle, random: Random) -> Puzzle:
    grid = blank.grid
    places = scatter(grid, usual_bank(grid), kisses, random)
    at = {cell: place for place in places for cell in place}
    bars = {(a, b): True for a, b in grid.edges if a in at and b in at and at[a] != at[b]}
    return replace(blank, clues={"bar": bars, "hole": holes_round(grid, places), "bank": bank_of(places)})


BANK = Rule(
    "bank",
    "Shade every piece of the bank once, turned or flipped at will. Pieces share a side only at a "
    "bar, and no bar lies inside a piece.",
    "バンクのピースをすべて盤面に置いて塗ります。回転や裏返しは自由です。ピースどうしが辺で接するのは太線の所だけで、太線がピースの内側に入ってはいけません。",
    constrain=place_between_bars,
    check=piece_faults,
)

GENRE = Genre(
    FORMAT,
    name="Kissing Polyominoes",
    name_ja="Kissing Polyominoes",
    rules=[
        BANK,
        Rule(
            "pieces-at-bars",
            "Every bar has a piece on each side.",
            "太線の両側には必ずピースがあります。",
            constrain=lambda m, puzzle: m.all_of([m.view(SHADED).at(bar) for bar in puzzle["bar"]]),
            check=lambda puzzle, answer: filterfalse(answer.view(SHADED).issuperset, puzzle["bar"]),
        ),
        OFF_THE_HOLES,
    ],
    shortcuts=[Shortcut(limit_bare_sides, assumes=[BANK])],
    example="https://puzz.link/p?kissing/6/6/0k0020c80o80/5/41u/32u/32t/22u/32pg",
    clues=[
        ClueLayer(
            "bar", Place.EDGE, lambda _: Glyph(shape=BAR), (True,), name_ja="太線", penpa_looks=[looks.wall]
        ),
        SPARE_HOLES,
        BANK_PIECES,
    ],
    answer=[SHADING_ROUND_HOLES],
    recipe=Recipe(0.15, drafting=afresh(bars_between_pieces)),
)
