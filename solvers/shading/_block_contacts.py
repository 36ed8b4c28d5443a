"""Cells that stay connected between blocks."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from typing import cast

from cspuz.clauses import TRUE, Acyclic, Thresholds
from cspuz.vocabulary.connectivity import connected
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell, Grid


class Tuning(Thresholds):
    # From this many cells of the board a block, contacts between blocks get variables, up to about so many.
    cells_per_sparse_block = 10
    block_contacts = 300_000


def connected_between(cells: BoolLayer, blocks: Collection[BoolLayer]) -> None:
    """The true cells of a whole grid are connected. `blocks` are the blocks of its false cells.

    Where blocks are few and large, that is also stated about the blocks, so that one cut says more.
    """
    connected(cells)
    grid = cast(Grid, cells.board)
    if min(grid.height, grid.width) > 1 and len(grid.cells) >= Tuning.cells_per_sparse_block * len(blocks):
        _contacts_form_no_cycle(cells, grid, blocks)


def _contacts_form_no_cycle(cells: BoolLayer, grid: Grid, blocks: Collection[BoolLayer]) -> None:
    """A ring of blocks, through their corners or along the frame, would have true cells on both sides."""
    formula, literal, frame = cells.solver.formula, cells.literals, len(blocks)
    owners: defaultdict[Cell, list[tuple[int, int]]] = defaultdict(list)
    for number, block in enumerate(blocks):
        for cell, member in block.literals.items():
            owners[cell].append((number, member))
    if sum(len(choices) ** 2 for choices in owners.values()) > Tuning.block_contacts:
        return
    contacts = defaultdict(list)
    for nw, ne, sw, se in grid.junctions:
        for here, there, left, right in ((nw, se, ne, sw), (ne, sw, nw, se)):
            for a, in_a in owners[here]:
                for b, in_b in owners[there]:
                    if a == b:
                        formula.clauses.append((-in_a, -in_b, -literal[left], -literal[right]))
                    else:
                        contacts[min(a, b), max(a, b)].append(formula.all_of((in_a, in_b)))
    rim = [*grid.rows[0], *grid.columns[-1][1:], *grid.rows[-1][-2::-1], *grid.columns[0][-2:0:-1]]
    for here, after in zip(rim, [*rim[1:], rim[0]]):
        for a, in_a in owners[here]:
            contacts[a, frame].append(formula.all_of((in_a, literal[after])))
    links = [(a, b, formula.new()) for a, b in contacts]
    for a, b, touch in links:
        formula.exactly([*contacts[a, b], -touch], 1)
    formula.wholes.append(Acyclic([TRUE] * (frame + 1), links))
