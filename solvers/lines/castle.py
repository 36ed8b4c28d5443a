"""Castle Wall."""

from collections.abc import Iterator
from itertools import pairwise

from cspuz.checking.lines import joined, loop_faults
from cspuz.checking.loops import encloses
from cspuz.genre import Answer, ClueLayer, Genre, Model, Place, Violation, domains, looks, stock
from cspuz.vocabulary.lines.loops import loop_through_cells
from cspuz.vocabulary.lines.ray_counts import count_ahead
from urlcodecs import UNKNOWN, Direction, Puzzle
from urlcodecs.formats.castle import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell


def model(m: Model, puzzle: Puzzle) -> None:
    clues, line = puzzle["arrow"], m.bools("line")
    loop = loop_through_cells(line, dict.fromkeys(clues, False))
    m.all_of(loop.inside.at(cell for cell in clues if clues[cell][2] == "white"))
    m.none_of(loop.inside.at(cell for cell in clues if clues[cell][2] == "black"))
    arrows = [(cell, way, count) for cell, (way, count, _) in clues.items() if way and count != UNKNOWN]
    count_ahead(line, arrows, links=True)
    loop.meets(puzzle.grid.ray(cell, way) for cell, way, count in arrows if count)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    links = answer.marked("line")
    yield from loop_faults(joined(links))
    for cell, (direction, count, colour) in puzzle["arrow"].items():
        if colour == "white" and not encloses(links, cell):
            yield Violation("A white clue is outside the loop.", [cell])
        if colour == "black" and encloses(links, cell):
            yield Violation("A black clue is inside the loop.", [cell])
        if direction and count != UNKNOWN:
            ahead = pairwise(sorted(puzzle.grid.ray(cell, direction)))
            if count != len(links.intersection(ahead)):
                yield Violation("A number is not the length of line that its arrow points along.", [cell])


def _towers(puzzle: Puzzle, cell: Cell) -> list[tuple[Direction | None, int | str, str]]:
    arrows: list[tuple[Direction | None, int | str]] = [
        (way, count) for way in DIRECTIONS for count in range(len(puzzle.grid.ray(cell, way)))
    ]
    arrows.append((None, UNKNOWN))
    return [(*arrow, colour) for arrow in arrows for colour in ("grey", "white", "black")]


GENRE = Genre(
    FORMAT,
    name="Castle Wall",
    name_ja="キャッスルウォール",
    rules=(
        "Draw a single loop through cell centres that enters no clue cell, and no cell twice.",
        "White clues end up inside the loop and black ones outside. Grey ones may be on either side.",
        "A number is the total length of the lines that run along its arrow, up to the frame.",
    ),
    rules_ja=(
        "マスの中心を通る1つの輪を描きます。ヒントのマスは通れず、同じマスは2度通れません。",
        "白いヒントは輪の内側、黒いヒントは外側になります。灰色はどちらでもかまいません。",
        "数字は、矢印の先で矢印に沿って走る線の長さの合計です。",
    ),
    example="https://puzz.link/p?castle/6/6/n230b231c011a011f044e",
    clues=[
        ClueLayer(
            "arrow",
            Place.CELL,
            looks.tower,
            _towers,
            lambda _: (None, UNKNOWN, "grey"),
            legal=domains.arrows(domains.one_of("grey", "white", "black")),
        )
    ],
    answer=[stock.links(stock.beside_clues(False, "arrow"))],
    model=model,
    checker=checker,
)
