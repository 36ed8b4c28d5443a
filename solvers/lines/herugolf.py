"""Herugolf.

puzz.link's URLs have room for a ball with `?` or 0, and for a ball or a hole in water, but it loses a clue
when it opens or saves those. They are refused.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from cspuz.checking.paths import stray_lines
from cspuz.clauses import FALSE
from cspuz.genre import (
    Answer,
    ClueLayer,
    Drafting,
    Genre,
    Glyph,
    Model,
    Overlay,
    Place,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    domains,
    looks,
    removable,
    stock,
)
from cspuz.vocabulary.layers import BoolLayer
from solvers.lines._drawn_lines import LINES, some_path
from solvers.lines._herugolf_drafts import random_course, with_open_paths_redrawn
from solvers.lines._herugolf_paths import Path, drawn_paths, landings
from solvers.lines._herugolf_shots import Shot, possible_shots
from urlcodecs import Puzzle
from urlcodecs.formats.herugolf import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell
from urlcodecs.puzzle import Layer, Marks


def _shots(m: Model, puzzle: Puzzle) -> dict[Shot, int]:
    shots = possible_shots(puzzle, no_landing=m.known("landing"))
    return dict(zip(shots, m.formula.news(len(shots))))


SHOTS: View[dict[Shot, int], list[Path]] = View("shots", _shots, drawn_paths)
"""Whether each possible shot is made. A check gets the path of each ball."""


def draw_paths(m: Model, puzzle: Puzzle) -> None:
    entering, along = defaultdict(list), defaultdict(list)
    for (before, cells), made in m.view(SHOTS).items():
        for cell in cells:
            entering[cell].append(made)
            along[(before, cell) if before < cell else (cell, before)].append(made)
            before = cell
    for shots in dict.fromkeys(map(tuple, entering.values())):
        if len(shots) > 1:
            m.formula.at_most(list(shots), 1)
    line = dict.fromkeys(puzzle.board.edges, FALSE)
    for edge, own in along.items():
        line[edge] = own[0] if len(own) == 1 else m.formula.any_of(own)
    m.define("line", BoolLayer(m, puzzle.board, line))


def path_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    balls, cups, line = puzzle["number"], puzzle["cup"], answer.view(LINES)
    for cell, others in line.items():
        if len(others) > 2:
            yield Violation("Lines branch or cross.", [cell])
        elif len(others) == 2 and (cell in balls or cell in cups):
            yield Violation("A path runs through a ball or a hole.", [cell])
    if unmoved := [ball for ball in balls if ball not in line]:
        yield Violation("A ball has no path.", unmoved)
    paths = [cells for _, cells in answer.view(SHOTS)]
    for cells in paths:
        if cells[-1] not in cups:
            yield Violation("A path does not end in a hole.", cells)
    yield from stray_lines(line, paths, "A line is on no ball's path.")


def chain_shots(m: Model, puzzle: Puzzle) -> None:
    """Shots are grouped by where a ball lies and how far it goes next."""
    leaving, arriving = defaultdict(list), defaultdict(list)
    for shot, made in m.view(SHOTS).items():
        leaving[shot.start, len(shot.cells)].append(made)
        arriving[shot.cells[-1], len(shot.cells) - 1].append(made)
    for ball, number in puzzle["number"].items():
        m.formula.exactly(leaving.pop((ball, number), []), 1)
    for lie, shots in leaving.items():
        m.formula.exactly([*shots, -m.formula.any_of(arriving[lie])], 1)


def wrong_shots(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for number, cells in answer.view(SHOTS):
        stops, last = landings(number, len(cells)), len(cells) - 1
        for step, (before, after) in enumerate(zip(cells, cells[2:]), 1):
            if step not in stops and before[0] != after[0] and before[1] != after[1]:
                yield Violation("A ball turns in the middle of a shot.", [cells[step]])
        if last > number * (number + 1) // 2:
            yield Violation("A ball goes on after its shot of one cell.", cells)
        elif last not in stops and cells[-1] in puzzle["cup"]:
            yield Violation("A ball reaches a hole in the middle of a shot.", cells)


def wet_landings(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for number, cells in answer.view(SHOTS):
        if wet := puzzle["water"].keys() & {cells[step] for step in landings(number, len(cells))}:
            yield Violation("A shot ends in water.", sorted(wet))


def fill_holes(m: Model, puzzle: Puzzle) -> None:
    line = m.bools("line")
    for cup in puzzle["cup"]:
        m.formula.clauses.append(line.at(puzzle.board.edges_of[cup]).literals)


def empty_holes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if empty := puzzle["cup"].keys() - answer.view(LINES):
        yield Violation("A hole gets no ball.", sorted(empty))


def count_holes(m: Model, puzzle: Puzzle) -> None:
    """A solver would need exponential time to find that balls and holes do not pair off."""
    m.ensure(len(puzzle["number"]) == len(puzzle["cup"]))


SHOT_LENGTHS = Rule(
    "shot-lengths",
    "A ball moves in straight shots. The first is as many cells long as its number, and each later one is a "
    "cell shorter. It may turn only between shots, and must reach its hole at the end of one.",
    "ボールは1打ごとにまっすぐ進みます。1打目は数字と同じマス数だけ進み、2打目からは1マスずつ短くなります。"
    "曲がれるのは止まったマスだけで、ホールにはちょうど止まらなければなりません。",
    constrain=chain_shots,
    check=wrong_shots,
    essential=True,
)
PATHS = Rule(
    "paths",
    "Draw a path along rows and columns from each ball (a number) to a hole (a cup, marked H). No cell is "
    "used twice, and no path runs through a ball or a hole.",
    "すべてのボール（数字）から、ホール（H）まで縦横に線を引きます。同じマスは2度通れず、"
    "ボールやホールのマスは通り抜けられません。",
    constrain=draw_paths,
    check=path_faults,
    assumes=[SHOT_LENGTHS],
    essential=True,
)
DRY_LANDINGS = Rule(
    "dry-landings",
    "A shot may pass over water, but not end in it.",
    "池は飛び越せますが、池の中には止まれません。",
    prepare=lambda m, puzzle: m.know("landing", dict.fromkeys(puzzle["water"], False)),
    check=wet_landings,
    assumes=[SHOT_LENGTHS],
)
EVERY_HOLE = Rule(
    "every-hole",
    "Every hole gets a ball.",
    "どのホールにもボールが1つ入ります。",
    constrain=fill_holes,
    check=empty_holes,
)
SOME_PATH = some_path(PATHS)


def arrowheads(puzzle: Puzzle, marks: Marks) -> Layer:
    """The way that a ball came, wherever it lands short of its hole."""
    ways = {(way.dy, way.dx): way for way in DIRECTIONS}
    return {
        cell: ways[cell[0] - before[0], cell[1] - before[1]]
        for number, cells in drawn_paths(puzzle, marks)
        for step in landings(number, len(cells))
        for before, cell in [cells[step - 1 : step + 1]]
        if cell not in puzzle["cup"] and cell not in puzzle["number"]
    }


def first_shots(puzzle: Puzzle, cell: Cell) -> range:
    return range(1, max(stock.longer_side(puzzle), 2))


def hole_look(_: Any) -> Glyph:
    return looks.number("H")


GENRE = Genre(
    FORMAT,
    name="Herugolf",
    name_ja="ヘルゴルフ",
    rules=[PATHS, SHOT_LENGTHS, DRY_LANDINGS, EVERY_HOLE, SOME_PATH],
    shortcuts=[Shortcut(count_holes, assumes=[PATHS, EVERY_HOLE])],
    example="https://puzz.link/p?herugolf/6/6/04000000i4l4phlhu4h",
    clues=[
        ClueLayer("number", Place.CELL, looks.circled_number, first_shots, legal=domains.numbers(1)),
        ClueLayer("cup", Place.CELL, hole_look, (True,), alone=True, name_ja="ホール"),
        ClueLayer("water", Place.CELL, looks.ice, (True,), removable, alone=True, name_ja="池"),
    ],
    answer=[stock.links()],
    overlays=[Overlay(Place.CELL, looks.head, arrowheads, given=False)],
    recipe=Recipe(0.14, drafting=Drafting(random_course, with_open_paths_redrawn)),
)
