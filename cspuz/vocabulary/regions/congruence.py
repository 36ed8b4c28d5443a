"""Sets of cells that have the same shape, or different shapes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cspuz.clauses import FALSE, TRUE, Assignment, Formula
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shapes import Motion, Polyomino, motions
from urlcodecs.geometry import Cell

__all__ = ["congruent", "not_congruent", "translates"]

_Cells = dict[Cell, int]


def congruent(first: BoolLayer, second: BoolLayer, *, turns: bool = True, flips: bool = True) -> None:
    """The true cells of one layer can be moved onto those of the other. They may be scattered, or none."""
    formula = first.solver.formula
    cells, target = _possible(first), _possible(second)
    if cells and target:
        # Choosing the motion and each binary digit of the shift in turn keeps the size near the area's.
        cells = _either(formula, [_moved(cells, motion) for motion in motions(turns=turns, flips=flips)])
        target = _moved(target, (1, 0, 0, 1))
        for dy, dx in ((1, 0), (0, 1)):
            back, ahead = (max(y * dy + x * dx for y, x in part) for part in (cells, target))
            cells = _shifted(cells, -back * dy, -back * dx)
            for digit in range((back + ahead).bit_length()):
                cells = _either(formula, [cells, _shifted(cells, dy << digit, dx << digit)])
    _equal(formula, cells, target, TRUE)


def translates(first: BoolLayer, second: BoolLayer, shift: Cell | None = None) -> None:
    """The second layer's true cells are the first's, shifted by `(dy, dx)` or else by any amount."""
    if shift is None:
        congruent(first, second, turns=False, flips=False)
    else:
        _equal(first.solver.formula, _shifted(first.literals, *shift), second.literals, TRUE)


def _possible(layer: BoolLayer) -> _Cells:
    return {cell: literal for cell, literal in layer.literals.items() if literal != FALSE}


def _shifted(cells: _Cells, dy: int, dx: int) -> _Cells:
    return {(y + dy, x + dx): literal for (y, x), literal in cells.items()}


def _moved(cells: _Cells, motion: Motion) -> _Cells:
    """Turned or flipped, with the least coordinates at 0."""
    a, b, c, d = motion
    moved = {(a * y + b * x, c * y + d * x): literal for (y, x), literal in cells.items()}
    ys, xs = zip(*moved)
    return _shifted(moved, -min(ys), -min(xs))


def _equal(formula: Formula, first: _Cells, second: _Cells, when: int) -> None:
    for cell in first.keys() | second.keys():
        a, b = first.get(cell, FALSE), second.get(cell, FALSE)
        formula.clauses += ((-when, -a, b), (-when, a, -b))


def _either(formula: Formula, options: list[_Cells]) -> _Cells:
    if len(options) == 1:
        return options[0]
    cells = set[Cell]().union(*options)
    result, chosen = dict(zip(cells, formula.news(len(cells)))), formula.news(len(options))
    formula.clauses.append(list(chosen))
    for option, when in zip(options, chosen):
        _equal(formula, option, result, when)
    return result


def not_congruent(
    regions: Sequence[BoolLayer], *, turns: bool = True, flips: bool = True, connected: bool = False
) -> None:
    """No two layers' true cells are congruent, so at most one has none.

    `connected` promises that other constraints keep each layer's cells connected, which speeds this up.
    """
    if len(regions) < 2:
        return
    formula, layers = regions[0].solver.formula, [_possible(region) for region in regions]
    if sum(TRUE not in layer.values() for layer in layers) > 1:
        formula.at_most([-formula.any_of(layer.values()) for layer in layers], 1)

    def allow_once(shape: Polyomino) -> None:
        users = []
        for layer in layers:
            turned = shape.orientations(turns=turns, flips=flips)
            if escapes := [clause for copy in turned for clause in _unless_placed(copy, layer, connected)]:
                users.append(formula.new())
                formula.clauses += [(users[-1], *clause) for clause in escapes]
        formula.at_most(users, 1)

    def cut(true: Assignment) -> None:
        seen, repeated = set(), set()
        for layer in layers:
            if cells := [cell for cell, literal in layer.items() if literal in true]:
                shape = Polyomino(cells).canonical(turns=turns, flips=flips)
                if shape in seen and (shape.is_connected or not connected):
                    repeated.add(shape)
                seen.add(shape)
        for shape in repeated:
            allow_once(shape)

    formula.rules.append(cut)


def _unless_placed(shape: Polyomino, layer: _Cells, connected: bool) -> Iterator[list[int]]:
    """For each place of the shape in the layer, a clause that fails just if the layer is the shape there."""
    certain = next((cell for cell, literal in layer.items() if literal == TRUE), None)
    pins = [(certain, cell) for cell in shape] if certain else [(cell, shape.cells[0]) for cell in layer]
    for (y, x), (dy, dx) in pins:
        top, left = y - dy, x - dx
        cells = shape.at(top, left)
        if all(map(layer.__contains__, cells)):
            rest = [(v + top, u + left) for v, u in shape.halo] if connected else layer.keys() - cells
            yield [-layer[cell] for cell in cells] + [layer[cell] for cell in rest if cell in layer]
