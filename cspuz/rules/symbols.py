"""Rules in which a symbol says something of its own position."""

from __future__ import annotations

from collections.abc import Iterator

from cspuz.genre import Answer, Model, Rule, Symbol, Violation
from urlcodecs import Puzzle

__all__ = ["obeying"]


def obeying(name: str, text: str, text_ja: str, symbol: Symbol) -> Rule:
    """The rule that this symbol is obeyed wherever the puzzle has it."""

    def constrain(m: Model, puzzle: Puzzle) -> None:
        for position, clue in puzzle[symbol.layer].items():
            if clue == symbol.value:
                m.formula.clauses += symbol.means(m, puzzle, position)

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        for position, clue in puzzle[symbol.layer].items():
            if clue == symbol.value and (fault := symbol.broken_at(puzzle, answer, position)):
                yield Violation(fault, [position])

    return Rule(name, text, text_ja, constrain=constrain, check=check, symbols=[symbol])
