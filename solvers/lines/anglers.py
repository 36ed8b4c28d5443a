"""Anglers."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cspuz.checking.lines import Joined, joined_cells
from cspuz.checking.paths import follow, stray_lines
from cspuz.drawing.figures import Figure, Stamp
from cspuz.drawing.palette import PAPER
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Drafting,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    domains,
    hideable,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.rules.counting import counting
from solvers.lines._fishing_lines import FishingLines
from solvers.lines._random_paths import paths_apart
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.anglers import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer

if TYPE_CHECKING:
    from random import Random


@puzzle_fact
def rods(puzzle: Puzzle) -> Layer:
    """The numbers, on the board and outside it."""
    return {**puzzle["number"], **puzzle["outside"]}


LINES: View[FishingLines, Joined] = View(
    "fishing lines",
    lambda m, puzzle: FishingLines(m.bools("line"), rods(puzzle), puzzle["fish"]),
    lambda puzzle, answer: joined_cells(answer["line"]),
)


def _paths(puzzle: Puzzle, answer: Answer) -> dict[Cell, list[Cell]]:
    line, ends = answer.view(LINES), {*rods(puzzle), *puzzle["fish"]}
    return {rod: follow(line, rod, line[rod][0], ends) for rod in rods(puzzle) if rod in line}


PATHS: View[None, dict[Cell, list[Cell]]] = View("paths", read=_paths)
"""The cells of the line from each number that has one."""


def line_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line, paths, ends = answer.view(LINES), answer.view(PATHS).values(), {*rods(puzzle), *puzzle["fish"]}
    for cell, others in line.items():
        if len(others) > (1 if cell in ends else 2):
            yield Violation("A line branches, or runs through a number or a fish.", [cell])
    if lonely := ends.difference(line):
        yield Violation("A number or a fish has no line.", sorted(lonely))
    for path in paths:
        if path[-1] not in puzzle["fish"]:
            yield Violation("A line from a number does not end at a fish.", path)
    yield from stray_lines(line, paths, "A line is joined to no number.")


def length_of(puzzle: Puzzle, answer: Answer, rod: Cell) -> int | None:
    path = answer.view(PATHS).get(rod)
    return len(path) - 1 if path and path[-1] in puzzle["fish"] else None


def require_length(m: Model, puzzle: Puzzle, rod: Cell, length: int, when: BoolExprLike) -> None:
    m.formula.clauses.append((m.view(LINES).steps_left(rod, length), *m.unless(when)))


def lengths(name: str, layer: str, text: str, text_ja: str) -> Rule:
    return counting(
        name,
        text,
        text_ja,
        layer=layer,
        require=require_length,
        measure=length_of,
        fault="A number is not the length of its line.",
        cells=lambda puzzle, answer, rod: answer.view(PATHS)[rod],
    )


def use_all_cells(m: Model, puzzle: Puzzle) -> None:
    m.all_of(m.view(LINES).used.at(cell for cell in puzzle.grid.cells if cell not in puzzle["hole"]))


def unused_cells(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if unused := set(puzzle.grid.cells).difference(answer.view(LINES), puzzle["hole"]):
        yield Violation("A cell is not used.", sorted(unused))


def add_up_lengths(m: Model, puzzle: Puzzle) -> None:
    """Each step enters a new cell, and those change colour as on a chessboard. A search counts neither."""
    numbers = [length for length in rods(puzzle).values() if length != UNKNOWN]
    hidden = len(rods(puzzle)) - len(numbers)
    entered = [
        cell for cell in puzzle.grid.cells if cell not in puzzle["hole"] and cell not in puzzle["number"]
    ]
    m.ensure(sum(numbers) + hidden <= len(entered) if hidden else sum(numbers) == len(entered))
    middles = [cell for cell in entered if cell not in puzzle["fish"]]
    m.ensure(
        sum((-1) ** (sum(cell) % 2) for cell in (*middles, *middles, *rods(puzzle), *puzzle["fish"])) == 0
    )
    m.view(LINES).measure_every_cell(all_rods_measured=not hidden)


def closed_sides(puzzle: Puzzle) -> Layer:
    def is_open(cell: Cell) -> bool:
        return cell in puzzle["outside"] or (cell in puzzle.grid and cell not in puzzle["hole"])

    return {side: False for side in puzzle.grid.sides if not all(map(is_open, side))}


def paint_fish(stamp: Stamp) -> None:
    body = [(-0.38, 0), (-0.26, -0.15), (-0.08, -0.21), (0.08, -0.15), (0.2, -0.04), (0.38, -0.2)]
    stamp.pen.polygon([*body, *[(x, -y) for x, y in body[:0:-1]]], stamp.ink)
    stamp.pen.at(-0.22, -0.04).disc(0.035, PAPER)


FISH = Figure("fish", ("∝", "F"), paint_fish)


def random_catch(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    """Paths that cover the board. One at the frame is cast from outside; a lone cell is a hole."""
    grid = blank.grid
    clues: dict[str, dict[Cell, Any]] = {"number": {}, "outside": {}, "fish": {}, "hole": {}}
    for path in paths_apart(grid, len(grid.cells) // wanted, random):
        path = path if path[0] in grid.rim else path[::-1]
        if shores := [slot for slot in grid.beyond(path[0]) if slot not in grid]:
            clues["outside"][random.choice(shores)] = len(path)
        elif path[1:]:
            clues["number"][path[0]] = len(path) - 1
        clues["fish" if shores or path[1:] else "hole"][path[-1]] = True
    return replace(blank, clues=clues)


INSIDE = lengths(
    "line-length",
    "number",
    "A number counts the steps of its line, up to the fish; ? allows any length.",
    "数字は、そこから魚までの線の長さです。?はどんな長さでもかまいません。",
)
OUTSIDE = lengths(
    "line-length-from-outside",
    "outside",
    "A number outside the board counts in the same way, the step across the frame included.",
    "盤面の外の数字も同じで、外枠をまたぐ1歩も長さに数えます。",
)
EVERY_CELL = Rule(
    "every-cell",
    "Every cell that is not black is used.",
    "線は黒マス以外のすべてのマスを通ります。",
    constrain=use_all_cells,
    check=unused_cells,
)
LENGTHS = stock.number_clues(1, stock.area, hideable, legal=domains.numbers(1, unknown=True))

GENRE = Genre(
    FORMAT,
    name="Anglers",
    name_ja="フィッシング",
    rules=[
        Rule(
            "lines-to-fish",
            "Join each number to a fish of its own, and every fish to a number, with a line through the "
            "centres of cells. Lines share no cell and enter no black one.",
            "数字と魚を1つずつ、マスの中心を通る線ですべてつなぎます。線どうしは同じマスを通れず、黒マスにも入れません。",
            constrain=lambda m, puzzle: m.view(LINES),
            check=line_faults,
            essential=True,
        ),
        INSIDE,
        OUTSIDE,
        EVERY_CELL,
    ],
    shortcuts=[Shortcut(add_up_lengths, assumes=[INSIDE, OUTSIDE, EVERY_CELL])],
    example="https://puzz.link/p?anglers/5/5/l11n112l5t8di",
    clues=[
        replace(LENGTHS, name="outside", place=Place.OUTSIDE),
        LENGTHS,
        ClueLayer("fish", Place.CELL, lambda _: Glyph(shape=FISH), (True,), alone=True, name_ja="魚"),
        stock.HOLES,
    ],
    answer=[AnswerLayer("line", Place.SIDE, looks.link, given=closed_sides)],
    recipe=Recipe(0.1, drafting=Drafting(random_catch)),
)
