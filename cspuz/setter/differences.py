"""What has changed from one puzzle to another, as the actions that a setter would take."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cspuz.checking.groups import groups
from cspuz.genre.layers import ClueLayer
from cspuz.genre.places import Place
from cspuz.setter.design import Design
from cspuz.workbench.changes import Change, rewrite, room_walls, together
from urlcodecs.puzzle import Puzzle


def differences(design: Design, old: Puzzle, new: Puzzle) -> list[list[Change]]:
    """In groups that the design allows only as a whole."""
    found: dict[tuple[str, Any], list[Change]] = {}
    for layer in design.genre.clues:
        new = _with_room_clues_in_place(layer, old, new)
        before, after = old[layer.name], new[layer.name]
        changed = [at for at in sorted({*before, *after}) if before.get(at) != after.get(at)]
        actions = _redrawn if layer is room_walls(design.genre) else _rewritten
        for change in actions(layer, changed, old, new):
            positions = [clue.position for clue in (*change.removed, *change.added)]
            if len(positions) != 2 or positions[0] != positions[1]:
                positions = [at for position in positions for at in design.orbit(new, layer, position)]
            found.setdefault((layer.name, min(positions)), []).append(change)
    return list(found.values())


def _rewritten(layer: ClueLayer, changed: list[Any], old: Puzzle, new: Puzzle) -> Iterator[Change]:
    """A clue that is gone from one cell and new beside it has moved."""
    before, after = old[layer.name], new[layer.name]
    fresh = [at for at in changed if at not in before]
    for position in (at for at in changed if at in before):
        change = rewrite(old, layer, position, after.get(position))
        beside = old.board.neighbors.get(position, ()) if layer.place is Place.CELL else ()
        arrivals = [at for at in beside if at in fresh and after[at] == before[position]]
        if arrivals and not change.added:
            fresh.remove(arrivals[0])
            change = Change(change.removed, rewrite(old, layer, arrivals[0], before[position]).added)
        yield change
    yield from (rewrite(old, layer, position, after[position]) for position in fresh)


def _redrawn(walls: ClueLayer, changed: list[Any], old: Puzzle, new: Puzzle) -> Iterator[Change]:
    """Each cluster of changed walls as one."""
    board = old.board
    touching = {edge: [other for other in changed if set(edge) & set(other)] for edge in changed}
    for cluster in map(sorted, groups(changed, touching)):
        change = together([rewrite(old, walls, edge, new["wall"].get(edge)) for edge in cluster])
        shared = set.intersection(*map(set, cluster))
        if len(shared) == 1 and change.removed and change.added:
            (cell,), (host,) = shared, set(change.removed[0].position) - shared
            wording = f"move {Place.CELL.name(board, cell)} to {Place.ROOM.name(board, host)}"
        else:
            parts = ("erase", change.removed), ("draw", change.added)
            wording = " and ".join(
                f"{verb} the wall at {', '.join(wall.at for wall in some)}" for verb, some in parts if some
            )
        yield change._replace(wording=wording)


def _with_room_clues_in_place(layer: ClueLayer, old: Puzzle, new: Puzzle) -> Puzzle:
    """A room's clue stays on its cell as long as the room has that cell."""
    if not (areas := layer.place.areas(new)):
        return new
    clues = {
        next((cell for cell in areas.get(at, ()) if cell in old[layer.name]), at): value
        for at, value in new[layer.name].items()
    }
    return replace(new, clues={**new.clues, layer.name: clues})
