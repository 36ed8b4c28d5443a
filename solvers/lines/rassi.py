"""Rassi Silai. Each room's path is closed into a loop by way of one more vertex."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from cspuz.checking.groups import groups
from cspuz.checking.lines import Joined, joined_cells
from cspuz.clauses import FALSE, TRUE, add_single_loop
from cspuz.genre import MARKS, Answer, Drafting, Genre, Model, Recipe, Rule, Shortcut, View, Violation, stock
from cspuz.genre.facts import room_at, rooms
from cspuz.genre.layouts import rooms_and_holes
from cspuz.vocabulary.layers import BoolLayer
from solvers.lines._passed_cells import passing
from solvers.lines._random_paths import path_through_all
from solvers.loops._drafts import near
from urlcodecs.formats.rassi import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer, Marks, Puzzle

if TYPE_CHECKING:
    from random import Random


class Paths(NamedTuple):
    passed: BoolLayer
    ends: BoolLayer


def draw_paths(m: Model, puzzle: Puzzle) -> Paths:
    board, line = puzzle.board, m.bools("line").literals
    cells = list(room_at(puzzle))
    paths = Paths(BoolLayer.new(m, board, cells, m.known(PATHS.name)), BoolLayer.new(m, board, cells))
    for room in rooms(puzzle):
        index = {cell: i for i, cell in enumerate(room)}
        inner = [
            edge for cell in room for edge in board.edges_of[cell] if edge[0] == cell and line[edge] != FALSE
        ]
        links = [(index[a], index[b], line[a, b]) for a, b in inner]
        links += [(i, len(room), paths.ends.literals[cell]) for cell, i in index.items()]
        add_single_loop(m.formula, [*paths.passed.at(room).literals, TRUE], links)
    return paths


PATHS: View[Paths, Joined] = View(
    "room-paths",
    draw_paths,
    lambda _, answer: joined_cells(answer["line"]),
    known_in=lambda paths: paths.passed,
)


def path_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = answer.view(PATHS)
    for room in rooms(puzzle):
        passed = [cell for cell in room if cell in line]
        if branches := [cell for cell in passed if len(line[cell]) > 2]:
            yield Violation("Lines branch or cross.", branches)
        elif len(groups(passed, line)) != 1:
            yield Violation("A room does not hold just one path.", room)
        elif all(len(line[cell]) == 2 for cell in passed):
            yield Violation("A line closes into a loop.", passed)


def part_ends(m: Model, puzzle: Puzzle) -> None:
    ends = m.view(PATHS).ends.literals
    m.formula.clauses += [
        (-end, -ends[other])
        for cell, end in ends.items()
        for other in puzzle.grid.around[cell]
        if other > cell and other in ends
    ]


def touching_ends(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    ends = [cell for cell, others in answer.view(PATHS).items() if len(others) == 1]
    for group in groups(ends, puzzle.grid.around):
        if len(group) > 1:
            yield Violation("Ends of paths touch.", group)


def ends_by_colour(m: Model, puzzle: Puzzle) -> None:
    """On a chessboard, a path through a whole room can only end on the colour that the room has more of."""
    for room in rooms(puzzle):
        for odd in (0, 1):
            own = [cell for cell in room if sum(cell) % 2 == odd]
            m.exactly(1 + 2 * len(own) - len(room), m.view(PATHS).ends.at(own))


def barred_links(puzzle: Puzzle) -> Layer:
    return {**stock.on_clues(False, "wall")(puzzle), **stock.beside_clues(False, "hole")(puzzle)}


def rooms_along_a_path(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    """Cuts pieces whose ends keep apart from a path through all cells. What lies between them is black."""
    path, ends, label = path_through_all(blank.grid, random), set[Cell](), dict[Cell, Cell]()
    while path:
        first, around = path[0], blank.grid.around
        lasts = [i for i, cell in enumerate(path[:12]) if i > 1 and not {first, *ends} & set(around[cell])]
        length = 1
        if lasts and ends.isdisjoint(around[first]):
            length = max(random.choices(lasts, k=2)) + 1
            ends |= {first, path[length - 1]}
            label |= dict.fromkeys(path[:length], first)
        del path[:length]
    return rooms_and_holes(blank, label)


def with_cell_moved(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle:
    """A cell near the spot joins a neighbour's room, or turns black beside a black one."""
    label = {cell: room[0] for cell, room in room_at(puzzle).items()}
    cell = near(puzzle, spot, random)
    other = random.choice(puzzle.board.neighbors[cell] or [cell])
    label.pop(cell, None)
    return rooms_and_holes(puzzle, {**label, cell: label[other]} if other in label else label)


ONE_PATH = Rule(
    "path-in-each-room",
    "In each room, draw one path through cell centres that has two ends and enters no cell twice.",
    "どの部屋にも、マスの中心を通り両端のある線を1本ずつ引きます。同じマスは2度通れません。",
    constrain=lambda m, puzzle: m.view(PATHS),
    check=path_faults,
    essential=True,
)
EVERY_CELL = passing(
    "every-cell",
    "The paths pass every white cell.",
    "線はすべての白マスを通ります。",
    path=PATHS,
    cells=room_at,
    fault="No path passes a white cell.",
)

GENRE = Genre(
    FORMAT,
    name="Rassi Silai",
    name_ja="Rassi Silai",
    rules=[
        ONE_PATH,
        MARKS.worded(
            "No path crosses a wall or enters a black cell.", "線は境界線を横切れず、黒マスも通れません。"
        ),
        EVERY_CELL,
        Rule(
            "ends-apart",
            "No two ends touch, not even at a corner or if they are of one path.",
            "線の端どうしは、同じ線の端であっても、縦・横・斜めに隣り合いません。",
            constrain=part_ends,
            check=touching_ends,
        ),
    ],
    shortcuts=[Shortcut(ends_by_colour, assumes=[ONE_PATH, EVERY_CELL])],
    example="https://puzz.link/p?rassi/5/5/0404610008880",
    clues=[stock.ROOM_WALLS, stock.HOLES],
    answer=[stock.links(barred_links)],
    recipe=Recipe(0.15, drafting=Drafting(rooms_along_a_path, with_cell_moved)),
)
