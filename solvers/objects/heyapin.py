"""Heyapin."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from random import Random

from cspuz.drawing.figures import Figure
from cspuz.drawing.palette import PAPER
from cspuz.expr import literal_expr
from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    Departure,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.genre.facts import room_at, rooms
from cspuz.genre.layouts import afresh, ragged_rooms
from cspuz.rules.counting import counting
from cspuz.vocabulary.connectivity import Network
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.heyapin import FORMAT
from urlcodecs.geometry import Cell, Grid, Vertex


@puzzle_fact
def rooms_at(puzzle: Puzzle) -> dict[Vertex, set[Cell]]:
    """The rooms that touch each vertex, by their first cells."""
    return {
        vertex: {room_at(puzzle)[cell][0] for cell in puzzle.grid.cells_at(vertex)}
        for vertex in puzzle.grid.vertices
    }


@puzzle_fact
def vertices_of(puzzle: Puzzle) -> dict[Cell, list[Vertex]]:
    """For each cell, the vertices that touch its room."""
    touching = {
        room[0]: sorted({vertex for cell in room for vertex in Grid.vertices_of(cell)})
        for room in rooms(puzzle)
    }
    return {cell: touching[room[0]] for cell, room in room_at(puzzle).items()}


def pin_together(m: Model, puzzle: Puzzle) -> None:
    pins = defaultdict(list)
    for vertex, touched in rooms_at(puzzle).items():
        for pair in combinations(sorted(touched), 2):
            pins[pair].append(m.bools("pin").literals[vertex])
    network = Network(m, [room[0] for room in rooms(puzzle)])
    for (a, b), literals in pins.items():
        network.link(a, b, literal_expr(m.formula.any_of(literals)))
    network.connected()


def loose_rooms(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    pins = answer.marked("pin")
    parts = puzzle.grid.rooms(wall for wall in puzzle["wall"] if pins.isdisjoint(Grid.ends(wall)))
    if len(parts) > 1:
        yield Violation("The pins do not join all the rooms.", min(parts, key=len))


def idle_pins(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for pin in sorted(answer.marked("pin")):
        if len(rooms_at(puzzle)[pin]) < 2:
            yield Violation("A pin touches only one room.", puzzle.grid.cells_at(pin))


def fewest_pins(blank: Puzzle, random: Random) -> Puzzle:
    """Numbers from a tree of pins, each on as many rooms as can be: with none to spare, few can move."""
    puzzle = ragged_rooms(3.5)(blank, random)
    touched, pins = rooms_at(puzzle), set()
    alike = Counter(map(frozenset, touched.values()))
    joined = {room[0]: {room[0]} for room in rooms(puzzle)}
    vertices = random.sample(puzzle.grid.vertices, len(touched))
    for least in (4, 3, 2):
        for vertex in sorted(vertices, key=lambda at: (alike[frozenset(touched[at])], -len(touched[at]))):
            if len({min(joined[room]) for room in touched[vertex]}) >= least:
                pins.add(vertex)
                together = set().union(*[joined[room] for room in touched[vertex]])
                joined.update(dict.fromkeys(together, together))
    numbers = {
        cell: len(pins.intersection(vertices_of(puzzle)[cell])) for cell in Place.ROOM.positions(puzzle)
    }
    return replace(puzzle, clues={**puzzle.clues, "number": numbers})


_PIN = Figure("pin", ("●", "@"), lambda stamp: stamp.pen.disc(0.18, PAPER, stamp.ink, 0.08))

GENRE = Genre(
    FORMAT,
    name="Heyapin",
    name_ja="へやピン",
    rules=[
        MARKS.worded(
            "Put pins on some vertices, on the frame too.",
            "いくつかの格子点にピンを置きます。外枠の上にも置けます。",
        ),
        counting(
            "pins-of-room",
            "A number counts the pins inside its room or on its outline.",
            "数字は、その部屋の内側と周の上にあるピンの数です。",
            require=lambda m, puzzle, cell, count, when: m.exactly(
                count, m.bools("pin").at(vertices_of(puzzle)[cell]), when=when
            ),
            measure=lambda puzzle, answer, cell: len(
                answer.marked("pin").intersection(vertices_of(puzzle)[cell])
            ),
            most=lambda puzzle, cell: len(vertices_of(puzzle)[cell]),
            fault="A number is not the count of pins that touch its room.",
            cells=lambda puzzle, answer, cell: room_at(puzzle)[cell],
        ),
        Rule(
            "rooms-pinned-together",
            "A pin joins the rooms that it touches. All rooms are joined into one.",
            "ピンは接する部屋どうしをつなぎます。すべての部屋がひとつながりになります。",
            constrain=pin_together,
            check=loose_rooms,
        ),
        Rule(
            "pins-join-rooms",
            "Every pin touches at least two rooms.",
            "どのピンも、2つ以上の部屋に接します。",
            constrain=lambda m, puzzle: m.none_of(
                m.bools("pin").at(vertex for vertex, touched in rooms_at(puzzle).items() if len(touched) < 2)
            ),
            check=idle_pins,
        ).when("o"),
    ],
    example="https://puzz.link/p?heyapin/4/4/7r0ktg114h1",
    clues=[
        stock.ROOM_WALLS,
        stock.number_clues(1, lambda puzzle: len(puzzle.grid.vertices), removable, place=Place.ROOM),
    ],
    answer=[AnswerLayer("pin", Place.VERTEX, lambda _: Glyph(shape=_PIN), name_ja="ピン")],
    recipe=Recipe(0.28, layer="number", drafting=afresh(fewest_pins)),
    departures=[
        Departure(
            "A ? is any number. puzz.link accepts no count for it.",
            we_accept=["bkPinNe"],
            where=lambda puzzle, _: UNKNOWN in puzzle["number"].values(),
        )
    ],
)
