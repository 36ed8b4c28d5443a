"""Kurodoko."""

from collections.abc import Iterator

from cspuz.checking.shading import scattering_faults, sight_faults
from cspuz.genre import Answer, Genre, Model, Recipe, Violation, looks, removable, stock
from cspuz.vocabulary.shading.scattering import scattered
from cspuz.vocabulary.sightlines import sees
from urlcodecs import Puzzle
from urlcodecs.formats.kurodoko import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    shaded = m.bools("shaded")
    m.any_of(shaded)
    scattered(shaded)
    sees(~shaded, puzzle["number"])


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    yield from scattering_faults(puzzle.grid, answer.marked("shaded"))
    yield from sight_faults(answer.unmarked("shaded"), puzzle["number"])


GENRE = Genre(
    FORMAT,
    name="Kurodoko",
    name_ja="黒どこ",
    rules=(
        "Shade at least one cell, but no two that share a side. The unshaded cells stay connected.",
        "Circles are never shaded.",
        "A number counts itself and the cells that it sees along its row and column, up to a shaded one.",
    ),
    rules_ja=(
        "1つ以上のマスを塗ります。黒マスは辺で接してはならず、白マスは全体でひとつながりになります。",
        "丸のマスは塗れません。",
        "数字は、そのマスから上下左右に、黒マスの手前まで見えるマスの数（自分を含む）です。",
    ),
    example="https://puzz.link/p?kurodoko/5/5/k3i6g74o2h",
    clues=[stock.number_clues(2, stock.cross_size, removable, look=looks.circled_number)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    model=model,
    checker=checker,
    recipe=Recipe(0.12, range(2, 13)),
)
