"""Pentopia."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations
from random import Random

from cspuz.drawing.figures import Figure, Mark, Stamp
from cspuz.drawing.figures.arrows import POINTERS
from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Turn,
    Violation,
    looks,
    removable,
    stock,
)
from cspuz.rules.bank import BANK_PIECES
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.shapes import Polyomino
from solvers.objects._piece_rules import SOME_PIECES, clues_uncovered
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.banks import Bank
from urlcodecs.formats.pentopia import ARROW_SETS, FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Direction

Ways = tuple[Direction, ...] | str


def point_at_the_nearest(m: Model, puzzle: Puzzle) -> None:
    """Until shading is met, a step's cells are either all unshaded, or shaded just along the arrows."""
    shaded, clauses = m.view(SHADED), m.formula.clauses
    for cell, ways in puzzle["arrows"].items():
        if ways != UNKNOWN:
            met: list[int] = []
            for step in range(1, min(len(puzzle.grid.ray(cell, way)) for way in ways) + 1):
                ahead = {way: shaded.literal_for(way.step(cell, step), True) for way in DIRECTIONS}
                clauses += [(*met, -ahead[way]) for way in DIRECTIONS if way not in ways]
                clauses += [(*met, -ahead[one], ahead[other]) for one, other in permutations(ways, 2)]
                met.append(ahead[ways[0]])
            clauses.append(met)


def misled_arrows(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, ways in puzzle["arrows"].items():
        seen = [
            (step, way)
            for way in DIRECTIONS
            for step, other in enumerate(puzzle.grid.ray(cell, way))
            if other in answer.view(SHADED)
        ]
        if ways != UNKNOWN and {way for step, way in seen if step == min(seen)[0]} != set(ways):
            yield Violation("A clue's arrows are not the ways to the nearest piece.", [cell])


def _arrows_text(mark: Mark) -> tuple[str, str]:
    fancy, plain = zip(*map(POINTERS.__getitem__, str(mark.glyph.direction).split()))
    return "".join(fancy), "".join(plain)


def _paint_arrows(stamp: Stamp) -> None:
    for way in map(Direction, str(stamp.mark.glyph.direction).split()):
        pen = stamp.pen.towards(way.dx, way.dy)
        pen.lines([[(0, 0), (0.25, 0)]], stamp.ink, 0.06)
        pen.polygon([(0.43, 0), (0.21, -0.12), (0.21, 0.12)], stamp.ink)


_ARROWS = Figure("arrows", _arrows_text, _paint_arrows)


def arrows(ways: Ways) -> Glyph:
    return looks.number(UNKNOWN) if ways == UNKNOWN else Glyph(shape=_ARROWS, direction=" ".join(ways))


def turned_arrows(turn: Turn, ways: Ways) -> Ways:
    return ways if ways == UNKNOWN else tuple(way for way in DIRECTIONS if way in turn.value(ways))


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
        Rule(
            "nearest-pieces",
            "A clue's arrows show all directions, of the four, in which the nearest shaded cell lies.",
            "矢印は、そのマスから上下左右を見て、いちばん近い黒マスがある向きをすべて示します。",
            constrain=point_at_the_nearest,
            check=misled_arrows,
        ),
        clues_uncovered("arrows").unless("t"),
    ],
    flags={"t": "Pieces may cover clues."},
    example="https://puzz.link/p?pentopia/6/6/k6ai2tep/3/23rg/335s/24bk",
    clues=[
        ClueLayer(
            "arrows",
            Place.CELL,
            arrows,
            (*ARROW_SETS.values(), UNKNOWN),
            removable,
            name_ja="矢印",
            turned=turned_arrows,
        ),
        BANK_PIECES,
    ],
    answer=[stock.shading()],
    recipe=Recipe(0.01, layout=arrows_of_random_pieces),
)
