"""Akichiwake."""

from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.clauses import Assignment
from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Place, Recipe, Rule, Violation, removable, stock
from cspuz.genre.facts import open_neighbors, room_at
from cspuz.genre.layouts import rectangular_rooms
from cspuz.rules.counting import counting
from cspuz.rules.rooms import CROSS_ONE_WALL
from cspuz.rules.shading import SHADED_APART, SOME_SHADED, UNSHADED, UNSHADED_CONNECTED
from cspuz.vocabulary.layers import BoolLayer
from solvers.shading._room_groups import one_group_in_room, whole_groups
from solvers.shading._scattered_shading import NO_PARTING_CHAIN
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.akichi import FORMAT
from urlcodecs.geometry import Cell


def cap_groups(m: Model, puzzle: Puzzle, cell: Cell, most: int, when: BoolExprLike) -> None:
    """A cell's group gets variables only once a candidate has made it too large."""
    room, unshaded, beside = room_at(puzzle)[cell], m.view(UNSHADED), open_neighbors(puzzle)
    formula, condition, literals = m.formula, m.literal(when), unshaded.literals

    def cap(seed: Cell) -> None:
        group = BoolLayer.new(m, puzzle.board, room)
        whole_groups(puzzle, group, unshaded)
        formula.clauses.append((-condition, -literals[seed], group.literals[seed]))
        formula.at_most(list(group.literals.values()), most)

    def correct(true: Assignment) -> None:
        left = {other: None for other in room if literals[other] in true} if condition in true else {}
        while len(left) > most:
            group = [left.popitem()[0]]
            for member in group:
                group += [other for other in beside[member] if left.pop(other, True) is None]
            if len(group) > most:
                cap(group[len(group) // 2])

    if most < len(room):
        formula.rules.append(correct)


def attain(m: Model, puzzle: Puzzle, cell: Cell, size: int, when: BoolExprLike) -> None:
    cap_groups(m, puzzle, cell, size, when)
    largest = BoolLayer.new(m, puzzle.board, room_at(puzzle)[cell])
    whole_groups(puzzle, largest, m.view(UNSHADED))
    one_group_in_room(puzzle, largest)
    m.exactly(size, largest, when=when)


def largest_group(puzzle: Puzzle, answer: Answer, cell: Cell) -> int:
    unshaded = answer.view(UNSHADED).intersection(room_at(puzzle)[cell])
    return max(map(len, groups(unshaded, open_neighbors(puzzle))), default=0)


def cap_all(m: Model, puzzle: Puzzle) -> None:
    for cell, most in puzzle["number"].items():
        if most != UNKNOWN:
            cap_groups(m, puzzle, cell, most, True)


def too_large(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, most in puzzle["number"].items():
        if most != UNKNOWN and largest_group(puzzle, answer, cell) > most:
            yield Violation(
                "A group of unshaded cells is larger than its room's number.", room_at(puzzle)[cell]
            )


GENRE = Genre(
    FORMAT,
    name="Akichiwake",
    name_ja="Akichiwake",
    rules=[
        SOME_SHADED,
        SHADED_APART,
        UNSHADED_CONNECTED,
        counting(
            "largest-group",
            "A number is the size of the largest group of unshaded cells that hang together within its room.",
            "数字は、その部屋の中でつながる白マスのかたまりのうち、最大のもののマス数です。",
            require=attain,
            measure=largest_group,
            most=lambda puzzle, cell: len(room_at(puzzle)[cell]),
            fault="A number is not the size of its room's largest unshaded group.",
            cells=lambda puzzle, answer, cell: room_at(puzzle)[cell],
        ).unless("x"),
        Rule(
            "no-larger-group",
            "A number is only an upper limit on the size of each group of unshaded cells within its room.",
            "数字は、その部屋の中でつながる白マスのかたまりのマス数の上限です。",
            constrain=cap_all,
            check=too_large,
        ).when("x"),
        CROSS_ONE_WALL,
    ],
    shortcuts=[NO_PARTING_CHAIN],
    example="https://puzz.link/p?akichi/5/5/12chvf0e23g11",
    clues=[stock.ROOM_WALLS, stock.number_clues(0, stock.area, removable, place=Place.ROOM)],
    answer=[stock.shading()],
    recipe=Recipe(0.08, range(1, 9), layer="number", layout=rectangular_rooms(5)),
)
