"""What a further rule finds in the views and the counts of the line genres."""

from dataclasses import replace
from itertools import islice

import pytest

from cspuz.genre import Model, Rule
from cspuz.genre.answers import ViewedAnswer
from cspuz.genre.registry import find_genre
from cspuz.genre.solving import PuzzleSearch
from cspuz.rules.bridges import BRIDGES
from cspuz.rules.sides import SIDE_LOOP
from urlcodecs import decode

COUNTING = [
    "castle", "country", "firefly", "firewalk", "gokigen", "hashi", "icewalk", "litherslink",
    "multiplication-link", "seiza", "slitherlink", "sniping-arrow", "spokes", "timebomb", "yajilin",
]  # fmt: skip


def answers(model, limit=None):
    return list(islice(PuzzleSearch(model).answers(), limit))


def test_a_loop_along_sides_knows_its_vertices_and_its_inside():
    genre = find_genre("slitherlink")
    puzzle = decode("https://puzz.link/p?slither/3/2/l").puzzle
    loops = answers(Model(genre, puzzle))
    assert len(loops) == 40
    drawn = [ViewedAnswer(answer, puzzle, {}).view(SIDE_LOOP) for answer in loops]
    assert sum(sides.inside == set(puzzle.grid.cells) for sides in drawn) == 1
    for part, positions in (("inside", puzzle.grid.cells), ("visited", puzzle.grid.vertices)):
        for position in positions:
            model = Model(genre, puzzle)
            model.ensure(getattr(model.view(SIDE_LOOP), part)[position])
            expected = [loop for loop, sides in zip(loops, drawn) if position in getattr(sides, part)]
            found = answers(model)
            assert len(found) == len(expected) and all(answer in expected for answer in found)


@pytest.mark.parametrize(("linked", "count"), [(True, 40), (False, 8)])
def test_a_rule_may_know_whether_two_nodes_are_linked(linked, count):
    hashi = find_genre("hashi")
    pair = Rule(
        "pair",
        "One pair is given.",
        "1組が決まっています。",
        prepare=lambda m, puzzle: m.know(BRIDGES.name, {((0, 0), (0, 1)): linked}),
        check=lambda puzzle, answer: (),
    )
    genre = replace(hashi, rules=[*hashi.rules, pair])
    found = answers(Model(genre, decode("https://puzz.link/p?hashi/2/2/....").puzzle))
    assert {bool(answer["line"][(0, 0), (0, 1)]) for answer in found} == {linked}
    assert len(found) == count


@pytest.mark.parametrize("name", COUNTING)
def test_a_count_binds_for_any_number_and_only_when_asked(name):
    standard = find_genre(name)
    (rule,) = [rule for rule in standard.all_rules if rule.count]
    genre, count = standard.without(rule.name), rule.count
    puzzle = genre.bound(decode(genre.example).puzzle)
    position = next(at for at, clue in puzzle[count.layer].items() if count.number(clue) is not None)
    most = count.most(puzzle, position)
    for answer in [*answers(Model(standard, puzzle)), *answers(Model(genre, puzzle), 2)]:
        true = count.measure(puzzle, ViewedAnswer(answer, puzzle, genre.own_views), position)
        assert true <= most
        for number in {0, true, true + 1, most + 1}:
            for binds in (False, True):
                model = Model(genre, puzzle)
                when = model.bool_var()
                count.require(model, puzzle, position, number, when)
                model.ensure(when == binds)
                assert (PuzzleSearch(model).find(answer) is not None) == (number == true or not binds)
