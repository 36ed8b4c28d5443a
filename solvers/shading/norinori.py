"""Norinori."""

from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.genre import Answer, Genre, Model, Recipe, Violation, stock
from cspuz.vocabulary.shading.degrees import dominoes
from urlcodecs import Puzzle
from urlcodecs.formats.norinori import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    shaded = m.bools("shaded")
    dominoes(shaded)
    for room in puzzle.grid.rooms(puzzle["wall"]):
        m.exactly(2, shaded.at(room))


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, shaded = puzzle.grid, answer.marked("shaded")
    for block in groups(shaded, grid.neighbors):
        if len(block) != 2:
            yield Violation("A group of shaded cells is not a domino.", block)
    for room in grid.rooms(puzzle["wall"]):
        if len(shaded.intersection(room)) != 2:
            yield Violation("A room does not hold exactly two shaded cells.", room)


GENRE = Genre(
    FORMAT,
    name="Norinori",
    name_ja="のりのり",
    rules=(
        "Shade exactly two cells in every room.",
        "Each shaded cell shares a side with exactly one other, in the same room or not.",
    ),
    rules_ja=(
        "どの部屋でも、ちょうど2マスを塗ります。",
        "どの黒マスも、ちょうど1つの黒マスと辺で接します。相手は別の部屋にあってもかまいません。",
    ),
    example="https://puzz.link/p?norinori/5/5/48u201en",
    clues=[stock.ROOM_WALLS],
    answer=[stock.shading()],
    model=model,
    checker=checker,
    recipe=Recipe(0.18),
)
