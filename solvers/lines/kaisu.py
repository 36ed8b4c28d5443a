"""Kaisu. Crossing a wall within a room also counts as entering that room, as on puzz.link."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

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
from solvers.lines._kaisu_drafts import circled_path, with_a_new_room
from solvers.lines._room_visits import EVERY_CELL, VISITS, most_visits, other_visit
from solvers.lines._start_to_goal import COURSE, END_CLUES, PASSED, PATH, ends
from urlcodecs import Puzzle
from urlcodecs.formats.kaisu import FORMAT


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


GENRE = Genre(
    FORMAT,
    name="Kaisu",
    name_ja="Kaisu",
    rules=[PATH, EVERY_CELL, CIRCLES],
    shortcuts=[Shortcut(enter_once_a_visit, assumes=[EVERY_CELL])],
    example="https://pzprxs.vercel.app/p?kaisu/5/5/53138bpp4mdei156303",
    clues=[stock.circle_clues("white", loosen=None), stock.ROOM_WALLS, END_CLUES],
    answer=[stock.links()],
    recipe=Recipe(0.4, drafting=Drafting(circled_path, with_a_new_room, whole=True)),
)
