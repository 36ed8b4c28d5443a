"""Recoil."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING

from cspuz.checking.lines import joined_cells
from cspuz.checking.paths import follow, stray_lines
from cspuz.clauses import FALSE, TRUE
from cspuz.drawing.figures import Figure, Stamp
from cspuz.drawing.palette import INK, PAPER
from cspuz.drawing.shapes import box
from cspuz.genre import (
    Answer,
    ClueLayer,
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
    puzzle_fact,
    stock,
)
from cspuz.genre.layouts import afresh
from cspuz.rules.clue_cells import white_cells
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.trails import Trails
from solvers.lines._clock import Clock
from urlcodecs import Puzzle
from urlcodecs.formats.recoil import FORMAT, only_start
from urlcodecs.geometry import DIRECTIONS, Cell, Grid
from urlcodecs.puzzle import Layer, Marks

if TYPE_CHECKING:
    from random import Random


_SKIPPED_SHARE = 0.12


@puzzle_fact
def start_of(puzzle: Puzzle) -> Cell:
    return only_start(puzzle)


def _trail(m: Model, puzzle: Puzzle) -> Trails:
    grid, start, holes = puzzle.grid, start_of(puzzle), puzzle["hole"]
    moves = {
        cell: [other for other in grid.neighbors[cell] if other not in holes and other != start]
        for cell in white_cells(puzzle)
    }
    trail = Trails(m, grid, moves, [start])
    m.define("line", trail.line)
    m.ensure(trail.left[start])
    passed = {cell: cell == start or trail.entered[cell] for cell in moves}
    Network(m, passed).link_across(trail.line).reach([start])
    return trail


def _drawn_walk(puzzle: Puzzle, marks: Marks) -> list[Cell]:
    line, start = joined_cells(marks.get("line", {})), start_of(puzzle)
    return follow(line, start, line[start][0], [start]) if start in line else [start]


WALK: View[Trails, list[Cell]] = View("walk", _trail, _drawn_walk)


def path_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line, start = joined_cells(answer["line"]), start_of(puzzle)
    if start not in line:
        yield Violation("No path leaves the diamond.", [start])
    for cell, others in line.items():
        if len(others) > (1 if cell == start else 2):
            yield Violation("The path branches, or runs through the diamond.", [cell])
    yield from stray_lines(line, [answer.view(WALK)], "A line is no part of the path.")


def _throw_blocks(m: Model, puzzle: Puzzle) -> BoolLayer:
    """Each cell has the time at which it is used. A block flies on just over cells with an earlier time."""
    formula, trail, start, cells = m.formula, m.view(WALK), start_of(puzzle), white_cells(puzzle)
    used = BoolLayer.new(m, puzzle.board, cells, m.known(USED.name))
    clock = Clock(formula, used.literals, (len(cells) + 1) // 2)
    users = {cell: [TRUE if cell == start else trail.entered.literals[cell]] for cell in cells}
    for cell in cells:
        times, entered = clock.by[cell], users[cell][0]
        formula.clauses.append((times[1] if cell == start else -times[1],))
        # The path is on one colour of a chessboard at even times, and on the other at odd ones.
        for time in range(2 + (sum(cell) - sum(start)) % 2, len(times), 2):
            formula.clauses.append((-entered, -times[time], times[time - 1]))
        for way in DIRECTIONS:
            if (flying := trail.step(cell, ahead := way.step(cell))) == FALSE:
                continue
            clock.just_before(cell, ahead, flying)
            behind = [other for other in puzzle.grid.ray(cell, way.opposite) if other in users]
            for other in behind:
                lands, flies_on = formula.new(), FALSE if other == behind[-1] else formula.new()
                formula.exactly([lands, flies_on, -flying], 1)
                users[other].append(lands)
                clock.together(other, ahead, lands)
                clock.before(other, ahead, flies_on)
                flying = flies_on
            formula.clauses.append((-flying,))
    for cell, literals in users.items():
        formula.exactly([*literals, -used.literals[cell]], 1)
    return used


def _thrown_blocks(puzzle: Puzzle, walk: Sequence[Cell]) -> dict[Cell, Cell | None]:
    taken, blocks = {walk[0], *puzzle["hole"]}, {}
    for cell, ahead in pairwise(walk):
        taken.add(ahead)
        back = next(way for way in DIRECTIONS if way.step(ahead) == cell)
        block = blocks[ahead] = next((at for at in puzzle.grid.ray(cell, back) if at not in taken), None)
        taken.add(block)
    return blocks


USED: View[BoolLayer, dict[Cell, Cell | None]] = View(
    "used", _throw_blocks, lambda puzzle, answer: _thrown_blocks(puzzle, answer.view(WALK))
)
"""The cells of the path and of the blocks. A check gets the block of each cell that the path enters."""


def block_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, block in answer.view(USED).items():
        if block is None:
            yield Violation("A step has no empty cell behind it.", [cell])
        elif block in answer.view(USED):
            yield Violation("The path runs into a block.", [cell, block])


def empty_cells(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if empty := set(white_cells(puzzle)).difference(answer.view(WALK), answer.view(USED).values()):
        yield Violation("A cell stays empty.", sorted(empty))


def count_steps(m: Model, puzzle: Puzzle) -> None:
    """Each step uses two cells, which a solver would be slow to see."""
    steps, left_over = divmod(len(white_cells(puzzle)) - 1, 2)
    m.ensure(not left_over)
    m.exactly(steps, m.view(WALK).entered)


def end_once(m: Model, puzzle: Puzzle) -> None:
    """No step leads away from the frame, so a path there is doomed to end there. It cannot do so twice."""
    trail = m.view(WALK)
    ends = [m.formula.all_of((on, -trail.left.literals[cell])) for cell, on in trail.entered.literals.items()]
    m.formula.exactly(ends, 1)


PATH = Rule(
    "path",
    "Draw one path through cell centres from the diamond. It enters no cell twice, and no black cell.",
    "ひし形のマスから、マスの中心を通る1本の線を引きます。同じマスは2度通れず、黒いマスには入れません。",
    constrain=lambda m, puzzle: m.view(WALK),
    check=path_faults,
    admit=only_start,
    essential=True,
)
RECOIL = Rule(
    "recoil",
    "Each step throws a block backwards, into the nearest white cell behind it that has neither path nor "
    "block yet. There must be such a cell, and the path never enters a block.",
    "1マス進むたびに、進む向きと反対側にある、まだ線もブロックもない最も近い白マスにブロックが置かれます。"
    "置けるマスがないときは進めません。線はブロックのあるマスに入れません。",
    constrain=lambda m, puzzle: m.view(USED),
    check=block_faults,
)
EVERY_CELL = Rule(
    "every-cell",
    "In the end, every white cell has the path or a block.",
    "最後には、すべての白マスに線かブロックが入ります。",
    prepare=lambda m, puzzle: m.know(USED.name, dict.fromkeys(white_cells(puzzle), True)),
    check=empty_cells,
    assumes=[RECOIL],
)


def _random_run(grid: Grid, random: Random) -> list[Cell]:
    """The cells that it uses, the start first. Those that a block flies over unused become black."""
    used = [here := random.choice(grid.cells)]
    free = set(grid.cells) - {here}
    while moves := [
        (way.step(here), behind)
        for way in DIRECTIONS
        if way.step(here) in free and (behind := [at for at in grid.ray(here, way.opposite) if at in free])
    ]:
        here, behind = random.choice(moves)
        flight = behind[: 2 if random.random() < _SKIPPED_SHARE else 1]
        used += (here, flight[-1])
        free.difference_update([here], flight)
    return used


def longest_run(blank: Puzzle, random: Random) -> Puzzle:
    cells = blank.board.cells
    used = max((_random_run(blank.grid, random) for _ in range(3 * len(cells))), key=len)
    holes = {cell: True for cell in cells if cell not in used}
    return replace(blank, clues={"symbol": {used[0]: "start"}, "hole": holes})


def _paint_diamond(stamp: Stamp) -> None:
    stamp.pen.polygon([(0, -0.36), (0.36, 0), (0, 0.36), (-0.36, 0)], PAPER, INK, 0.06)


def _blocks_shown(puzzle: Puzzle, marks: Marks) -> Layer:
    blocks = _thrown_blocks(puzzle, _drawn_walk(puzzle, marks)) if len(puzzle["symbol"]) == 1 else {}
    return dict.fromkeys(filter(None, blocks.values()), True)


_DIAMOND = Figure("diamond", ("◇", "S"), _paint_diamond)
_BLOCK = Figure("thrown", ("■", "o"), lambda stamp: stamp.pen.polygon(box(0.2, 0.2), stamp.ink))

GENRE = Genre(
    FORMAT,
    name="Recoil",
    name_ja="Recoil",
    rules=[PATH, RECOIL, EVERY_CELL],
    shortcuts=[Shortcut(count_steps, assumes=[RECOIL, EVERY_CELL]), Shortcut(end_once, assumes=[PATH])],
    example="https://pzprxs.vercel.app/p?recoil/5/5/34u0ogp",
    clues=[stock.HOLES, ClueLayer("symbol", Place.CELL, lambda _: Glyph(shape=_DIAMOND), ("start",))],
    answer=[stock.links(stock.beside_clues(False, "hole"))],
    overlays=[Overlay(Place.CELL, lambda _: Glyph(shape=_BLOCK), _blocks_shown, given=False)],
    recipe=Recipe(0.3, drafting=afresh(longest_run)),
)
