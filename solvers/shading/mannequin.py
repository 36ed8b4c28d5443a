"""Mannequin Gate."""

from collections import defaultdict
from collections.abc import Iterator

from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Place, Recipe, Rule, View, Violation, removable, stock
from cspuz.genre.facts import neighboring_rooms, open_neighbors, room_at, rooms
from cspuz.rules.counting import counting
from cspuz.rules.shading import SHADED, UNSHADED_CONNECTED
from solvers.shading._two_per_room import NO_EMPTY_ROOM, TWO_PER_ROOM
from urlcodecs import Puzzle
from urlcodecs.formats.mannequin import FORMAT
from urlcodecs.geometry import Cell


def _gap_literals(m: Model, puzzle: Puzzle) -> dict[Cell, dict[int, int]]:
    formula, shaded, beside, gaps = m.formula, m.view(SHADED).literals, open_neighbors(puzzle), {}
    for room in rooms(puzzle):
        literals: defaultdict[int, int] = defaultdict(formula.new)
        rings: dict[Cell, list[list[Cell]]] = {}
        for cell in room:
            ring, seen, rings[cell] = beside[cell], {cell}, []
            while ring:
                gap = literals[len(rings[cell])]
                formula.clauses += [(-shaded[cell], -shaded[other], gap) for other in ring if cell < other]
                rings[cell].append(ring)
                seen.update(ring)
                ring = list(dict.fromkeys(far for near in ring for far in beside[near] if far not in seen))
        formula.exactly([*literals.values(), -formula.any_of(shaded[cell] for cell in room)], 1)
        formula.clauses += [
            (
                -literal,
                -shaded[cell],
                *[shaded[other] for ring in rings[cell][gap : gap + 1] for other in ring],
            )
            for gap, literal in literals.items()
            for cell in room
        ]
        gaps[room[0]] = dict(literals)
    return gaps


def _gaps(puzzle: Puzzle, answer: Answer) -> dict[Cell, int]:
    gaps = {}
    for room in rooms(puzzle):
        if len(pair := answer.view(SHADED).intersection(room)) == 2:
            reached, steps = {min(pair)}, 0
            while not reached >= pair:
                reached, steps = reached.union(*map(open_neighbors(puzzle).__getitem__, reached)), steps + 1
            gaps[room[0]] = steps - 1
    return gaps


GAPS: View[dict[Cell, dict[int, int]], dict[Cell, int]] = View("gaps", _gap_literals, _gaps)
"""By each room's first cell, its gap if it has one. A constraint gets a literal for each possible gap."""


def require_gap(m: Model, puzzle: Puzzle, cell: Cell, wanted: int, when: BoolExprLike) -> None:
    gaps = m.view(GAPS)[room_at(puzzle)[cell][0]]
    m.formula.clauses += [(-literal, *m.unless(when)) for gap, literal in gaps.items() if gap != wanted]


def gaps_differ(m: Model, puzzle: Puzzle) -> None:
    for a, b in neighboring_rooms(puzzle):
        m.formula.clauses += [
            (-one, -other) for one, other in zip(m.view(GAPS)[a].values(), m.view(GAPS)[b].values())
        ]


def equal_gaps(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    gaps = answer.view(GAPS)
    for a, b in neighboring_rooms(puzzle):
        if a in gaps and gaps[a] == gaps.get(b):
            yield Violation(
                "Two neighbouring rooms have the same gap.", room_at(puzzle)[a] + room_at(puzzle)[b]
            )


GENRE = Genre(
    FORMAT,
    name="Mannequin Gate",
    name_ja="マネキンゲート",
    rules=[
        NO_EMPTY_ROOM,
        TWO_PER_ROOM,
        counting(
            "room-gap",
            "A room's gap is the count of cells between its two shaded ones, on a shortest way that crosses "
            "no wall. A number is its room's gap.",
            "部屋の2つの黒マスを、境界線をこえない最短の道で結んだとき、間にあるマスの数を間隔と呼びます。数字はその部屋の間隔です。",
            require=require_gap,
            measure=lambda puzzle, answer, cell: answer.view(GAPS).get(room_at(puzzle)[cell][0]),
            most=lambda puzzle, cell: max(len(room_at(puzzle)[cell]) - 2, 0),
            fault="A number is not the gap of its room.",
            cells=lambda puzzle, answer, cell: room_at(puzzle)[cell],
            assumes=[TWO_PER_ROOM],
        ),
        Rule(
            "gaps-differ",
            "Rooms that share a wall have different gaps.",
            "隣り合う部屋どうしは、間隔が異なります。",
            constrain=gaps_differ,
            check=equal_gaps,
            assumes=[TWO_PER_ROOM],
        ),
        UNSHADED_CONNECTED,
    ],
    example="https://puzz.link/p?mannequin/5/5/852q6v7a2k",
    clues=[stock.ROOM_WALLS, stock.number_clues(0, stock.area, removable, place=Place.ROOM)],
    answer=[stock.shading()],
    recipe=Recipe(0.21, layer="number", others={"wall": 0.21}, planted=True),
)
