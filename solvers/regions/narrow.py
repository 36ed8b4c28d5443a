"""Narrowfence."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Set
from itertools import product
from random import Random
from typing import Any

from cspuz.checking.regions import is_rectangle, shape_of
from cspuz.clauses import Assignment
from cspuz.genre import Answer, ClueLayer, Genre, Model, Place, Recipe, Rule, View, Violation, looks, stock
from cspuz.genre.layouts import Piece, grown
from cspuz.rules.regions import REGIONS, WALLS_PART_REGIONS, one_clue_per_region
from cspuz.vocabulary.patterns import no_block
from cspuz.vocabulary.shapes import Polyomino
from solvers.regions._drawn_walls import BESIDE_HOLES, forgiving_ring_cuts
from solvers.regions._herds import spread_clues
from solvers.regions._pieces_drafts import from_regions
from solvers.regions._stroked_figures import PLUS, stroked
from urlcodecs import Puzzle
from urlcodecs.formats.narrow import FORMAT
from urlcodecs.geometry import Board, Cell
from urlcodecs.puzzle import Layers

_TRIES = 8
GLYPHS = {
    "circle": looks.circle("white"),
    "plus": PLUS,
    "cross": stroked("saltire", ("×", "x"), [(-1, -1), (1, 1)], [(-1, 1), (1, -1)]),
    "diamond": stroked("diamond", ("◇", "D"), [(0, -1), (1, 0), (0, 1), (-1, 0), (0, -1)]),
}


def read_symbols(puzzle: Puzzle, answer: Answer) -> dict[Cell, str]:
    held = [(puzzle["symbol"].keys() & region, region) for region in answer.view(REGIONS)]
    return {cell: puzzle["symbol"][min(own)] for own, region in held if len(own) == 1 for cell in region}


SYMBOL_AT = View("symbols", lambda m, puzzle: spread_clues(m.view(REGIONS), puzzle["symbol"]), read_symbols)
"""The symbol of each cell's region."""


def bend_regions(m: Model, puzzle: Puzzle) -> None:
    """A region is no rectangle just if it holds three of the four cells round some vertex."""
    division, bends = m.view(REGIONS), defaultdict(list)
    for a, b, c, d in puzzle.grid.junctions:
        for corner, one, other, opposite in ((a, b, c, d), (b, a, d, c), (c, a, d, b), (d, b, c, a)):
            first, second, third = division.wall.at([(corner, one), (corner, other), (one, opposite)])
            if corner in division.spot:
                bends[corner].append(~first & ~second & third)
    division.each_region_holds(bends)


def stay_narrow(m: Model, puzzle: Puzzle) -> None:
    for symbol in GLYPHS:
        no_block(m.view(SYMBOL_AT).where(symbol))


def wide_spots(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for square in puzzle.grid.junctions:
        if len(symbols := set(map(answer.view(SYMBOL_AT).get, square))) == 1 and None not in symbols:
            yield Violation("A 2x2 square lies wholly in regions of one symbol.", square)


def shapes_differ(m: Model, puzzle: Puzzle) -> None:
    """Once a candidate has a shape twice, all its places round that symbol exclude each other."""
    division, clues, formula = m.view(REGIONS), puzzle["symbol"], m.formula
    stated: set[tuple[str, Polyomino]] = set()

    def state(symbol: str, shape: Polyomino) -> None:
        stated.add((symbol, shape))
        homes, places = [cell for cell in clues if clues[cell] == symbol], []
        for turned, (y, x) in product(shape.orientations(), homes):
            for cells in (turned.at(y - dy, x - dx) for dy, dx in turned):
                if division.spot.keys() >= set(cells) and len(clues.keys() & cells) == 1:
                    places.append(formula.new())
                    formula.clauses.append(
                        [places[-1], *division.unless_region([division.spot[c] for c in cells])]
                    )
        formula.at_most(places, 1)

    def cut(true: Assignment) -> None:
        found: Counter[tuple[str, Polyomino]] = Counter()
        for spots in division.regions(true):
            cells = [divmod(spot, division.stride) for spot in spots]
            found.update((clues[cell], Polyomino(cells).canonical()) for cell in clues.keys() & cells)
        for kind in sorted(found):
            if found[kind] > 1 and kind not in stated:
                state(*kind)

    formula.rules.append(cut)


def twins(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    first: dict[Any, list[Cell]] = {}
    for region in answer.view(REGIONS):
        symbol = answer.view(SYMBOL_AT).get(region[0])
        if symbol and (earlier := first.setdefault((symbol, shape_of(region)), region)) is not region:
            yield Violation("Two regions with one symbol have the same shape.", earlier + region)


def fence_or_hole(
    board: Board, random: Random, cell: Cell, free: Set[Cell], laid: Mapping[Cell, Piece]
) -> Piece:
    """A piece with its symbol in every cell. If a few tries give none, a lone cell that becomes a hole."""
    for symbol in random.choices(list(GLYPHS), k=_TRIES):
        cells = grown(board, cell, random.randint(3, 6), free, random)
        alike = {at for at, piece in laid.items() if piece[at] == symbol}
        is_wide = any(map(alike.union(cells).issuperset, board.junctions))
        if not (is_rectangle(cells) or is_wide or shape_of(cells) in {shape_of(laid[at]) for at in alike}):
            return dict.fromkeys(cells, symbol)
    return {cell: None}


def its_clue(piece: Piece, random: Random) -> Layers:
    cell = random.choice(list(piece))
    return {"symbol": {cell: piece[cell]}} if piece[cell] else {"hole": {cell: True}}


ONE_SYMBOL = one_clue_per_region("symbol", "symbol", "記号")

GENRE = Genre(
    FORMAT,
    name="Narrowfence",
    name_ja="Narrowfence",
    rules=[
        WALLS_PART_REGIONS.worded(
            "Cut the white cells into regions. Every wall parts two different regions.",
            "白マスをブロックに切り分けます。境界線の両側は必ず別のブロックです。",
        ),
        ONE_SYMBOL,
        Rule(
            "no-rectangles",
            "No region is a rectangle or a square.",
            "長方形や正方形のブロックがあってはいけません。",
            constrain=bend_regions,
            check=lambda puzzle, answer: filter(is_rectangle, answer.view(REGIONS)),
            assumes=[WALLS_PART_REGIONS],
        ),
        Rule(
            "no-2x2-of-a-symbol",
            "No 2x2 square lies wholly in a region, or in several that have the same symbol.",
            "2×2のマスがすべて、同じ記号のブロック（1つでも複数でも）に入ってはいけません。",
            constrain=stay_narrow,
            check=wide_spots,
            assumes=[ONE_SYMBOL],
        ),
        Rule(
            "shapes-differ-by-symbol",
            "Regions with the same symbol differ in shape, even when turned or flipped.",
            "同じ記号のブロックどうしは、回転や裏返しで重なる形にはできません。",
            constrain=shapes_differ,
            check=twins,
            assumes=[WALLS_PART_REGIONS, ONE_SYMBOL],
        ),
    ],
    example="https://pzprxs.vercel.app/p?narrow/5/5/l13n1g3lb33lg",
    clues=[
        ClueLayer(
            "symbol",
            Place.CELL,
            GLYPHS.__getitem__,
            tuple(GLYPHS),
            values_ja={"plus": "＋", "cross": "×", "diamond": "◇"},
        ),
        stock.HOLES,
    ],
    answer=[forgiving_ring_cuts(BESIDE_HOLES)],
    recipe=Recipe(0.22, drafting=from_regions(fence_or_hole, its_clue)),
)
