import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import cspuz
from cspuz.api import inputs
from cspuz.genre.registry import find_genre

UNIQUE = "https://puzz.link/p?shikaku/5/5/i4g222i5m82j"


@pytest.mark.parametrize("as_source", [str, lambda path: path], ids=["name", "path"])
def test_a_file_is_read_as_the_command_reads_it(tmp_path, as_source):
    answer, listed = tmp_path / "answer", tmp_path / "list.csv"
    answer.write_text(cspuz.solve(UNIQUE).to_pzprv3(), encoding="utf-16")
    listed.write_text(f"first,{UNIQUE}\nsecond,slither/2/2/\n")
    assert cspuz.verify(as_source(answer)).valid
    with ThreadPoolExecutor(1) as executor:
        verdicts = [result.verdict for result in cspuz.check_all(as_source(listed), executor=executor)]
    assert verdicts == ["unique", "multiple"]
    with pytest.raises(cspuz.InputError, match="holds 2 puzzles"):
        cspuz.check(as_source(listed))
    with pytest.raises(cspuz.InputError, match="there is no file"):
        cspuz.hint(as_source(tmp_path / "missing.txt"))


def test_a_row_without_a_puzzle_is_a_failure_and_the_list_goes_on(tmp_path):
    listed = tmp_path / "list.csv"
    listed.write_text(f"id,url\n1,\n2,{UNIQUE}\n")
    with ThreadPoolExecutor(1) as executor:
        missing, checked = cspuz.check_all(listed, executor=executor)
    assert "no puzzle" in str(missing.error) and checked.verdict == "unique"


def test_a_listed_link_is_never_taken_for_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "akari/1/1").mkdir(parents=True)
    (tmp_path / "akari/1/1/g").write_text("slither/2/2/")
    (tmp_path / "list.txt").write_text("akari/1/1/g")
    with ThreadPoolExecutor(1) as executor:
        assert [result.genre for result in cspuz.check_all("list.txt", executor=executor)] == ["akari"]


def test_an_input_looks_its_genre_up_once(monkeypatch):
    record, asked = cspuz.solve("lightup/1/1/g").to_json(), []
    monkeypatch.setattr(inputs, "find_genre", lambda name: asked.append(name) or find_genre(name))
    monkeypatch.setattr(inputs, "format_named", asked.append)
    assert inputs.read(record).marks and inputs.read("lightup/1/1/g").genre.id == "akari"
    assert len(asked) == 2


def test_parsed_json_is_a_source():
    solved = cspuz.solve(UNIQUE)
    assert cspuz.verify(solved.to_json()).valid
    with pytest.raises(cspuz.InputError, match="to_json"):
        cspuz.verify(solved)


def test_all_lists_every_answer():
    assert len(cspuz.solve("slither/2/2/", all=True).answers) == 13


def test_a_pair_of_numbers_is_no_board():
    with pytest.raises(cspuz.InputError, match="10x6"):
        cspuz.tile((10, 6))


def test_results_are_immutable_all_the_way_down():
    solved = pickle.loads(pickle.dumps(cspuz.solve(UNIQUE, forced=True)))
    generated, hinted = cspuz.generate("akari", "3x3", seed=1), cspuz.hint(UNIQUE)
    for layers in (solved.answers[0], solved.forced, solved.puzzle.clues, generated.answer, hinted.marks):
        for mapping in (layers, *layers.values()):
            with pytest.raises(TypeError, match="immutable"):
                mapping[0] = 0
            with pytest.raises(TypeError, match="immutable"):
                mapping.clear()
