"""Pentopia."""

from dataclasses import replace
from random import Random

from cspuz.genre import Genre, Recipe, stock
from cspuz.rules.bank import BANK_PIECES
from cspuz.vocabulary.shapes import Polyomino
from solvers.loops._nearest_arrows import ARROW_CLUES, arrows_to_nearest
from solvers.objects._piece_rules import SOME_PIECES, clues_uncovered
from urlcodecs import Puzzle
from urlcodecs.banks import Bank
from urlcodecs.formats.pentopia import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell


def arrows_of_random_pieces(blank: Puzzle, random: Random) -> Puzzle:
    """Pieces go down where they fit, and most other cells point at the nearest."""
    grid, bank = blank.grid, Bank().default(blank.grid)["bank"]
    free, shaded, clues = set(grid.cells), set[Cell](), {}
    for rows in random.sample(list(bank.values()), len(bank)):
        turned = random.choice(list(Polyomino.from_drawing("/".join(rows)).orientations()))
        if places := [place for cell in grid.cells if free.issuperset(place := turned.at(*cell))]:
            shaded.update(place := random.choice(places))
            free.difference_update(place, *map(grid.around.__getitem__, place))
    for cell in [cell for cell in grid.cells if cell not in shaded]:
        for step in range(1, max(grid.size)):
            if ways := tuple(way for way in DIRECTIONS if way.step(cell, step) in shaded):
                clues[cell] = ways
                break
    return replace(blank, clues={"bank": bank, "arrows": clues})


GENRE = Genre(
    FORMAT,
    name="Pentopia",
    name_ja="ペントピア",
    rules=[
        SOME_PIECES,
        arrows_to_nearest(
            "nearest-pieces",
            "A clue's arrows show all directions, of the four, in which the nearest shaded cell lies.",
            "矢印は、そのマスから上下左右を見て、いちばん近い黒マスがある向きをすべて示します。",
            layer="shaded",
            ray=lambda puzzle, cell, way: puzzle.grid.ray(cell, way),
            fault="A clue's arrows are not the ways to the nearest piece.",
        ),
        clues_uncovered("arrows").unless("t"),
    ],
    flags={"t": "Pieces may cover clues."},
    flags_ja={"t": "ピースをヒントのマスに重ねてもかまいません。"},
    example="https://puzz.link/p?pentopia/6/6/k6ai2tep/3/23rg/335s/24bk",
    clues=[ARROW_CLUES, BANK_PIECES],
    answer=[stock.shading()],
    recipe=Recipe(0.01, layout=arrows_of_random_pieces),
)
