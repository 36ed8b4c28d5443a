import csv
import json
from pathlib import Path

import pytest
from openpyxl import load_workbook

import cspuz

EASY = "https://puzz.link/p?shikaku/5/5/i4g222i5m82j"
HARD = "https://puzz.link/p?lits/7/7/kr760rnh01hcn5mkcg"
BROKEN = "https://puzz.link/p?shikaku/5/5/i4g232i5m82j"


@pytest.mark.parametrize("url", [EASY, HARD])
def test_the_rating_is_that_of_the_path_of_hints(url):
    rated, path = cspuz.rate(url), cspuz.hint(url, all=True)
    assert (rated.score, rated.difficulty, rated.techniques) == (path.score, path.difficulty, path.techniques)
    assert rated.hardest == path.steps[rated.hardest_number - 1]
    assert rated.hardest.effort == max(step.effort for step in path.steps)


def test_trials_make_a_puzzle_harder():
    easy, hard = cspuz.rate(EASY), cspuz.rate(HARD)
    assert easy.score + 1 < hard.score and easy.difficulty == "easy" != hard.difficulty


def test_one_puzzle(run):
    result, rated = run("rate", EASY), cspuz.rate(EASY)
    assert result.code == 0 and result.out.startswith(f"easy ({rated.score:.2f})\nhardest: step ")
    record = json.loads(run("rate", EASY, "--format", "json").out)
    assert (record["score"], record["difficulty"]) == (rated.score, "easy")
    assert record["hardest"]["rule"] == rated.hardest.rule


def test_only_a_unique_puzzle_is_rated(run):
    for words, code, verdict in (
        ([BROKEN], 1, "none"),
        (["slither/3/3/o"], 1, "multiple"),
        ([EASY, "--timeout", "0"], 3, "unknown"),
    ):
        result = run("rate", *words, "--format", "json")
        record = json.loads(result.out)
        assert (result.code, record["verdict"], record["score"], record["difficulty"]) == (
            code,
            verdict,
            None,
            None,
        )


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx", "out.txt"])
def test_a_list_is_rated_and_resumed(run, name):
    Path("list.txt").write_text(f"{EASY}\n{BROKEN}\nhttps://puzz.link/p?shikaku/5/5/i\n")
    score = cspuz.rate(EASY).score
    for more in ([], ["--resume"]):
        result = run("rate", "list.txt", "--jobs", 1, "-o", name, *more)
        assert result.code == 2
        if name == "out.txt":
            assert Path(name).read_text().split()[:4] == ["1", "unique", "easy", f"{score:.2f}"]
            continue
        rows = (
            load_workbook(name).active.values
            if "xlsx" in name
            else csv.reader(Path(name).read_text().splitlines())
        )
        header, *rows = [["" if cell is None else str(cell) for cell in row[1:5]] for row in rows]
        assert header == ["verdict", "difficulty", "score", "hardest"]
        assert [row[:3] for row in rows] == [
            ["unique", "easy", str(score)],
            ["none", "", ""],
            ["", "", ""],
        ]
        assert rows[0][3].startswith("step ")
    assert "2 from the earlier run" in result.err


def test_rows_of_check_are_not_taken_for_ratings(run):
    Path("list.txt").write_text(f"{EASY}\n{BROKEN}\n")
    run("check", "list.txt", "--jobs", 1, "-o", "out.json")
    assert "0 from the earlier run" in run("rate", "list.txt", "--jobs", 1, "-o", "out.json", "--resume").err
