"""Objects placed in cells."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Set

from cspuz.genre.rule import Violation
from urlcodecs.geometry import Cell


def touching_objects(cells: Set[Cell], what: str) -> Iterator[Violation]:
    """The pairs that meet at a side or a corner. `what` names them, as in "stars"."""
    for y, x in cells:
        for other in ((y, x + 1), (y + 1, x - 1), (y + 1, x), (y + 1, x + 1)):
            if other in cells:
                yield Violation(f"Two {what} touch.", [(y, x), other])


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
