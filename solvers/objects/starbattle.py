"""Star Battle."""

from collections.abc import Iterator

from cspuz.checking.objects import touching_objects
from cspuz.genre import Answer, AnswerLayer, ClueLayer, Genre, Model, Place, Violation, domains, looks, stock
from cspuz.vocabulary.objects.spacing import keep_apart
from urlcodecs import Puzzle
from urlcodecs.formats.starbattle import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    grid, count = puzzle.grid, puzzle["stars"].get(0, 1)
    rooms = grid.rooms(puzzle["wall"])
    star = m.bools("star")
    for house in (*grid.lines, *rooms):
        m.exactly(count, star.at(house))
    keep_apart(star)
    # Implied, but a solver is slow to find it by counting.
    m.ensure(grid.height == grid.width == len(rooms))


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, stars, count = puzzle.grid, answer.marked("star"), puzzle["stars"].get(0, 1)
    for what, houses in (("row", grid.rows), ("column", grid.columns), ("room", grid.rooms(puzzle["wall"]))):
        for house in houses:
            if len(stars.intersection(house)) != count:
                yield Violation(f"A {what} has the wrong number of stars.", house)
    yield from touching_objects(stars, "stars")


GENRE = Genre(
    FORMAT,
    name="Star Battle",
    name_ja="スターバトル",
    rules=(
        "Place stars so that each row, each column and each room has the number shown beside the board.",
        "Stars never touch, not even at a corner.",
    ),
    rules_ja=(
        "どの行、列、部屋にも、盤面の外に示された数だけ星を置きます。",
        "星どうしは、縦・横・斜めに隣り合いません。",
    ),
    example="https://puzz.link/p?starbattle/6/6/1/2i95udef9152",
    clues=[
        stock.ROOM_WALLS,
        ClueLayer(
            "stars",
            Place.ITEM,
            looks.star_count,
            (1, 2, 3),
            where=lambda puzzle: [0],
            legal=domains.numbers(1),
            name_ja="星の数",
        ),
    ],
    answer=[AnswerLayer("star", Place.CELL, looks.star)],
    model=model,
    checker=checker,
)
