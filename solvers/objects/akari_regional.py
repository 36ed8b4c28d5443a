"""Regional Akari."""

from collections.abc import Iterator

from cspuz.checking.light import lighting_faults
from cspuz.genre import Answer, AnswerLayer, Genre, Model, Place, Violation, looks, removable, stock
from cspuz.vocabulary.objects.light import light_up
from urlcodecs import Puzzle
from urlcodecs.formats.akari_regional import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    blocks, counts = puzzle["hole"], puzzle["number"]
    bulb = m.bools("bulb")
    light_up(bulb, blocks)
    for room in puzzle.board.rooms(puzzle["wall"], blocks):
        for cell in counts.keys() & room:
            m.exactly(counts[cell], bulb.at(room))


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    bulbs, counts = answer.marked("bulb"), puzzle["number"]
    yield from lighting_faults(puzzle.grid, bulbs, puzzle["hole"])
    for room in puzzle.board.rooms(puzzle["wall"], puzzle["hole"]):
        for cell in counts.keys() & room:
            if counts[cell] != len(bulbs.intersection(room)):
                yield Violation("A number is not the count of bulbs in its room.", room)


GENRE = Genre(
    FORMAT,
    name="Regional Akari",
    name_ja="Regional Akari",
    rules=(
        "Place bulbs in white cells. Each lights its row and column up to a black cell, across any borders.",
        "All white cells end up lit, but no bulb lights another.",
        "A number tells how many bulbs its room holds.",
    ),
    rules_ja=(
        "白マスに照明を置きます。照明は、境界線を越えて黒マスにぶつかるまで上下左右を照らします。",
        "すべての白マスを照らします。照明どうしが照らし合ってはいけません。",
        "数字は、その部屋に置かれる照明の数です。",
    ),
    example=(
        "https://pedros.works/paper-puzzle-player?W=5x5&L=z2z10z2z7&L-N=(0)1(3)3(1)11(1)2(1)6&SIE=2"
        "RRURRUR4URU12URUU1UU&G=akari-regional"
    ),
    clues=[
        stock.HOLES,
        stock.ROOM_WALLS,
        stock.number_clues(0, stock.longer_side, removable, place=Place.ROOM, unknown=False),
    ],
    answer=[AnswerLayer("bulb", Place.CELL, looks.bulb, given=stock.on_clues(False, "hole"))],
    model=model,
    checker=checker,
)
