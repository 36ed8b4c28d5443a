"""Creek."""

from collections.abc import Iterator

from cspuz.checking.groups import split_up
from cspuz.checking.shading import nothing_shaded
from cspuz.genre import Answer, Genre, Model, Place, Recipe, Violation, looks, removable, stock
from cspuz.vocabulary.connectivity import connected
from cspuz.vocabulary.patterns import count_at_vertices
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.creek import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    shaded = m.bools("shaded")
    m.any_of(shaded)
    count_at_vertices(shaded, puzzle["number"])
    connected(~shaded)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shaded = answer.marked("shaded")
    yield from nothing_shaded(shaded)
    for (y, x), number in puzzle["number"].items():
        if number not in (UNKNOWN, len(shaded & {(y - 1, x - 1), (y - 1, x), (y, x - 1), (y, x)})):
            yield Violation(
                "A number is not the count of shaded cells round it.", puzzle.grid.cells_at((y, x))
            )
    yield from split_up(puzzle.grid, answer.unmarked("shaded"), "unshaded")


GENRE = Genre(
    FORMAT,
    name="Creek",
    name_ja="クリーク",
    rules=(
        "Shade at least one cell. The unshaded cells stay connected.",
        "A number counts the shaded cells among the four or fewer that it touches.",
    ),
    rules_ja=(
        "1つ以上のマスを塗ります。白マスは全体でひとつながりになります。",
        "数字は、その点に接するマスのうち黒マスの数です。",
    ),
    example="https://puzz.link/p?creek/5/5/p961bg1510agcg0b",
    clues=[stock.number_clues(0, 4, removable, place=Place.VERTEX, look=looks.circled_number)],
    answer=[stock.shading()],
    model=model,
    checker=checker,
    recipe=Recipe(0.4),
)
