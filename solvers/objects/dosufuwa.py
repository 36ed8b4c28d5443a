"""Dosun-Fuwari."""

from collections.abc import Iterator
from random import Random

from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    Drafting,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    View,
    Violation,
    keeps_down,
    looks,
    stock,
)
from cspuz.genre.facts import room_at
from cspuz.genre.layouts import rooms_and_holes
from cspuz.rules.objects import one_per_room
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import Puzzle
from urlcodecs.formats.dosufuwa import FORMAT
from urlcodecs.geometry import Cell, Direction
from urlcodecs.puzzle import Marks

Circles = View[BoolLayer, set[Cell]]


def circles(colour: str) -> Circles:
    return View(
        f"{colour} circles",
        lambda m, puzzle: m.values("circle").where(colour),
        lambda puzzle, answer: {cell for cell, value in answer["circle"].items() if value == colour},
    )


BALLOONS, WEIGHTS = circles("white"), circles("black")


def resting(name: str, text: str, text_ja: str, kind: Circles, way: Direction) -> Rule:
    """Each of these circles has the frame, a black cell or another like it on that side."""

    def constrain(m: Model, puzzle: Puzzle) -> None:
        held = m.view(kind).literals
        m.formula.clauses += [
            (-held[cell], held[beyond])
            for cell in held
            if (beyond := way.step(cell)) in held and beyond not in puzzle["hole"]
        ]

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        firm = answer.view(kind) | puzzle["hole"].keys()
        for cell in answer.view(kind):
            if way.step(cell) in puzzle.grid and way.step(cell) not in firm:
                yield Violation("A circle rests against nothing.", [cell])

    return Rule(name, text, text_ja, constrain=constrain, check=check)


def random_rooms(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    """Each room starts as a walk from a place for a balloon to a place for a weight."""
    grid, room_of = blank.grid, dict[Cell, Cell]()
    holes = set(random.sample(grid.cells, wanted))
    free, ceilings, floors = set(grid.cells) - holes, set(holes), set(holes)

    def rests(cell: Cell, way: Direction, firm: set[Cell]) -> bool:
        return way.step(cell) in firm or way.step(cell) not in grid

    for start in random.choices(grid.cells, k=8 * len(grid.cells)):
        walk = [start]
        while start in free and rests(start, Direction.UP, ceilings) and len(walk) < 6:
            if not (
                ahead := [cell for cell in grid.neighbors[walk[-1]] if cell in free and cell not in walk]
            ):
                break
            walk.append(random.choice(ahead))
            if len(walk) > 2 and rests(walk[-1], Direction.DOWN, floors):
                room_of.update(dict.fromkeys(walk, start))
                free.difference_update(walk)
                ceilings.add(start)
                floors.add(walk[-1])
    for cell in random.choices(grid.cells, k=8 * len(grid.cells)):
        if cell in free and cell not in room_of and (other := random.choice(grid.beyond(cell))) in room_of:
            room_of[cell] = room_of[other]
    return rooms_and_holes(blank, room_of)


def with_a_cell_moved(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle:
    """The cell joins whatever lies beside it: another room, or the black cells."""
    room_of = {cell: room[0] for cell, room in room_at(puzzle).items() if cell != spot}
    if (other := random.choice(puzzle.grid.beyond(spot))) in room_of:
        room_of[spot] = room_of[other]
    return rooms_and_holes(puzzle, room_of)


GENRE = Genre(
    FORMAT,
    name="Dosun-Fuwari",
    name_ja="ドッスンフワリ",
    rules=[
        MARKS.worded(
            "Put balloons (white circles) and weights (black circles) in white cells.",
            "白マスに、風船（白丸）と鉄球（黒丸）を置きます。",
        ),
        one_per_room(BALLOONS, "balloon", "風船"),
        one_per_room(WEIGHTS, "weight", "鉄球"),
        resting(
            "balloons-rise",
            "Directly above a balloon is the frame, a black cell or another balloon.",
            "風船のすぐ上は、外枠か黒マスか別の風船です。",
            BALLOONS,
            Direction.UP,
        ),
        resting(
            "weights-fall",
            "Directly below a weight is the frame, a black cell or another weight.",
            "鉄球のすぐ下は、外枠か黒マスか別の鉄球です。",
            WEIGHTS,
            Direction.DOWN,
        ),
    ],
    example="https://puzz.link/p?dosufuwa/6/6/vstsvtd5gqd51012g224",
    clues=[stock.ROOM_WALLS, stock.HOLES],
    answer=[
        AnswerLayer(
            "circle",
            Place.CELL,
            looks.circle,
            ("empty", "white", "black"),
            "empty",
            stock.on_clues("empty", "hole"),
        )
    ],
    symmetric=keeps_down,
    recipe=Recipe(0.12, layer="hole", drafting=Drafting(random_rooms, with_a_cell_moved)),
)
