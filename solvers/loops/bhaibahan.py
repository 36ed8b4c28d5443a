"""Bhai Bahan."""

from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.clauses import FALSE, TRUE
from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, View, Violation, looks, removable, stock
from cspuz.rules.counting import counting, positive
from cspuz.rules.loops import LOOP, LOOP_VISITS_ALL, SINGLE_LOOP, loop_visits
from solvers.loops._arms import adding_up_to, arm, require
from solvers.loops._turns import TURNS, turn_in
from urlcodecs import Puzzle
from urlcodecs.formats.bhaibahan import FORMAT
from urlcodecs.geometry import DOWN, RIGHT, Cell, Direction

_CHAINS: View[dict[tuple[Cell, Direction, int], int], None] = View("turn-chains", lambda m, puzzle: {})


def turns_again(m: Model, start: Cell, axis: Direction, count: int) -> int:
    """Whether the loop, leaving a turn along that axis, turns in each of the next `count` cells."""
    made, line, formula = m.view(_CHAINS), m.bools("line"), m.formula
    axes = (axis, RIGHT if axis is DOWN else DOWN)

    def onward(cell: Cell, along: Direction) -> list[tuple[Cell, int]]:
        links = [
            (way.step(cell), line.literals.get(way.edge(cell), FALSE)) for way in (along, along.opposite)
        ]
        return [(other, link) for other, link in links if link != FALSE]

    # The cells that still lack their literal after each number of steps, which is made from the far end.
    wanted, cells = [], {start}
    for step in range(count):
        cells = {cell for cell in cells if (cell, axes[step % 2], count - step) not in made}
        wanted.append(sorted(cells))
        cells = {other for cell in cells for other, _ in onward(cell, axes[step % 2])}
    for step in reversed(range(count)):
        along, across, rest = axes[step % 2], axes[1 - step % 2], count - step - 1
        for cell in wanted[step]:
            made[cell, along, rest + 1] = formula.any_of([
                formula.all_of((link, turn_in(m, other), made[other, across, rest] if rest else TRUE))
                for other, link in onward(cell, along)
            ])  # fmt: skip
    return made[start, axis, count] if count else TRUE


def stretch_for(m: Model, puzzle: Puzzle, cell: Cell, size: int, when: BoolExprLike) -> None:
    formula, visited, unless = m.formula, m.view(LOOP).visited.literals, m.unless(when)
    if not 0 < size <= len(visited):
        formula.clauses.append((-visited[cell], *unless))
        return
    for way in (DOWN, RIGHT):
        one, other = arm(m, cell, way), arm(m, cell, way.opposite)
        require(m, adding_up_to(size + 1, one, other), (-one.reaches(1), -other.reaches(1), *unless))
    # A loop that turns in every cell is one stretch without ends, whose length is a multiple of four.
    endless = FALSE if size % 4 else formula.new()
    if endless != FALSE:
        formula.exactly(list(visited.values()), size, (-endless,))
        formula.clauses += [(-endless, -on, turn_in(m, at)) for at, on in visited.items()]
    upright, level = ([turns_again(m, cell, axis, n) for n in range(size + 1)] for axis in (DOWN, RIGHT))
    no_more = [(-upright[n], -level[size - n]) for n in range(size + 1)]
    no_fewer = [(upright[n + 1], level[size - 1 - n]) for n in range(size - 1)]
    require(m, [*no_more, *no_fewer], (-turn_in(m, cell), endless, *unless))


def _stretches(puzzle: Puzzle, answer: Answer) -> dict[Cell, list[Cell]]:
    line, turns = answer.view(LOOP), answer.view(TURNS)
    return {cell: part for part in groups(turns, line) + groups(line.keys() - turns, line) for cell in part}


STRETCHES: View[None, dict[Cell, list[Cell]]] = View("turning-stretches", read=_stretches)


def differ_from_neighbours(m: Model, puzzle: Puzzle) -> None:
    visited = m.view(LOOP).visited.literals
    for a, b in filter(set(puzzle["number"]).issuperset, puzzle.board.edges):
        one, other = turn_in(m, a), turn_in(m, b)
        require(m, [(one, other), (-one, -other)], (-visited[a], -visited[b]))


def alike_neighbours(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    passed, turns = answer.view(LOOP).keys() & puzzle["number"], answer.view(TURNS)
    for a, b in filter(passed.issuperset, puzzle.board.edges):
        if (a in turns) == (b in turns):
            yield Violation("The loop turns in both or in neither of two adjacent circles.", [a, b])


GENRE = Genre(
    FORMAT,
    name="Bhai Bahan",
    name_ja="Bhai Bahan",
    rules=[
        SINGLE_LOOP,
        loop_visits("visit-circles", lambda puzzle: puzzle["number"], "circle", "丸"),
        Rule(
            "neighbours-differ",
            "Of two circles that share a side, the loop turns in one and goes straight in the other.",
            "辺で隣り合う2つの丸では、輪は一方で曲がり、もう一方で直進します。",
            constrain=differ_from_neighbours,
            check=alike_neighbours,
        ),
        counting(
            "stretch-lengths",
            "A number tells in how many cells in a row, its own included, the loop does as it does there: "
            "turn, or go straight.",
            "数字は、そのマスを含めて、輪が続けて曲がるマスの数、または続けて直進するマスの数です。",
            number=positive,
            require=stretch_for,
            measure=lambda puzzle, answer, cell: len(answer.view(STRETCHES).get(cell, ())) or None,
            fault="A number is not the length of its stretch of turns or of straight cells.",
            cells=lambda puzzle, answer, cell: answer.view(STRETCHES)[cell],
        ),
        LOOP_VISITS_ALL.when("f"),
    ],
    example="https://pzprxs.vercel.app/p?bhaibahan/5/5/j14g1o2k3g",
    clues=[stock.number_clues(1, stock.area, removable, look=looks.circled_number)],
    answer=[stock.links()],
    recipe=Recipe(0.2, range(1, 6)),
)
