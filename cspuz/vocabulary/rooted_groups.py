"""Groups around roots, encoded only out to a horizon that recedes when a candidate crosses it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING

from cspuz.clauses import FALSE, TRUE, Assignment, Hunch, Thresholds
from cspuz.expr import BoolExpr, BoolExprLike
from cspuz.vocabulary.layers import BoolLayer, Bools
from urlcodecs.geometry import Board, Cell

if TYPE_CHECKING:
    from cspuz.solver import Solver

GroupRule = Callable[[Cell, BoolLayer, BoolExpr], None]
"""Takes a root, which of the cells within its horizon are in its group, and whether those are all of it.

It is called again each time that the horizon recedes.
"""


class Tuning(Thresholds):
    # Up to this many groups around roots each get a variable for every cell in their reach from the start.
    fully_claimed_groups = 40
    # More groups start with about this many possible roots for the average cell, and reach further on demand.
    claims_per_cell = 4


class RootedGroups:
    """No group of linked cells holds two roots, and each obeys `rule`. The model stays linear in cells.

    The caller must require that every cell is joined to a root.
    """

    def __init__(
        self,
        solver: Solver,
        board: Board,
        links: Iterable[tuple[Cell, Cell, BoolExprLike]],
        roots: Collection[Cell],
        rule: GroupRule,
        *,
        saturated: bool = False,
    ) -> None:
        """With `saturated`, every link between two cells of one group is present."""
        self._solver, self._board, self._rule, self._saturated = solver, board, rule, saturated
        self._links: dict[Cell, dict[Cell, int]] = {root: {} for root in roots}
        for a, b, present in links:
            literal = solver.literal(present)
            self._links.setdefault(a, {})[b] = self._links.setdefault(b, {})[a] = literal
        self._claims: dict[Cell, dict[Cell, int]] = {root: {root: TRUE} for root in roots}
        self._far_claims: defaultdict[Cell, list[int]] = defaultdict(list)
        self._escapes: dict[Cell, int] = {}
        formula, size = solver.formula, len(self._links) + 1
        if len(roots) > Tuning.fully_claimed_groups:
            size = Tuning.claims_per_cell * len(self._links) // len(roots)
        owners: dict[Cell, list[int]] = {cell: [] for cell in self._links if cell not in self._claims}
        for root in roots:
            for cell, literal in self._claim(root, size).items():
                owners[cell].append(literal)
        self._afar = dict.fromkeys(owners, FALSE)
        """Whether a cell lies beyond the first horizon of its root."""
        if any(len(claim) >= size for claim in self._claims.values()):
            self._afar = dict(zip(owners, formula.news(len(owners))))
            near = formula.new()
            formula.clauses += [(-near, -afar) for afar in self._afar.values()]
            formula.hunches.append(Hunch(near))
            formula.rules.append(self._recede)
        for cell, literals in owners.items():
            formula.exactly([*literals, self._afar[cell]], 1)
        for root in roots:
            self._encode(root)

    def _claim(self, root: Cell, size: int) -> dict[Cell, int]:
        """Give the root a literal for each of its `size` nearest cells, and return the new ones."""
        claims, queue, seen = self._claims, [root], {root}
        for cell in queue:
            if len(queue) >= size:
                break
            for other in self._links[cell]:
                if other not in seen and other not in claims:
                    seen.add(other)
                    queue.append(other)
        cells = queue[len(claims[root]) :]
        added = dict(zip(cells, self._solver.formula.news(len(cells))))
        claims[root].update(added)
        return added

    def _encode(self, root: Cell) -> None:
        formula, claim = self._solver.formula, self._claims[root]
        clauses, crossings = formula.clauses, []
        for cell, held in claim.items():
            for other, link in self._links[cell].items():
                if other in claim:
                    clauses.append((-held, -link, claim[other]))
                    if self._saturated and cell < other:
                        clauses.append((-held, link, -claim[other]))
                elif other in self._claims:
                    clauses.append((-held, -link))
                else:
                    crossings.append(formula.all_of((held, link)))
                    clauses.append((-crossings[-1], self._afar[other]))
        escapes = self._escapes[root] = formula.any_of(crossings)
        (complete,) = Bools([-escapes])
        self._rule(root, BoolLayer(self._solver, self._board, dict(claim)), complete)

    def _recede(self, true: Assignment) -> None:
        formula = self._solver.formula
        clauses = formula.clauses
        crossed = [root for root, escapes in self._escapes.items() if escapes in true]
        if not crossed and any(
            afar in true and true.isdisjoint(self._far_claims[cell]) for cell, afar in self._afar.items()
        ):
            beyond = formula.any_of(self._escapes.values())
            clauses += [(-afar, *self._far_claims[cell], beyond) for cell, afar in self._afar.items()]
        for root in crossed:
            for cell, literal in self._claim(root, 2 * len(self._claims[root])).items():
                clauses.append((-literal, self._afar[cell]))
                clauses += [(-literal, -rival) for rival in self._far_claims[cell]]
                self._far_claims[cell].append(literal)
            self._encode(root)
