"""Evolmino's model. The blocks along an arrow are numbered, so only successive ones are compared.

A block is moved onto the next in two steps, down and then across, which takes far fewer clauses than one.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise, product

from cspuz.clauses import FALSE, Formula
from cspuz.limits import checkpoint
from cspuz.vocabulary.connectivity import reach
from cspuz.vocabulary.counters import running_counts
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell

Block = dict[Cell, int]
"""For each cell that a block may hold, the literal that it does."""


def numbered_blocks(squares: BoolLayer, arrows: Sequence[Sequence[Cell]]) -> list[list[Block]]:
    """For each arrow, its first block, its second and so on. Every block has just one square on an arrow."""
    formula, neighbors, filled = squares.solver.formula, squares.board.neighbors, squares.literals
    on_arrows = dict.fromkeys(cell for arrow in arrows for cell in arrow)
    claims: dict[Cell, list[int]] = defaultdict(list)
    found = []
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
                    if other not in block and other not in on_arrows and filled[other] != FALSE:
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


def _moved(formula: Formula, block: Block, cells: Iterable[Cell], axis: int, when: int) -> Block:
    """If `when` holds, the block shifted along the axis so that it lies within the cells."""
    cells = list(cells)
    image = dict(zip(cells, formula.news(len(cells))))
    shifts = sorted({b - a for a, b in product({c[axis] for c in block}, {c[axis] for c in image})})
    chosen = formula.news(len(shifts))
    formula.exactly([*chosen, -when], 1)
    for shift, literal in zip(shifts, chosen):
        checkpoint()
        dy, dx = (0, shift) if axis else (shift, 0)
        formula.clauses += [
            (-literal, -own, image.get((y + dy, x + dx), FALSE)) for (y, x), own in block.items()
        ]
        formula.clauses += [
            (-literal, -own, block.get((y - dy, x - dx), FALSE)) for (y, x), own in image.items()
        ]
    formula.clauses += [(when, -own) for own in image.values()]
    return image


def grow_by_one(formula: Formula, block: Block, following: Block) -> None:
    """The following block, if there is one, is a copy of the block with one more square."""
    exists = formula.any_of(following.values())
    halfway = product(sorted({y for y, _ in following}), sorted({x for _, x in block}))
    copy = _moved(formula, _moved(formula, block, halfway, 0, exists), following, 1, exists)
    formula.clauses += [(-copy[cell], literal) for cell, literal in following.items()]
    formula.exactly(
        [*[formula.all_of([literal, -copy[cell]]) for cell, literal in following.items()], -exists], 1
    )
