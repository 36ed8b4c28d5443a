"""Yajisan-Kazusan."""

from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Trait,
    domains,
    looks,
    removable,
    stock,
)
from cspuz.rules.arrow_clues import Arrow, arrow_number, cells_ahead
from cspuz.rules.counting import counting
from cspuz.rules.shading import SHADED, SHADED_APART, SOME_SHADED, UNSHADED_CONNECTED
from solvers.shading._scattered_shading import NO_PARTING_CHAIN
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.yajikazu import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell


def shade_ahead(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    shaded = m.view(SHADED)
    m.formula.exactly(
        shaded.at(cells_ahead(puzzle)[cell]).literals, count, (shaded.literals[cell], *m.unless(when))
    )


def shaded_ahead(puzzle: Puzzle, answer: Answer, cell: Cell) -> int | None:
    shaded = answer.view(SHADED)
    return None if cell in shaded else len(shaded.intersection(cells_ahead(puzzle)[cell]))


COUNTS = counting(
    "arrow-counts",
    "An unshaded number tells how many shaded cells lie in the direction of its arrow, up to the frame. "
    "A shaded number may be true or false.",
    "塗らなかった数字は、矢印の向きに外枠までに並ぶ黒マスの数です。塗った数字は、正しくなくてもかまいません。",
    layer="arrow",
    number=arrow_number,
    traits=Trait.AIMED,
    require=shade_ahead,
    measure=shaded_ahead,
    most=lambda puzzle, cell: len(cells_ahead(puzzle)[cell]),
    fault="An unshaded number is not the count of shaded cells that its arrow points at.",
)


def arrows(puzzle: Puzzle, cell: Cell) -> list[Arrow]:
    """No count that could never be true, though a puzzle may have one."""
    most = {way: (len(puzzle.grid.ray(cell, way)) + 1) // 2 for way in DIRECTIONS}
    return [(way, count) for way in DIRECTIONS for count in (*range(most[way] + 1), UNKNOWN)]


GENRE = Genre(
    FORMAT,
    name="Yajisan-Kazusan",
    name_ja="やじさんかずさん",
    rules=[
        SOME_SHADED.worded(
            "Shade at least one cell. Clues may be shaded too.",
            "1つ以上のマスを塗ります。ヒントのマスも塗れます。",
        ),
        SHADED_APART,
        UNSHADED_CONNECTED,
        COUNTS,
    ],
    shortcuts=[NO_PARTING_CHAIN],
    example="https://puzz.link/p?yajikazu/6/6/b42e42h10a42a30b1221c11c10b",
    clues=[ClueLayer("arrow", Place.CELL, looks.arrow, arrows, removable, legal=domains.arrows())],
    answer=[stock.shading()],
    recipe=Recipe(0.3),
)
