"""Tontonbeya."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations, product

from cspuz.genre import MARKS, Answer, Genre, Model, Recipe, Rule, View, Violation, puzzle_fact, stock
from cspuz.genre.facts import room_at, rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.equal_values import gathered_in_rooms
from solvers.objects._three_shapes import GIVEN_SHAPES, SHAPES, placed_shapes
from urlcodecs import Puzzle
from urlcodecs.formats.tontonbeya import FORMAT
from urlcodecs.geometry import Cell, Edge


@puzzle_fact
def borders(puzzle: Puzzle) -> dict[Cell, dict[Cell, list[Edge]]]:
    """For each room and each room beside it, by their first cells: the edges between them."""
    found: dict[Cell, dict[Cell, list[Edge]]] = {room[0]: defaultdict(list) for room in rooms(puzzle)}
    for edge in puzzle.grid.edges:
        one, other = (room_at(puzzle)[cell][0] for cell in edge)
        if one != other:
            found[one][other].append(edge)
            found[other][one].append(edge)
    return found


def _shapes_used(m: Model, puzzle: Puzzle) -> dict[tuple[Cell, str], int]:
    holds = m.values("symbol").literal_for
    return {
        (room[0], shape): m.formula.any_of([holds(cell, shape) for cell in room])
        for room, shape in product(rooms(puzzle), SHAPES)
    }


USED: View[dict[tuple[Cell, str], int], None] = View("shapes used", _shapes_used)


def share_equally(m: Model, puzzle: Puzzle) -> None:
    holds, formula = m.values("symbol").literal_for, m.formula
    for room in rooms(puzzle):
        used = {shape: m.view(USED)[room[0], shape] for shape in SHAPES}
        for kinds in (*combinations(SHAPES, 2), SHAPES):
            unless = tuple(-literal if shape in kinds else literal for shape, literal in used.items())
            if len(room) % len(kinds):
                formula.clauses.append(unless)
            else:
                for shape in kinds:
                    formula.exactly([holds(cell, shape) for cell in room], len(room) // len(kinds), unless)


def meet_one_cluster(m: Model, puzzle: Puzzle) -> None:
    holds, formula = m.values("symbol").literal_for, m.formula
    for shape in SHAPES:
        met = {
            (one, other): formula.any_of(
                [formula.all_of([holds(cell, shape) for cell in edge]) for edge in edges]
            )
            for one, beside in borders(puzzle).items()
            for other, edges in beside.items()
            if one < other
        }
        for one, beside in borders(puzzle).items():
            partners = [met[min(one, other), max(one, other)] for other in beside]
            formula.exactly([*partners, -m.view(USED)[one, shape]], 1)


def unpaired_clusters(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shapes = answer["symbol"]
    for room, shape in product(rooms(puzzle), SHAPES):
        beside = borders(puzzle)[room[0]].values()
        met = sum(any(shapes[a] == shapes[b] == shape for a, b in edges) for edges in beside)
        if met != 1 and (cluster := [cell for cell in room if shapes[cell] == shape]):
            yield Violation("A cluster does not meet exactly one other of its shape.", cluster)


GENRE = Genre(
    FORMAT,
    name="Tontonbeya",
    name_ja="とんとんべや",
    rules=[
        MARKS.worded(
            "Place a circle, a triangle or a square in every empty cell.",
            "すべての空きマスに、○・△・□のいずれかを入れます。",
        ),
        gathered_in_rooms("symbol", "shapes", "記号").worded(
            "Within a room, equal shapes form one connected group, which is a cluster.",
            "部屋の中で、同じ記号はひとつながりのかたまりになります。",
        ),
        Rule(
            "equal-shares",
            "The clusters of a room are equally large. There may be one, two or three.",
            "同じ部屋のかたまりは、どれも同じ大きさです。かたまりは1つでも、2つでも、3つでもかまいません。",
            constrain=share_equally,
            check=lambda puzzle, answer: [
                room
                for room in rooms(puzzle)
                if len({*Counter(map(answer["symbol"].get, room)).values()}) > 1
            ],
        ),
        Rule(
            "clusters-paired",
            "Every cluster shares a side with exactly one other cluster of its shape.",
            "どのかたまりも、同じ記号のほかのかたまりと、ちょうど1つだけ辺で接します。",
            constrain=meet_one_cluster,
            check=unpaired_clusters,
        ),
    ],
    example="https://puzz.link/p?tontonbeya/5/4/59j0gf0b3i3a12d",
    clues=[stock.ROOM_WALLS, GIVEN_SHAPES],
    answer=[placed_shapes()],
    recipe=Recipe(0.12, layer="symbol", layout=ragged_rooms(4)),
)
