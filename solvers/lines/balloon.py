"""Balloon Box. A string is the track of a number that moves to its balloon."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import filterfalse, product
from random import Random
from typing import Any

from cspuz.clauses import FALSE, TRUE
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    hideable,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.genre.layouts import afresh
from cspuz.rules.counting import counting
from cspuz.rules.rectangles import RECTANGLES, tile_with
from cspuz.rules.regions import REGION_AT, REGIONS, WALLS_PART_REGIONS
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.placements import Placements
from cspuz.vocabulary.regions.division import Division
from solvers.lines._drawn_lines import LINES
from solvers.lines._moving import RESTING, TRACKS
from solvers.lines._random_paths import paths_apart
from solvers.lines._wandering import carried, moves
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.balloon import FORMAT
from urlcodecs.geometry import DOWN, LEFT, RIGHT, UP, Cell


@puzzle_fact
def white_cells(puzzle: Puzzle) -> list[Cell]:
    return [cell for cell in puzzle.grid.cells if cell not in puzzle["tint"]]


def _division(m: Model, puzzle: Puzzle) -> Division:
    grey = puzzle["tint"].keys()
    walls = {edge: wall if grey >= set(edge) else TRUE for edge, wall in m.bools("wall").literals.items()}
    return Division(BoolLayer(m, puzzle.grid, walls), set(white_cells(puzzle)))


BALLOONS = View(
    REGIONS.name,
    _division,
    lambda puzzle, answer: puzzle.grid.rooms(answer.marked("wall"), set(white_cells(puzzle))),
)
STRINGS: View[dict[Cell, dict[Any, int]], None] = View(
    "strings", lambda m, puzzle: carried(m, puzzle, {cell: {cell: TRUE} for cell in puzzle["number"]})
)
"""For each cell, whether the string of each number is in it."""


def _rectangles(m: Model, puzzle: Puzzle) -> Placements:
    grey, places = puzzle["tint"], []
    for top, left in grey:
        columns = list(range(left, puzzle.grid.width))
        for bottom in range(top, puzzle.grid.height):
            while columns and any((bottom, x) not in grey for x in columns):
                columns.pop()
            places += [list(product(range(top, bottom + 1), range(left, right + 1))) for right in columns]
    return tile_with(m.view(REGIONS), places)


PLACES: View[Placements, None] = View("places of balloons", _rectangles)


def end_on_grey(m: Model, puzzle: Puzzle) -> None:
    resting = m.view(RESTING)
    m.none_of(resting.at(white_cells(puzzle)))
    for cell in puzzle["tint"]:
        m.none_of(m.bools("line").at(puzzle.grid.edges_of[cell]), when=~resting[cell])


def wrong_ends(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cells in answer.view(TRACKS).values():
        if [cell for cell in cells if cell in puzzle["tint"]] != cells[-1:]:
            yield Violation("A string does not end in the first grey cell that it enters.", cells)


def fill_white(m: Model, puzzle: Puzzle) -> None:
    for cell in filterfalse(puzzle["number"].__contains__, white_cells(puzzle)):
        m.any_of(m.bools("line").at(puzzle.grid.edges_of[cell]))


def empty_cells(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if empty := set(white_cells(puzzle)).difference(answer.view(LINES), puzzle["number"]):
        yield Violation("A white cell has no string.", sorted(empty))


def one_string_each(m: Model, puzzle: Puzzle) -> None:
    """A string's end is handed on to the left along its row, and then up the balloon's first column."""
    formula, resting, wall = m.formula, m.view(RESTING).literals, m.view(REGIONS).wall.literals
    gathered: dict[Cell, int] = {}
    for cell in sorted(puzzle["tint"], reverse=True):
        left, up = (wall.get(way.edge(cell), TRUE) for way in (LEFT, UP))
        beside = formula.all_of((gathered.get(RIGHT.step(cell), FALSE), -wall.get(RIGHT.edge(cell), TRUE)))
        below = formula.all_of((gathered.get(DOWN.step(cell), FALSE), -wall.get(DOWN.edge(cell), TRUE), left))
        formula.at_most([resting[cell], beside, below], 1)
        gathered[cell] = formula.any_of((resting[cell], beside, below))
        formula.clauses.append((-left, -up, gathered[cell]))


def require_area(m: Model, puzzle: Puzzle, start: Cell, area: int, when: BoolExprLike) -> None:
    for cell in puzzle["tint"]:
        if string := m.view(STRINGS)[cell].get(start):
            ways = m.view(PLACES).covering(cell, area).literals
            m.formula.clauses.append((-string, -m.view(RESTING).literals[cell], *ways, *m.unless(when)))


def area_reached(puzzle: Puzzle, answer: Answer, start: Cell) -> int | None:
    cells = answer.view(TRACKS).get(start)
    return len(balloon) if cells and (balloon := answer.view(REGION_AT).get(cells[-1])) else None


def keep_clear(m: Model, puzzle: Puzzle) -> None:
    strings = m.view(STRINGS)
    for (a, b), line in m.bools("line").literals.items():
        if puzzle["tint"].keys().isdisjoint((a, b)):
            m.formula.clauses += [
                (line, -own, -strings[b][at]) for at, own in strings[a].items() if at in strings[b]
            ]


def self_contacts(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    tracks = answer.view(TRACKS)
    owner = {cell: start for start in tracks for cell in tracks[start] if cell not in puzzle["tint"]}
    for a, b in puzzle.grid.edges:
        if a in owner and owner[a] == owner.get(b) and not answer["line"][a, b]:
            yield Violation("A string runs beside itself.", (a, b))


def add_up(m: Model, puzzle: Puzzle) -> None:
    """A solver would need exponential time to find that the numbers are too large or too small in all."""
    areas = list(puzzle["number"].values())
    spare = len(puzzle["tint"]) - sum(1 if area == UNKNOWN else area for area in areas)
    m.ensure(spare == 0 or (spare > 0 and UNKNOWN in areas))


def random_balloons(blank: Puzzle, random: Random) -> Puzzle | None:
    """The straight end of each path swells into a balloon. A lone cell spoils the draft."""
    numbers, grey = {}, []
    for path in paths_apart(blank.grid, 7, random):
        if not path[1:]:
            return None
        tails = [path[at:] for at in range(1, len(path)) if any(len(set(v)) == 1 for v in zip(*path[at:]))]
        numbers[path[0]] = len(tails[0])
        grey += tails[0]
    return replace(blank, clues={"tint": dict.fromkeys(sorted(grey), True), "number": numbers})


ENDS = Rule(
    "strings-end-on-grey",
    "Every string ends in the first grey cell that it enters.",
    "どのひもも、最初に入った灰色のマスで終わります。",
    constrain=end_on_grey,
    check=wrong_ends,
)
ONE_STRING = Rule(
    "one-string-per-balloon",
    "Exactly one string ends in each balloon.",
    "どの風船にも、ひもがちょうど1本つながります。",
    constrain=one_string_each,
    check=lambda puzzle, answer: [
        own for own in answer.view(REGIONS) if len(answer.view(RESTING).keys() & own) != 1
    ],
    assumes=[RECTANGLES],
)
AREAS = counting(
    "balloon-size",
    "A number is the size of the balloon that its string leads to.",
    "数字は、そのひもがつながる風船のマス数です。",
    require=require_area,
    measure=area_reached,
    most=lambda puzzle, cell: len(puzzle["tint"]),
    fault="A number is not the size of its balloon.",
    assumes=[RECTANGLES],
)

GENRE = Genre(
    FORMAT,
    name="Balloon Box",
    name_ja="風船箱",
    rules=[
        WALLS_PART_REGIONS.worded(
            "Cut the grey cells into balloons. Every wall parts two different ones.",
            "灰色のマスを風船に切り分けます。境界線の両側は必ず別の風船です。",
        ),
        RECTANGLES.worded("Every balloon is a rectangle.", "どの風船も長方形（正方形を含む）です。"),
        moves("number", "数字").worded(
            "From each number, draw a string through cell centres. None branches, or meets another.",
            "どの数字からも、マスの中心を通るひもを引きます。ひもは枝分かれも交差もせず、ほかの数字も通りません。",
        ),
        ENDS,
        ONE_STRING,
        AREAS,
        Rule(
            "fill-white",
            "Strings pass through every white cell.",
            "すべての白マスをひもが通ります。",
            constrain=fill_white,
            check=empty_cells,
        ),
        Rule(
            "no-self-contact",
            "On white cells, a string never runs beside itself.",
            "白マスの上で、ひもが自分自身と辺で隣り合ってはいけません。",
            constrain=keep_clear,
            check=self_contacts,
        ).unless("a"),
    ],
    flags={"a": "A string may run beside itself."},
    flags_ja={"a": "ひもは自分自身の隣を通ってもかまいません。"},
    shortcuts=[Shortcut(add_up, assumes=[ENDS, ONE_STRING, AREAS])],
    views=[BALLOONS],
    example="https://pzprxs.vercel.app/p?balloon/5/4/lllhg2g1h2j2g2h2i",
    clues=[
        replace(stock.number_clues(1, stock.area, hideable), where=white_cells),
        ClueLayer("tint", Place.CELL, looks.grey, (True,), alone=True),
    ],
    answer=[
        stock.links(
            lambda puzzle: {edge: False for edge in puzzle.grid.edges if puzzle["tint"].keys() >= set(edge)}
        ),
        stock.walls(
            lambda puzzle: {
                (a, b): a in puzzle["tint"] or b in puzzle["tint"]
                for a, b in puzzle.grid.edges
                if a not in puzzle["tint"] or b not in puzzle["tint"]
            }
        ),
    ],
    recipe=Recipe(0.2, drafting=afresh(random_balloons)),
)
