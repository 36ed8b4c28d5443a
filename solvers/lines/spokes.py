"""Spokes."""

from itertools import chain

from cspuz.checking.bridges import StraightLinks
from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Shortcut,
    View,
    looks,
    overlays,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.rules.bridges import (
    BRIDGES,
    NO_CROSSING,
    bridge_counts,
    bridges_over,
    nodes_connected,
    straight_bridges,
)
from cspuz.vocabulary.lines.bridges import Bridges, spans
from urlcodecs import Puzzle
from urlcodecs.formats.spokes import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer


@puzzle_fact
def hubs(puzzle: Puzzle) -> set[Cell]:
    return set(puzzle.board.cells).difference(puzzle["hole"])


def build_spokes(m: Model, puzzle: Puzzle) -> Bridges:
    counts = puzzle["number"] if m.presolves(COUNTS, CONNECTED, NO_CROSSING) else None
    spokes = bridges_over(m, hubs(puzzle), spans(puzzle.grid, hubs(puzzle), diagonal=True), counts=counts)
    m.define("line", spokes.lines())
    m.define("diagonal", spokes.diagonals())
    return spokes


def read_spokes(puzzle: Puzzle, answer: Answer) -> StraightLinks:
    steps = dict(answer["line"])
    for (y, x), slant in answer["diagonal"].items():
        if slant == "slash":
            steps[(y - 1, x), (y, x - 1)] = True
        elif slant == "backslash":
            steps[(y - 1, x - 1), (y, x)] = True
    return StraightLinks(steps, hubs(puzzle))


def bare_frame(puzzle: Puzzle) -> Layer:
    width, vertices = puzzle.grid.width, puzzle.grid.vertices
    frame = vertices[:width], vertices[-width:], vertices[:: width + 1], vertices[width :: width + 1]
    return dict.fromkeys(chain(*frame), "empty")


CONNECTED = nodes_connected("hub", "丸")
COUNTS = bridge_counts(
    "hub", "spoke", "数字は、その丸から出る線の本数です。", lambda puzzle, cell: len(puzzle.grid.around[cell])
)


GENRE = Genre(
    FORMAT,
    name="Spokes",
    name_ja="スポークス",
    rules=[
        straight_bridges(
            "hub",
            "Draw level, upright or diagonal spokes, each from a hub to the nearest one in its direction, "
            "over any gaps.",
            "縦、横、斜めのまっすぐな線を、丸からその向きで最も近い丸まで引きます。丸のないマスは通り抜けます。",
        ),
        NO_CROSSING.worded("Spokes never cross.", "線は交差しません。"),
        CONNECTED,
        COUNTS,
    ],
    views=[View(BRIDGES.name, build_spokes, read_spokes)],
    shortcuts=[
        Shortcut(lambda m, puzzle: m.view(BRIDGES).connect(puzzle["number"]), replaces=[CONNECTED, COUNTS])
    ],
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
    overlays=[overlays.hubs],
)
