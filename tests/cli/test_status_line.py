"""What a long solve shows while it runs, and what it keeps when time runs out."""

import json
import sys

import pytest

from cspuz.cli import status_line
from cspuz.engine.search import Search
from cspuz.errors import OutOfTime
from cspuz.limits.deadline import current_work

UNIQUE = "shikaku/5/5/i4g222i5m82j"


@pytest.fixture
def slow(monkeypatch):
    """Every question to the solver seems to take long."""
    solve = Search.solve

    def slowly(self, assumptions):
        current_work.get().look()
        return solve(self, assumptions)

    monkeypatch.setattr(Search, "solve", slowly)
    monkeypatch.setattr(status_line, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(status_line, "_REDRAW_SECONDS", 0)


def at_a_terminal(monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)


@pytest.mark.parametrize(
    ("words", "known"),
    [
        (["check", UNIQUE], ["looking for an answer", "an answer is found; looking for a second"]),
        (["solve", "slither/2/2/j", "--limit", 3], ["answers found: 2; looking for another"]),
        (["solve", UNIQUE, "--forced"], ["an answer is found; looking for what all answers share"]),
        (["solve", "slither/2/2/j", "--all"], ["answers found: 13; looking for another"]),
    ],
)
def test_a_terminal_sees_what_is_known_and_is_left_clean(run, slow, monkeypatch, words, known):
    piped = run(*words)
    at_a_terminal(monkeypatch)
    watched = run(*words)
    assert (piped.err, watched.out) == ("", piped.out)
    assert all(f" s: {line}" in watched.err for line in known)
    *_, last, wiped, rest = watched.err.split("\r")
    assert (wiped, rest) == (" " * len(last), "")


def test_a_quick_solve_shows_nothing(run, monkeypatch):
    monkeypatch.setattr(status_line, "_QUIET_SECONDS", 3600)
    monkeypatch.setattr("cspuz.limits.deadline.LOOK_SECONDS", 0)
    at_a_terminal(monkeypatch)
    assert run("check", UNIQUE).err == ""


def test_a_time_out_keeps_the_answer_and_says_what_it_is(run, monkeypatch):
    def no_time(self, clause):
        raise OutOfTime

    solved = json.loads(run("check", UNIQUE, "--format", "json").out)
    monkeypatch.setattr(Search, "require", no_time)
    cut_short = json.loads(run("check", UNIQUE, "--format", "json").out)
    assert (cut_short["verdict"], cut_short["answers"]) == ("unknown", solved["answers"])
    text = run("check", UNIQUE)
    assert (text.code, text.out.splitlines()[0]) == (3, "unknown")
    assert "there may be others" in text.out
