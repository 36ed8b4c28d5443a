"""A setter's own rules and genres."""

import json
import re
from pathlib import Path

import pytest

import cspuz
from cspuz.cli import main
from cspuz.genre import Rule
from cspuz.rules.shading import SHADED
from cspuz.testing import soak
from cspuz.workbench.bench import open_workbench

BLANK = "kurotto/2/2/j"
HEAD = "from cspuz.genre import Rule\nfrom cspuz.rules.shading import SHADED, NO_SHADED_2X2\n"
TOP_ROW = f"""{HEAD}
RULE = Rule(
    "clear-top", "The top row is unshaded.", "一番上の行は塗りません。",
    constrain=lambda m, puzzle: m.exactly(0, m.view(SHADED).at(puzzle.board.rows[0])),
    check=lambda puzzle, answer: [[cell] for cell in answer.view(SHADED) if cell[0] == 0],
)
"""
# Removing a number loses answers: there are as many shaded cells as numbers.
AS_MANY = f"""{HEAD}
RULE = Rule(
    "as-many", "As many cells are shaded as have a number.", "黒マスと数字は同数です。",
    constrain=lambda m, puzzle: m.exactly(len(numbers(puzzle)), m.view(SHADED)),
    check=lambda puzzle, answer: [[]] * (len(answer.view(SHADED)) != len(numbers(puzzle))),
)

def numbers(puzzle):
    return [value for value in puzzle["number"].values() if value != "?"]
"""
GENRE = f"""{TOP_ROW}
from cspuz.genre import Genre, stock
from urlcodecs import Format
from urlcodecs.puzzlink import UrlFormat, number16

GENRE = Genre(
    Format("sky", url=UrlFormat("sky", number16())), "Sky", "空", [RULE], example="sky/1/2/g1",
    clues=[stock.number_clues(0, 4, None)], answer=[stock.shading(stock.on_clues(False, "number"))],
)
"""


@pytest.fixture(autouse=True)
def in_folder_with_a_rule(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("my_rule.py").write_text(TOP_ROW, encoding="utf-8")


def count(source, **options):
    return len(cspuz.solve(source, all=True, **options).answers)


def test_a_file_adds_the_rules_that_it_defines_and_not_those_it_imports():
    assert count(BLANK, rules=["my_rule.py"]) == count(BLANK, rules=[Path("my_rule.py")]) == 3
    assert "No 2x2" not in str(cspuz.solve(BLANK, rules=["my_rule.py"]))
    Path("my_rule.py").write_text(TOP_ROW + 'RULES = [RULE, "drop=some-shaded"]', encoding="utf-8")
    assert count(BLANK, rules=["my_rule.py"]) == 4


def test_its_links_are_refused_until_it_is_named_again():
    result = cspuz.solve(BLANK, rules=["my_rule.py"])
    assert (result.variant, result.rules, count(result.puzzle)) == ("own-my-rule", ("my_rule.py",), 3)
    for source in (result.url, result.to_url(), result.to_pzprv3(), result.to_json()):
        with pytest.raises(cspuz.InputError, match="--rule"):
            cspuz.check(source)
        assert cspuz.check(source, rules=["my_rule.py"]).puzzle == result.puzzle


@pytest.mark.parametrize("label", ["own-other", "own-my-rule+own-other"])
def test_a_file_does_not_stand_for_another(label):
    with pytest.raises(cspuz.InputError, match="own-other"):
        cspuz.check(f"kurotto/v:{label}/2/2/j", rules=["my_rule.py"])


def test_a_value_serves_as_a_file_does():
    rule = Rule(
        "one",
        "One cell is shaded.",
        "黒マスは1つです。",
        constrain=lambda m, puzzle: m.exactly(1, m.view(SHADED)),
        check=lambda puzzle, answer: [[]] * (len(answer.view(SHADED)) != 1),
    )
    assert count(cspuz.check(BLANK, rules=[rule]).puzzle) == 4
    assert [result.verdict for result in cspuz.check_all(["kurotto/1/1/g"], rules=[rule])] == ["unique"]
    assert [r.verdict for r in cspuz.check_all([cspuz.check("kurotto/1/1/g", rules=[rule]).puzzle])] == [
        "unique"
    ]


def test_no_input_makes_code_run(capsys):
    Path("trap.py").write_text("open('ran', 'w').close()\n" + TOP_ROW, encoding="utf-8")
    record = {"url": BLANK, "rules": ["trap.py"]}
    Path("list.csv").write_text(f"url,rules\n{BLANK},trap.py\n{BLANK},{Path('trap.py').resolve()}\n")
    Path("list.jsonl").write_text(2 * f"{json.dumps(record)}\n")
    for source in ("kurotto/v:trap.py/2/2/j", "kurotto/v:own-trap/2/2/j", "trap.py/2/2/j", record):
        with pytest.raises(cspuz.InputError):
            cspuz.check(source)
    assert main(["check", "list.csv", "list.jsonl", "--jobs", "1", "--rule", "my_rule.py"]) == 2
    assert capsys.readouterr().err.count("never run") == 4
    assert not Path("ran").exists()
    cspuz.check(BLANK, rules=["trap.py"])
    assert Path("ran").exists()


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("RULE = Rule(", "RULE = Rule((", r"line \d: SyntaxError"),
        ("RULE = Rule(", "RULE = Rool(", "line 4: NameError"),
        ("m.exactly", "m.exacly", "line 6: AttributeError"),
        ("puzzle.board.rows[0]", "puzzle['circle']", "line 6: kurotto has no clue layer"),
        ("lambda m, puzzle", "lambda m", r"line 6: constrain= .* \(m, puzzle\)"),
        ("m.exactly(0", "m.exactly(1", "line 6: the constraint of clear-top allows"),
        ("[[cell] for cell in answer.view(SHADED) if cell[0] == 0]", "True", "line 7: a check yields"),
        ("[[cell] for cell in answer.view(SHADED) if cell[0] == 0]", "[(0, 0)]", "line 7: a check yields"),
        ('"clear-top"', '"marks"', "another rule named"),
        ("RULE = Rule(", "Rule(", "defines no rule"),
    ],
)
@pytest.mark.parametrize("command", [["check", BLANK], ["generate", "kurotto", "3x3"]])
def test_a_slip_is_one_line_with_its_place(capsys, command, right, wrong, message):
    Path("my_rule.py").write_text(TOP_ROW.replace(right, wrong), encoding="utf-8")
    assert main([*command, "--rule", "my_rule.py"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("error: my_rule.py")
    assert re.search(message, line)


def test_the_tools_do_not_loosen_clues_that_it_reads():
    Path("as_many.py").write_text(AS_MANY, encoding="utf-8")

    def loosen(file):
        return open_workbench(BLANK, "auto", None, False, [file])[0].genre.clues[0].loosen

    assert loosen("my_rule.py")
    assert not loosen("as_many.py")
    # The 2 needs two shaded cells, and allows one. Without that clue's value there is an answer.
    result = cspuz.diagnose("kurotto/3/1/2h", rules=["as_many.py"])
    assert (result.verdict, result.conflict_minimal) == ("none", False)
    assert result.fixes
    assert all(cspuz.check(fix.url, rules=["as_many.py"]).verdict == "unique" for fix in result.fixes)


def test_it_gets_every_tool():
    made = cspuz.generate("kurotto", "4x4", seed=1, rules=["my_rule.py"])
    assert cspuz.check(made.url, rules=["my_rule.py"]).verdict == "unique"
    assert cspuz.hint(made.puzzle, all=True).solved
    wrong = {"url": BLANK, "marks": {"shaded": [[True, False], [False, False]]}}
    assert [fault.name for fault in cspuz.verify(wrong, rules=["my_rule.py"]).violations] == ["clear-top"]


def test_an_edited_file_outdates_a_table_and_is_never_overwritten(capsys):
    Path("list.txt").write_text("kurotto/1/2/h\n")
    command = ["check", "list.txt", "--jobs", "1", "--rule", "my_rule.py", "--resume"]
    assert main([*command, "-o", "out.csv"]) == 0
    Path("my_rule.py").write_text(TOP_ROW + 'RULES = ["no-shaded-2x2"]', encoding="utf-8")
    assert main([*command, "-o", "out.csv"]) == 1
    assert main([*command, "--format", "json", "-o", "my_rule.py"]) == 2
    assert "RULES" in Path("my_rule.py").read_text(encoding="utf-8")


def test_a_whole_genre_is_tried_from_one_file(capsys):
    Path("sky.py").write_text(GENRE, encoding="utf-8")
    result = cspuz.solve("sky/2/2/j", rules=["sky.py", "no-unshaded-2x2"], all=True)
    assert (result.url, count(result.puzzle)) == ("https://puzz.link/p?sky/v:no-unshaded-2x2/2/2/j", 3)
    assert cspuz.diagnose("sky/2/2/j", rules=["sky.py"]).verdict == "multiple"
    with pytest.raises(cspuz.InputError):
        cspuz.check("sky/2/2/j")
    sources = ["sky/1/2/g1", "kurotto/2/1/h", "kurotto/v:/1/1/g"]
    Path("list.txt").write_text("\n".join(sources))
    sky, standard, marked = cspuz.check_all("list.txt", rules=["sky.py"], jobs=1)
    assert (sky.verdict, sky.url) == ("unique", "https://puzz.link/p?sky/1/2/g1")
    assert (standard.verdict, standard.variant) == ("multiple", None)
    assert "marked as a variant" in str(marked.error)


def test_a_rule_can_be_soaked():
    assert soak(cspuz.load(BLANK, rules=["my_rule.py"]).genre, boards=3).faults == []
