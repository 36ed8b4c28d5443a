"""Yajilin."""

from collections.abc import Iterator

from cspuz.checking.groups import adjacent_pairs
from cspuz.checking.lines import joined, loop_faults
from cspuz.checking.loops import encloses
from cspuz.genre import Answer, ClueLayer, Genre, Model, Place, Recipe, Violation, domains, looks, stock
from cspuz.vocabulary.lines.loops import loop_through_cells
from cspuz.vocabulary.lines.ray_counts import count_ahead
from urlcodecs import UNKNOWN, Direction, Puzzle
from urlcodecs.formats.yajilin import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell

Arrow = tuple[Direction | None, int | str | None]


def model(m: Model, puzzle: Puzzle) -> None:
    grid, clues, shaded = puzzle.grid, puzzle["arrow"], m.bools("shaded")
    free = [cell for cell in grid.cells if cell not in clues]
    loop = loop_through_cells(m.bools("line"), ~shaded.only(free), allow_empty=True)
    # No two neighbours are both shaded.
    loop.meets([(a, b) for a, b in grid.edges if a not in clues and b not in clues])
    count_ahead(shaded, [(cell, way, n) for cell, (way, n) in clues.items() if way and isinstance(n, int)])
    if "o" in puzzle.flags:
        for cell in free:
            m.not_all(shaded[cell], loop.inside[cell])


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, shaded, links = puzzle.grid, answer.marked("shaded"), answer.marked("line")
    line = joined(links)
    yield from loop_faults(line, allow_empty=True)
    if both := shaded.intersection(line):
        yield Violation("The loop passes through a shaded cell.", sorted(both))
    if neither := set(grid.cells).difference(shaded, line, puzzle["arrow"]):
        yield Violation("A cell is neither shaded nor on the loop.", sorted(neither))
    yield from adjacent_pairs(grid, shaded, "shaded")
    for cell, (direction, count) in puzzle["arrow"].items():
        if (
            direction
            and isinstance(count, int)
            and count != len(shaded.intersection(grid.ray(cell, direction)))
        ):
            yield Violation("A number is not the count of shaded cells that its arrow points at.", [cell])
    if "o" in puzzle.flags and (enclosed := [cell for cell in shaded if encloses(links, cell)]):
        yield Violation("A shaded cell is inside the loop.", enclosed)


def _arrows(puzzle: Puzzle, cell: Cell) -> list[Arrow]:
    rays = {direction: len(puzzle.grid.ray(cell, direction)) for direction in DIRECTIONS}
    counts = [(way, n) for way, length in rays.items() for n in range((length + 1) // 2 + 1)]
    return [*counts, *[(way, UNKNOWN) for way in (*DIRECTIONS, None)], (None, None)]


GENRE = Genre(
    FORMAT,
    name="Yajilin",
    name_ja="ヤジリン",
    rules=(
        "Shade some of the cells without a clue, and draw a single loop that passes each of the others once.",
        "Shaded cells may not share a side.",
        "A number tells how many shaded cells lie in the direction of its arrow, up to the frame.",
    ),
    rules_ja=(
        "ヒントのないマスのいくつかを黒く塗り、残りのマスを1回ずつ通る1つの輪を描きます。",
        "黒マスどうしは辺で隣り合いません。",
        "数字は、矢印の向きに外枠までに並ぶ黒マスの数です。",
    ),
    example="https://puzz.link/p?yajilin/6/6/e40l41a12o",
    clues=[
        ClueLayer(
            "arrow",
            Place.CELL,
            looks.arrow,
            _arrows,
            loosen=lambda clue: clue if clue[1] is None else (clue[0], UNKNOWN),
            legal=domains.either(domains.arrows(), domains.one_of((None, None))),
        )
    ],
    answer=[stock.shading(stock.on_clues(False, "arrow")), stock.links(stock.beside_clues(False, "arrow"))],
    model=model,
    checker=checker,
    recipe=Recipe(0.08),
    flags={"o": "Every shaded cell lies outside the loop."},
)
