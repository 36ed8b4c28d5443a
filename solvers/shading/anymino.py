"""Anymino."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from cspuz.checking.groups import groups
from cspuz.checking.regions import shape_of
from cspuz.clauses import Assignment
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, View, Violation, stock
from cspuz.genre.facts import neighboring_rooms, open_neighbors, room_at, rooms
from cspuz.rules.rooms import every_room
from cspuz.rules.shading import NO_SHADED_2X2, SHADED, SHADED_CONNECTED
from cspuz.vocabulary.counters import running_counts
from cspuz.vocabulary.shapes import Polyomino, polyominoes
from solvers.shading._anymino_drafts import rooms_round_pieces
from solvers.shading._room_groups import connected_in_rooms, rooms_beside, walls_by_rooms
from urlcodecs import Puzzle
from urlcodecs.formats.anymino import FORMAT
from urlcodecs.geometry import Cell

Pair = tuple[Cell, Cell]


def meeting_rooms(m: Model, puzzle: Puzzle) -> dict[Pair, int]:
    formula, shaded = m.formula, m.view(SHADED)
    return {
        pair: formula.any_of([formula.all_of(shaded.at(wall).literals) for wall in walls])
        for pair, walls in walls_by_rooms(puzzle).items()
    }


def meeting_pieces(puzzle: Puzzle, answer: Answer) -> list[tuple[list[Cell], list[Cell]]]:
    pieces = answer.view(PIECES)
    number = {cell: index for index, piece in enumerate(pieces) for cell in piece}
    pairs = {tuple(sorted((number[a], number[b]))) for a, b in puzzle["wall"] if a in number and b in number}
    return [(pieces[a], pieces[b]) for a, b in sorted(pairs)]


PIECES: View[None, list[list[Cell]]] = View(
    "pieces", read=lambda puzzle, answer: groups(answer.view(SHADED), open_neighbors(puzzle))
)
MEETINGS = View("meetings", meeting_rooms, meeting_pieces)
"""The pieces that share a side. Across a wall inside its room, a piece meets itself."""


def meet_equals(m: Model, puzzle: Puzzle) -> None:
    formula, shaded, room = m.formula, m.view(SHADED), room_at(puzzle)
    at_least = {}
    for first, others in rooms_beside(puzzle).items():
        most = min(len(room[first]), max(len(room[other]) for other in others))
        at_least[first] = running_counts(formula, shaded.at(room[first]).literals, most + 1)[-1]
    matches = defaultdict(list)
    for a, b in neighboring_rooms(puzzle):
        match, (shorter, longer) = formula.new(), sorted((at_least[a], at_least[b]), key=len)
        matches[a].append(match)
        matches[b].append(match)
        formula.clauses += ((-match, m.view(MEETINGS)[a, b]), (-match, -shorter[-1]))
        for one, other in zip(shorter, longer):
            formula.clauses += ((-match, -one, other), (-match, one, -other))
    for cells in rooms(puzzle):
        formula.clauses.append([-formula.any_of(shaded.at(cells).literals), *matches[cells[0]]])


def unmatched(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    matched = {
        piece[0] for a, b in answer.view(MEETINGS) if a is not b and len(a) == len(b) for piece in (a, b)
    }
    for piece in answer.view(PIECES):
        if piece[0] not in matched:
            yield Violation("A piece shares no side with another of its size.", piece)


def differ_in_shape(m: Model, puzzle: Puzzle) -> None:
    """Rooms have too many shapes to list, so one is barred from all meetings once a candidate repeats it."""
    formula, shaded, room = m.formula, m.view(SHADED).literals, room_at(puzzle)
    meetings = {(a, b): met for (a, b), met in m.view(MEETINGS).items() if a != b}
    formula.clauses += [(-met,) for pair, met in m.view(MEETINGS).items() if pair not in meetings]
    barred: set[Polyomino] = set()

    def bar(shape: Polyomino) -> None:
        barred.add(shape)
        has: defaultdict[Cell, int] = defaultdict(formula.new)
        for turned, (y, x) in product(shape.orientations(), puzzle.grid.cells):
            left, own = x - turned.cells[0][1], room[y, x]
            if all(room.get(cell) is own for cell in turned.at(y, left)):
                halo = [(y + dy, left + dx) for dy, dx in turned.halo]
                unless = [shaded[cell] for cell in halo if room.get(cell) is own]
                formula.clauses.append(
                    [has[own[0]], *unless, *[-shaded[cell] for cell in turned.at(y, left)]]
                )
        formula.clauses += [
            (-met, -has[a], -has[b]) for (a, b), met in meetings.items() if a in has and b in has
        ]

    def cut(true: Assignment) -> None:
        held = {cells[0]: [cell for cell in cells if shaded[cell] in true] for cells in rooms(puzzle)}
        for (a, b), met in meetings.items():
            if met in true and len(held[a]) == len(held[b]):
                shape = Polyomino(held[a]).canonical()
                if shape not in barred and shape.is_connected and shape == Polyomino(held[b]).canonical():
                    bar(shape)

    for size in (1, 2, 3):
        for shape in polyominoes(size):
            bar(shape)
    formula.rules.append(cut)


def twins(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for a, b in answer.view(MEETINGS):
        if len(a) == len(b) and shape_of(a) == shape_of(b):
            yield Violation("The same shape lies on both sides of a wall.", sorted({*a, *b}))


ONE_PIECE = connected_in_rooms(SHADED, "黒マス").worded(
    "The shaded cells of a room are connected without leaving it. They are its piece.",
    "1つの部屋の黒マスは、その部屋の中でひとつながりになります。これをピースと呼びます。",
)

GENRE = Genre(
    FORMAT,
    name="Anymino",
    name_ja="Anymino",
    rules=[
        every_room(SHADED, "shaded cell", "黒マス"),
        ONE_PIECE,
        Rule(
            "equal-size-beside",
            "Every piece shares a side with another that has as many cells.",
            "どのピースも、同じマス数のほかのピースと辺で接します。",
            constrain=meet_equals,
            check=unmatched,
            assumes=[ONE_PIECE],
        ),
        Rule(
            "pieces-differ",
            "Pieces that meet at a wall differ in shape, however they are turned or flipped.",
            "境界線をはさんで接するピースどうしは、回転や裏返しで重なる形にはできません。",
            constrain=differ_in_shape,
            check=twins,
            assumes=[ONE_PIECE],
        ),
        SHADED_CONNECTED,
        NO_SHADED_2X2,
    ],
    example="https://pzprxs.vercel.app/p?anymino/5/5/54aieeo6",
    clues=[stock.ROOM_WALLS],
    answer=[stock.shading()],
    recipe=Recipe(0.16, layout=rooms_round_pieces),
)
