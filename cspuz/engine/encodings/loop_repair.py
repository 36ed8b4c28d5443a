"""Local repair of a candidate, for loose puzzles on which cuts alone do not converge.

There each round of a free search mends some faults and makes as many new ones elsewhere. Here a second solver
may change the candidate only near its faults. What it finds reaches the real search as phases, and so
cannot change a result.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from cspuz.engine.backends.base import Backend
from cspuz.engine.formula import Assignment, Formula
from cspuz.engine.tuning import Tuning
from cspuz.limits.deadline import Deadline

Adjacency = Sequence[Sequence[tuple[int, int]]]
"""Each vertex's neighbours, each with the literal of the link."""

# The radius set free round a fault grows with the graph, so that most of a small one stays fixed too.
_LARGEST_RADIUS = 3
_VERTICES_PER_RADIUS = 400
_MOST_STEPS = 300
# With more of the vertices set free than this, the search may be as hard as the whole puzzle.
_LARGEST_SHARE = 0.6


class LoopRepair:
    """Serves one constraint on a graph, which tells it how each candidate fared."""

    def __init__(self) -> None:
        self._backend: Backend | None = None
        self._failures = 0
        self._patience = self._first_patience = Tuning.rounds_before_repair

    def note_success(self) -> None:
        self._failures, self._patience = 0, self._first_patience

    def due_after_failure(self) -> bool:
        """True after enough failures in a row, and ever more rarely if they go on."""
        self._failures += 1
        if self._failures <= self._patience:
            return False
        self._patience = 2 * self._failures
        return True

    def mend(
        self,
        formula: Formula,
        adjacent: Adjacency,
        true: Assignment,
        faults: list[int],
        cut: Callable[[Assignment, Formula], list[int]],
    ) -> None:
        """`faults` are some vertices where this candidate is wrong. `cut` excludes one, and gives those."""
        from cspuz.engine.backends.pysat import PySatBackend

        backend = self._backend = self._backend or PySatBackend(formula)
        vertex_of = {abs(link): vertex for vertex, own in enumerate(adjacent) for _, link in own}
        backend.prefer(list(true))
        free = _near(adjacent, faults)
        for _ in range(_MOST_STEPS):
            if len(free) > _LARGEST_SHARE * len(adjacent):
                return
            kept = [link if link in true else -link for link, v in vertex_of.items() if v not in free]
            found = backend.solve(kept, Deadline())
            if found is None:
                if not backend.core():
                    return
                free |= _near(adjacent, [vertex_of[abs(literal)] for literal in backend.core()])
            elif faults := cut(found, formula):
                true, free = found, _near(adjacent, faults)
            else:
                formula.phases += found
                # The real search is about to find this one, and may then ask for another.
                backend.own_clauses.append([-link if link in found else link for link in vertex_of])
                self._first_patience = 0
                return


def _near(adjacent: Adjacency, vertices: Iterable[int]) -> set[int]:
    near = rim = set(vertices)
    for _ in range(min(1 + len(adjacent) // _VERTICES_PER_RADIUS, _LARGEST_RADIUS)):
        rim = {other for vertex in rim for other, _ in adjacent[vertex]} - near
        near = near | rim
    return near
