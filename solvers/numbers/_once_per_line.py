"""Each of some values stands once in every row and column, and the other cells stay empty."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from cspuz.genre import Answer, Model, Rule, Violation
from cspuz.vocabulary.numbers.number_rules import takers
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def once_per_line(
    layer: str, layer_ja: str, values: Callable[[Puzzle], Sequence[Any]], *, blank: Any
) -> list[Rule]:
    """The rule for rows and that for columns. `values` are in rising order."""

    def once_in_each(noun: str, noun_ja: str, lines: Callable[[Puzzle], Sequence[Sequence[Cell]]]) -> Rule:
        def constrain(m: Model, puzzle: Puzzle) -> None:
            options, wanted = m.values(layer).options, values(puzzle)
            for line in lines(puzzle):
                places = takers(line, options)
                for value in wanted:
                    m.formula.clauses.append(literals := places.get(value, []))
                    m.formula.one_of(literals, or_none=True)
                # Implied, but it fills a line as soon as its gaps are found.
                m.formula.exactly(places.get(blank, []), len(line) - len(wanted))

        def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
            for line in lines(puzzle):
                if sorted(value for cell in line if (value := answer[layer][cell]) != blank) != list(
                    values(puzzle)
                ):
                    yield Violation(f"A {noun} does not hold each {layer} once.", line)

        texts = (
            f"Every {noun} holds each {layer} exactly once.",
            f"どの{noun_ja}にも、各{layer_ja}がちょうど1回ずつ入ります。",
        )
        return Rule(f"once-per-{noun}", *texts, constrain=constrain, check=check)

    return [
        once_in_each("row", "行", lambda puzzle: puzzle.grid.rows),
        once_in_each("column", "列", lambda puzzle: puzzle.grid.columns),
    ]
