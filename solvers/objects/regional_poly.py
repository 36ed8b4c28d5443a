"""Regional Polyominoes."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, stock
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import afresh, spread, with_rooms
from cspuz.rules.bank import BANK_PIECES
from cspuz.rules.blocks import SHADED_BLOCKS
from cspuz.rules.shading import SHADED
from solvers.objects._bank_drafts import apart, bank_of, holes_round, scatter, usual_bank
from solvers.objects._piece_rules import OFF_THE_HOLES, SEPARATE_PIECES, SHADING_ROUND_HOLES, all_pieces_apart
from solvers.objects._separate_pieces import one_at_most_in
from urlcodecs import Puzzle
from urlcodecs.formats.regional_poly import FORMAT


def keep_off_walls(m: Model, puzzle: Puzzle) -> None:
    for edge in puzzle["wall"]:
        m.not_all(m.view(SHADED).at(edge))


def crowded_rooms(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for room in rooms(puzzle):
        if sum(not set(room).isdisjoint(block) for block in answer.view(SHADED_BLOCKS)) > 1:
            yield Violation("A room holds several pieces.", room)


def rooms_round_pieces(blank: Puzzle, random: Random) -> Puzzle | None:
    """Each piece's room grows until it meets the others."""
    grid = blank.grid
    if not (places := scatter(grid, usual_bank(grid), apart, random)):
        return None
    owner = {cell: number for number, place in enumerate(places) for cell in place}
    walls = with_rooms(blank, spread(owner, grid.neighbors, random))["wall"]
    return replace(blank, clues={"wall": walls, "hole": holes_round(grid, places), "bank": bank_of(places)})


BANK = all_pieces_apart(
    "bank",
    "pieces",
    "Shade every piece of the bank once, turned or flipped at will. Pieces never touch, even at a corner.",
    "バンクのピースをすべて盤面に置いて塗ります。回転や裏返しは自由です。ピースは縦・横・斜めに接しません。",
)

GENRE = Genre(
    FORMAT,
    name="Regional Polyominoes",
    name_ja="Regional Polyominoes",
    rules=[
        BANK,
        Rule(
            "pieces-within-walls",
            "No piece crosses a wall.",
            "ピースが境界線をまたいではいけません。",
            constrain=keep_off_walls,
            check=lambda puzzle, answer: filter(answer.view(SHADED).issuperset, puzzle["wall"]),
        ),
        Rule(
            "one-piece-at-most",
            "A room, which walls and holes bound, holds one piece or none.",
            "境界線と穴で区切られた部屋に入るピースは、1つまでです。",
            constrain=lambda m, puzzle: one_at_most_in(m.view(SEPARATE_PIECES), rooms(puzzle)),
            check=crowded_rooms,
            assumes=[BANK],
        ),
        OFF_THE_HOLES,
    ],
    example="https://pzprxs.vercel.app/p?regional-poly/6/6/8248216170o2g89002k0/3/32t/22u/32pg",
    clues=[stock.ROOM_WALLS, stock.HOLES, BANK_PIECES],
    answer=[SHADING_ROUND_HOLES],
    recipe=Recipe(0.1, drafting=afresh(rooms_round_pieces)),
)
