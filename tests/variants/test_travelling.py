"""The rules stay with the puzzle through every call, link, file and list."""

import csv
import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import cspuz
from cspuz.cli import main
from cspuz.drawing import to_png, to_svg, to_text
from cspuz.genre import Model
from cspuz.genre.registry import find_genre
from cspuz.reading.rule_names import rule_names
from urlcodecs import decode

UNIQUE_ONLY_IF_CONNECTED = "kurotto/4/1/1i"
"""The second cell is shaded, the third is not, and the fourth is free."""
RULES = ["shaded-runs=1,3", "no-shaded-2x2"]
LABEL = "v:no-shaded-2x2+shaded-runs=1.3"
BLANK = "kurotto/2/2/j"
"""Any of the 15 ways to shade some cells is an answer."""


def count(source, **options):
    return len(cspuz.solve(source, all=True, **options).answers)


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_named_rules_hold_and_are_listed_as_given():
    assert (count(BLANK), count(BLANK, rules=["no-shaded-2x2"]), count(BLANK, rules=RULES)) == (15, 14, 6)
    record = cspuz.check(BLANK, rules=["No_Shaded_2x2"]).to_json()
    assert (record["rules"], record["variant"]) == (["No_Shaded_2x2"], "no-shaded-2x2")
    assert cspuz.check(BLANK).to_json()["rules"] == []


def test_all_that_is_written_is_read_back_under_the_same_rules():
    result = cspuz.solve(BLANK, rules=RULES)
    assert result.url == f"https://puzz.link/p?kurotto/{LABEL}/2/2/j"
    Path("answer.txt").write_text(result.to_pzprv3())
    Path("list.csv").write_text(f"url,author\n{result.url},me\n")
    sources = [
        *(result.url, result.url.partition("?")[2], f"see <{result.url}>", result.to_url()),
        *(result.to_pzprv3(), "answer.txt", "list.csv", result.to_json(), json.dumps(result.to_json())),
        *(result.puzzle, pickle.loads(pickle.dumps(result)).puzzle, cspuz.to_url(result.puzzle)),
        *(cspuz.load(result.url), decode(result.url, lenient=True)),
    ]
    for source in sources:
        again = cspuz.solve(source, all=True)
        assert (again.puzzle, len(again.answers), sorted(again.rules)) == (result.puzzle, 6, sorted(RULES))
        assert not any("variant" in warning for warning in again.warnings)
    assert cspuz.verify(result.to_pzprv3()).valid


def test_a_kudamono_link_carries_them():
    for genre in ("slicy", "double-lits"):
        result = cspuz.check(find_genre(genre).example, rules=["drop=shaded-connected"])
        assert "v:drop%3Dshaded-connected" in result.url
        for text in (result.url, f"see {result.url}, please"):
            assert cspuz.check(text).puzzle == result.puzzle
    with pytest.raises(cspuz.InputError, match="not supported"):
        cspuz.check(find_genre("slicy").example + "&V=no-shaded-2x2")


def test_puzzles_under_different_rules_differ():
    plain, varied = cspuz.check(BLANK).puzzle, cspuz.check(BLANK, rules=RULES).puzzle
    assert len({plain, varied, cspuz.check(BLANK, rules=RULES[::-1]).puzzle}) == 2
    assert cspuz.puzzle("kurotto", size=(2, 2), rules=RULES) == varied
    assert cspuz.to_url(plain, rules=RULES) == cspuz.to_url(varied)
    with pytest.raises(cspuz.InputError, match="lacks its puzzle's rule"):
        cspuz.check(Model(find_genre("kurotto"), varied))


def test_a_label_and_named_rules_hold_together():
    result = cspuz.solve("kurotto/v:no-shaded-2x2/2/2/j", rules=["shaded-connected"], all=True)
    assert (len(result.answers), result.rules) == (12, ("no-shaded-2x2", "shaded-connected"))


@pytest.mark.parametrize("label", ["", "mine", "no-shaded-2x2+mine", "no-shaded-2x2+", "shaded-runs=1_3"])
def test_any_other_label_needs_a_named_rule(label):
    url = f"kurotto/v:{label}/2/2/j"
    with pytest.raises(cspuz.InputError, match="--rule"):
        cspuz.check(url)
    assert cspuz.check(url, rules=["no-shaded-2x2"]).url.endswith("/v:no-shaded-2x2/2/2/j")
    lenient = cspuz.check(url, lenient=True)
    with pytest.raises(cspuz.InputError, match="--rule"):
        cspuz.check(lenient.to_json())


@pytest.mark.parametrize(
    "source",
    [
        *(
            f"https://puzz.link/p?{UNIQUE_ONLY_IF_CONNECTED}{lead}shaded-connected"
            for lead in (" ", " --rule ", " rules: ", "&rules=", "&variant=", "/v:", "#v:")
        ),
        {"url": UNIQUE_ONLY_IF_CONNECTED, "Variant": "shaded-connected"},
        {"url": UNIQUE_ONLY_IF_CONNECTED, "rule": ["shaded-connected"]},
    ],
)
def test_a_rule_beside_the_puzzle_is_not_passed_over(source):
    with pytest.raises(cspuz.InputError, match="names the rule shaded-connected"):
        cspuz.check(source)
    assert cspuz.check(source, rules=["shaded-connected"]).verdict == "unique"
    assert "shaded-connected" in cspuz.check(source, lenient=True).warnings[-1]


def test_a_line_or_an_inner_object_may_name_rules():
    url = f"https://puzz.link/p?{UNIQUE_ONLY_IF_CONNECTED}"
    remarks = ["--rule shaded-connected", "(shaded-connected)", "Rules: toroidal", "a well-known diagonal"]
    Path("list.txt").write_text("".join(f"{url} {remark}\n" for remark in remarks))
    found = [getattr(result, "verdict", "error") for result in cspuz.check_all("list.txt", jobs=1)]
    assert found == ["unique", "error", "error", "multiple"]
    assert cspuz.check({"url": url, "meta": {"rules": ["shaded-connected"]}}).verdict == "unique"


def test_several_names_in_one_are_refused_as_such():
    with pytest.raises(cspuz.InputError, match="is 2 rules"):
        cspuz.check(BLANK, rules=["no-three,no-shaded-2x2"])


def test_a_sudoku_with_rule_switches_needs_a_named_rule():
    with pytest.raises(cspuz.InputError, match="--rule"):
        cspuz.check("sudoku/4/4/12j1o.a513")
    assert cspuz.check("sudoku/4/4/12j1o.a513", rules=["diagonal"]).variant == "diagonal"


def test_a_label_that_does_not_fit_is_refused_unless_lenient():
    with pytest.raises(cspuz.InputError, match="does not fit"):
        cspuz.check("kurotto/v:diagonal/2/2/j")
    assert count("kurotto/v:diagonal/2/2/j", lenient=True) == 15


def test_constraints_on_top_of_named_rules_stay_marked():
    model = cspuz.load(BLANK, rules=["no-shaded-2x2"])
    model.ensure(model.bools("shaded")[0, 0])
    result = cspuz.solve(model, all=True)
    assert (len(result.answers), result.variant) == (7, "no-shaded-2x2+custom-rules")
    with pytest.raises(cspuz.InputError, match="custom-rules"):
        cspuz.check(result.to_json())
    with pytest.raises(cspuz.InputError, match="custom-rules"):
        cspuz.check(result.url, rules=["no-shaded-2x2"])


def test_the_tools_write_the_rules_too():
    made = cspuz.generate("kurotto", "4x4", seed=1, rules=["no-shaded-2x2"])
    assert (made.rules, cspuz.check(made.url).puzzle) == (("no-shaded-2x2",), made.puzzle)
    assert cspuz.hint(made.puzzle, all=True).solved
    fixes = cspuz.diagnose("kurotto/3/2/2k", rules=["shaded-connected"]).fixes
    assert fixes
    assert all(
        "/v:shaded-connected/" in fix.url and cspuz.check(fix.url).verdict == "unique" for fix in fixes
    )


def test_pictures_state_them():
    scenes = cspuz.solve(BLANK, rules=["no-shaded-2x2"]).scenes()
    for picture in (to_text(scenes), to_svg(scenes)):
        assert "Rules: no-shaded-2x2" in picture
        assert "No 2x2 square is wholly shaded." in picture
    assert to_png(scenes) != to_png([cspuz.solve(BLANK).scenes()[0]])


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ("a b+c; d", ["a", "b", "c", "d"]),
        ("a, b,c", ["a", "b", "c"]),
        ("a = 1, 3, b=x,y", ["a=1,3", "b=x,y"]),
        ("Standard", []),
    ],
)
def test_a_cell_is_parted_into_names(cell, names):
    assert rule_names(cell) == names


def verdicts(*options):
    main(["check", *options, "--jobs", "1", "-o", "out.csv"])
    with open("out.csv", encoding="utf-8") as file:
        return [(row["verdict"], row["cspuz.rules"]) for row in csv.DictReader(file)]


def test_each_row_of_a_list_has_its_own_rules_also_when_resumed(capsys):
    url = UNIQUE_ONLY_IF_CONNECTED
    Path("list.csv").write_text(f"URL,Rules\n{url},\n{url},shaded-connected;no-shaded-2x2\n{url},nonsense\n")
    expected = [("multiple", ""), ("unique", "shaded-connected no-shaded-2x2"), ("error", "nonsense")]
    assert [(v or "error", rules) for v, rules in verdicts("list.csv")] == expected
    assert verdicts("list.csv", "--resume")[:2] == expected[:2]
    assert "2 from the earlier run" in capsys.readouterr().err
    assert verdicts("list.csv", "--resume", "--rule", "shaded-connected")[0] == ("unique", "shaded-connected")
    Path("out.csv").rename("results.csv")
    assert verdicts("results.csv")[0] == ("unique", "shaded-connected")


def test_records_and_workers_keep_them():
    records = [{"url": UNIQUE_ONLY_IF_CONNECTED, "RULES": rules} for rules in ([], ["shaded-connected"])]
    Path("list.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
    results = list(cspuz.check_all("list.jsonl", rules=["shaded-runs=1,3"], jobs=1))
    assert [result.verdict for result in results] == ["multiple", "unique"]
    assert "Rules: shaded-connected + shaded-runs=1,3" in " ".join(str(results[1]).split())
    assert cspuz.check(records[1]).verdict == "unique"


def test_the_rules_are_listed_whatever_was_imported_before():
    assert {"no-shaded-2x2", "drop", "diagonal"} <= {info.rule for info in cspuz.rules()}
    fitting = {info.rule: info for info in cspuz.rules("nurikabe")}
    assert "diagonal" not in fitting
    assert fitting["drop=no-shaded-2x2"].to_json().keys() >= {"rule", "text", "text_ja"}
    for first in ("cspuz", "cspuz.rules.shading"):
        code = f"import {first}; from cspuz import rules; assert rules() == cspuz.rules() != ()"
        subprocess.run([sys.executable, "-c", code], check=True)


def test_the_standard_rules_load_no_variant():
    code = f"import sys, cspuz; cspuz.check({BLANK!r}); assert 'cspuz.variants.naming' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
