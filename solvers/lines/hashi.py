"""Hashiwokakero."""

from collections.abc import Iterator
from dataclasses import replace

from cspuz.checking.bridges import StraightLinks
from cspuz.genre import (
    Answer,
    AnswerLayer,
    Departure,
    Genre,
    Model,
    Place,
    Recipe,
    Shortcut,
    Trait,
    View,
    Violation,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.rules.bridges import (
    BRIDGES,
    NO_CROSSING,
    bridge_counts,
    bridges_over,
    nodes_connected,
    some_bridge,
    straight_bridges,
)
from cspuz.rules.counting import nonzero
from cspuz.vocabulary.lines.bridges import Bridges, spans
from solvers.lines._hashi_techniques import techniques
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.hashi import FORMAT
from urlcodecs.geometry import Cell


@puzzle_fact
def islands(puzzle: Puzzle) -> dict[Cell, int | str]:
    """A circle with 0 is no island of the network, and only stands in the way."""
    return {cell: count for cell, count in puzzle["number"].items() if count != 0}


def _counts(puzzle: Puzzle) -> dict[Cell, int]:
    return {cell: count for cell, count in islands(puzzle).items() if isinstance(count, int)}


def build_bridges(m: Model, puzzle: Puzzle) -> Bridges:
    nodes = islands(puzzle)
    places = [span for span in spans(puzzle.grid, puzzle["number"]) if span[0] in nodes and span[-1] in nodes]
    counts = _counts(puzzle) if m.presolves(COUNTS, CONNECTED, NO_CROSSING) else None
    bridges = bridges_over(m, nodes, places, double=True, counts=counts)
    m.define("line", bridges.counts())
    return bridges


def stray_bridges(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    yield from answer.view(BRIDGES).strays("island")
    for cell in puzzle["number"].keys() - islands(puzzle):
        if any(map(answer["line"].get, puzzle.board.edges_of[cell])):
            yield Violation("A number is not the count of its island's bridges.", [cell])


def connect_and_count(m: Model, puzzle: Puzzle) -> None:
    m.view(BRIDGES).connect(_counts(puzzle))


STRAIGHT = straight_bridges(
    "island",
    "Build straight bridges along rows and columns, each from an island to the next, and at most two side by "
    "side. An island of 0 takes no part, and no bridge passes it.",
    "縦か横のまっすぐな橋を、島から次の島まで架けます。同じ2つの島の間の橋は2本までです。"
    "0の島は数に入れず、橋を架けることも通すこともできません。",
)
CONNECTED = nodes_connected("island", "島")
COUNTS = bridge_counts(
    "island",
    "bridge",
    "数字はその島にかかる橋の本数です。",
    lambda puzzle, cell: 2 * len(puzzle.board.neighbors[cell]),
    number=nonzero,
    traits=Trait.ZERO_EXEMPTS,
)


GENRE = Genre(
    FORMAT,
    name="Hashiwokakero",
    name_ja="橋をかけろ",
    rules=[
        replace(STRAIGHT, check=stray_bridges),
        NO_CROSSING.worded("Bridges never cross.", "橋どうしは交差しません。"),
        some_bridge("bridge", "橋は1本以上架けます。"),
        CONNECTED,
        COUNTS,
    ],
    views=[
        View(
            BRIDGES.name, build_bridges, lambda puzzle, answer: StraightLinks(answer["line"], islands(puzzle))
        )
    ],
    shortcuts=[Shortcut(connect_and_count, replaces=[CONNECTED, COUNTS])],
    example="https://puzz.link/p?hashi/5/5/3i4k5g5g5k4g6g4",
    # An island of 0 stays out of the network, so hiding its number would lose answers.
    clues=[stock.number_clues(1, 8, lambda count: count and UNKNOWN, look=looks.circled_number)],
    answer=[
        AnswerLayer(
            "line", Place.EDGE, looks.bridge, (0, 1, 2), 0, words={0: "no line", 1: "1 line", 2: "2 lines"}
        )
    ],
    departures=[
        Departure(
            "puzz.link trusts its editor to draw whole bridges, and counts a stub as one.",
            we_reject=["straight-lines", "bridge-counts", "all-connected"],
            where=lambda puzzle, answer: any(StraightLinks(answer["line"], islands(puzzle)).strays("island")),
        ),
        Departure(
            "puzz.link joins only the islands that have a bridge, but a ? is an island too.",
            we_reject=["all-connected"],
            where=lambda puzzle, answer: any(
                count == UNKNOWN and not any(map(answer["line"].get, puzzle.board.edges_of[cell]))
                for cell, count in puzzle["number"].items()
            ),
        ),
    ],
    techniques=techniques,
    recipe=Recipe(
        0.28,
        marked=0.8,
        spaced=True,
        planted=True,
        shares={1: 18, 2: 32, 3: 27, 4: 14, 5: 6, 6: 3, 7: 1, 8: 1},
    ),
    difficulty_scale=1.4,
)
