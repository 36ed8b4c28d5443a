"""The tools hand out only a puzzle that a setter could enter, and no format alters it."""

from random import Random

import pytest

import cspuz
from cspuz.genre.registry import find_genre, genre_ids
from cspuz.workbench.changes import mergers, moves, rewrite
from cspuz.workbench.writing import Writer
from tests.setter.drafts import assert_survives, example
from urlcodecs import decode


@pytest.mark.parametrize("name", genre_ids())
def test_no_change_is_written_that_a_format_would_alter(name):
    """Whatever its verdict, and above all where a clue goes onto another."""
    genre, puzzle, random = find_genre(name), example(name), Random(name)
    taken = {position for layer in puzzle.clues.values() for position in layer}
    changes = [*moves(genre, puzzle, puzzle.board.cells), *mergers(genre, puzzle)]
    changes = random.sample(changes, min(len(changes), 3))
    for layer in genre.clues:
        positions = list(layer.place.positions(puzzle)) or list(puzzle[layer.name])
        crowded = [at for at in positions if at in taken and at not in puzzle[layer.name]]
        for at in (*crowded[:2], *random.choices(positions, k=3)):
            changes.append(rewrite(puzzle, layer, at, random.choice(layer.choices(puzzle, at))))
    writer = Writer(genre, puzzle)
    for written in filter(None, map(writer.written, (puzzle, *(one.applied(puzzle) for one in changes)))):
        assert_survives(written.url)
    assert writer.written(puzzle).puzzle == puzzle


def test_no_fix_puts_ice_under_a_number():
    fixes = cspuz.diagnose("icewalk/6/6/24gg8n00g3h.m4g2u3i2g").fixes
    assert fixes
    for fix in fixes:
        puzzle = decode(fix.url).puzzle
        assert not puzzle["tint"].keys() & puzzle["number"].keys()


def test_a_border_that_the_file_would_drop_is_not_offered():
    genre, puzzle = find_genre("starbattle"), example("starbattle")
    rooms = puzzle.board.rooms(puzzle["wall"])
    loose = next(
        changed
        for edge in puzzle.board.edges
        for changed in [puzzle.with_clue("wall", edge, True)]
        if changed != puzzle and puzzle.board.rooms(changed["wall"]) == rooms
    )
    assert Writer(genre, puzzle).written(loose) is None
    assert Writer(genre, loose).written(loose).puzzle == loose
