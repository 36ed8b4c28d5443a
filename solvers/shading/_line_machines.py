"""Lines that a small machine accepts, which reads them cell by cell."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from cspuz.clauses import FALSE, TRUE, Formula

_State = TypeVar("_State", bound=Hashable)
_DEAD = FALSE, FALSE


def accepted_by(
    formula: Formula,
    line: Sequence[int],
    start: _State,
    step: Callable[[_State, bool], _State | None],
    wants: Callable[[_State], int],
) -> None:
    """`step` gives the state after a value, or None to reject. A false value follows the line.

    `wants` is the fewest values that take a state to one that accepts. Only states that can be reached and
    then accepted get variables, so what the line settles alone is found without any search. States with the
    same future share a variable.
    """
    literals = [*line, FALSE]
    levels, moves = _reached(literals, start, step, wants)
    later, clauses = dict.fromkeys(levels.pop(), TRUE), formula.clauses
    for literal, level in zip(reversed(literals), reversed(levels)):
        futures = {
            state: future
            for state in level
            if (future := (later.get(moves[state][0], FALSE), later.get(moves[state][1], FALSE))) != _DEAD
        }
        kinds = dict.fromkeys(futures.values(), TRUE)
        if len(kinds) > 1:
            kinds = dict(zip(kinds, formula.news(len(kinds))))
        causes = defaultdict(list)
        for value, sign in enumerate((-literal, literal)):
            allowing = []
            for future, own in kinds.items():
                if (onward := future[value]) != FALSE:
                    causes[onward].append(own)
                    allowing.append(own)
                if onward != TRUE:
                    clauses.append((-own, -sign, onward))
            if TRUE not in allowing:
                clauses.append((-sign, *allowing))
        clauses += [(-onward, *before) for onward, before in causes.items() if TRUE not in before]
        later = {state: kinds[future] for state, future in futures.items()}


def _reached(
    literals: list[int],
    start: _State,
    step: Callable[[_State, bool], _State | None],
    wants: Callable[[_State], int],
) -> tuple[list[list[int]], dict[int, list[int]]]:
    """The states, by number, before each literal and after the last; and where false and true take each."""
    states: list[_State | None] = [None, start]
    numbers = {None: 0, start: 1}
    wanted = [len(literals), wants(start)]
    levels, moves = [[1]], dict[int, list[int]]()

    def number(state: _State | None) -> int:
        if state is not None and state not in numbers:
            numbers[state] = len(states)
            states.append(state)
            wanted.append(wants(state))
        return numbers[state]

    for left, literal in zip(range(len(literals) - 1, -1, -1), literals):
        for own in levels[-1]:
            if own not in moves and (state := states[own]) is not None:
                moves[own] = [number(step(state, False)), number(step(state, True))]
        values = [value for value, sign in enumerate((-literal, literal)) if sign != FALSE]
        after = {moves[own][value] for own in levels[-1] for value in values}
        levels.append([own for own in after if wanted[own] <= left])
    return levels, moves
