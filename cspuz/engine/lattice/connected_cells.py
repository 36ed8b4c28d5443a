"""Connectivity of cells on a lattice: cuts first, then slopes too, with an eager encoding to fall back on."""

from __future__ import annotations

from collections.abc import Collection

from cspuz.engine.encodings.graphs import Connected, add_cut
from cspuz.engine.formula import FALSE, TRUE, Assignment, Formula, Whole
from cspuz.engine.lattice.cell_sets import Lattice, Point
from cspuz.engine.lattice.stray_groups import FIRST_ANCHORS, Slopes
from cspuz.engine.tuning import Tuning
from cspuz.limits import checkpoint


class CellsConnected(Whole):
    """Every true cell reaches a true cell of `roots`; without `roots`, they reach each other."""

    lazy = True

    def __init__(
        self, lattice: Lattice, roots: Collection[Point] | None = None, *, sloped: bool = True
    ) -> None:
        self.lattice = lattice
        self.sloped = sloped
        self.roots = None if roots is None else lattice.mask(roots)
        # Cells that every candidate so far has used are probably forced, so cuts aim at them.
        self._steady = lattice.possible
        self._alone = FALSE
        self._strays_met = 0
        self._slopes: Slopes | None = None

    def forbid_strays(self, formula: Formula) -> None:
        """Rule out in advance the commonest fault, a cell with no true neighbour."""
        lattice, excused = self.lattice, self.roots
        if excused is None:
            excused = lattice.certain if lattice.certain.bit_count() == 1 else 0
            # Stands for "just one cell is true"; `cut` holds it to that.
            self._alone = FALSE if lattice.certain else formula.new()
        formula.clauses += lattice.everywhere([0], lattice.steps, lattice.possible & ~excused, self._alone)

    def cut(self, true: Assignment, formula: Formula) -> None:
        lattice = self.lattice
        live = lattice.where(true)
        self._steady &= live
        if self.roots is not None:
            reached = lattice.flood(live & self.roots, live)
            parts = lattice.parts(live ^ reached)
            if parts and not self._start_slopes(formula, len(parts), live, reached):
                for part in parts:
                    self._cut_off(formula, part, self.roots & lattice.possible, reached, TRUE)
            return
        parts = lattice.parts(live)
        if len(parts) < 2:
            return
        parts.sort(key=lambda part: (part & lattice.certain != 0, (part & self._steady).bit_count()))
        if self._start_slopes(formula, len(parts) - 1, live, parts[-1]):
            return
        main, second = self._surest_cell(parts[-1]), self._surest_cell(parts[-2])
        to_main, to_second = lattice.at(main)[0], lattice.at(second)[0]
        for part in parts[:-1]:
            self._cut_off(formula, part, main, parts[-1], to_main)
        self._cut_off(formula, parts[-1], second, parts[-2], to_second)
        if self._alone in true:
            formula.clauses.append((-self._alone, -to_main, -to_second))

    def _start_slopes(self, formula: Formula, strays: int, live: int, main: int) -> bool:
        """Add slopes once stray groups prove common, or extend them. True if they are new."""
        self._strays_met += strays
        if not self.sloped or self._strays_met <= Tuning.strays_before_slopes:
            return False
        new = self._slopes is None
        slopes = self._slopes or self._add_slopes(formula)
        if self.roots is None and not self.lattice.certain:
            slopes.anchor(live, (main & self._steady, main))
        slopes.forbid_eddies(live ^ main)
        return new

    def slope_at_once(self, formula: Formula, *, thin: bool) -> None:
        """In place of `forbid_strays`, where a first candidate would be in many pieces.

        Slopes need a cell to lead to: a certain one, or one of a few that some clause asks for.
        """
        lattice, anchors = self.lattice, 0
        if not lattice.certain:
            cells = set(lattice.literals)
            wanted = filter((cells | {FALSE}).issuperset, formula.clauses)
            fewest = min(map((cells - {FALSE}).intersection, wanted), key=len, default=set())
            if not 0 < len(fewest) <= FIRST_ANCHORS:
                self.forbid_strays(formula)
                return
            anchors = lattice.where(fewest)
        slopes = self._add_slopes(formula)
        if anchors:
            slopes.anchor(0, [anchors])
        if not thin:
            slopes.forbid_eddies(lattice.possible)
        self._strays_met = Tuning.strays_before_slopes

    def _add_slopes(self, formula: Formula) -> Slopes:
        """Lacking `roots`, the largest group of certain cells serves, and the cells beside it."""
        lattice, roots = self.lattice, self.roots
        if roots is None:
            roots = lattice.grow(max(lattice.parts(lattice.certain), key=int.bit_count, default=0))
        slopes = self._slopes = Slopes(formula, lattice, roots)
        if self.roots is not None or roots:
            slopes.drain()
        return slopes

    def _surest_cell(self, part: int) -> int:
        cells = part & self.lattice.certain or part & self._steady or part
        return cells & -cells

    def _cut_off(self, formula: Formula, part: int, targets: int, joined: int, condition: int) -> None:
        """Cut at the part's rim, less the rim cells that lead to no target: a minimal separator.

        The cells of `joined` are known to lead to one, which shortens the search.
        """
        checkpoint()
        lattice = self.lattice
        near = lattice.grow(part) & lattice.possible
        beyond = lattice.flood(targets & ~near | joined, lattice.possible ^ near)
        separator = (near ^ part) & (lattice.grow(beyond) | targets)
        inside = [TRUE] if part & lattice.certain else lattice.at(part)
        add_cut(formula, inside, [-condition, *lattice.at(separator)])

    def encode(self, formula: Formula) -> None:
        self.as_graph().encode(formula)

    def as_graph(self) -> Connected:
        table = self.lattice.literals
        indices = [index for index, literal in enumerate(table) if literal != FALSE]
        vertex = {index: number for number, index in enumerate(indices)}
        links = [
            (vertex[index], vertex[index + shift], TRUE)
            for index in indices
            for shift in self.lattice.shifts
            if index + shift in vertex
        ]
        roots = None if self.roots is None else [TRUE if self.roots >> i & 1 else FALSE for i in indices]
        return Connected([table[index] for index in indices], links, roots)


class SlopedAtOnce(Whole):
    """Calls `slope_at_once` when all rules have been stated. `thin` says that they allow no 2x2 square."""

    def __init__(self, joined: CellsConnected, *, thin: bool) -> None:
        self._joined, self._thin = joined, thin

    def encode(self, formula: Formula) -> None:
        self._joined.slope_at_once(formula, thin=self._thin)
