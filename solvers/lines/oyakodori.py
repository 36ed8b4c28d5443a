"""Oyakodori. As on puzz.link, a black bird may stay in its nest, and a one-cell nest may hold one bird."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from cspuz.clauses import FALSE, TRUE
from cspuz.genre import (
    Answer,
    ClueLayer,
    Drafting,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.genre.layouts import ragged_rooms
from solvers.lines._drawn_lines import LINES
from solvers.lines._moving import DESTINATIONS, RESTING, TRACKS, drawn_tracks, ending_on_grey
from solvers.lines._random_paths import clear_of
from solvers.lines._wandering import carried, moves
from urlcodecs import Puzzle
from urlcodecs.formats.oyakodori import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from random import Random


_ROOM_SIZE = 9
_LONGEST_DRAFTED = 3


@puzzle_fact
def nests(puzzle: Puzzle) -> list[list[Cell]]:
    return puzzle.board.rooms(puzzle["wall"], puzzle.board.index.keys() - puzzle["tint"])


COLOURS: View[dict[Cell, dict[Any, int]], None] = View(
    "colours",
    lambda m, puzzle: carried(m, puzzle, {cell: {own: TRUE} for cell, own in puzzle["circle"].items()}),
)
"""For each cell that a bird passes, whether that is of each colour."""


def stop_in_nests(m: Model, puzzle: Puzzle) -> None:
    for cell in puzzle["tint"]:
        m.at_most(1, m.bools("line").at(puzzle.board.edges_of[cell]))


def pair_birds(m: Model, puzzle: Puzzle) -> None:
    formula, resting, colours = m.formula, m.view(RESTING).literals, m.view(COLOURS)
    for nest in [nest for nest in nests(puzzle) if nest[1:]]:
        taken = formula.any_of(resting[cell] for cell in nest)
        for colour in ("white", "black"):
            birds = [formula.all_of((resting[cell], colours[cell].get(colour, FALSE))) for cell in nest]
            formula.exactly([*birds, -taken], 1)


def odd_nests(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    resting = answer.view(RESTING)
    for nest in nests(puzzle):
        birds = sorted(puzzle["circle"][resting[cell]] for cell in nest if cell in resting)
        if len(nest) > 1 and birds not in ([], ["black", "white"]):
            yield Violation("A nest does not hold one bird of each colour.", nest)


def keep_black_in(m: Model, puzzle: Puzzle) -> None:
    line, colours = m.bools("line").literals, m.view(COLOURS)
    for wall in puzzle["wall"]:
        m.formula.clauses += [(-line[wall], -colours[cell].get("black", FALSE)) for cell in wall]


def send_white_over(m: Model, puzzle: Puzzle) -> None:
    """Being yet to cross a wall spreads from a white bird along its line, and no line may end so."""
    formula, birds = m.formula, puzzle["circle"]
    yet = {cell: TRUE if birds.get(cell) == "white" else formula.new() for cell in puzzle.board.cells}
    formula.clauses += [(-yet[cell], -end) for cell, end in m.view(RESTING).literals.items()]
    for (a, b), link in m.bools("line").literals.items():
        if (a, b) not in puzzle["wall"]:
            formula.clauses += ((-link, -yet[a], yet[b]), (-link, yet[a], -yet[b]))


def flights(puzzle: Puzzle, answer: Answer, colour: str, *, crossing: bool) -> list[list[Cell]]:
    """Those of the birds of this colour that cross a wall, or those that do not."""
    return [
        track
        for start, track in answer.view(TRACKS).items()
        if puzzle["circle"][start] == colour
        if any(step in puzzle["wall"] for step in pairwise(track)) == crossing
    ]


def count_birds(m: Model, puzzle: Puzzle) -> None:
    """A solver would need exponential time to find that birds and nests do not pair off."""
    count, lone = Counter(puzzle["circle"].values()), sum(len(nest) == 1 for nest in nests(puzzle))
    couples = min(count["white"], count["black"], len(nests(puzzle)) - lone)
    m.ensure(count.total() - 2 * couples <= lone)


INTO_NESTS = ending_on_grey(
    "birds-in-nests",
    "Every bird ends up in a nest: grey cells that are connected without crossing a wall.",
    "すべての鳥を巣（境界線をまたがずにつながった灰色のマス）に入れます。",
    fault="A bird ends up outside the nests.",
)
STOP = Rule(
    "stop-in-nests",
    "No path runs through a grey cell.",
    "線は灰色のマスを通り抜けられません。",
    constrain=stop_in_nests,
    check=lambda puzzle, answer: [[cell] for cell in puzzle["tint"] if answer.view(LINES).get(cell, [])[1:]],
)
COUPLES = Rule(
    "one-of-each",
    "A nest of two cells or more stays empty, or gets one white bird and one black one.",
    "2マス以上の巣は、空のままか、白い鳥と黒い鳥が1羽ずつ入ります。",
    constrain=pair_birds,
    check=odd_nests,
)
BLACK_STAYS_IN = Rule(
    "black-crosses-no-wall",
    "A black bird never crosses a wall.",
    "黒い鳥は境界線を越えません。",
    constrain=keep_black_in,
    check=lambda puzzle, answer: flights(puzzle, answer, "black", crossing=True),
)
WHITE_CROSSES = Rule(
    "white-crosses-a-wall",
    "A white bird crosses at least one wall.",
    "白い鳥は境界線を1回以上越えます。",
    constrain=send_white_over,
    check=lambda puzzle, answer: flights(puzzle, answer, "white", crossing=False),
)


def _spare(cell: Cell, track: list[Cell], free: Collection[Cell]) -> bool:
    """Whether a step back to the cell would make a turn round a free cell."""
    corners = [tuple(a + c - b for a, b, c in zip(cell, track[0], after)) for after in track[1:2]]
    return any(corner in free for corner in corners)


def _with_families(puzzle: Puzzle, kept: list[list[list[Cell]]], random: Random) -> Puzzle:
    """A family is the tracks of a black bird and of a white one, which end side by side."""
    beside, walls, families = puzzle.board.neighbors, puzzle["wall"], list(kept)
    free = set(puzzle.board.cells).difference(*[track for family in kept for track in family])

    def lengthen(track: list[Cell], steps: int, *, crossing: bool) -> None:
        """Backwards, and straight if it can be, since a turn beside a free cell has a twin."""
        for _ in range(steps):
            back = [at for at in beside[track[0]] if at in free and {at, *beside[at]}.isdisjoint(track[1:])]
            if back := [at for at in back if crossing or (at, track[0]) not in walls]:
                track.insert(0, min(back, key=lambda at: (_spare(at, track, free), random.random())))
                free.remove(track[0])

    for nest in random.sample(puzzle.board.edges, len(puzzle.board.edges)) * 2:
        grey = {track[-1] for family in families for track in family}
        if free.issuperset(nest) and nest not in walls and grey.isdisjoint(beside[nest[0]] + beside[nest[1]]):
            free.difference_update(nest)
            black, white = ([end] for end in random.sample(nest, 2))
            lengthen(black, random.randint(1, _LONGEST_DRAFTED), crossing=False)
            lengthen(white, random.randint(1, _LONGEST_DRAFTED), crossing=True)
            if black[1:] and any(step in walls for step in pairwise(white)):
                families.append([black, white])
            else:
                free.update(black, white)
    for family in families:
        for track, crossing in zip(family, (False, True)):
            lengthen(track, 1, crossing=crossing)
    birds = {track[0]: colour for family in families for track, colour in zip(family, ("black", "white"))}
    tint = {track[-1]: True for family in families for track in family}
    return replace(puzzle, clues={"wall": walls, "circle": birds, "tint": tint})


def random_families(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    return _with_families(ragged_rooms(_ROOM_SIZE)(blank, random), [], random)


def with_other_families(puzzle: Puzzle, answer: Marks, spot: Cell, random: Random) -> Puzzle:
    tracks = sorted(drawn_tracks(puzzle, answer).values(), key=lambda track: puzzle["circle"][track[0]])
    far = clear_of(spot, tracks, random)
    families = [[track for track in far if track[-1] in nest] for nest in nests(puzzle)]
    return _with_families(puzzle, [family for family in families if len(family) == 2], random)


GENRE = Genre(
    FORMAT,
    name="Oyakodori",
    name_ja="おやこどり",
    rules=[moves("bird", "鳥"), INTO_NESTS, STOP, COUPLES, BLACK_STAYS_IN, WHITE_CROSSES],
    shortcuts=[Shortcut(count_birds, assumes=[INTO_NESTS, COUPLES])],
    example="https://puzz.link/p?oyakodori/5/5/4048s0f0i2b00di00d1o03",
    clues=[
        stock.circle_clues("white", "black", loosen=None),
        ClueLayer("tint", Place.CELL, looks.grey, (True,), name_ja="巣"),
        stock.ROOM_WALLS,
    ],
    answer=[stock.links()],
    overlays=[DESTINATIONS],
    recipe=Recipe(0.2, drafting=Drafting(random_families, with_other_families, whole=True)),
)
