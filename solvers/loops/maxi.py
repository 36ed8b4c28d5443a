"""Maxi Loop."""

from cspuz.checking.groups import groups
from cspuz.checking.lines import joined
from cspuz.clauses import FALSE
from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Place, Recipe, View, removable, stock
from cspuz.genre.facts import open_neighbors, room_at
from cspuz.rules.counting import counting
from cspuz.rules.loops import LOOP, LOOP_OR_NOTHING, LOOP_VISITS_ALL
from urlcodecs import Puzzle
from urlcodecs.formats.maxi import FORMAT
from urlcodecs.geometry import Cell


class Visits:
    """Counts steps along the loop within one room, so that no path has to be listed."""

    def __init__(self, m: Model, puzzle: Puzzle, room: list[Cell]) -> None:
        self._formula, self._loop = m.formula, m.view(LOOP)
        self._open = {cell: open_neighbors(puzzle)[cell] for cell in room}
        self._ends_at = {cell: self._loop.visited.literals[cell] for cell in room}
        self._lasts = [self._formula.any_of(self._ends_at.values())]

    def lasts(self, length: int) -> int:
        """Whether the loop passes that many cells in a row there. One that crosses no wall always does."""
        formula, arc = self._formula, self._loop.arc
        while len(self._lasts) < length:
            self._ends_at = {
                cell: formula.any_of([formula.all_of((self._ends_at[b], arc(b, cell))) for b in before])
                for cell, before in self._open.items()
            }
            self._lasts.append(formula.any_of(self._ends_at.values()))
        return self._lasts[length - 1]


VISITS: View[dict[Cell, Visits], dict[Cell, int]] = View(
    "visits",
    lambda m, puzzle: {},
    lambda puzzle, answer: visit_lengths(puzzle, answer),
)
"""By its first cell, each room's `Visits` once asked for. A check gets the length of each cell's visit."""
CROSSES_A_WALL: View[int, None] = View(
    "crosses-a-wall", lambda m, puzzle: m.formula.any_of(m.bools("line").at(puzzle["wall"]).literals)
)


def visit_lengths(puzzle: Puzzle, answer: Answer) -> dict[Cell, int]:
    inner = joined(answer.marked("line").difference(puzzle["wall"]))
    lengths = {cell: len(part) for part in groups(inner, inner) for cell in part}
    return {cell: lengths.get(cell, 1) for cell in answer.view(LOOP)}


def stay_for(m: Model, puzzle: Puzzle, cell: Cell, length: int, when: BoolExprLike) -> None:
    room, made, unless = room_at(puzzle)[cell], m.view(VISITS), m.unless(when)
    visited, crosses = m.view(LOOP).visited.at(room).literals, m.view(CROSSES_A_WALL)
    walls = [edge for own in room for edge in puzzle.board.edges_of[own] if edge in puzzle["wall"]]
    # Each further visit takes a cell that the longest leaves over. For a whole room that says it all.
    m.at_most(2 * max(1 + len(room) - length, 0), m.bools("line").at(walls), when=when)
    if not 0 < length < len(room):
        m.formula.exactly(visited, length, unless)
        return
    m.formula.exactly(visited, length, (crosses, *unless))
    if crosses != FALSE:
        if room[0] not in made:
            made[room[0]] = Visits(m, puzzle, room)
        visits = made[room[0]]
        m.formula.clauses += [
            (lasts, -crosses, *unless) for lasts in (visits.lasts(length), -visits.lasts(length + 1))
        ]


GENRE = Genre(
    FORMAT,
    name="Maxi Loop",
    name_ja="マキシループ",
    rules=[
        LOOP_OR_NOTHING,
        LOOP_VISITS_ALL,
        counting(
            "longest-visits",
            "A number is the count of cells in the loop's longest visit to its room.",
            "数字は、輪がその部屋で続けて通るマスの数のうち、最大のものです。",
            require=stay_for,
            measure=lambda puzzle, answer, cell: max(
                answer.view(VISITS).get(own, 0) for own in room_at(puzzle)[cell]
            ),
            most=lambda puzzle, cell: len(room_at(puzzle)[cell]),
            fault="A number is not the length of the longest visit to its room.",
            cells=lambda puzzle, answer, cell: room_at(puzzle)[cell],
        ),
    ],
    example="https://puzz.link/p?maxi/6/6/cgd4hkk5h7iu8g35h2",
    clues=[stock.ROOM_WALLS, stock.number_clues(1, stock.area, removable, place=Place.ROOM)],
    answer=[stock.links()],
    recipe=Recipe(0.22, layer="number", others={"wall": 0.22}, planted=True),
)
