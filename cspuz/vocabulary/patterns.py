"""Local rules on a layer of cells."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import Any

from cspuz.engine.formula import FALSE, TRUE
from cspuz.vocabulary.layers import BoolLayer

__all__ = ["never_all", "no_block", "not_adjacent"]


def never_all(layer: BoolLayer, groups: Iterable[Sequence[Any]]) -> None:
    """No group of positions is wholly true. The groups have one length."""
    negated = {position: -literal for position, literal in layer.literals.items()}
    columns = [map(negated.get, column, repeat(-FALSE)) for column in zip(*groups, strict=True)]
    layer.solver._formula.clauses += [clause for clause in zip(*columns) if TRUE not in clause]


def no_block(cells: BoolLayer) -> None:
    """No 2x2 square is wholly true; on hexagons, no three cells round a vertex."""
    never_all(cells, cells.board.junctions)


def not_adjacent(cells: BoolLayer) -> None:
    """No two true cells share a side."""
    never_all(cells, cells.board.edges)
