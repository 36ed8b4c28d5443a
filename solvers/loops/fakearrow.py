"""Fake Arrow."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.clauses import FALSE
from cspuz.genre import (
    Answer,
    ClueLayer,
    Drafting,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    looks,
    stock,
)
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.loops import LOOP, SINGLE_LOOP, loop_avoids
from cspuz.rules.objects import one_per_room
from cspuz.rules.shading import SHADED, SHADED_APART
from cspuz.vocabulary.lines.flow import Flow
from solvers.loops._drafts import near, random_loop, switched
from solvers.loops._ways_round import faults_either_way
from urlcodecs import Puzzle
from urlcodecs.formats.fakearrow import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from random import Random


def follow_unshaded(m: Model, puzzle: Puzzle) -> None:
    steps, shaded = Flow(m.view(LOOP).line).steps, m.view(SHADED).literals
    for cell, way in puzzle["arrow"].items():
        into, out = steps.get((way.step(cell, -1), cell), FALSE), steps.get((cell, way.step(cell)), FALSE)
        m.formula.clauses += ((shaded[cell], into), (shaded[cell], out), (-shaded[cell], -into, -out))


def wrongly_shaded(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    arrows, shaded = puzzle["arrow"], answer.view(SHADED)

    def misfits(cells: list[Cell]) -> list[Cell]:
        return [
            cell
            for before, cell, after in zip(cells[-1:] + cells, cells, cells[1:] + cells[:1])
            if (way := arrows.get(cell))
            and (cell in shaded) == ((before, after) == (way.step(cell, -1), way.step(cell)))
        ]

    if missed := arrows.keys() - shaded - answer.view(LOOP).keys():
        yield Violation("The loop misses an unshaded arrow.", sorted(missed))
    fault = "Whichever way the loop runs, it follows a shaded arrow or fails to follow an unshaded one."
    yield from faults_either_way(answer, misfits, fault)


def arrows_of_a_loop(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    """Most straight cells of a random loop get a true arrow, and one cell of each room a fake one."""
    loop = random_loop(blank.grid, stock.area(blank) * 3 // 4, random)
    true = {
        cell: way
        for before, cell, after in zip(loop[-1:] + loop, loop, loop[1:] + loop[:1])
        for way in DIRECTIONS
        if (before, after) == (way.step(cell, -1), way.step(cell))
    }
    puzzle, fake = ragged_rooms(5)(blank, random), dict[Cell, str]()
    for room in rooms(puzzle):
        if not (apart := [cell for cell in room if fake.keys().isdisjoint(blank.board.neighbors[cell])]):
            return None
        cell = random.choice([cell for cell in apart if cell not in true] or apart)
        fake[cell] = random.choice([way for way in DIRECTIONS if way != true.get(cell)])
    return replace(puzzle, clues={**puzzle.clues, "arrow": {**true, **fake}})


def with_cell_changed(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle:
    cell = near(puzzle, spot, random)
    if cell in puzzle["hole"] or (cell not in puzzle["arrow"] and random.random() < 0.4):
        return switched(puzzle, "hole", cell, [True], random)
    return puzzle.with_clue("arrow", cell, random.choice([None, *DIRECTIONS]))


GENRE = Genre(
    FORMAT,
    name="Fake Arrow",
    name_ja="フェイクアロー",
    rules=[
        SINGLE_LOOP,
        loop_avoids("hole", "black cell", "黒マス").worded(
            "The loop enters no black cell. Only arrows may be shaded.",
            "輪は黒マスを通れません。塗れるのは矢印のマスだけです。",
        ),
        replace(one_per_room(SHADED, "shaded arrow", "塗った矢印"), name="one-fake-per-room"),
        SHADED_APART.worded("No two shaded arrows share a side.", "塗った矢印どうしは辺で接しません。"),
        Rule(
            "follow-true-arrows",
            "The loop runs one way round. It goes straight along every unshaded arrow, the way that this "
            "points, and does not do so along any shaded one.",
            "輪には進む向きがあります。塗らない矢印の上は必ずその向きに直進し、塗った矢印の上をその向きに直進することはありません。",
            constrain=follow_unshaded,
            check=wrongly_shaded,
        ),
    ],
    example="https://pzprxs.vercel.app/p?fakearrow/5/5/lm5256sc5i4k1321h3i33i",
    clues=[ClueLayer("arrow", Place.CELL, looks.symbol, DIRECTIONS), stock.ROOM_WALLS, stock.HOLES],
    answer=[
        stock.links(stock.beside_clues(False, "hole")),
        stock.shading(
            lambda puzzle: {cell: False for cell in puzzle.board.cells if cell not in puzzle["arrow"]}
        ),
    ],
    recipe=Recipe(0.4, drafting=Drafting(arrows_of_a_loop, with_cell_changed)),
)
