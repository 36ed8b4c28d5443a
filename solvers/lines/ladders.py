"""Ladders."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from cspuz.checking.groups import groups
from cspuz.checking.lines import joined
from cspuz.drawing.figures import Figure, Stamp
from cspuz.genre import (
    Answer,
    AnswerLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    View,
    Violation,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.genre.facts import room_at, rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.rooms import room_count
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from solvers.lines._bars import turned_bar
from urlcodecs import Puzzle
from urlcodecs.formats.ladders import FORMAT
from urlcodecs.geometry import DOWN, LEFT, RIGHT, UP, Cell

_WAYS = {"upright": (UP, DOWN), "level": (LEFT, RIGHT)}
_TEXTS = {"upright": ("║", "H"), "level": ("═", "=")}

LADDERS: View[BoolLayer, set[Cell]] = View(
    "ladders", lambda m, puzzle: ~m.values("ladder").where(False), lambda _, answer: answer.marked("ladder")
)


@puzzle_fact
def rooms_at_ends(puzzle: Puzzle) -> dict[tuple[Cell, str], list[Cell]]:
    """For each ladder that has both ends on the board, the rooms there, by their first cells."""
    room = room_at(puzzle)
    return {
        (cell, kind): [room[way.step(cell)][0] for way in ways]
        for cell, (kind, ways) in product(puzzle.board.cells, _WAYS.items())
        if all(way.step(cell) in room for way in ways)
    }


def only_between_walls(m: Model, puzzle: Puzzle) -> None:
    for cell, (kind, ways) in product(puzzle.board.cells, _WAYS.items()):
        ends = rooms_at_ends(puzzle).get((cell, kind))
        if not (ends and ends[0] != ends[1] and all(way.edge(cell) in puzzle["wall"] for way in ways)):
            m.formula.clauses.append((-m.values("ladder").literal_for(cell, kind),))


def loose_ladders(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell in sorted(answer.view(LADDERS)):
        kind = answer["ladder"][cell]
        if any(way.edge(cell) not in puzzle["wall"] for way in _WAYS[kind]):
            yield Violation("A ladder does not run from wall to wall.", [cell])
        elif len(set(rooms_at_ends(puzzle)[cell, kind])) == 1:
            yield Violation("A ladder has both ends in one room.", [cell])


def keep_ends_apart(m: Model, puzzle: Puzzle) -> None:
    for a, b in puzzle.board.edges:
        m.not_all(m.values("ladder").where("level" if a[0] == b[0] else "upright").at([a, b]))


def touching_ends(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell in sorted(answer.view(LADDERS)):
        kind = answer["ladder"][cell]
        if answer["ladder"].get(onward := _WAYS[kind][1].step(cell)) == kind:
            yield Violation("Two ladders meet end to end.", [cell, onward])


def join_rooms(m: Model, puzzle: Puzzle) -> None:
    network, ladder = Network(m, [room[0] for room in rooms(puzzle)]), m.values("ladder")
    for (cell, kind), (one, other) in rooms_at_ends(puzzle).items():
        if one != other:
            network.link(one, other, ladder.has(cell, kind))
    network.connected()


def rooms_cut_off(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    spans = [
        (one, other)
        for (cell, kind), (one, other) in rooms_at_ends(puzzle).items()
        if answer["ladder"][cell] == kind
    ]
    if len(parts := groups([room[0] for room in rooms(puzzle)], defaultdict(list, joined(spans)))) > 1:
        cells = [cell for first in min(parts, key=len) for cell in room_at(puzzle)[first]]
        yield Violation("The ladders do not join all rooms.", cells)


WALL_TO_WALL = Rule(
    "wall-to-wall",
    "Lay ladders across cells, upright or level. Each runs from a wall to a wall, not to the frame, and "
    "joins the two different rooms beyond those walls.",
    "マスに縦か横のはしごをかけます。はしごは境界線から境界線まで（外枠は不可）かかり、その先にある別々の2つの部屋をつなぎます。",
    constrain=only_between_walls,
    check=loose_ladders,
)
APART = Rule(
    "ends-apart",
    "No two ladders meet end to end.",
    "はしごの端どうしが接してはいけません。",
    constrain=keep_ends_apart,
    check=touching_ends,
)
CONNECTED = Rule(
    "rooms-connected",
    "The ladders join all rooms together. A ladder does not join the room that it lies across.",
    "すべての部屋は、はしごでひとつながりになります。はしごは、またいでいる部屋とはつながりません。",
    constrain=join_rooms,
    check=rooms_cut_off,
)
SOME_LADDER = Rule(
    "some-line",
    "There is at least one ladder.",
    "はしごは1本以上あります。",
    constrain=lambda m, puzzle: m.any_of(m.view(LADDERS)),
    check=lambda puzzle, answer: () if answer.view(LADDERS) else [Violation("There is no ladder.")],
)


def _paint(stamp: Stamp) -> None:
    pen = stamp.pen.towards(*((1, 0) if stamp.mark.glyph.direction == "level" else (0, 1)))
    rails = [[(-0.6, side), (0.6, side)] for side in (-0.15, 0.15)]
    pen.lines([*rails, *[[(at, -0.15), (at, 0.15)] for at in (-0.3, 0, 0.3)]], stamp.ink, 0.06)


_LADDER = Figure("ladder", lambda mark: _TEXTS[str(mark.glyph.direction)], _paint, directions=_TEXTS)

GENRE = Genre(
    FORMAT,
    name="Ladders",
    name_ja="はしごをかけろ",
    rules=[WALL_TO_WALL, APART, room_count(LADDERS, "ladders", "はしご"), CONNECTED, SOME_LADDER],
    example="https://puzz.link/p?ladders/5/5/d55samdbk0",
    clues=[stock.number_clues(0, stock.longer_side, removable, place=Place.ROOM), stock.ROOM_WALLS],
    answer=[
        AnswerLayer(
            "ladder",
            Place.CELL,
            lambda kind: Glyph(shape=_LADDER, direction=kind),
            (False, *_WAYS),
            name_ja="はしご",
            values_ja={"upright": "縦", "level": "横"},
            turned=turned_bar,
        )
    ],
    recipe=Recipe(0.3, marked=0.1, layout=ragged_rooms(4), others={"wall": 0.25}, planted=True),
)
