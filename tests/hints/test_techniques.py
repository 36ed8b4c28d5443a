"""Each named pattern is sound, on boards with any number of answers and from any right marks."""

import sys
from collections import Counter
from itertools import accumulate
from random import Random
from types import SimpleNamespace

import pytest

import cspuz
from cspuz.genre import Technique
from cspuz.genre.registry import find_genre, genre_ids
from cspuz.workbench.entries import as_marks, clues_of, marks_of
from tests.hints.boards import BOARDS
from tests.hints.soundness import is_sound, with_one_reason_less

NAMED = [name for name in genre_ids() if find_genre(name).techniques]
CASES_OF_EACH = 4


def declared(name):
    (module,) = [m for key, m in sys.modules.items() if key.endswith(f"._{name}_techniques")]
    return {value.name for value in vars(module).values() if isinstance(value, Technique)}


def uses(genre, puzzle, random, along_the_path):
    """The deductions from ever more marks of one answer, as steps. Some only turn up along the path."""
    marks = marks_of(genre, puzzle, cspuz.solve(puzzle).answers[0])
    path = [step.marks for step in cspuz.hint(puzzle, all=True).steps] if along_the_path else []
    scattered = [random.sample(marks, tenths * len(marks) // 10) for tenths in range(10)]
    for made in (*scattered, *accumulate(path)):
        for found in genre.techniques(puzzle, as_marks(made)):
            new = [mark for mark in marks_of(genre, puzzle, found.marks) if mark not in made]
            using = marks_of(genre, puzzle, found.using)
            assert set(using) <= set(made) and set(new) <= set(marks), found
            clues = [clue for clue in clues_of(genre, puzzle) if (clue.layer, clue.position) in found.clues]
            if new:
                yield (
                    found.described,
                    SimpleNamespace(marks=new, using=using, clues=clues, rules=found.described.rules),
                )


@pytest.mark.parametrize("name", NAMED)
def test_every_pattern_follows_from_what_it_cites(name):
    genre, seen = find_genre(name), set()
    for url in BOARDS[name]:
        puzzle, tried = cspuz.check(url, timeout=0).puzzle, Counter()
        found = list(uses(genre, puzzle, Random(0), name in ("lits", "kakuro")))
        Random(0).shuffle(found)
        for technique, step in found:
            tried[technique.name] += 1
            if tried[technique.name] <= CASES_OF_EACH:
                assert set(technique.rules) <= {rule.name for rule in genre.all_rules}
                assert "{" not in technique.why + technique.why_ja
                assert is_sound(puzzle, step), (url, technique.name, step)
        seen.update(tried)
    assert seen >= declared(name)


def test_a_ring_round_two_3s_is_not_overlooked():
    """With no other number, the middle line is not forced."""
    (step,) = cspuz.hint(cspuz.puzzle("slitherlink", ["....", ".33.", "...."])).steps
    assert step.technique == "adjacent 3s"
    assert [mark.at for mark in step.marks if mark.value] == ["R2C1-R2C2", "R2C3-R2C4"]


def test_the_check_notices_a_missing_reason():
    path = cspuz.hint(find_genre("akari").example, all=True)
    step = next(step for step in path.steps if step.clues and step.using)
    assert is_sound(path.puzzle, step)
    assert not any(is_sound(path.puzzle, less) for less in with_one_reason_less(step))
