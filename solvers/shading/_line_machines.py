"""Lines that a small machine accepts, which reads them cell by cell."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from cspuz.clauses import FALSE, TRUE, Formula

_State = TypeVar("_State", bound=Hashable)


def accepted_by(
    formula: Formula, line: Sequence[int], start: _State, step: Callable[[_State, bool, int], _State | None]
) -> None:
    """`step` gets a state, a value and how many cells follow, and gives the next state or None to reject.

    A false value follows the line, with -1 cells to come. Only states that can be reached and then accepted
    get variables, so what the line settles alone is found without any search.
    """
    literals = [*line, FALSE]
    levels: list[dict[_State, dict[int, _State]]] = []
    states = [start]
    for left, literal in zip(range(len(line) - 1, -2, -1), literals):
        ways = [(value, sign) for value, sign in ((True, literal), (False, -literal)) if sign != FALSE]
        levels.append(
            {
                state: {
                    sign: after for value, sign in ways if (after := step(state, value, left)) is not None
                }
                for state in states
            }
        )
        states = list(dict.fromkeys(after for moves in levels[-1].values() for after in moves.values()))
    later, clauses = dict.fromkeys(states, TRUE), formula.clauses
    for literal, level in zip(reversed(literals), reversed(levels)):
        alive = [state for state, moves in level.items() if not later.keys().isdisjoint(moves.values())]
        here = dict(zip(alive, formula.news(len(alive)) if alive[1:] else [TRUE]))
        causes = defaultdict(list)
        for sign in (literal, -literal):
            allowing = []
            for state, own in here.items():
                if sign in level[state] and level[state][sign] in later:
                    onward = later[level[state][sign]]
                    causes[onward].append(own)
                    allowing.append(own)
                    clauses.append((-own, -sign, onward))
                else:
                    clauses.append((-own, -sign))
            clauses.append((-sign, *allowing))
        clauses += [(-onward, *before) for onward, before in causes.items()]
        later = here
