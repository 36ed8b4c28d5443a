"""Pieces that move along paths which may turn."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cspuz.clauses import FALSE
from cspuz.genre import Model, Rule
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.trails import Trails
from solvers.lines._moving import RESTING, pieces_of, track_faults
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell, edge_between


def _resting(m: Model, puzzle: Puzzle) -> BoolLayer:
    grid, pieces = puzzle.grid, pieces_of(puzzle)
    shut = {edge for layer in m.genre.answer if layer.name == "line" for edge in layer.fixed(puzzle)}
    reachable = {cell for area in grid.rooms(shut) if pieces.keys() & area for cell in area}
    steps = {
        cell: [
            other
            for other in others
            if other in reachable and other not in pieces and edge_between(cell, other) not in shut
        ]
        for cell, others in grid.neighbors.items()
    }
    trails = Trails(m, grid, steps, pieces)
    m.define("line", trails.line)
    used = {cell: cell in pieces or trails.entered[cell] for cell in grid.cells}
    Network(m, used).link_across(trails.line).reach(iter(pieces))
    return BoolLayer.of(m, grid, {cell: ~trails.left[cell] & on for cell, on in used.items()})


def moves(noun: str, noun_ja: str) -> Rule:
    """For genres that give no line. Where one gives an edge, no piece passes."""
    return Rule(
        "moves",
        f"Each {noun} stays, or moves along a path through cell centres: draw that path. No path meets "
        f"itself, another path, or the cell where another {noun} starts.",
        f"{noun_ja}は、その場に残るか、マスの中心を通って縦横に動きます。動いた跡に線を引きます。"
        f"同じマスは2度通れず、ほかの{noun_ja}が最初にあるマスも通れません。",
        constrain=lambda m, puzzle: m.view(RESTING),
        check=track_faults,
        essential=True,
        offers=[replace(RESTING, build=_resting)],
    )


def carried(m: Model, puzzle: Puzzle, loads: Mapping[Cell, dict[Any, int]]) -> dict[Cell, dict[Any, int]]:
    """What each piece carries spreads along its line, and only to cells that it can get to."""
    formula, board, at = m.formula, puzzle.board, dict(loads)
    m.view(RESTING)
    lines = m.bools("line").literals
    for area in board.rooms([edge for edge, line in lines.items() if line == FALSE], loads):
        edges = [edge for cell in area for edge in board.edges_of[cell] if lines[edge] != FALSE]
        near = dict.fromkeys(load for edge in edges for cell in edge for load in loads.get(cell, ()))
        for cell in area:
            at[cell] = dict(zip(near, formula.news(len(near))))
            formula.at_most(list(at[cell].values()), 1)
    for (a, b), line in lines.items():
        for one, other in ((at[a], at[b]), (at[b], at[a])) if line != FALSE else ():
            formula.clauses += [(-line, -here, other.get(load, FALSE)) for load, here in one.items()]
    return at
