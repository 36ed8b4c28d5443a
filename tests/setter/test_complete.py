import json
from itertools import product
from random import Random

import pytest

import cspuz
from cspuz.cli import main
from cspuz.setter import completing
from urlcodecs import Grid, Puzzle

PICTURE = "nurikabe/7/7/.k.i.q.i.q.i.k./"


def test_every_hidden_clue_gets_a_value_and_nothing_else_changes():
    draft = cspuz.check(PICTURE, timeout=0).puzzle.with_clue("number", (0, 0), 2)
    checked = cspuz.check(cspuz.complete(draft).completed)
    numbers = checked.puzzle["number"]
    assert (checked.verdict, set(numbers), numbers[0, 0]) == ("unique", set(draft["number"]), 2)
    assert "?" not in numbers.values()


@pytest.mark.parametrize(
    ("name", "values"), [("slitherlink", range(5)), ("nurikabe", range(1, 10)), ("akari", range(5))]
)
def test_the_exhaustive_search_alone_agrees_with_trying_all_values(name, values, monkeypatch):
    monkeypatch.setattr(completing, "by_variation", lambda *_: iter(()))
    random, grid, outcomes = Random(name), Grid.of(3, 3), set()
    for _ in range(8):
        *hidden, shown = random.sample(grid.cells[::2] if name == "nurikabe" else grid.cells, 3)
        given = {shown: random.randint(1, 2)}

        def with_values(chosen, hidden=hidden, given=given):
            return Puzzle(name, grid, {"number": given | dict(zip(hidden, chosen))})

        exists = any(cspuz.check(with_values(one)).verdict == "unique" for one in product(values, repeat=2))
        result = cspuz.complete(with_values("??"))
        assert (result.complete, result.completed is not None) == (True, exists)
        outcomes.add(exists)
    assert outcomes == {True, False}


def test_a_number_without_an_arrow_gets_both():
    draft = Puzzle("yajilin", Grid.of(3, 3), {"arrow": {(1, 1): (None, "?")}})
    ((way, number),) = cspuz.check(cspuz.complete(draft).completed).puzzle["arrow"].values()
    assert (way is not None, number) == (True, 0)


def test_none_is_not_claimed_while_values_are_untried():
    # Hitori may have any number, and only those up to its side are tried.
    result = cspuz.complete(Puzzle("hitori", Grid.of(3, 3), {"number": {(0, 0): "?"}}))
    assert (result.completed, result.complete) == (None, False)
    assert result.summary().startswith("unknown")


@pytest.mark.parametrize(
    ("words", "code", "settled"),
    [((PICTURE,), 0, True), (("nurikabe/2/2/..h",), 1, True), ((PICTURE, "--timeout", "0"), 3, False)],
)
def test_the_command(words, code, settled, capsys):
    assert main(["complete", *words, "--format", "json"]) == code
    record = json.loads(capsys.readouterr().out)
    assert (record["complete"], record["completed"] is not None) == (settled, code == 0)
