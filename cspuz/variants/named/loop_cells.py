"""Rules about the cells that a loop visits and leaves out."""

from __future__ import annotations

from dataclasses import replace

from cspuz.checking.groups import split_up
from cspuz.genre import Genre, Model, Place, Rule, removable
from cspuz.rules.loops import LOOP, loop_visits
from cspuz.rules.sides import SIDE_LOOP, SIDE_LOOP_VISITS_ALL
from cspuz.variants.variant import Variant, added, adding
from cspuz.vocabulary.connectivity import connected
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def _connect_unvisited(m: Model, puzzle: Puzzle) -> None:
    visited = m.view(LOOP).visited
    connected(BoolLayer.of(m, puzzle.board, {cell: ~visited[cell] for cell in puzzle.board.cells}))


UNVISITED_CONNECTED = Rule(
    "unvisited-connected",
    "The cells that the loop leaves out, clue cells included, form one connected group.",
    "輪が通らないマスは、ヒントのマスも含めて全体でひとつながりになります。",
    constrain=_connect_unvisited,
    check=lambda puzzle, answer: split_up(
        puzzle.board, puzzle.board.index.keys() - answer.view(LOOP), "unvisited"
    ),
)


def _visiting_all(genre: Genre, _: None) -> Genre:
    if not genre.has(LOOP):
        return added(genre, SIDE_LOOP_VISITS_ALL)
    line = next(layer for layer in genre.answer if layer.name == "line")
    layers = [layer for layer in genre.clues if layer.place is Place.CELL and line.given]

    def available(puzzle: Puzzle) -> list[Cell]:
        """All but the clues that keep lines out by themselves. A cell that others wall in still counts."""
        edges_of, barred = puzzle.board.edges_of, set()
        for layer in layers:
            clues = puzzle[layer.name]
            given = line.fixed(replace(puzzle, clues={layer.name: clues}))
            barred |= {cell for cell in clues if all(given.get(edge) is False for edge in edges_of[cell])}
        return [cell for cell in puzzle.board.cells if cell not in barred]

    rule = loop_visits("loop-visits-all", available, "cell that it may enter", "通れるマス")
    return added(genre, rule, reading=[layer.name for layer in layers if layer.loosen is removable])


VARIANTS = [
    adding(UNVISITED_CONNECTED, LOOP),
    Variant(
        "loop-visits-all",
        "The loop passes every cell that it may enter or, along sides, every vertex.",
        "輪は、通れるマスをすべて通ります。辺に沿う輪は、すべての点を通ります。",
        fits=lambda genre: genre.has(LOOP) or genre.has(SIDE_LOOP),
        apply=_visiting_all,
    ),
]
