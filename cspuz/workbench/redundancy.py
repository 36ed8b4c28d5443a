"""The clues that a puzzle with one answer can do without."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import filterfalse

from cspuz.genre.answers import Answer
from cspuz.genre.definition import Genre
from cspuz.genre.facts import rooms
from cspuz.workbench.bench import Workbench
from cspuz.workbench.changes import Change, mergers, room_walls, weakest
from cspuz.workbench.entries import clues_of
from cspuz.workbench.writing import Written
from urlcodecs.puzzle import Puzzle


def omissions(genre: Genre, puzzle: Puzzle) -> Iterator[Change]:
    """Each way to leave one clue out: to remove it, or to rub out its number where that leaves no `?`."""
    walls, looks = room_walls(genre), {layer.name: layer.look for layer in genre.clues}
    room_of = {cell: room[0] for room in rooms(puzzle) for cell in room} if walls else {}
    for clue in clues_of(genre, puzzle):
        weak = weakest(genre, clue)
        if weak not in (None, clue.value) and not looks[clue.layer](weak).text:
            yield Change((clue,), (replace(clue, value=weak),), f"blank out {clue}")
        if (
            walls
            and clue.layer == walls.name
            and room_of.get(clue.position[0]) != room_of.get(clue.position[1])
        ):
            continue
        yield Change((clue,))
    yield from mergers(genre, puzzle)


def without(bench: Workbench, puzzle: Puzzle, answer: Answer, omission: Change) -> Written | None:
    """The puzzle after the omission, if that still has this answer and no other."""
    thinner = omission.applied(puzzle)
    return bench.written(thinner) if bench.admits(thinner) and bench.has_only(thinner, answer) else None


def thinning(
    bench: Workbench, puzzle: Puzzle, answer: Answer, choices: Callable[[Puzzle], Iterable[Change]]
) -> Iterator[Written]:
    """Ever sparser puzzles with this one answer, until none of the `choices` can be made."""
    walls = room_walls(bench.genre)

    def joins_rooms(change: Change) -> bool:
        return walls is not None and any(clue.layer == walls.name for clue in change.removed)

    # A clue that is needed stays so while the puzzle only gets looser; other omissions can free it again.
    needed: set[Change] = set()
    while True:
        for omission in choices(puzzle):
            if omission in needed:
                continue
            if written := without(bench, puzzle, answer, omission):
                puzzle = written.puzzle
                if not omission.added and any(weakest(bench.genre, c) is not None for c in omission.removed):
                    needed.clear()
                # Joining rooms changes what their numbers count, so it is no mere loosening.
                needed = set() if joins_rooms(omission) else set(filterfalse(joins_rooms, needed))
                yield written
                break
            needed.add(omission)
        else:
            return
