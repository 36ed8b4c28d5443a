"""A few changes that together give a draft one answer, for when no single one does."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from itertools import islice

from cspuz.genre.answers import Answer
from cspuz.genre.solving import shared
from cspuz.setter.fixes import SAMPLE, fitting, sites_by_distance
from cspuz.workbench.bench import Workbench
from cspuz.workbench.changes import Change, loosenable, loosening, moves, rewrite, together
from cspuz.workbench.shrinking import shrunk
from urlcodecs.puzzle import Puzzle

_CHOICES = 12
"""How many useful changes are compared before the best is made."""


def fix_sets(bench: Workbench, puzzle: Puzzle, answers: list[Answer]) -> Iterator[Change | None]:
    """Sets to check, one for each of some answers. None only hands control back."""
    start, first = puzzle, []
    if not answers:
        first = _corrections(bench, puzzle)
        start = together(first).applied(puzzle)
        answers = bench.answers(start, SAMPLE) or []
    for target in answers:
        changes = list(first)
        for change in _tightening(bench, start, target):
            yield None
            changes.append(change)

        def singles_out(chosen: list[Change], target: Answer = target) -> bool:
            written = bench.written(_in_turn(chosen, puzzle))
            return written is not None and bench.has_only(written.puzzle, target)

        if singles_out(changes):
            yield _net(bench, puzzle, shrunk(changes, singles_out))


def _in_turn(changes: list[Change], puzzle: Puzzle) -> Puzzle:
    return reduce(lambda changed, change: change.applied(changed), changes, puzzle)


def _net(bench: Workbench, puzzle: Puzzle, changes: list[Change]) -> Change:
    """The changes as one, where a later one may undo or repeat part of an earlier."""
    end = _in_turn(changes, puzzle)
    edits = [
        rewrite(puzzle, layer, position, end[layer.name].get(position))
        for layer in bench.genre.clues
        for position in sorted({*puzzle[layer.name], *end[layer.name]})
        if puzzle[layer.name].get(position) != end[layer.name].get(position)
    ]
    net = together(edits)
    return net if len(edits) <= len(changes) else net._replace(wording=together(changes).wording)


def _corrections(bench: Workbench, puzzle: Puzzle) -> list[Change]:
    """A minimal set of loosenings that gives a puzzle with no answer some; empty if there is none."""

    def solvable(changes: list[Change]) -> bool:
        return bool(bench.answers(together(changes).applied(puzzle), 1))

    every = [loosening(bench.genre, [clue]) for clue in loosenable(bench.genre, puzzle)]
    return shrunk(every, solvable) if solvable(every) else []


def _tightening(bench: Workbench, puzzle: Puzzle, target: Answer) -> Iterator[Change]:
    """Changes in turn that keep the target, each shutting out as many rivals as it can."""
    beaten: list[Answer] = []
    while rivals := [answer for answer in bench.answers(puzzle, SAMPLE) or () if answer != target]:
        # Changing a clue can let a rival in again, which is how the search could go round in circles.
        if rivals[0] in beaten:
            return
        beaten.append(rivals[0])
        useful = (
            (sum(bench.accepts(changed, rival) for rival in rivals[1:]), changed, change)
            for changed, change in _keeping(bench, puzzle, target, rivals[0])
            if not bench.accepts(changed, rivals[0])
        )
        best = min(islice(useful, _CHOICES), key=lambda found: found[0], default=None)
        if best is None:
            return
        _, puzzle, change = best
        yield change


def _keeping(
    bench: Workbench, puzzle: Puzzle, target: Answer, rival: Answer
) -> Iterator[tuple[Puzzle, Change]]:
    """The changes that the target survives, from where it differs from the rival outwards."""
    cells = bench.open_cells(puzzle, target, shared(target, rival))

    def changes() -> Iterator[Change]:
        yield from moves(bench.genre, puzzle, cells)
        for _, site in sites_by_distance(bench, puzzle, cells)[: 4 * len(cells) + 100]:
            layer, position = site
            values = [
                value
                for value in layer.choices(puzzle, position)
                if value != puzzle[layer.name].get(position)
            ]
            if values and bench.admits(puzzle.with_clue(layer.name, position, values[0])):
                yield from (
                    rewrite(puzzle, *site, value) for value in fitting(bench, puzzle, site, values, target)
                )

    for change in changes():
        changed = change.applied(puzzle)
        if bench.admits(changed) and bench.accepts(changed, target) and (written := bench.written(changed)):
            yield written.puzzle, change
