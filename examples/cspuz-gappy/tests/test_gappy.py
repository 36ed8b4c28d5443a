"""Run with the package installed: cspuz finds it by its entry point."""

from cspuz_gappy import GENRE

import cspuz
from cspuz.cli import main
from cspuz.testing import soak


def test_the_model_agrees_with_the_checker():
    assert soak(GENRE, boards=60).faults == []


def test_it_is_listed_and_its_example_is_unique():
    assert "gappy" in [info.genre for info in cspuz.genres()]
    assert cspuz.check(GENRE.example).verdict == "unique"


def test_the_command_line_draws_it(tmp_path):
    assert main(["solve", GENRE.example, "-o", str(tmp_path / "answer.png")]) == 0
    assert (tmp_path / "answer.png").read_bytes().startswith(b"\x89PNG")


def test_the_setter_tools_work_on_it():
    puzzle = cspuz.load(GENRE.example).puzzle
    fixes = cspuz.diagnose(puzzle.with_clue("outside", min(puzzle["outside"]), None)).fixes
    assert fixes and all(cspuz.check(fix.url).verdict == "unique" for fix in fixes)
    assert cspuz.hint(GENRE.example).steps
