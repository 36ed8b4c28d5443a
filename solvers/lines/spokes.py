"""Spokes."""

from collections.abc import Iterator

from cspuz.checking.bridges import StraightLinks
from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Violation,
    looks,
    overlays,
    removable,
    stock,
)
from cspuz.vocabulary.lines.bridges import Bridges, spans
from urlcodecs import Puzzle
from urlcodecs.formats.spokes import FORMAT
from urlcodecs.puzzle import Layer


def model(m: Model, puzzle: Puzzle) -> None:
    grid = puzzle.grid
    hubs = set(grid.cells).difference(puzzle["hole"])
    spokes = Bridges(m, grid, spans(grid, hubs, diagonal=True))
    m.define("line", spokes.lines())
    m.define("diagonal", spokes.diagonals())
    spokes.connect(hubs, puzzle["number"])


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    steps, hubs = dict(answer["line"]), set(puzzle.board.cells).difference(puzzle["hole"])
    for (y, x), slant in answer["diagonal"].items():
        if slant == "slash":
            steps[(y - 1, x), (y, x - 1)] = True
        elif slant == "backslash":
            steps[(y - 1, x - 1), (y, x)] = True
    links = StraightLinks(steps, hubs)
    yield from links.faults("hub")
    for cell, count in puzzle["number"].items():
        if count != len(links.partners.get(cell, ())):
            yield Violation("A number is not the count of its hub's spokes.", [cell])
    yield from links.split_up(hubs, "hub")


def bare_frame(puzzle: Puzzle) -> Layer:
    grid = puzzle.grid
    return {(y, x): "empty" for y, x in grid.vertices if y in (0, grid.height) or x in (0, grid.width)}


GENRE = Genre(
    FORMAT,
    name="Spokes",
    name_ja="スポークス",
    rules=(
        "Join all hubs into one network with straight spokes: level, upright or diagonal.",
        "A spoke runs from a hub to the nearest one in its direction, over any gaps. Spokes never cross.",
        "A number tells how many spokes its hub has.",
    ),
    rules_ja=(
        "縦、横、斜めのまっすぐな線で、すべての丸をひとつながりにします。",
        "線は丸から、その向きで最も近い丸まで引きます。丸のないマスは通り抜けます。線は交差しません。",
        "数字は、その丸から出る線の本数です。",
    ),
    example="https://pedros.works/paper-puzzle-player?W=4x3&L=(3)0(3)1(3)1(1)1(5)1x1(4)1(2)1(4)1(1)1(4)1(2)1&G=spokes",
    clues=[
        stock.number_clues(1, 8, removable, look=looks.circled_number, unknown=False),
        ClueLayer("hole", Place.CELL, looks.gap, (True,), alone=True),
    ],
    answer=[
        stock.links(),
        AnswerLayer(
            "diagonal",
            Place.VERTEX,
            looks.diagonal,
            ("empty", "slash", "backslash"),
            "empty",
            bare_frame,
            name_ja="斜めの線",
        ),
    ],
    model=model,
    checker=checker,
    overlays=[overlays.hubs],
)
