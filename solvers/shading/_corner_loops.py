"""The rules by which shaded rectangles make one loop, each touching the next at a corner."""

from collections.abc import Iterator
from itertools import combinations, product

from cspuz.checking.regions import is_rectangle
from cspuz.clauses import FALSE
from cspuz.genre import Answer, Model, Rule, Shortcut, View, Violation
from cspuz.rules.blocks import SHADED_BLOCKS
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.layers import BoolLayer
from solvers.shading._chains import ONE_CHAIN
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def _contacts(m: Model, puzzle: Puzzle) -> dict[tuple[Cell, Cell], int]:
    """For two cells that meet at a corner, in either order: whether they alone are shaded there."""
    shaded, contacts = m.view(SHADED).literals, {}
    for a, b, c, d in puzzle.grid.junctions:
        for one, other, beside in ((a, d, (b, c)), (b, c, (a, d))):
            needed = shaded[one], shaded[other], *[-shaded[cell] for cell in beside]
            contacts[one, other] = contacts[other, one] = m.formula.all_of(needed)
    return contacts


def _two_contacts(m: Model, puzzle: Puzzle) -> None:
    """Every cell of a rectangle knows which of the rectangle's corners touch another."""
    grid, formula, shaded, contacts = puzzle.grid, m.formula, m.view(SHADED).literals, _contacts(m, puzzle)
    corners = {step: BoolLayer.new(m, grid, grid.cells).literals for step in product((-1, 1), repeat=2)}
    for (dy, dx), touches in corners.items():
        for (y, x), own in touches.items():
            contact = contacts.get(((y, x), (y + dy, x + dx)), FALSE)
            onward = [cell for cell in ((y + dy, x), (y, x + dx)) if cell in shaded]
            formula.clauses += (
                (-contact, own),
                (-own, shaded[y, x]),
                (-own, contact, *map(shaded.__getitem__, onward)),
            )
            for cell in onward:
                formula.clauses += (
                    (-own, -shaded[cell], touches[cell]),
                    (own, -shaded[y, x], -touches[cell]),
                )
    for cell, own in shaded.items():
        flags = [touches[cell] for touches in corners.values()]
        formula.at_most(flags, 2)
        formula.clauses += [(-own, *three) for three in combinations(flags, 3)]


def _loose_blocks(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shaded = answer.view(SHADED)
    for block in filter(is_rectangle, answer.view(SHADED_BLOCKS)):
        touching = shaded.intersection(other for cell in block for other in puzzle.grid.around[cell])
        if len(touching.difference(block)) != 2:
            yield Violation("A block does not touch others at exactly two corners.", block)


def _inside(m: Model, puzzle: Puzzle) -> BoolLayer:
    grid, shaded = puzzle.grid, m.view(SHADED).literals
    inside = BoolLayer.new(m, grid, grid.cells, dict.fromkeys(grid.rim, False))
    literal, clauses = inside.literals, m.formula.clauses
    clauses += [(-literal[cell], -shaded[cell]) for cell in grid.cells]
    clauses += [(-literal[a], shaded[b], literal[b]) for a in grid.cells for b in grid.neighbors[a]]
    for a, b, c, d in grid.junctions:
        for one, other, p, q in ((a, d, b, c), (b, c, a, d)):
            clauses.append((-shaded[p], -shaded[q], shaded[one], shaded[other], literal[one], literal[other]))
            clauses.append((-shaded[p], -shaded[q], -literal[one], -literal[other]))
    return inside


INSIDE: View[BoolLayer, None] = View("inside the blocks", _inside)
"""The unshaded cells within the loop, which hang together. Where two blocks touch, it lies on one side."""


def corner_loop(shape: Rule, noun: str, noun_ja: str) -> tuple[list[Rule], Shortcut]:
    """For blocks that the rule `shape` makes rectangles, each of which is a `noun`."""
    two_corners = Rule(
        "two-corners-touch",
        f"Every {noun} touches others at exactly two of its corners.",
        f"どの{noun_ja}も、ちょうど2つの角でほかの{noun_ja}と接します。",
        constrain=_two_contacts,
        check=_loose_blocks,
        assumes=[shape],
    )
    joined = ONE_CHAIN.worded(
        "Through these corners, all of them form one loop.",
        f"すべての{noun_ja}は、角でつながって1つの輪になります。",
    )
    rules = [two_corners, joined]
    # The two sides of the loop rule out many chains long before they close.
    return rules, Shortcut(lambda m, puzzle: m.view(INSIDE), assumes=[shape, *rules])
