"""Roma."""

from dataclasses import replace
from random import Random

from cspuz.genre import (
    MARKS,
    AnswerLayer,
    ClueLayer,
    Genre,
    Place,
    Recipe,
    looks,
    removable,
    stock,
)
from cspuz.genre.facts import rooms
from cspuz.rules.equal_values import equals_once
from solvers.objects._arrow_paths import all_reach
from urlcodecs import Puzzle
from urlcodecs.formats.roma import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Direction


def rooms_round_a_goal(blank: Puzzle, random: Random) -> Puzzle:
    """Grows paths from a goal, and then joins rooms whose arrows all differ."""
    grid = blank.grid
    goal = random.choice(grid.cells)
    arrows: dict[Cell, Direction | None] = {goal: None}
    steps = [(way.step(goal), way.opposite) for way in DIRECTIONS]
    while steps:
        cell, back = steps.pop(random.randrange(max(len(steps) - 5, 0), len(steps)))
        if cell in grid and cell not in arrows:
            arrows[cell] = back
            steps += [(way.step(cell), way.opposite) for way in DIRECTIONS]
    room = {cell: [cell] for cell in grid.cells}
    for a, b in random.sample(grid.edges, len(grid.edges)):
        joined = room[a] + room[b]
        if goal not in joined and len({arrows[cell] for cell in joined}) == len(joined):
            room.update(dict.fromkeys(joined, joined))
    walls = {(a, b): True for a, b in grid.edges if room[a] is not room[b]}
    return replace(blank, clues={"wall": walls, "goal": {goal: True}})


GENRE = Genre(
    FORMAT,
    name="Roma",
    name_ja="ろーま",
    rules=[
        MARKS.worded(
            "Draw an arrow up, down, left or right in every empty cell.",
            "すべての空きマスに、上下左右いずれかの矢印を入れます。",
        ),
        equals_once(
            "arrow",
            ["empty"],
            "No arrow occurs twice in a room.",
            "どの部屋にも、同じ向きの矢印は2度入りません。",
            fault="An arrow occurs twice in a room.",
            houses=rooms,
            name="room-differs",
        ),
        all_reach(
            lambda puzzle: puzzle["goal"],
            "From every cell, the arrows lead step by step to a black circle.",
            "どのマスから矢印を1マスずつたどっても、黒丸に着きます。",
        ),
    ],
    example="https://puzz.link/p?roma/6/6/ebujbfr59vo52b44c41i3b21b4b351c3",
    clues=[
        stock.ROOM_WALLS,
        ClueLayer("arrow", Place.CELL, looks.symbol, DIRECTIONS, removable),
        ClueLayer("goal", Place.CELL, lambda _: looks.circle("black"), (True,), alone=True, name_ja="ゴール"),
    ],
    answer=[
        AnswerLayer(
            "arrow",
            Place.CELL,
            looks.symbol,
            DIRECTIONS,
            "empty",
            lambda puzzle: {**dict.fromkeys(puzzle["goal"], "empty"), **puzzle["arrow"]},
        )
    ],
    recipe=Recipe(0.15, layer="arrow", layout=rooms_round_a_goal),
)
