"""Cross Border Parity Loop."""

from collections.abc import Iterator
from dataclasses import replace

from cspuz.drawing.figures import Figure, Mark, Stamp
from cspuz.drawing.palette import ANSWER, INK, OUTLINE, PAPER
from cspuz.drawing.shapes import box
from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    domains,
    removable,
    stock,
)
from cspuz.genre.facts import room_at
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.counting import counting
from cspuz.rules.loops import LOOP, SINGLE_LOOP, loop_avoids
from urlcodecs import Puzzle
from urlcodecs.formats.cross_border_parity_loop import FORMAT

_OTHER = {"black": "white", "white": "black"}
_COLOURS_JA = {"black": "黒", "white": "白"}


def colour_the_loop(m: Model, puzzle: Puzzle) -> None:
    has = m.values("colour").literal_for
    for cell, visited in m.view(LOOP).visited.literals.items():
        m.formula.clauses += ((visited, has(cell, "empty")), (-visited, -has(cell, "empty")))


def wrongly_coloured(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    coloured = {cell for cell, colour in answer["colour"].items() if colour != "empty"}
    if odd := coloured.symmetric_difference(answer.view(LOOP)):
        yield Violation("A cell of the loop has no colour, or another cell has one.", sorted(odd))


def change_at_walls(m: Model, puzzle: Puzzle) -> None:
    has = m.values("colour").literal_for
    for edge, link in m.bools("line").literals.items():
        for colour, other in _OTHER.items():
            one, next_one = has(edge[0], colour), has(edge[1], other if edge in puzzle["wall"] else colour)
            m.formula.clauses += ((-link, -one, next_one), (-link, one, -next_one))


def wrong_changes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for edge in answer.marked("line"):
        colours = {answer["colour"][cell] for cell in edge}
        if "empty" not in colours and (len(colours) == 2) != (edge in puzzle["wall"]):
            yield Violation("The colour stays across a wall, or changes without one.", edge)


def match_circles(m: Model, puzzle: Puzzle) -> None:
    m.none_of([m.values("colour").has(cell, _OTHER[colour]) for cell, colour in puzzle["circle"].items()])


def unmatched_circles(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, colour in puzzle["circle"].items():
        if answer["colour"][cell] not in (colour, "empty"):
            yield Violation("The loop passes a circle in the other colour.", [cell])


def room_counts(colour: str) -> Rule:
    return counting(
        f"{colour}-counts",
        f"A number in a {colour} square tells how many {colour} cells of the loop its room has.",
        f"{_COLOURS_JA[colour]}い四角の数字は、その部屋にある{_COLOURS_JA[colour]}の輪のマスの数です。",
        layer=f"{colour}_number",
        require=lambda m, puzzle, cell, count, when: m.exactly(
            count, [m.values("colour").has(own, colour) for own in room_at(puzzle)[cell]], when=when
        ),
        measure=lambda puzzle, answer, cell: sum(
            answer["colour"][own] == colour for own in room_at(puzzle)[cell]
        ),
        most=lambda puzzle, cell: len(room_at(puzzle)[cell]),
        fault=f"A number is not the count of {colour} cells in its room.",
        cells=lambda puzzle, answer, cell: room_at(puzzle)[cell],
    )


def _paint_tag(stamp: Stamp) -> None:
    """The two colours have a corner each, since one cell may hold both."""
    is_black = stamp.mark.glyph.colour == "black"
    pen = stamp.pen.at(-0.27 if is_black else 0.27, -0.27)
    pen.polygon(box(0.18, 0.18), INK if is_black else PAPER, INK, 0.02)
    pen.label(stamp.mark.label, 0.33, PAPER if is_black else INK, bold=True, room=0.32)


def _tag_text(mark: Mark) -> tuple[str, str]:
    return (
        (f"■{mark.label}", f"#{mark.label}")
        if mark.glyph.colour == "black"
        else (f"□{mark.label}", f"={mark.label}")
    )


def _paint_bead(stamp: Stamp) -> None:
    stamp.pen.disc(0.16, ANSWER if stamp.mark.glyph.colour == "black" else PAPER, ANSWER, OUTLINE)


_TAG = Figure("tag", _tag_text, _paint_tag)
_BEAD = Figure("bead", lambda mark: str(mark.glyph.colour)[0], _paint_bead)


def numbers_of(colour: str) -> ClueLayer:
    return replace(
        stock.number_clues(
            0, stock.area, removable, place=Place.ROOM, unknown=False, legal=domains.numbers()
        ),
        name=f"{colour}_number",
        name_ja=f"{_COLOURS_JA[colour]}の数字",
        look=lambda number: Glyph(shape=_TAG, colour=colour, text=(str(number),)),
    )


COLOURED = Rule(
    "coloured-loop",
    "Colour each cell of the loop black or white.",
    "輪が通るマスを、それぞれ黒か白にします。",
    constrain=colour_the_loop,
    check=wrongly_coloured,
    essential=True,
)

GENRE = Genre(
    FORMAT,
    name="Cross Border Parity Loop",
    name_ja="Cross Border Parity Loop",
    rules=[
        SINGLE_LOOP,
        loop_avoids("hole", "black cell", "黒マス"),
        COLOURED,
        Rule(
            "change-at-walls",
            "The loop changes colour wherever it crosses a wall, and nowhere else.",
            "輪の色は、太線を横切るたびに変わり、それ以外では変わりません。",
            constrain=change_at_walls,
            check=wrong_changes,
        ),
        Rule(
            "circle-colours",
            "The loop need not pass a circle. Where it does, it has the circle's colour.",
            "輪は丸を通らなくてもかまいません。通るときは、その丸と同じ色になります。",
            constrain=match_circles,
            check=unmatched_circles,
        ),
        *map(room_counts, _OTHER),
    ],
    example="https://pedros.works/paper-puzzle-player?W=5x5&LI-N=(7)4(3)10&LI-S=(0)9(5)3&L=w17&SIE=6URUURRR4RU0U2U3U&G=cross-border-parity-loop",
    clues=[*map(numbers_of, _OTHER), stock.circle_clues("white", "black"), stock.ROOM_WALLS, stock.HOLES],
    answer=[
        stock.links(stock.beside_clues(False, "hole")),
        AnswerLayer(
            "colour",
            Place.CELL,
            lambda colour: Glyph(shape=_BEAD, colour=colour),
            ("empty", *_OTHER),
            "empty",
            stock.on_clues("empty", "hole"),
            name_ja="輪の色",
        ),
    ],
    recipe=Recipe(0.12, range(6), layout=ragged_rooms(5), others={"white_number": 0.12, "circle": 0.1}),
)
