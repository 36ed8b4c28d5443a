"""Cave."""

from collections.abc import Iterator

from cspuz.checking.groups import groups, split_up
from cspuz.checking.shading import nothing_shaded, sight_faults
from cspuz.genre import Answer, Genre, Model, Recipe, Violation, removable, stock
from cspuz.vocabulary.connectivity import connected, reach
from cspuz.vocabulary.patterns import no_checkerboard
from cspuz.vocabulary.sightlines import sees
from urlcodecs import Puzzle
from urlcodecs.formats.cave import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    shaded = m.bools("shaded")
    unshaded = ~shaded
    m.any_of(shaded)
    connected(unshaded)
    reach(shaded, puzzle.grid.rim)
    no_checkerboard(shaded)  # Follows from the two rules above, and speeds up the search.
    sees(unshaded, puzzle["number"])


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, shaded, unshaded = puzzle.grid, answer.marked("shaded"), answer.unmarked("shaded")
    yield from nothing_shaded(shaded)
    yield from split_up(grid, unshaded, "unshaded")
    for block in filter(set(grid.rim).isdisjoint, groups(shaded, grid.neighbors)):
        yield Violation("A group of shaded cells does not reach the frame.", block)
    yield from sight_faults(unshaded, puzzle["number"])


GENRE = Genre(
    FORMAT,
    name="Cave",
    name_ja="バッグ",
    rules=(
        "Shade at least one cell, but no clue. The unshaded cells stay connected.",
        "Every group of shaded cells touches the frame.",
        "A number counts itself and the cells that it sees along its row and column, up to a shaded one.",
    ),
    rules_ja=(
        "ヒントのないマスを1つ以上塗ります。白マスは全体でひとつながりになります。",
        "黒マスのかたまりは、どれも外周に接します。",
        "数字は、そのマスから上下左右に、黒マスの手前まで見えるマスの数（自分を含む）です。",
    ),
    example="https://puzz.link/p?cave/5/5/g3l5l6g5h34h2",
    clues=[stock.number_clues(2, stock.cross_size, removable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    model=model,
    checker=checker,
    recipe=Recipe(0.2, range(2, 13)),
)
