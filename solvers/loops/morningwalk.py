"""Morning Walk."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from random import Random

from cspuz.clauses import Assignment
from cspuz.genre import Answer, Drafting, Genre, Model, Recipe, Rule, Violation, looks, stock
from cspuz.rules.loops import LOOP_VISITS_ALL, SINGLE_LOOP
from solvers.loops._drafts import near, random_loop, switched
from solvers.loops._walks import (
    STRETCHES,
    VISIT_NUMBERS,
    step_by_step,
    stretches_in,
    walk_lengths,
)
from urlcodecs import Puzzle
from urlcodecs.formats.morningwalk import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks


def vary_lengths(m: Model, puzzle: Puzzle) -> None:
    """Most stretches have no number, so equal pairs of more than one cell are ruled out as they turn up."""
    line, tint, edges_of = m.bools("line"), puzzle["tint"], puzzle.board.edges_of
    shores = {(a, b): link for (a, b), link in line.literals.items() if (a in tint) != (b in tint)}
    within = {
        cell: [line.literals[edge] for edge in edges if edge not in shores]
        for cell, edges in edges_of.items()
    }
    m.formula.clauses += [(-link, *within[a], *within[b]) for (a, b), link in shores.items()]

    def cut(true: Assignment) -> None:
        stretch = stretches_in(true, line, tint)
        for (a, b), link in shores.items():
            if link in true and len(stretch[a]) == len(stretch[b]):
                changes = {
                    -own if own in true else own
                    for cell in stretch[a] + stretch[b]
                    for own in within[cell]
                    if own in true or len(true.intersection(within[cell])) < 2
                }
                m.formula.clauses.append((-link, *sorted(changes)))

    m.formula.rules.append(cut)


def equal_stretches(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    stretch = answer.view(STRETCHES)
    for a, b in answer.marked("line"):
        if stretch[a] is not stretch[b] and len(stretch[a]) == len(stretch[b]):
            yield Violation("Two stretches that follow each other are equally long.", stretch[a] + stretch[b])


def stretches_of_a_loop(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    """Cuts a random loop into stretches of either colour in turn, and numbers the white ones."""
    rest, length = random_loop(blank.grid, stock.area(blank) * 4 // 5, random), 0
    numbers, tint = (
        {},
        {cell: True for cell in blank.board.cells if cell not in rest and random.random() < 0.4},
    )
    for is_grey in cycle((False, True)):
        length = random.choice([other for other in range(1, 4 if is_grey else 6) if other != length])
        stretch, rest = rest[:length], rest[length:]
        if not stretch:
            break
        if is_grey:
            tint |= dict.fromkeys(stretch, True)
        else:
            numbers[random.choice(stretch)] = len(stretch)
    return replace(blank, clues={"tint": tint, "number": numbers})


def with_cell_changed(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle:
    cell = near(puzzle, spot, random)
    if cell in puzzle["tint"] or (cell not in puzzle["number"] and random.random() < 0.3):
        return switched(puzzle, "tint", cell, [True], random)
    return switched(puzzle, "number", cell, range(1, 6), random)


LENGTHS = walk_lengths("a grey cell", "数字は、そこで輪が灰色のマスに入らずに続けて通るマスの数です。")

GENRE = Genre(
    FORMAT,
    name="Morning Walk",
    name_ja="Morning Walk",
    rules=[
        SINGLE_LOOP,
        VISIT_NUMBERS,
        LENGTHS,
        Rule(
            "stretches-differ",
            "Along the loop, a stretch of white cells and the stretch of grey cells next to it differ in "
            "length.",
            "輪の上で隣り合う、白いマスの区間と灰色のマスの区間は、マスの数が異なります。",
            constrain=vary_lengths,
            check=equal_stretches,
        ),
        LOOP_VISITS_ALL.when("f"),
    ],
    shortcuts=[step_by_step(LENGTHS)],
    example="https://pzprxs.vercel.app/p?morningwalk/5/5/820c1o5g5g4l4j",
    clues=stock.terrain_clues(looks.grey),
    answer=[stock.links()],
    recipe=Recipe(0.15, drafting=Drafting(stretches_of_a_loop, with_cell_changed)),
)
