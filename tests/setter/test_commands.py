import json

import pytest

import cspuz
from cspuz.cli import main
from cspuz.genre.registry import find_genre
from tests.setter.drafts import damaged

SHIKAKU = find_genre("shikaku").example


@pytest.fixture
def run(capsys):
    return lambda *words: (main(words), capsys.readouterr().out)


def test_streamed_text_is_the_whole_result_once(run):
    url = damaged("sudoku")["multiple"]
    assert run("diagnose", url, "--limit", "2") == (1, f"{cspuz.diagnose(url, limit=2)}\n")
    assert run("hint", SHIKAKU, "--all") == (0, f"{cspuz.hint(SHIKAKU, all=True)}\n")


def test_diagnose_as_json_and_urls(run):
    typo = damaged("shikaku")["none"]
    code, out = run("diagnose", SHIKAKU, "nonsense", typo, "--format", "json")
    good, bad, broken = map(json.loads, out.splitlines())
    assert (code, good["minimal_url"], good["redundant"], "error" in bad) == (2, SHIKAKU, [], True)
    assert broken["verdict"] == "none" and broken["conflict"]
    assert run("diagnose", typo, "--format", "url")[1].split() == [fix["url"] for fix in broken["fixes"]]


def test_generate_prints_a_url_that_other_commands_take(run):
    code, out = run("generate", "akari", "6x5", "--seed", "4")
    assert (code, out) == (0, cspuz.generate("akari", (5, 6), seed=4).url + "\n")
    assert (
        json.loads(run("generate", "akari", "6x5", "--seed", "4", "--format", "json")[1])["url"]
        == out.strip()
    )
    (step,) = json.loads(run("hint", out, "--format", "json")[1])["steps"]
    assert step["marks"] and step["reasons"]


def test_a_series_that_falls_short_keeps_its_puzzles_and_says_so(tmp_path, capsys):
    file = tmp_path / "puzzles.json"
    assert main(["generate", "shikaku", "2x1", "--count", "9", "--jobs", "1", "-o", str(file)]) == 2
    *puzzles, failure = map(json.loads, file.read_text(encoding="utf-8").splitlines())
    assert [(cspuz.check(one["url"]).verdict, one["difficulty"]) for one in puzzles[:1]] == [
        ("unique", "easy")
    ]
    assert "the count 9 was not met" in failure["error"]
    assert f"{len(puzzles)} of 9\nerror: the count 9" in capsys.readouterr().err


def test_exit_codes(run):
    assert run("diagnose", SHIKAKU)[0] == 0
    assert run("hint", damaged("shikaku")["none"])[0] == 1
    assert run("generate", "akari", "5x4", "--symmetry", "quarter")[0] == 2
    for words in (("diagnose", SHIKAKU), ("hint", SHIKAKU), ("generate", "akari", "5x5")):
        assert run(*words, "--timeout", "0")[0] == 3
