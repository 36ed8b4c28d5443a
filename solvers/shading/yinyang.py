"""Yin-Yang."""

from collections.abc import Iterator

from cspuz.checking.groups import full_blocks, split_up
from cspuz.genre import Answer, AnswerLayer, Genre, Model, Place, Recipe, Violation, looks, stock
from cspuz.vocabulary.connectivity import two_sides
from cspuz.vocabulary.patterns import no_block
from urlcodecs import Puzzle
from urlcodecs.formats.yinyang import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    black = m.values("circle").where("black")
    two_sides(black)
    no_block(black)
    no_block(~black)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for colour in ("white", "black"):
        cells = {cell for cell, value in answer["circle"].items() if value == colour}
        yield from split_up(puzzle.grid, cells, colour)
        yield from full_blocks(puzzle.grid, cells, colour)


GENRE = Genre(
    FORMAT,
    name="Yin-Yang",
    name_ja="しろまるくろまる",
    rules=(
        "Put a white or a black circle in every empty cell.",
        "The circles of each colour form one connected group.",
        "No 2x2 square is all of one colour.",
    ),
    rules_ja=(
        "すべての空きマスに白丸か黒丸を入れます。",
        "白丸も黒丸も、それぞれ全体でひとつながりになります。",
        "2×2がすべて同じ色になってはいけません。",
    ),
    example="https://puzz.link/p?yinyang/5/5/4a0a393d0",
    clues=[stock.circle_clues("white", "black")],
    answer=[
        AnswerLayer(
            "circle", Place.CELL, looks.circle, ("white", "black"), None, lambda puzzle: puzzle["circle"]
        )
    ],
    model=model,
    checker=checker,
    recipe=Recipe(0.2),
)
