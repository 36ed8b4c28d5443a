"""What Icebarn and Icelom share: a path from gate to gate that slides straight over ice."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.checking.lines import Joined, joined, joined_cells, straight_or_crossing
from cspuz.clauses import TRUE, require_balance
from cspuz.drawing.figures import Figure
from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Departure,
    Glyph,
    Model,
    Place,
    Rule,
    View,
    Violation,
    looks,
)
from cspuz.genre.facts import puzzle_fact, tinted_areas
from cspuz.rules.rooms import every_room
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.crossings import Passages
from cspuz.vocabulary.lines.flow import Flow
from urlcodecs import Puzzle
from urlcodecs.gates import GATES, gate_slots
from urlcodecs.geometry import DIRECTIONS, Cell, Edge, Grid, edge_between

if TYPE_CHECKING:
    from random import Random

_GATE = Figure("gate", "", lambda stamp: stamp.write(0.36, 0.9), ends_lines=True)
GATE_CLUES = ClueLayer(
    "gate",
    Place.OUTSIDE,
    lambda gate: Glyph(shape=_GATE, text=(gate.upper(),)),
    GATES,
    name_ja="出入口",
    values_ja={"in": "IN", "out": "OUT"},
    penpa_looks=[lambda gate: looks.number(gate.upper())],
)
ICE_CLUES = ClueLayer("tint", Place.CELL, looks.ice, (True,))
PATH_LINES = AnswerLayer("line", Place.SIDE, looks.link, ends=tuple)


@puzzle_fact
def gates(puzzle: Puzzle) -> list[tuple[Cell, Cell]]:
    """The way in and the way out, each as its slot and the cell beside that."""
    return [(slot, puzzle.grid.outside[slot].step(slot)) for slot in gate_slots(puzzle)]


def _visited(m: Model, puzzle: Puzzle) -> BoolLayer:
    """The path is closed into one loop by a link from the way out to the way in."""
    frame = {way.edge(slot): slot in puzzle["gate"] for slot, way in puzzle.grid.outside.items()}
    line = m.bools("line", frame).only([*puzzle.board.edges, *filter(frame.get, frame)])
    passages = Passages(line, puzzle["tint"], m.known(VISITED.name))
    for cell in puzzle["tint"]:
        up, _, left, _ = passages.exits(cell)
        upright, level = passages.vertex(up), passages.vertex(left)
        passages.ports[cell] = (upright, upright, level, level)
    for slot, _ in gates(puzzle):
        passages.ports[slot] = (passages.vertex(TRUE),) * 4
    (first, _), (last, _) = gates(puzzle)
    passages.links.append((passages.ports[first][0], passages.ports[last][0], TRUE))
    # Gates of one chessboard colour have one pass more of that colour.
    colours: tuple[list[int], list[int]] = ([], [])
    for cell, ports in passages.ports.items():
        colours[sum(cell) % 2].extend([passages.active[vertex] for vertex in set(ports)])
    if sum(first) % 2 == sum(last) % 2:
        colours[1 - sum(first) % 2].append(TRUE)
    require_balance(m.formula, *colours)
    passages.join_up()
    return passages.loop.visited


def _flow(m: Model, puzzle: Puzzle) -> Flow:
    m.view(VISITED)
    flow, (way_in, way_out) = Flow(m.bools("line"), puzzle["tint"]), gates(puzzle)
    flow.require(*way_in)
    flow.require(way_out[1], way_out[0])
    return flow


def walk_along(puzzle: Puzzle, line: Joined) -> list[Cell]:
    slot, cell = gates(puzzle)[0]
    walk: list[Cell] = [slot, cell] if slot in line else [slot]
    while len(onward := line.get(walk[-1], [])) in (2, 4):
        (y, x), (row, column) = walk[-2], walk[-1]
        straight = (2 * row - y, 2 * column - x)
        walk.append(straight if straight in onward else next(other for other in onward if other != (y, x)))
    return walk


VISITED: View[BoolLayer, Joined] = View("passed", _visited, lambda _, answer: joined_cells(answer["line"]))
"""Rules may `know` of cells that the path passes. A check gets the cells that each cell is joined to."""
COURSE: View[Flow, list[Cell]] = View(
    "ice-course", _flow, lambda puzzle, answer: walk_along(puzzle, answer.view(VISITED))
)
"""A check gets the cells in the order of the path, from the slot of the way in."""


def _path_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line, walk, board = answer.view(VISITED), answer.view(COURSE), puzzle.board
    for cell, others in line.items():
        if len(others) == 3 or (len(others) == 4 and cell not in puzzle["tint"]):
            yield Violation("The path branches, or crosses itself off the ice.", [cell])
        elif len(others) == 2 and cell in puzzle["tint"] and not straight_or_crossing(line, cell):
            yield Violation("The path turns on ice.", [cell])
    if walk[-1] != gates(puzzle)[1][0]:
        yield Violation("The path does not lead from IN to OUT.", [cell for cell in walk if cell in board])
    elif stray := answer.marked("line").difference(map(edge_between, walk, walk[1:])):
        yield Violation("A line is no part of the path.", sorted(board.index.keys() & joined(stray)))


ICE_PATH = Rule(
    "ice-path",
    "Draw one path through cell centres from IN to OUT. On ice it goes straight, and may cross itself. It "
    "enters no other cell twice.",
    "INからOUTまで、マスの中心を通る1本の線を引きます。氷の上では直進し、交差もできます。"
    "氷でないマスは2度通れません。",
    constrain=lambda m, puzzle: m.view(VISITED),
    check=_path_faults,
    admit=gate_slots,
    essential=True,
)
ENDLESS_TRACE = Departure(
    "puzz.link's checker may follow a line that branches round and round, until its memory is full.",
    we_accept=["crash"],
    where=lambda _, answer: 3 in map(len, joined_cells(answer["line"]).values()),
)
EVERY_BARN = every_room(
    VISITED, "line", "線", fault="The path misses an area of ice.", among=lambda puzzle: tinted_areas(puzzle)
).worded("The path enters every connected area of ice.", "線は、ひとつながりの氷のどれにも1度は入ります。")


def random_ice_path(blank: Puzzle, random: Random) -> tuple[Puzzle, list[Cell]]:
    """The longest of some random walks, with gates, and ice where it crosses and on some straight cells."""
    walk = max((_random_walk(blank.grid, random) for _ in range(10 * len(blank.board.cells))), key=len)
    ice = {
        cell: True
        for before, cell, after in zip(walk, walk[1:], walk[2:])
        if walk.count(cell) > 1
        or ((before[0] == after[0] or before[1] == after[1]) and random.random() < 0.4)
    }
    return replace(blank, clues={"gate": {walk[0]: "in", walk[-1]: "out"}, "tint": ice}), walk


def _random_walk(grid: Grid, random: Random) -> list[Cell]:
    """It keeps to the board while it can, and is cut back to where it could last have left."""
    slot = random.choice(list(grid.outside))
    way = grid.outside[slot]
    walk, seen, done = [slot, way.step(slot)], {way.step(slot)}, [slot]
    used: set[Edge] = {way.edge(slot)}
    while True:
        here, moves = walk[-1], []
        for way in DIRECTIONS:
            cells = [here, way.step(here)]
            while cells[-1] in seen and edge_between(*cells[-2:]) not in used:
                cells.append(way.step(cells[-1]))
            if edge_between(*cells[-2:]) in used:
                continue
            if cells[-1] in grid:
                moves.append(cells)
            else:
                done = walk + cells[1:]
        if not moves:
            return done
        cells = random.choice(moves)
        walk += cells[1:]
        seen.update(cells)
        used.update(map(edge_between, cells, cells[1:]))
