"""Loop Special."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.checking.lines import open_ends
from cspuz.clauses import FALSE, TRUE, Connected, add_degrees
from cspuz.genre import (
    Answer,
    Drafting,
    Genre,
    Model,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    hideable,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.rules.clue_cells import equal_clues
from cspuz.rules.course import COURSE
from cspuz.rules.crossing_loops import SEVERAL_LOOPS
from cspuz.rules.loops import CROSSABLE, LOOP, LOOP_VISITS_ALL
from cspuz.vocabulary.lines.crossings import Passages, free_passages, may_cross
from solvers.loops._drafts import near
from solvers.loops._pipes import FOLLOW_PIECES, LINKS, PIECE_CLUES
from urlcodecs import UNKNOWN
from urlcodecs.formats._pipe_pieces import PIECES
from urlcodecs.formats.loopsp import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks, Puzzle

if TYPE_CHECKING:
    from random import Random


@puzzle_fact
def numbered(puzzle: Puzzle) -> list[list[Cell]]:
    """The circles of each number."""
    return sorted(map(sorted, equal_clues(puzzle)))


def draw_loops(m: Model, puzzle: Puzzle) -> Passages:
    line = m.bools("line")
    crossings = [
        cell for cell in puzzle.board.cells if cell not in puzzle["number"] and may_cross(line, cell)
    ]
    passages = free_passages(line, m.view(CROSSABLE), crossings)
    passages.link_cells()
    add_degrees(m.formula, passages.active, passages.links)
    return passages


def colour_loops(m: Model, puzzle: Puzzle) -> list[list[int]]:
    passages, colours = m.view(PASSAGES), []
    for cells in numbered(puzzle):
        colour = list(m.formula.news(len(passages.active)))
        for cell in cells:
            vertex = passages.ports[cell][0]
            colour[vertex] = passages.active[vertex]
        m.formula.clauses += [
            (-own, active) for own, active in zip(colour, passages.active) if active != TRUE
        ]
        for a, b, link in passages.links:
            m.formula.clauses += ((-link, -colour[a], colour[b]), (-link, colour[a], -colour[b]))
        colours.append(colour)
    return colours


PASSAGES: View[Passages, list[set[Cell]]] = View(
    "passages", draw_loops, lambda puzzle, answer: list(map(set, answer.view(COURSE).circuits()))
)
"""The graph that the loops run in. A check gets the cells of each loop."""
COLOURS: View[list[list[int]], None] = View("number-colours", colour_loops)
"""For each number, a set of whole loops that holds its circles: a literal for each vertex of `PASSAGES`."""


def broken_loops(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    yield from open_ends(answer.view(LOOP))
    for cell in puzzle["number"]:
        if len(answer.view(LOOP).get(cell, ())) == 4:
            yield Violation("Lines cross in a circle.", [cell])


def reach_circles(m: Model, puzzle: Puzzle) -> None:
    passages = m.view(PASSAGES)
    circles = {passages.ports[cell][0] for cell in puzzle["number"]}
    roots = [TRUE if vertex in circles else FALSE for vertex in range(len(passages.active))]
    m.formula.wholes.append(Connected(passages.active, passages.links, roots))


def loops_without_circle(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for loop in filter(puzzle["number"].keys().isdisjoint, answer.view(PASSAGES)):
        yield Violation("A loop has no circle.", sorted(loop))


def join_equal_numbers(m: Model, puzzle: Puzzle) -> None:
    for colour in m.view(COLOURS):
        m.formula.wholes.append(Connected(colour, m.view(PASSAGES).links))


def parted_numbers(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cells in numbered(puzzle):
        if sum(not loop.isdisjoint(cells) for loop in answer.view(PASSAGES)) > 1:
            yield Violation("Equal numbers are on different loops.", cells)


def part_other_numbers(m: Model, puzzle: Puzzle) -> None:
    for colours in zip(*m.view(COLOURS)):
        m.formula.one_of(list(colours), or_none=True)


def mixed_numbers(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for loop in answer.view(PASSAGES):
        if len(met := [cells for cells in numbered(puzzle) if not loop.isdisjoint(cells)]) > 1:
            yield Violation("A loop has different numbers.", sorted(loop & set().union(*met)))


def colour_every_loop(m: Model, puzzle: Puzzle) -> None:
    if UNKNOWN not in puzzle["number"].values():
        for active, *colours in zip(m.view(PASSAGES).active, *m.view(COLOURS)):
            m.formula.clauses.append((-active, *colours))


def scattered_numbers(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    cells = random.sample(blank.board.cells, wanted)
    return replace(blank, clues={"number": {cell: i // 2 + 1 for i, cell in enumerate(cells)}})


def with_piece(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle | None:
    cell = near(puzzle, spot, random)
    return None if cell in puzzle["number"] else puzzle.with_clue("piece", cell, random.choice(PIECES))


CIRCLE_EACH = Rule(
    "circle-in-each-loop",
    "Every loop passes at least one circle.",
    "どの輪も丸を1つ以上通ります。",
    constrain=reach_circles,
    check=loops_without_circle,
)

GENRE = Genre(
    FORMAT,
    name="Loop Special",
    name_ja="環状線スペシャル",
    rules=[
        Rule(
            "closed-loops",
            "Draw loops through cell centres. Lines may cross, going straight, but not in a circle.",
            "マスの中心を通る輪をいくつか描きます。線は、丸のないマスでまっすぐ交差できます。",
            constrain=lambda m, puzzle: m.view(PASSAGES),
            check=broken_loops,
            essential=True,
            offers=[COURSE, SEVERAL_LOOPS],
        ),
        LOOP_VISITS_ALL.worded("Every cell is on a loop.", "すべてのマスを輪が通ります。"),
        FOLLOW_PIECES,
        CIRCLE_EACH,
        Rule(
            "equal-numbers-together",
            "All circles with the same number are on one loop.",
            "同じ数字の丸は、すべて1つの輪の上にあります。",
            constrain=join_equal_numbers,
            check=parted_numbers,
        ),
        Rule(
            "different-numbers-apart",
            "No loop passes two different numbers. An empty circle may be on any loop.",
            "1つの輪が違う数字を通ることはできません。数字のない丸は、どの輪が通ってもかまいません。",
            constrain=part_other_numbers,
            check=mixed_numbers,
        ),
    ],
    views=[replace(LOOP, build=lambda m, puzzle: m.view(PASSAGES).loop)],
    shortcuts=[Shortcut(colour_every_loop, assumes=[CIRCLE_EACH])],
    example="https://puzz.link/p?loopsp/5/5/2u2o1.nmv",
    clues=[
        stock.number_clues(
            1, lambda puzzle: max(stock.area(puzzle) // 4, 1), hideable, look=looks.circled_number
        ),
        replace(PIECE_CLUES, legal=None),
    ],
    answer=[LINKS],
    recipe=Recipe(0.16, drafting=Drafting(scattered_numbers, with_piece)),
)
