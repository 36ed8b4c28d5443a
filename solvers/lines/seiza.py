"""Seiza."""

from collections.abc import Iterator

from cspuz.checking.bridges import StraightLinks
from cspuz.checking.objects import touching_objects
from cspuz.genre import Answer, AnswerLayer, Genre, Model, Place, Violation, domains, looks, removable, stock
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.lines.bridges import straight_between
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.seiza import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    grid, clues = puzzle.grid, puzzle["number"]
    star, line = m.bools("star"), m.bools("line")
    rooms = grid.rooms(puzzle["wall"], puzzle["hole"])
    for room in rooms:
        m.exactly(1, star.at(room))
    for block in grid.junctions or grid.edges:
        m.at_most(1, star.at(block))
    used = straight_between(line, star)
    Network(m, used).link_across(line).connected()
    for room in rooms:
        for count in {clues[cell] for cell in room if cell in clues} - {UNKNOWN}:
            for cell in room:
                m.exactly(count, line.at(grid.edges_of[cell]), when=star[cell])


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, clues, stars = puzzle.grid, puzzle["number"], answer.marked("star")
    links = StraightLinks(answer["line"], stars)
    yield from links.faults("star")
    for room in grid.rooms(puzzle["wall"], puzzle["hole"]):
        own = list(stars.intersection(room))
        if len(own) != 1:
            yield Violation("A region does not hold exactly one star.", room)
        elif any(clues[cell] not in (UNKNOWN, len(links.partners[own[0]])) for cell in room if cell in clues):
            yield Violation("A number is not the count of lines at its region's star.", own)
    yield from touching_objects(stars, "stars")
    for cell in stars:
        if not links.partners[cell]:
            yield Violation("A star has no line.", [cell])
    yield from links.split_up(stars, "star")


GENRE = Genre(
    FORMAT,
    name="Seiza",
    name_ja="星座になれたら",
    rules=(
        "Put one star in each region. Stars do not touch, not even diagonally.",
        "Join all stars into one constellation with straight lines along rows and columns.",
        "Every star has a line. Lines cross neither each other nor black cells.",
        "A number tells how many lines meet at the star of its region.",
    ),
    rules_ja=(
        "各部屋に星を1つずつ置きます。星どうしは斜めにも接しません。",
        "縦か横のまっすぐな線で、すべての星をつないで1つの星座にします。",
        "どの星からも線が出ます。線は交差せず、黒マスも通りません。",
        "数字は、その部屋の星から出る線の本数です。",
    ),
    example="https://puzz.link/p?seiza/5/5/8oih346u00000h21g",
    clues=[
        stock.ROOM_WALLS,
        stock.HOLES,
        stock.number_clues(
            1, 4, removable, place=Place.ROOM, unknown=False, legal=domains.numbers(0, 4, unknown=True)
        ),
    ],
    answer=[
        AnswerLayer("star", Place.CELL, looks.star, given=stock.on_clues(False, "hole")),
        stock.links(stock.beside_clues(False, "hole")),
    ],
    model=model,
    checker=checker,
)
