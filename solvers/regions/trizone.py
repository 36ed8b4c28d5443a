"""Trizone."""

from collections.abc import Iterator, Mapping, Set
from itertools import product
from random import Random

from cspuz.expr import BoolExprLike
from cspuz.genre import MARKS, Answer, Genre, Model, Recipe, Rule, View, Violation, hideable, stock
from cspuz.genre.layouts import Piece, grown
from cspuz.rules.clue_cells import white_cells
from cspuz.rules.counting import counting
from cspuz.rules.shading import SHADED, SHADED_APART, UNSHADED
from cspuz.vocabulary.placements import Placements
from cspuz.vocabulary.shapes import polyominoes
from solvers.regions._drawn_walls import WALLS_ROUND_SHADING
from solvers.regions._pieces_drafts import from_division
from urlcodecs import Puzzle
from urlcodecs.formats.trizone import FORMAT
from urlcodecs.geometry import Board, Cell
from urlcodecs.puzzle import Layers


def place_zones(m: Model, puzzle: Puzzle) -> Placements:
    grid = puzzle.grid
    cells = white_cells(puzzle)
    places = [
        shape.at(*corner) for shape, corner in product(polyominoes(3, turns=False, flips=False), grid.cells)
    ]
    zones = Placements(m, grid, filter(set(cells).issuperset, places))
    zones.cover(m.view(UNSHADED), cells)
    zones.outline(m.bools("wall"))
    return zones


ZONES: View[Placements, list[list[Cell]]] = View(
    "zones", place_zones, lambda puzzle, answer: puzzle.grid.rooms(answer.marked("wall"), puzzle["hole"])
)
"""In a check, the shaded cells are among them."""


def other_pieces(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for piece in answer.view(ZONES):
        if (len(piece), len(answer.view(SHADED).intersection(piece))) not in ((1, 1), (3, 0)):
            yield Violation("A piece is neither one shaded cell nor three unshaded ones.", piece)


def numbers_per_zone(name: str, text: str, text_ja: str, allowed: range) -> Rule:
    def constrain(m: Model, puzzle: Puzzle) -> None:
        m.none_of(
            [chosen for place, chosen in m.view(ZONES) if len(puzzle["number"].keys() & place) not in allowed]
        )

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[list[Cell]]:
        for zone in answer.view(ZONES):
            if len(zone) == 3 and sum(cell in puzzle["number"] for cell in zone) not in allowed:
                yield zone

    return Rule(name, text, text_ja, constrain=constrain, check=check)


def require_shaded(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    for place, chosen in zip(m.view(ZONES).places, m.view(ZONES).chosen.literals):
        if cell in place:
            beside = {other for at in place for other in puzzle.grid.neighbors[at]}.difference(place)
            m.formula.exactly(m.view(SHADED).at(sorted(beside)).literals, count, (-chosen, *m.unless(when)))


def shaded_beside(puzzle: Puzzle, answer: Answer, cell: Cell) -> int | None:
    for zone in answer.view(ZONES):
        if len(zone) == 3 and cell in zone:
            return sum(not set(zone).isdisjoint(puzzle.grid.neighbors[at]) for at in answer.view(SHADED))
    return None


def zone_or_shaded(
    board: Board, random: Random, cell: Cell, free: Set[Cell], laid: Mapping[Cell, Piece]
) -> Piece | None:
    cells = grown(board, cell, 3, free, random)
    may_shade = all(len(laid.get(other, ())) != 1 for other in board.neighbors[cell])
    if may_shade and (len(cells) < 3 or random.random() < 0.6):
        return {cell: None}
    return dict.fromkeys(cells) if len(cells) == 3 else None


def a_count_each(board: Board, pieces: list[Piece], random: Random) -> Layers:
    shaded = {cell for piece in pieces if len(piece) == 1 for cell in piece}
    return {
        "number": {
            random.choice(list(zone)): len(
                shaded & {other for cell in zone for other in board.neighbors[cell]}
            )
            for zone in pieces
            if len(zone) == 3
        }
    }


GENRE = Genre(
    FORMAT,
    name="Trizone",
    name_ja="サントイッチ",
    rules=[
        Rule(
            "shaded-or-tromino",
            "Shade some cells, and cut all the others into zones of three cells. Holes take no part.",
            "いくつかのマスを塗り、残りをすべて3マスのブロックに切り分けます。穴は使いません。",
            constrain=lambda m, puzzle: m.view(ZONES),
            check=other_pieces,
            essential=True,
        ),
        MARKS.worded("Numbers are never shaded.", "数字のマスは塗れません。"),
        SHADED_APART,
        numbers_per_zone(
            "number-in-every-zone",
            "Every zone holds a number.",
            "どのブロックにも数字が入ります。",
            range(1, 4),
        ).unless("g"),
        numbers_per_zone(
            "one-number-at-most",
            "No zone holds several numbers.",
            "1つのブロックに数字が2つ以上入ってはいけません。",
            range(2),
        ),
        counting(
            "shaded-beside-zone",
            "A number counts the shaded cells that share a side with its zone.",
            "数字は、そのブロックに辺で接する黒マスの数です。",
            require=require_shaded,
            measure=shaded_beside,
            most=8,
            fault="A number is not the count of shaded cells beside its zone.",
        ),
    ],
    flags={"g": "A zone need not hold a number."},
    flags_ja={"g": "数字のないブロックがあってもかまいません。"},
    example="https://pzprxs.vercel.app/p?trizone/5/5/i2g12q1g1g11g",
    clues=[stock.number_clues(0, 6, hideable), stock.HOLES],
    answer=[stock.shading(stock.on_clues(False, "number", "hole")), WALLS_ROUND_SHADING],
    recipe=Recipe(0.25, drafting=from_division(zone_or_shaded, a_count_each), planted=True),
)
