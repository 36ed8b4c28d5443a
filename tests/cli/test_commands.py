import json
import subprocess
import sys
from pathlib import Path

import pytest

import cspuz
from cspuz.cli.parser import COMMANDS

UNIQUE = "https://puzz.link/p?shikaku/5/5/i4g222i5m82j"
MULTIPLE, NONE, CUT = "slither/2/2/", "shikaku/3/1/i", UNIQUE[:-4]


def records(result):
    return [json.loads(line) for line in result.out.splitlines()]


@pytest.mark.parametrize(
    ("words", "code", "first_line"),
    [
        (["check", UNIQUE], 0, "unique"),
        (["check", MULTIPLE], 1, "multiple"),
        (["check", NONE], 1, "none"),
        (["check", UNIQUE, "--timeout", "0"], 3, "unknown"),
        (["check", CUT, "--lenient"], 1, "none"),
        (["solve", MULTIPLE, "--limit", "99"], 0, "13 answers"),
        (["solve", "--limit", "3", MULTIPLE, "--backend", "cpsat"], 0, "3 answers"),
        (["solve", NONE], 1, "no answer"),
        (["verify", "pzprv3/lightup/1/2/# ."], 0, "right"),
        (["verify", "pzprv3/lightup/1/2/# #"], 1, "wrong"),
    ],
)
def test_exit_codes(run, words, code, first_line):
    result = run(*words)
    assert (result.code, result.out.splitlines()[0]) == (code, first_line)
    assert "\x1b" not in result.out


@pytest.mark.parametrize("source", [CUT, "missing.txt", ".", "", "nurikabe/99999/99999/", "x" * 5000])
def test_bad_input_is_one_line(run, source):
    result = run("check", source)
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)


def test_json_has_one_object_for_each_input_and_the_highest_code_wins(run):
    result = run("solve", UNIQUE, "--format", "json", CUT, "slither/2/2/j, thanks")
    first, second, third = records(result)
    assert result.code == 2
    assert first.keys() >= {"input", "genre", "warnings", "seconds", "answers"} and first["input"] == UNIQUE
    assert "error" in second and "answers" not in second
    assert third["genre"] == "slitherlink" and third["warnings"] and "warning" in result.err


@pytest.mark.parametrize("format", ["json", "pzprv3", "url"])
def test_a_written_answer_verifies(run, format):
    assert run("solve", UNIQUE, "--format", format, "-o", "answer").code == 0
    assert run("verify", "answer").code == 0


def test_a_genre_that_puzzlink_lacks_says_so(run):
    result = run("solve", cspuz.genres("hidato")[0].example, "--format", "pzprv3")
    assert result.code == 2 and "lacks" in result.err


def test_the_format_follows_from_the_file_name(run):
    assert run("check", MULTIPLE, "-o", "a.png").code == 1 and run("solve", UNIQUE, "-o", "a.SVG").code == 0
    assert Path("a.png").read_bytes().startswith(b"\x89PNG") and "<svg" in Path("a.SVG").read_text("utf-8")


def test_a_good_file_survives_a_failure(run, monkeypatch):
    Path("a.svg").write_text("good")
    assert run("solve", CUT, "-o", "a.svg").code == 2

    def interrupt(scenes):
        raise KeyboardInterrupt

    monkeypatch.setattr("cspuz.drawing.to_svg", interrupt)
    assert run("solve", UNIQUE, "-o", "a.svg").code == 130
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("a.svg", "good")]
    assert run("solve", UNIQUE, "-o", "missing/a.svg").code == 2


def test_an_unexpected_exception_is_one_line_with_code_4(run, monkeypatch):
    monkeypatch.setattr("cspuz.api.calls.Model", lambda *arguments: 1 / 0)
    result = run("check", UNIQUE)
    assert (result.code, result.out) == (4, "") and result.err.startswith("error: internal error")


def test_genres(run):
    listed = records(run("genres", "--format", "json"))
    assert all(record.keys() >= {"genre", "name", "name_ja", "aliases", "example"} for record in listed)
    assert len(run("genres").out.splitlines()) == len(listed)
    assert "Masyu" in run("genres", "pearl").out
    assert "did you mean masyu" in run("genres", "masyuu").err


@pytest.mark.parametrize("word", ["すりざーりんく", "スリザーリンク", "ｽﾘｻﾞｰﾘﾝｸ", "Slither Link", "slither"])
def test_a_genre_is_found_by_any_of_its_names(run, word):
    assert run("genres", word).out == run("genres", "slitherlink").out


def test_part_of_a_name_lists_the_genres_that_have_it(run):
    assert {"yajilin", "yajikazu"} <= {line.split()[0] for line in run("genres", "yaji").out.splitlines()}


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples(run, command):
    assert f"cspuz {command}" in run(command, "--help").out.partition("examples:")[2]


def test_version_and_completion(run):
    assert run("--version").out == f"cspuz {cspuz.__version__}\n"
    assert "--forced" in run("completion", "bash").out


def test_a_plain_check_imports_nothing_heavy():
    code = f"import sys, cspuz.cli; cspuz.cli.main(['check', {UNIQUE!r}]); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert not {"numpy", "ortools", "PIL", "importlib.metadata", "solvers.loops.masyu"} & set(modules)
    assert "solvers.regions.shikaku" in modules


@pytest.mark.parametrize(
    "words", [("check", CUT), ("generate", "akari", "0"), ("genres", "qwxz"), ("tile", "0x3")]
)
def test_a_refusal_has_the_fields_that_every_input_has(run, words):
    result = run("--format", "json", *words, "--timeout", 60)
    (record,) = records(result)
    assert (result.code, record.keys()) == (2, {"input", "genre", "rules", "warnings", "seconds", "error"})


def test_forced_is_null_without_an_answer(run):
    assert records(run("solve", "akari/2/2/eg", "--forced", "--format", "json"))[0]["forced"] is None


def test_the_puzzle_is_shown_without_its_answer(run):
    assert run("solve", UNIQUE, "--no-answer", "-o", "puzzle.svg").code == 0
    assert run("solve", UNIQUE, "--no-answer", "--format", "url").out == UNIQUE + "\n"
    assert "✶" in run("solve", "akari/1/1/g").out
    assert "✶" not in run("solve", "akari/1/1/g", "--no-answer").out


def test_a_file_of_one_overlong_link_is_refused_and_is_no_list(run):
    Path("long.txt").write_text("https://puzz.link/p?nurikabe/9/9/" + "g" * 10_000_000 + "\n")
    result = run("check", "long.txt")
    assert (result.code, result.out) == (2, "")
    assert result.err == "error: long.txt is too large: the limit is 10 MB a puzzle\n"
