"""Evolmino's model. The blocks along an arrow are numbered, so only successive ones are compared.

A block is moved onto the next in two steps, down and then across, which takes far fewer clauses than one.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import pairwise, product, zip_longest

from cspuz.clauses import FALSE, TRUE, Formula, Thresholds
from cspuz.limits import checkpoint
from cspuz.vocabulary.connectivity import reach
from cspuz.vocabulary.counters import running_counts, tally_of
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell

Block = dict[Cell, int]
"""For each cell that a block may hold, the literal that it does."""


class Tuning(Thresholds):
    # A block with more cells in reach is tied to its arrow by layers of distance.
    narrow_block_reach = 40
    # The largest size of a block for which those layers say anything.
    layered_block_size = 9


def _drawn_to(squares: BoolLayer, on_arrows: Collection[Cell]) -> dict[Cell, list[Cell]]:
    """For each cell, the certain squares on arrows whose block a square there would join."""
    neighbors, filled = squares.board.neighbors, squares.literals
    anchors: dict[Cell, list[Cell]] = defaultdict(list)
    for anchor in [cell for cell in on_arrows if filled[cell] == TRUE]:
        for cell in (certain := [anchor]):
            for other in neighbors[cell]:
                if other not in on_arrows and anchor not in anchors[other]:
                    anchors[other].append(anchor)
                    if filled[other] == TRUE:
                        certain.append(other)
    return anchors


def numbered_blocks(squares: BoolLayer, arrows: Sequence[Sequence[Cell]]) -> list[list[Block]]:
    """For each arrow, its first block, its second and so on. Every block has just one square on an arrow."""
    formula, neighbors, filled = squares.solver.formula, squares.board.neighbors, squares.literals
    on_arrows = dict.fromkeys(cell for arrow in arrows for cell in arrow)
    claims: dict[Cell, list[int]] = defaultdict(list)
    found, drawn_to = [], _drawn_to(squares, on_arrows)
    for arrow in arrows:
        most = (len(arrow) + 1) // 2
        counts = running_counts(formula, [filled[cell] for cell in arrow], most + 1)
        formula.clauses.append((-counts[-1][most + 1],))
        blocks = []
        for rank in range(most):
            block = {
                cell: formula.all_of([filled[cell], before[rank], -before[rank + 1]])
                for cell, before in list(zip(arrow, counts))[2 * rank :]
            }
            for cell in (queue := [cell for cell in block if block[cell] != FALSE]):
                for other in neighbors[cell]:
                    if (
                        other not in block
                        and other not in on_arrows
                        and filled[other] != FALSE
                        and all(block.get(anchor, FALSE) != FALSE for anchor in drawn_to.get(other, ()))
                    ):
                        block[other] = formula.new()
                        claims[other].append(block[other])
                        queue.append(other)
                    both_anchors = cell in on_arrows and other in on_arrows
                    formula.clauses.append(
                        (-block[cell], -filled[other], FALSE if both_anchors else block.get(other, FALSE))
                    )
            blocks.append({cell: literal for cell, literal in block.items() if literal != FALSE})
        formula.clauses += [(-filled[a], -filled[b]) for a, b in pairwise(arrow)]
        found.append(blocks)
    for cell in filled:
        if cell not in on_arrows:
            formula.exactly([*claims[cell], -filled[cell]], 1)
    reach(squares, on_arrows)
    return found


def _shift_into(formula: Formula, block: Block, image: Block, axis: int, when: int) -> None:
    """If `when` holds, some shift along the axis takes all of the block into the image."""
    shifts = sorted({b - a for a, b in product({c[axis] for c in block}, {c[axis] for c in image})})
    lines = {cell[axis] for cell in image}
    for line in {cell[axis] for cell, own in block.items() if own == TRUE}:
        shifts = [shift for shift in shifts if line + shift in lines]
    chosen = formula.news(len(shifts))
    formula.exactly([*chosen, -when], 1)
    for shift, literal in zip(shifts, chosen):
        checkpoint()
        dy, dx = (0, shift) if axis else (shift, 0)
        formula.clauses += [
            (-literal, -own, image.get((y + dy, x + dx), FALSE)) for (y, x), own in block.items()
        ]


def _keep_near(squares: BoolLayer, block: Block, arrow: Sequence[Cell], size: Sequence[int]) -> None:
    """In a block of up to k + 1 squares, each is within k steps of the arrow, by a way through the block."""
    formula, neighbors = squares.solver.formula, squares.board.neighbors
    within = anchors = {cell: block[cell] for cell in arrow if cell in block}
    for is_larger in size[1 : Tuning.layered_block_size]:
        nearer, within = within, dict(anchors)
        for cell, own in block.items():
            if cell not in anchors:
                if ways := [nearer[other] for other in neighbors[cell] if other in nearer]:
                    near = within[cell] = formula.new()
                    formula.clauses += ((-near, own), (-near, *ways))
                formula.clauses.append((-own, nearer.get(cell, FALSE), is_larger))


def grow_by_one(squares: BoolLayer, blocks: Sequence[Block], arrow: Sequence[Cell]) -> None:
    """Each block after the first holds a copy of the one before, and has one square more."""
    formula = squares.solver.formula
    sizes = [tally_of(formula, list(block.values()), len(block)) for block in blocks]
    for (block, size), (following, next_size) in pairwise(zip(blocks, sizes)):
        exists = formula.any_of(following.values())
        cells = list(product(sorted({y for y, _ in following}), sorted({x for _, x in block})))
        halfway = dict(zip(cells, formula.news(len(cells))))
        _shift_into(formula, block, halfway, 0, exists)
        _shift_into(formula, halfway, following, 1, exists)
        for before, after in zip_longest([TRUE, *size], next_size, fillvalue=FALSE):
            formula.clauses += ((-exists, -before, after), (before, -after))
    for block, size in zip(blocks, sizes):
        if len(block) > Tuning.narrow_block_reach:
            _keep_near(squares, block, arrow, size)
