"""Small answers of Bosanowa, and their multiples, which are answers too.

Far from a given, numbers may run into the hundreds, and a search among all of them stalls.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice, product
from math import gcd

from cspuz.clauses import Hunch, quick_solution
from cspuz.solver import Solver
from cspuz.vocabulary.layers import ValueLayer
from solvers.numbers._difference_parities import Beside, Parities, pattern
from solvers.numbers._difference_sums import add_differences
from urlcodecs.geometry import Board, Cell

Part = tuple[Beside, Mapping[Cell, int]]
"""A group of joined cells, with its givens."""

_BOUNDS = (4, 8, 12, 20)
_STEPS_A_BOUND = 1000
_ANSWERS = 24


def small_answers(board: Board, group: Beside, givens: Mapping[Cell, int]) -> Iterator[dict[Cell, int]]:
    """Those that short searches find, with small multiples of any number that divides the givens."""
    common = gcd(*givens.values()) or 1
    units = [unit for unit in range(common, 0, -1) if common % unit == 0]
    for top, unit in product(_BOUNDS, units):
        scaled = {cell: number // unit for cell, number in givens.items()}
        if max(scaled.values(), default=0) > top or not pattern(group, scaled):
            continue
        choices = dict.fromkeys(group, range(1, top + 1)) | {at: range(n, n + 1) for at, n in scaled.items()}
        numbers = ValueLayer.new(Solver(), board, choices)
        formula, options = numbers.solver.formula, numbers.options
        add_differences(numbers, group)
        Parities(group, scaled).encode(formula, options)
        # Some number is odd, or else a larger unit gives the same.
        formula.clauses.append([has for own in options.values() for n, has in own.items() if n % 2])
        while true := quick_solution(formula, _STEPS_A_BOUND):
            found = {at: n for at, own in options.items() for n, has in own.items() if has in true}
            yield {at: unit * n for at, n in found.items()}
            formula.clauses.append([-options[at][n] for at, n in found.items()])


def try_multiples_first(numbers: ValueLayer, answer: Mapping[Cell, int]) -> None:
    """The answer is that of the groups with no given."""
    formula = numbers.solver.formula
    for factor, scaled in enumerate(formula.news(_ANSWERS), 1):
        formula.clauses += [(-scaled, numbers.literal_for(at, factor * n)) for at, n in answer.items()]
        formula.hunches.append(Hunch(scaled))


def small_guesses(numbers: ValueLayer, parts: Sequence[Part], rest: dict[Cell, int]) -> Iterator[list[int]]:
    """A small answer for each group that has one, and then another for one group at a time."""
    answers = [small_answers(numbers.board, *part) for part in parts]
    guess = rest | {at: n for more in answers for at, n in next(more, {}).items()}
    yield [numbers.literal_for(*entry) for entry in guess.items()]
    for answer in islice(chain(*answers), _ANSWERS):
        yield [numbers.literal_for(*entry) for entry in (guess | answer).items()]
