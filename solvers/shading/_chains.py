"""Chains: the largest sets of shaded blocks that hang together by their corners."""

from __future__ import annotations

from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.clauses import Assignment, Formula, Lattice, indices
from cspuz.genre import Answer, Model, Rule, View, Violation
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.connectivity import connected, lattice_of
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
    """Literals that must hold on the chain of one point. They are made only where candidates go."""

    def __init__(self, formula: Formula, lattice: Lattice, point: int, present: int) -> None:
        self.formula = formula
        self._lattice = lattice
        self._done = 0
        self.reached = {point: present}

    def extend(self, chain: int) -> list[int]:
        """Follow the chain's cells and their neighbours. Returns the points that are new."""
        lattice, reached, table = self._lattice, self.reached, self._lattice.literals
        sources = lattice.grow(chain) & lattice.possible & ~self._done
        self._done |= sources
        fresh = [point for point in indices(lattice.grow(sources) & lattice.possible) if point not in reached]
        reached.update(zip(fresh, self.formula.news(len(fresh))))
        self.formula.clauses += [
            (-reached[point], -table[other], reached[other])
            for point in indices(sources)
            for shift in lattice.shifts
            for other in (point - shift, point + shift)
            if other in reached
        ]
        return fresh


def _parted_chains(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    chains = groups(answer.view(SHADED), puzzle.grid.around)
    if len(chains) > 1:
        yield Violation("The shaded cells do not hang together, even by corners.", min(chains, key=len))


ONE_CHAIN = Rule(
    "one-chain",
    "All shaded cells hang together, by their sides or their corners.",
    "黒マスは、辺か角で接して全体でひとつながりになります。",
    constrain=lambda m, puzzle: connected(m.view(SHADED), diagonal=True),
    check=_parted_chains,
)
