"""Matching tents with trees: as a constraint, and in an answer."""

from collections.abc import Iterable, Mapping, Set

from cspuz.clauses import FALSE
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell


def pair_off(cells: BoolLayer, owners: Iterable[Cell]) -> None:
    """The true cells and the owners can be matched one to one, each pair sharing a side."""
    formula, neighbors = cells.solver.formula, cells.board.neighbors
    present = {cell: literal for cell, literal in cells.literals.items() if literal != FALSE}
    suitors: dict[Cell, list[Cell]] = {cell: [] for cell in present}
    choices: dict[Cell, list[int]] = {}
    for owner in owners:
        choices[owner] = []
        for cell in neighbors[owner]:
            if cell in suitors:
                suitors[cell].append(owner)
    for cell, near in suitors.items():
        pairs = [present[cell]] if len(near) == 1 else formula.news(len(near))
        if len(near) != 1:
            formula.one_of([*pairs, -present[cell]])
        for owner, pair in zip(near, pairs):
            choices[owner].append(pair)
    for literals in choices.values():
        formula.one_of(literals)


def unpaired(seekers: Set[Cell], partners: Set[Cell], neighbors: Mapping[Cell, list[Cell]]) -> list[Cell]:
    """The seekers left over when as many as possible get a neighbouring partner of their own."""
    seeker_of: dict[Cell, Cell] = {}
    return [seeker for seeker in sorted(seekers) if not _make_room(seeker, seeker_of, partners, neighbors)]


def _make_room(
    newcomer: Cell, seeker_of: dict[Cell, Cell], partners: Set[Cell], neighbors: Mapping[Cell, list[Cell]]
) -> bool:
    """Pair the newcomer, moving others along to different partners if need be."""
    queue: list[tuple[Cell, Cell | None]] = [(newcomer, None)]
    wanted_by: dict[Cell, tuple[Cell, Cell | None]] = {}
    for seeker, held in queue:
        for partner in neighbors[seeker]:
            if partner in partners and partner not in wanted_by:
                wanted_by[partner] = seeker, held
                if partner not in seeker_of:
                    freed: Cell | None = partner
                    while freed:
                        seeker_of[freed], freed = wanted_by[freed]
                    return True
                queue.append((seeker_of[partner], partner))
    return False
