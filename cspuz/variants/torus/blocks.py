"""Blocks of cells that may run over the frame."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from cspuz.checking.groups import groups
from cspuz.clauses import FALSE, TRUE
from cspuz.expr import BoolExprLike
from cspuz.genre import View
from cspuz.rules.blocks import SHADED_BLOCKS, UNSHADED_BLOCKS
from cspuz.rules.shading import SHADED, UNSHADED
from cspuz.variants.torus.geometry import neighbors, pairs
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def network(puzzle: Puzzle, cells: BoolLayer) -> Network:
    graph = Network(cells.solver, cells)
    for a, b in pairs(puzzle):
        if a in cells.literals and b in cells.literals:
            graph.link(a, b)
    return graph


class TorusBlocks:
    """What the `frameless` rules ask of `Blocks`."""

    def __init__(self, puzzle: Puzzle, cells: BoolLayer) -> None:
        self.cells = cells
        self._puzzle = puzzle
        self._formula = cells.solver.formula
        self._whole: dict[Cell, BoolLayer] = {}

    def holding(self, cell: Cell, size: int | None = None, *, when: BoolExprLike = True) -> BoolLayer:
        present = self._formula.all_of((self.cells.literals[cell], self.cells.solver.literal(when)))
        return self._grow(cell, present, size)

    def beside(self, cell: Cell, total: int, *, when: BoolExprLike = True) -> None:
        self._grow(cell, self.cells.solver.literal(when), total + 1)

    def one_clue_each(self, clues: Iterable[Cell]) -> None:
        for clue in clues:
            self._formula.clauses.append((self.cells.literals[clue],))
            self._whole[clue] = self._grow(clue, TRUE, None)
        for cell, literal in self.cells.literals.items():
            owners = [block.literals.get(cell, FALSE) for block in self._whole.values()]
            self._formula.exactly([*owners, -literal], 1)

    def _grow(self, seed: Cell, present: int, size: int | None) -> BoolLayer:
        """While `present` holds, the seed and the true cells that it reaches."""
        formula, table, beside = self._formula, self.cells.literals, neighbors(self._puzzle)
        steps, near = {seed: 1}, [seed]
        for cell in near:
            for other in beside[cell] if size is None or steps[cell] < size else ():
                if other not in steps and table[other] != FALSE:
                    steps[other] = steps[cell] + 1
                    near.append(other)
        others = dict(zip(near[1:], formula.news(len(near) - 1)))
        members = {seed: present, **others}
        for cell, own in others.items():
            formula.clauses += ((-own, table[cell]), (-own, present))
        for cell, own in members.items():
            formula.clauses += [(-own, -table[other], members.get(other, FALSE)) for other in beside[cell]]
        if size is not None:
            formula.exactly(list(others.values()), size - 1, (-present,))
        if seed in self._whole:
            # The same block has been grown without a size, and learns its bounds from this one.
            whole = self._whole[seed].literals
            formula.clauses += [(-present, -own, members.get(cell, FALSE)) for cell, own in whole.items()]
        block = BoolLayer(self.cells.solver, self.cells.board, members)
        network(self._puzzle, block).reach([seed])
        return block


def _view(flat: View[Any, Any], cells: View[BoolLayer, set[Cell]]) -> View[TorusBlocks, list[list[Cell]]]:
    return View(
        flat.name,
        lambda m, puzzle: TorusBlocks(puzzle, m.view(cells)),
        lambda puzzle, answer: groups(answer.view(cells), neighbors(puzzle)),
    )


BLOCK_VIEWS = [_view(SHADED_BLOCKS, SHADED), _view(UNSHADED_BLOCKS, UNSHADED)]
