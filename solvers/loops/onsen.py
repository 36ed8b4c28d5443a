"""Onsen-meguri. Each circle has a layer of the cells on its loop, so that every rule is a count in a room."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz import count_true, fold_or
from cspuz.checking.groups import groups
from cspuz.clauses import FALSE, add_pass_through
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    Drafting,
    Genre,
    Model,
    Recipe,
    Rule,
    Shortcut,
    Trait,
    View,
    Violation,
    hideable,
    looks,
    stock,
)
from cspuz.genre.facts import room_at, rooms
from cspuz.genre.layouts import spread, with_rooms
from cspuz.rules.counting import counting
from cspuz.rules.course import COURSE, UNCROSSED
from cspuz.rules.crossing_loops import SEVERAL_LOOPS
from cspuz.rules.loop_in_rooms import EVERY_ROOM_VISITED
from cspuz.rules.loops import CROSSABLE, LOOP
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.loops import Loop
from solvers.loops._drafts import random_loop, with_cell_moved
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.onsen import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random


def draw_loops(m: Model, puzzle: Puzzle) -> Loop:
    line, visited = m.bools("line"), m.view(CROSSABLE)
    for cell, edges in puzzle.board.edges_of.items():
        add_pass_through(m.formula, visited.literals[cell], line.at(edges).literals)
    Network(m, visited).link_across(line).reach(list(puzzle["number"]))
    return Loop(line, visited)


def own_loops(m: Model, puzzle: Puzzle) -> dict[Cell, BoolLayer]:
    """Every loop reaches a circle, so a layer that links carry and that has just one circle is its loop."""
    loop, circles, board = m.view(LOOP), puzzle["number"], puzzle.board
    owned = {
        circle: BoolLayer.new(m, board, board.cells, {cell: cell == circle for cell in circles})
        for circle in circles
    }
    for own in [layer.literals for layer in owned.values()]:
        for (a, b), link in loop.line.literals.items():
            m.formula.clauses += ((-link, -own[a], own[b]), (-link, own[a], -own[b]))
    for cell in board.cells:
        m.exactly(1, ~loop.visited[cell], [own[cell] for own in owned.values()])
    return owned


def loops_by_circle(puzzle: Puzzle, answer: Answer) -> dict[Cell, set[Cell]]:
    line = answer.view(LOOP)
    return {cell: loop for loop in map(set, groups(line, line)) for cell in loop if cell in puzzle["number"]}


OWN_LOOPS: View[dict[Cell, BoolLayer], dict[Cell, set[Cell]]] = View("own-loops", own_loops, loops_by_circle)
"""The cells on each circle's loop."""


def broken_loops(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = answer.view(LOOP)
    for cell, others in line.items():
        if len(others) != 2:
            yield Violation(
                "A line has a loose end." if len(others) < 2 else "Lines branch or cross.", [cell]
            )
    for loop in groups(line, line):
        if (count := len(puzzle["number"].keys() & loop)) != 1:
            yield Violation(f"A loop has {'more than one' if count else 'no'} circle.", loop)
    if missed := puzzle["number"].keys() - line:
        yield Violation("A circle is on no loop.", sorted(missed))


def enter_rooms_once(m: Model, puzzle: Puzzle) -> None:
    """A wall with the room on both sides is a way out and a way in."""
    line, formula, edges_of = m.bools("line").literals, m.formula, puzzle.board.edges_of
    for own in m.view(OWN_LOOPS).values():
        for room in rooms(puzzle):
            walls = [(cell, edge) for cell in room for edge in edges_of[cell] if edge in puzzle["wall"]]
            doors = [formula.all_of((own.literals[cell], line[edge])) for cell, edge in walls]
            formula.at_most([door for door in doors if door != FALSE], 2)


def reentered_rooms(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    crossed = [cell for wall in answer.marked("line").intersection(puzzle["wall"]) for cell in wall]
    for loop in answer.view(OWN_LOOPS).values():
        for first, count in Counter(room_at(puzzle)[cell][0] for cell in crossed if cell in loop).items():
            if count > 2:
                yield Violation("A loop enters a room twice.", room_at(puzzle)[first])


def stays(puzzle: Puzzle, answer: Answer, circle: Cell) -> set[int]:
    """The counts of cells that the circle's loop has in the rooms that it visits."""
    return set(Counter(room_at(puzzle)[cell][0] for cell in answer.view(OWN_LOOPS).get(circle, ())).values())


def stay_evenly(m: Model, puzzle: Puzzle, circles: Iterable[Cell]) -> None:
    for circle in circles:
        own, home = m.view(OWN_LOOPS)[circle], room_at(puzzle)[circle]
        at_home = count_true(own.at(home))
        for room in rooms(puzzle):
            if room is not home:
                m.all_of(count_true(own.at(room)) == at_home, when=fold_or(own.at(room)))


def uneven_stays(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for circle, loop in answer.view(OWN_LOOPS).items():
        if len(stays(puzzle, answer, circle)) > 1:
            yield Violation("A loop has more cells in one room than in another.", sorted(loop))


def stay_for(m: Model, puzzle: Puzzle, circle: Cell, count: int, when: BoolExprLike) -> None:
    for room in rooms(puzzle):
        cells = m.view(OWN_LOOPS)[circle].at(room).literals
        m.formula.at_most(cells, count, m.unless(when))
        m.formula.at_least(cells, count, (-m.formula.any_of(cells), *m.unless(when)))


def common_stay(puzzle: Puzzle, answer: Answer, circle: Cell) -> int | None:
    counts = stays(puzzle, answer, circle)
    return -1 if len(counts) > 1 else min(counts, default=None)


def stay_evenly_without_number(m: Model, puzzle: Puzzle) -> None:
    stay_evenly(m, puzzle, [cell for cell, clue in puzzle["number"].items() if clue == UNKNOWN])


def rooms_along_loops(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    """Cuts random loops into equal stretches, and grows a room from each."""
    labels: dict[Cell, Cell] = {}
    numbers = {}
    for _ in range(4 * wanted):
        stay = random.randint(2, 4)
        loop = random_loop(blank.grid, stay * random.randint(3, 6), random, labels)
        if loop and len(loop) % stay == 0:
            labels.update({cell: loop[i - i % stay] for i, cell in enumerate(loop)})
            numbers[random.choice(loop)] = stay
    return with_rooms(
        replace(blank, clues={"number": numbers}), spread(labels, blank.board.neighbors, random)
    )


EVEN_STAYS = Rule(
    "equal-stays",
    "A loop passes equally many cells in each room that it enters.",
    "1つの輪が通るマスの数は、入るどの部屋でも同じです。",
    constrain=lambda m, puzzle: stay_evenly(m, puzzle, puzzle["number"]),
    check=uneven_stays,
)
STAYS = counting(
    "stay-lengths",
    "A number tells how many cells its loop passes in each of those rooms.",
    "数字は、その輪がそれぞれの部屋で通るマスの数です。",
    require=stay_for,
    measure=common_stay,
    most=lambda puzzle, cell: len(room_at(puzzle)[cell]),
    fault="A number is not the count of its loop's cells in every room that it enters.",
    traits=Trait.JOINT,
)

GENRE = Genre(
    FORMAT,
    name="Onsen-meguri",
    name_ja="温泉めぐり",
    rules=[
        Rule(
            "loop-for-each-circle",
            "Draw loops through cell centres, one for each circle and with no other. No cell is used twice.",
            "丸を1つだけ通る輪を、どの丸にも1つずつ描きます。輪はマスの中心を通り、同じマスは2度通れません。",
            constrain=lambda m, puzzle: m.view(OWN_LOOPS),
            check=broken_loops,
            essential=True,
            offers=[COURSE, UNCROSSED, SEVERAL_LOOPS],
        ),
        EVERY_ROOM_VISITED.worded("Every room is visited by a loop.", "どの部屋にも、輪が1つ以上入ります。"),
        Rule(
            "rooms-once",
            "No loop enters a room twice.",
            "1つの輪が同じ部屋に2度入ることはできません。",
            constrain=enter_rooms_once,
            check=reentered_rooms,
        ),
        EVEN_STAYS,
        STAYS,
    ],
    views=[replace(LOOP, build=draw_loops)],
    shortcuts=[Shortcut(stay_evenly_without_number, replaces=[EVEN_STAYS], assumes=[STAYS])],
    example="https://puzz.link/p?onsen/5/5/h9apfro8l.p3.l",
    clues=[stock.ROOM_WALLS, stock.number_clues(1, stock.area, hideable, look=looks.circled_number)],
    answer=[stock.links()],
    recipe=Recipe(0.06, drafting=Drafting(rooms_along_loops, with_cell_moved)),
)
