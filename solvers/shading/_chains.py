"""Chains: the largest sets of shaded blocks that hang together by their corners."""

from __future__ import annotations

from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.clauses import Assignment, Formula, Lattice, indices
from cspuz.genre import Answer, Model, Rule, View, Violation
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.connectivity import connected, lattice_of
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

CHAINS: View[None, list[list[list[Cell]]]] = View(
    "chains",
    read=lambda puzzle, answer: [
        groups(chain, puzzle.grid.neighbors) for chain in groups(answer.view(SHADED), puzzle.grid.around)
    ],
)


def blocks_touch(text: str, text_ja: str, fault: str) -> Rule:
    """No chain is a single block."""

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        return (Violation(fault, chain[0]) for chain in answer.view(CHAINS) if len(chain) == 1)

    return Rule("blocks-touch", text, text_ja, constrain=_no_lone_block, check=check)


def _no_lone_block(m: Model, puzzle: Puzzle) -> None:
    sides, corners = lattice_of(m.view(SHADED)), lattice_of(m.view(SHADED), diagonal=True)

    def cut(true: Assignment) -> None:
        for chain in corners.parts(sides.where(true)):
            if len(sides.parts(chain)) == 1:
                rim = corners.at(corners.grow(chain) & corners.possible ^ chain)
                m.formula.clauses.append(rim + [-literal for literal in corners.at(chain)])

    m.formula.rules.append(cut)


class Spread:
    """Literals that must hold at the corners of one cell's chain. They are made only where candidates go.

    A vertex has the point of the cell to its lower right. A true cell passes the literals round its corners.
    """

    def __init__(self, formula: Formula, lattice: Lattice, point: int, present: int) -> None:
        self.formula = formula
        self._lattice = lattice
        self._done, self._vertices = 0, 1 << point
        self.reached = {point: present}

    def extend(self, chain: int) -> list[int]:
        """Follow the chain's cells and their neighbours. Returns the cells that are new."""
        lattice, reached, down = self._lattice, self.reached, self._lattice.stride
        cells = lattice.grow(chain) & lattice.possible & ~self._done
        self._done |= cells
        tops = cells | cells << 1
        fresh = (tops | tops << down) & ~self._vertices
        self._vertices |= fresh
        reached.update(zip(indices(fresh), self.formula.news(fresh.bit_count())))
        clauses, points = self.formula.clauses, indices(cells)
        for point in points:
            gap, low = -lattice.literals[point], point + down
            a, b, c, d = reached[point], reached[point + 1], reached[low + 1], reached[low]
            clauses += (gap, -a, b), (gap, -b, c), (gap, -c, d), (gap, -d, a)
        return points


def one_chain(name: str, cells: View[BoolLayer, set[Cell]], text: str, text_ja: str, *, fault: str) -> Rule:
    """The cells hang together, by their sides or their corners."""

    def constrain(m: Model, puzzle: Puzzle) -> None:
        connected(m.view(cells), diagonal=True)

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        if len(chains := groups(answer.view(cells), puzzle.grid.around)) > 1:
            yield Violation(fault, min(chains, key=len))

    return Rule(name, text, text_ja, constrain=constrain, check=check)


ONE_CHAIN = one_chain(
    "one-chain",
    SHADED,
    "All shaded cells hang together, by their sides or their corners.",
    "黒マスは、辺か角で接して全体でひとつながりになります。",
    fault="The shaded cells do not hang together, even by corners.",
)
