"""Slalom drafts: gates and blocks are put in one by one."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from solvers.loops._drafts import near
from solvers.loops._slalom_gates import gates
from urlcodecs.formats.slalom import PLAIN, lie_of
from urlcodecs.geometry import DIRECTIONS, Cell
from urlcodecs.puzzle import Marks, Puzzle

if TYPE_CHECKING:
    from random import Random


def bare_start(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    return replace(blank, clues={"start": {random.choice(blank.board.cells): True}})


def with_obstacle(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle | None:
    """A block, or a gate from block to block. The frame may stand for one of them."""
    cell, way, length = near(puzzle, spot, random), random.choice(DIRECTIONS), random.choice((1, 1, 2, 3))
    taken = {*puzzle["gate"], *puzzle["start"]}
    if random.random() < 0.1 and len(gates(puzzle)) * 12 > len(puzzle.board.cells):
        return None if cell in taken else puzzle.with_clue("block", cell, PLAIN)
    gate = [way.step(cell, i) for i in range(length)]
    ends = [end for end in (way.step(cell, -1), way.step(cell, length)) if end in puzzle.board]
    if not all(own in puzzle.board and own not in puzzle["block"] for own in gate) or taken & {*gate, *ends}:
        return None
    blocks = {**dict.fromkeys(ends, PLAIN), **puzzle["block"]}
    if (post := way.step(cell, -1)) in ends and blocks[post] == PLAIN and random.random() < 0.4:
        blocks[post] = way, random.randint(1, len(gates(puzzle)) + 1)
    lies = {**puzzle["gate"], **dict.fromkeys(gate, lie_of(way))}
    return replace(puzzle, clues={**puzzle.clues, "block": blocks, "gate": lies})
