"""Tamago Town."""

from collections.abc import Callable, Collection, Iterator, Mapping, Set
from random import Random

from cspuz.drawing.figures import Figure, Stamp
from cspuz.drawing.palette import COLOURS, INK, OUTLINE, PAPER
from cspuz.drawing.shapes import arc
from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    hideable,
    keeps_down,
    looks,
    stock,
)
from cspuz.genre.layouts import Piece, grown
from cspuz.rules.regions import REGIONS, WALLS_PART_REGIONS
from cspuz.rules.tilings import cells_per_region
from solvers.regions._pieces_drafts import from_regions
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.tamago_town import FORMAT, SYMBOLS
from urlcodecs.geometry import DOWN, Board, Cell
from urlcodecs.puzzle import Layer

_SHELL, _COMB = "#f3d9a4", "#d62f2f"
_PARTNERS = ("chicken", "pan", UNKNOWN)


def keep_places(m: Model, puzzle: Puzzle, is_allowed: Callable[[Collection[Cell], list[Cell]], bool]) -> None:
    """`is_allowed` gets the cells of a possible room, and those of them that hold a symbol."""
    if (placements := m.view(REGIONS).placements()) is not None:
        m.formula.clauses += [
            (-chosen,)
            for place, chosen in zip(placements.places, placements.chosen.literals)
            if not is_allowed(place, [cell for cell in place if cell in puzzle["symbol"]])
        ]


def pair_symbols(m: Model, puzzle: Puzzle) -> None:
    symbol = puzzle["symbol"]

    def can_pair(cells: Collection[Cell], count: int) -> bool:
        eggs, open_ = (sum(symbol[cell] == kind for cell in cells) for kind in ("egg", UNKNOWN))
        return len(cells) == 2 * count and eggs <= count <= eggs + open_

    # A SAT solver cannot count that far, so the totals are compared here.
    m.ensure(can_pair(symbol, (stock.area(puzzle) - len(puzzle["hole"])) // 4))
    keep_places(m, puzzle, lambda place, held: can_pair(held, 1))


def readings(puzzle: Puzzle, room: list[Cell]) -> list[tuple[Cell, str]]:
    """Each way to take a room's two symbols as an egg and its partner."""
    held = [(cell, puzzle["symbol"][cell]) for cell in room if cell in puzzle["symbol"]]
    orders = (held, held[::-1]) if len(held) == 2 else ()
    return [
        (cell, other) for (cell, own), (_, other) in orders if own in ("egg", UNKNOWN) and other in _PARTNERS
    ]


def unpaired(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for room in answer.view(REGIONS):
        if not readings(puzzle, room):
            yield Violation("A room does not hold just an egg and either a chicken or a pan.", room)


def drop_eggs(m: Model, puzzle: Puzzle) -> None:
    def suits(place: Collection[Cell], held: list[Cell]) -> bool:
        return all(
            puzzle["symbol"][other] != ("chicken" if DOWN.step(cell) in place else "pan")
            for cell, other in zip(held, held[::-1])
        )

    keep_places(m, puzzle, suits)


def wrong_partners(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for room in answer.view(REGIONS):
        for (y, x), partner in readings(puzzle, room):
            if partner == "chicken" and (y + 1, x) in room:
                yield Violation("A chicken's egg falls.", room)
            elif partner == "pan" and (y + 1, x) not in room:
                yield Violation("A pan's egg does not fall.", room)


def room_or_hole(
    board: Board, random: Random, cell: Cell, free: Set[Cell], laid: Mapping[Cell, Piece]
) -> Piece | None:
    """Where no room fits, now and then a lone cell, which becomes a hole."""
    if len(cells := grown(board, cell, 4, free, random)) == 4:
        return dict.fromkeys(cells)
    return {cell: None} if random.random() < 0.15 else None


def furnish(room: Piece, random: Random) -> Mapping[str, Layer]:
    if len(room) == 1:
        return {"hole": dict.fromkeys(room, True)}
    egg, other = random.sample(list(room), 2)
    return {"symbol": {egg: "egg", other: "pan" if DOWN.step(egg) in room else "chicken"}}


def paint_egg(stamp: Stamp) -> None:
    stamp.pen.polygon(
        [(x * (0.78 + 0.35 * y), y) for x, y in arc((0, 0), 0.3, 0, 360, 32)], _SHELL, INK, OUTLINE
    )


def paint_chicken(stamp: Stamp) -> None:
    pen = stamp.pen
    pen.at(-0.12, -0.29).disc(0.07, _COMB)
    pen.polygon([(-0.22, -0.2), (-0.38, -0.12), (-0.22, -0.06)], _COMB)
    pen.lines([[(x, 0.2), (x, 0.35), (x - 0.07, 0.35)] for x in (-0.02, 0.12)], INK, OUTLINE)
    pen.polygon(
        [
            *arc((0.04, -0.02), 0.27, 0, 180),
            *arc((-0.12, -0.15), 0.11, 180, 360),
            (0.06, -0.02),
            (0.33, -0.2),
        ],
        PAPER,
        INK,
        OUTLINE,
    )
    pen.at(-0.13, -0.14).disc(0.025, INK)


def paint_pan(stamp: Stamp) -> None:
    stamp.pen.lines([[(0.1, -0.1), (0.33, -0.33)]], INK, 0.1)
    stamp.pen.at(-0.08, 0.08).disc(0.25, COLOURS["grey"], INK, 0.07)


_FIGURES = {
    "egg": Figure("egg", "e", paint_egg),
    "chicken": Figure("chicken", "c", paint_chicken),
    "pan": Figure("pan", "p", paint_pan),
}
FOUR_CELLS = cells_per_region(4, "room", "部屋")
PAIRED = Rule(
    "egg-and-partner",
    "Every room holds two symbols: an egg, and a chicken or a pan. A ? is any one of the three.",
    "どの部屋にも記号が2つ入ります。1つは卵で、もう1つはニワトリかフライパンです。?はこの3つのどれかです。",
    constrain=pair_symbols,
    check=unpaired,
    assumes=[FOUR_CELLS],
)

GENRE = Genre(
    FORMAT,
    name="Tamago Town",
    name_ja="Tamago Town",
    rules=[
        WALLS_PART_REGIONS.worded(
            "Cut the board into rooms. Every wall parts two different rooms.",
            "盤面を部屋に切り分けます。境界線の両側は必ず別の部屋です。",
        ),
        FOUR_CELLS,
        PAIRED,
        Rule(
            "eggs-fall",
            "An egg falls if the cell below is in its room. Then it is with a pan, or else with a chicken.",
            "すぐ下のマスが同じ部屋なら、卵は落ちて割れます。割れる卵はフライパンと、割れない卵はニワトリと同じ部屋に入ります。",
            constrain=drop_eggs,
            check=wrong_partners,
            assumes=[FOUR_CELLS, PAIRED],
        ),
    ],
    example="https://pedros.works/paper-puzzle-player?W=5x5&L=c0e2e3c1c2e5p2e1e1p1c1x1e3&G=tamago-town",
    clues=[
        ClueLayer(
            "symbol",
            Place.CELL,
            lambda symbol: Glyph(shape=_FIGURES[symbol]) if symbol in _FIGURES else looks.number(symbol),
            SYMBOLS,
            hideable,
            values_ja={"egg": "卵", "chicken": "ニワトリ", "pan": "フライパン"},
        ),
        stock.HOLES,
    ],
    answer=[stock.walls(stock.beside_clues(True, "hole"))],
    symmetric=keeps_down,
    recipe=Recipe(0.48, drafting=from_regions(room_or_hole, furnish)),
)
