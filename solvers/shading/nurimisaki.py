"""Nurimisaki."""

from collections.abc import Iterator

from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Shortcut, Violation, hideable, looks, stock
from cspuz.rules.shading import (
    CIRCLES_UNSHADED,
    NO_SHADED_2X2,
    NO_UNSHADED_2X2,
    SOME_SHADED,
    UNSHADED,
    UNSHADED_CONNECTED,
)
from cspuz.rules.sight import CELLS_IN_SIGHT
from cspuz.vocabulary.shading.dead_ends import dead_ends
from cspuz.vocabulary.sightlines import rays
from solvers.shading._nurimisaki_techniques import techniques
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.nurimisaki import FORMAT


def capes_at_circles(m: Model, puzzle: Puzzle) -> None:
    may_be_alone = not (puzzle["number"] and m.holds(UNSHADED_CONNECTED))
    dead_ends(m.view(UNSHADED), puzzle["number"], allow_lone=may_be_alone)


def wrong_capes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, unshaded = puzzle.grid, answer.view(UNSHADED)
    capes = {cell for cell in unshaded if len(unshaded.intersection(grid.neighbors[cell])) == 1}
    for cell in capes.symmetric_difference(puzzle["number"]):
        yield Violation("A cape has no circle." if cell in capes else "A circle is not a cape.", [cell])


def one_way_sight(m: Model, puzzle: Puzzle) -> None:
    """All that a cape sees lies the way of its one unshaded neighbour."""
    clauses = m.formula.clauses
    for cell, count in puzzle["number"].items():
        for ray in filter(None, rays(m.view(UNSHADED), cell, count or 1)) if count != UNKNOWN else ():
            if 0 < count <= len(ray) + 1:
                clauses += [(-ray[0], literal) for literal in ray[1 : count - 1]]
                clauses += [(-ray[0], -literal) for literal in ray[count - 1 :]]
            else:
                clauses.append((-ray[0],))


CAPES = Rule(
    "capes",
    "A cape is an unshaded cell with just one unshaded neighbour. The circles mark all the capes.",
    "隣の白マスが1つだけの白マスを岬と呼びます。丸のマスは岬になり、ほかのマスは岬になりません。",
    constrain=capes_at_circles,
    check=wrong_capes,
)
LENGTHS = CELLS_IN_SIGHT.worded(
    "A number counts the unshaded cells in a straight line from its cape, the cape included.",
    "数字は、その岬からまっすぐ続く白マスの数（岬を含む）です。",
)


GENRE = Genre(
    FORMAT,
    name="Nurimisaki",
    name_ja="ぬりみさき",
    rules=[
        SOME_SHADED,
        CIRCLES_UNSHADED,
        UNSHADED_CONNECTED,
        NO_SHADED_2X2,
        NO_UNSHADED_2X2,
        CAPES,
        LENGTHS,
    ],
    shortcuts=[Shortcut(one_way_sight, replaces=[LENGTHS], assumes=[CAPES])],
    example="https://puzz.link/p?nurimisaki/5/5/l3g.t2g",
    techniques=techniques,
    clues=[stock.number_clues(2, stock.longer_side, hideable, look=looks.circled_number)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.12, spaced=True, shares={2: 13, 3: 11, 4: 11, 5: 6, 6: 3, 7: 2, UNKNOWN: 54}),
    difficulty_scale=1.1,
)
