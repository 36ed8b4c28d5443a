"""Nurimisaki."""

from collections.abc import Iterator

from cspuz.checking.groups import full_blocks, split_up
from cspuz.checking.shading import nothing_shaded, sight_faults
from cspuz.genre import Answer, Genre, Model, Recipe, Violation, hideable, looks, stock
from cspuz.vocabulary.connectivity import connected
from cspuz.vocabulary.patterns import no_block
from cspuz.vocabulary.shading.degrees import dead_ends
from cspuz.vocabulary.sightlines import sees_one_way
from urlcodecs import Puzzle
from urlcodecs.formats.nurimisaki import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    shaded, circles = m.bools("shaded"), puzzle["number"]
    unshaded = ~shaded
    m.any_of(shaded)
    connected(unshaded)
    no_block(shaded)
    no_block(unshaded)
    dead_ends(unshaded, circles, allow_lone=not circles)
    sees_one_way(unshaded, circles)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, shaded, unshaded = puzzle.grid, answer.marked("shaded"), answer.unmarked("shaded")
    yield from nothing_shaded(shaded)
    yield from split_up(grid, unshaded, "unshaded")
    yield from full_blocks(grid, shaded, "shaded")
    yield from full_blocks(grid, unshaded, "unshaded")
    capes = {cell for cell in unshaded if len(unshaded.intersection(grid.neighbors[cell])) == 1}
    for cell in capes.symmetric_difference(puzzle["number"]):
        yield Violation("A cape has no circle." if cell in capes else "A circle is not a cape.", [cell])
    yield from sight_faults(unshaded, puzzle["number"])


GENRE = Genre(
    FORMAT,
    name="Nurimisaki",
    name_ja="ぬりみさき",
    rules=(
        "Shade at least one cell. The unshaded cells stay connected, and no 2x2 square is all of one colour.",
        "A cape is an unshaded cell with just one unshaded neighbour. The circles mark all the capes.",
        "A number counts the unshaded cells in a straight line from its cape, the cape included.",
    ),
    rules_ja=(
        "1つ以上のマスを塗ります。白マスはひとつながりになり、2×2がすべて同じ色になってはいけません。",
        "隣の白マスが1つだけの白マスを岬と呼びます。丸のマスは岬になり、ほかのマスは岬になりません。",
        "数字は、その岬からまっすぐ続く白マスの数（岬を含む）です。",
    ),
    example="https://puzz.link/p?nurimisaki/5/5/l3g.t2g",
    clues=[stock.number_clues(2, stock.longer_side, hideable, look=looks.circled_number)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    model=model,
    checker=checker,
    recipe=Recipe(0.1, range(2, 7), spaced=True),
)
