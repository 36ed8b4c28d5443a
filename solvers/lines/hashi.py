"""Hashiwokakero."""

from collections.abc import Iterator

from cspuz.checking.bridges import StraightLinks
from cspuz.genre import Answer, AnswerLayer, Genre, Model, Place, Violation, looks, stock
from cspuz.vocabulary.lines.bridges import Bridges, spans
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.hashi import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    grid, clues = puzzle.grid, puzzle["number"]
    islands = {cell: count for cell, count in clues.items() if count != 0}
    places = [span for span in spans(grid, clues) if span[0] in islands and span[-1] in islands]
    bridges = Bridges(m, grid, places, double=True)
    m.define("line", bridges.counts())
    bridges.connect(islands, {cell: count for cell, count in islands.items() if count != UNKNOWN})
    m.ensure(len(islands) > 1)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    clues = puzzle["number"]
    links = StraightLinks(answer["line"], clues)
    yield from links.faults("island")
    for cell, count in clues.items():
        if count not in (UNKNOWN, len(links.partners[cell])):
            yield Violation("A number is not the count of its island's bridges.", [cell])
    yield from links.split_up([cell for cell in clues if clues[cell] != 0], "island")
    if not any(answer["line"].values()):
        yield Violation("There is no bridge.")


GENRE = Genre(
    FORMAT,
    name="Hashiwokakero",
    name_ja="橋をかけろ",
    rules=(
        "Join all islands into one network with straight bridges along rows and columns.",
        "Two islands share at most two bridges. A bridge crosses neither an island nor another bridge.",
        "A number tells how many bridges its island has; an empty circle leaves that open.",
    ),
    rules_ja=(
        "縦か横のまっすぐな橋で、すべての島をひとつながりにします。",
        "同じ2つの島の間の橋は2本までです。橋は島やほかの橋を横切れません。",
        "数字はその島にかかる橋の本数です。数字のない島の本数は自由です。",
    ),
    example="https://puzz.link/p?hashi/5/5/3i4k5g5g5k4g6g4",
    # An island of 0 stays out of the network, so hiding its number would lose answers.
    clues=[stock.number_clues(1, 8, lambda count: count and UNKNOWN, look=looks.circled_number)],
    answer=[AnswerLayer("line", Place.EDGE, looks.bridge, (0, 1, 2), 0)],
    model=model,
    checker=checker,
)
