"""Akari."""

from collections.abc import Iterator

from cspuz.checking.light import bulb_count_faults, lighting_faults
from cspuz.genre import Answer, AnswerLayer, Genre, Model, Place, Recipe, Violation, hideable, looks, stock
from cspuz.vocabulary.objects.light import light_up
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.akari import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    blocks, neighbors = puzzle["number"], puzzle.board.neighbors
    bulb = m.bools("bulb")
    light_up(bulb, blocks)
    for cell, count in blocks.items():
        if count != UNKNOWN:
            m.exactly(count, bulb.at(neighbors[cell]))


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, bulbs = puzzle.grid, answer.marked("bulb")
    yield from lighting_faults(grid, bulbs, puzzle["number"])
    yield from bulb_count_faults(grid, bulbs, puzzle["number"])


GENRE = Genre(
    FORMAT,
    name="Akari",
    name_ja="美術館",
    rules=(
        "Place bulbs in white cells. Each lights its row and column as far as the next black cell.",
        "All white cells end up lit, but no bulb lights another.",
        "A number tells how many bulbs stand directly beside it.",
    ),
    rules_ja=(
        "白マスに照明を置きます。照明は、黒マスにぶつかるまで上下左右を照らします。",
        "すべての白マスを照らします。照明どうしが照らし合ってはいけません。",
        "数字は、その上下左右に隣り合う照明の数です。",
    ),
    example="https://puzz.link/p?akari/6/6/l.hch8.h8.jbbj",
    clues=[stock.number_clues(0, 4, hideable, look=looks.block)],
    answer=[AnswerLayer("bulb", Place.CELL, looks.bulb, given=stock.on_clues(False, "number"))],
    model=model,
    checker=checker,
    recipe=Recipe(0.22),
)
