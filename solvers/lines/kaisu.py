"""Kaisu. Crossing a wall within a room also counts as entering that room, as on puzz.link."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, product
from typing import TYPE_CHECKING

from cspuz.checking.lines import joined
from cspuz.checking.paths import follow
from cspuz.clauses import FALSE, TRUE
from cspuz.genre import (
    Answer,
    Drafting,
    Genre,
    Model,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    stock,
)
from cspuz.genre.facts import room_at, rooms
from cspuz.genre.layouts import ragged_rooms
from solvers.lines._random_paths import path_through_all
from solvers.lines._room_visits import EVERY_CELL, VISITS, most_visits, other_visit
from solvers.lines._start_to_goal import COURSE, END_CLUES, PASSED, PATH, ends
from urlcodecs import Puzzle
from urlcodecs.formats.kaisu import FORMAT
from urlcodecs.geometry import (
    Cell,
)
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from random import Random


_ROOM_SIZE = 4


def collect_circles(m: Model, puzzle: Puzzle) -> None:
    """No two visits to a room have one number, so the circles need only be counted by that."""
    formula, passed = m.formula, m.view(PASSED).literals
    for room in rooms(puzzle):
        circles = [cell for cell in room if cell in puzzle["circle"]]
        visits = range(1, min(len(circles), most_visits(puzzle, room[0])) + 1)
        met = {
            (cell, visit): formula.all_of(
                [passed[cell], *[-no for no in other_visit(m, puzzle, cell, visit)]]
            )
            for cell, visit in product(circles, visits)
        }
        formula.clauses += [(-passed[cell], *[met[cell, visit] for visit in visits]) for cell in circles]
        for visit in visits:
            together = [met[cell, visit] for cell in circles]
            formula.exactly(together, visit, (-formula.any_of(together),))


def enter_once_a_visit(m: Model, puzzle: Puzzle) -> None:
    """Each visit has one way in, and follows the one before. Tallies show that only along the path."""
    formula, steps, start = m.formula, m.view(COURSE).steps, ends(puzzle)[0]
    for room in rooms(puzzle):
        circles, earlier = [cell for cell in room if cell in puzzle["circle"]], TRUE
        doors = [(a, b) for b in room for a in puzzle.board.neighbors[b] if (a, b) in puzzle["wall"]]
        for visit in range(1, min(len(circles), most_visits(puzzle, room[0])) + 1):
            during = {at: formula.all_of(-no for no in other_visit(m, puzzle, at, visit)) for at in room}
            ways_in = [formula.all_of((steps.get(door, FALSE), during[door[1]])) for door in doors]
            ways_in += [TRUE] * (visit == 1 and start in room)
            formula.at_most(ways_in, 1)
            made = formula.any_of(ways_in)
            formula.clauses += [(-made, earlier), *[(-during[cell], made) for cell in room]]
            earlier = made


def wrong_visits(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    met = defaultdict(list)
    for cell, visit in answer.view(VISITS).items():
        if cell in puzzle["circle"]:
            met[room_at(puzzle)[cell][0], visit].append(cell)
    for (_, visit), circles in met.items():
        if len(circles) != visit:
            yield Violation("A visit to a room passes the wrong number of circles.", circles)


CIRCLES = Rule(
    "circles-per-visit",
    "On its Nth visit to a room, the path passes just N circles there, or none. Starting in a room is the "
    "first visit.",
    "線がある部屋にN回目に入ったときは、その部屋の丸をちょうどN個通るか、1つも通りません。"
    "Sのある部屋では、出発が1回目です。",
    constrain=collect_circles,
    check=wrong_visits,
)


def _with_circles(puzzle: Puzzle, path: list[Cell], random: Random) -> Puzzle:
    """Every visit that is long enough gets its circles, where it has had them before if possible."""
    entered, circles = Counter[Cell](), list[Cell]()
    for room, stretch in groupby(path, lambda cell: room_at(puzzle)[cell][0]):
        entered[room] += 1
        cells = [cell for cell in stretch if cell not in puzzle["symbol"]]
        cells.sort(key=lambda cell: (cell not in puzzle["circle"], random.random()))
        circles += cells[: entered[room]] if len(cells) >= entered[room] else ()
    return replace(puzzle, clues={**puzzle.clues, "circle": dict.fromkeys(circles, "white")})


def circled_path(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    puzzle, path = ragged_rooms(_ROOM_SIZE)(blank, random), path_through_all(blank.grid, random)
    symbols = {path[0]: "start", path[-1]: "goal"}
    return _with_circles(replace(puzzle, clues={**puzzle.clues, "symbol": symbols}), path, random)


def with_a_cell_rehoused(puzzle: Puzzle, answer: Marks, spot: Cell, random: Random) -> Puzzle:
    """The spot joins a room beside it, and the circles round it are placed afresh."""
    grid, line, start = puzzle.grid, joined(filter(answer["line"].get, answer["line"])), ends(puzzle)[0]
    room = {**room_at(puzzle), spot: room_at(puzzle)[random.choice([spot, *grid.neighbors[spot]])]}
    clues: Marks = {
        "wall": {(a, b): True for a, b in grid.edges if room[a] is not room[b]},
        "circle": {at: "white" for at in puzzle["circle"] if at != spot and at not in grid.neighbors[spot]},
        "symbol": puzzle["symbol"],
    }
    return _with_circles(replace(puzzle, clues=clues), follow(line, start, line[start][0], ()), random)


GENRE = Genre(
    FORMAT,
    name="Kaisu",
    name_ja="Kaisu",
    rules=[PATH, EVERY_CELL, CIRCLES],
    shortcuts=[Shortcut(enter_once_a_visit, assumes=[EVERY_CELL])],
    example="https://pzprxs.vercel.app/p?kaisu/5/5/53138bpp4mdei156303",
    clues=[stock.circle_clues("white", loosen=None), stock.ROOM_WALLS, END_CLUES],
    answer=[stock.links()],
    recipe=Recipe(0.4, drafting=Drafting(circled_path, with_a_cell_rehoused, whole=True)),
)
