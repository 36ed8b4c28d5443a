"""Sashigane."""

from collections.abc import Iterator

from cspuz.checking.regions import stray_walls
from cspuz.genre import Answer, ClueLayer, Genre, Model, Place, Violation, looks, removable, stock
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.elbows import elbows
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.sashigane import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Direction

ANY_SIZE = (UNKNOWN, 0)


def model(m: Model, puzzle: Puzzle) -> None:
    circles = puzzle["number"]
    sizes = {cell: size for cell, size in circles.items() if size not in ANY_SIZE}
    arrows = {cell: Direction(way) for cell, way in puzzle["symbol"].items() if way != UNKNOWN}
    elbows(Division(m.bools("wall")), circles, sizes, arrows)


def bend_of(region: list[Cell]) -> Cell | None:
    """The corner of an L, or None for any other connected shape."""
    ys, xs = zip(*region)
    bend = max(ys, key=ys.count), max(xs, key=xs.count)
    in_corner = bend[0] in (min(ys), max(ys)) and bend[1] in (min(xs), max(xs))
    two_arms = ys.count(bend[0]) > 1 and xs.count(bend[1]) > 1
    return bend if in_corner and two_arms and all(y == bend[0] or x == bend[1] for y, x in region) else None


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    walls, circles, symbols = answer.marked("wall"), puzzle["number"], puzzle["symbol"]
    regions = puzzle.board.rooms(walls)
    for region in regions:
        bend = bend_of(region)
        if bend is None:
            yield Violation("A region is not an L.", region)
            continue
        for cell in region:
            if cell in circles and cell != bend:
                yield Violation("A circle is not at the bend of its L.", [cell])
            elif circles.get(cell, 0) not in (*ANY_SIZE, len(region)):
                yield Violation("A number is not the size of its L.", region)
            if symbols.get(cell, UNKNOWN) != UNKNOWN:
                way = Direction(symbols[cell])
                if way.step(cell, -1) in region or bend not in puzzle.grid.ray(cell, way):
                    yield Violation("An arrow does not point from the end of an arm to the bend.", [cell])
    yield from stray_walls(regions, walls)


GENRE = Genre(
    FORMAT,
    name="Sashigane",
    name_ja="さしがね",
    rules=(
        "Cut the board into L shapes that are one cell wide.",
        "A circle is the bend of an L, and its number is that L's count of cells.",
        "An arrow is the end of an arm, and points to the bend.",
    ),
    rules_ja=(
        "盤面を幅1マスのL字形に切り分けます。",
        "丸はL字の曲がり角で、中の数字はそのL字のマス数です。",
        "矢印はL字の端にあり、曲がり角の方を向きます。",
    ),
    example="https://puzz.link/p?sashigane/5/5/l.tgnjl54l",
    clues=[
        stock.number_clues(
            3,
            lambda puzzle: max(puzzle.board.height + puzzle.board.width - 1, 3),
            removable,
            look=looks.circled_number,
        ),
        ClueLayer(
            "symbol",
            Place.CELL,
            looks.symbol,
            (*DIRECTIONS, UNKNOWN),
            removable,
            alone=True,
        ),
    ],
    answer=[stock.walls()],
    model=model,
    checker=checker,
)
