import os
import subprocess
import sys
from dataclasses import replace

import pytest

import cspuz
from cspuz.genre.registry import find_genre
from tests.sampling import genres_with, sample
from tests.setter.drafts import assert_survives, example

CLASSICS = ["shikaku", "slitherlink", "masyu", "akari", "sudoku", "nurikabe", "tapa", "lits"]
IMAGES = {
    "half": lambda y, x, last: (last - y, last - x),
    "quarter": lambda y, x, last: (x, last - y),
    "mirror": lambda y, x, last: (y, last - x),
    "diagonal": lambda y, x, last: (x, y),
}


@pytest.mark.parametrize("name", CLASSICS)
def test_a_puzzle_has_one_answer_and_no_needless_clue(name):
    result = cspuz.generate(name, "6x6", seed=1)
    diagnosis = cspuz.diagnose(result.url)
    assert (diagnosis.verdict, diagnosis.answers, diagnosis.redundant) == ("unique", (result.answer,), ())
    assert diagnosis.puzzle.board.size[:2] == (6, 6)


@pytest.mark.parametrize("name", sample(genres_with("generate"), "generate"))
def test_a_genre_gives_a_new_puzzle_like_its_example(name):
    board = example(name).board
    result = cspuz.generate(name, (board.height, board.width), seed=1)
    assert cspuz.check(result.url).answers == (result.answer,)
    assert_survives(result.url)


@pytest.mark.parametrize("name", ["hashi", "heyawake", "tents", "hitori", "compass"])
def test_a_genre_needs_no_recipe(name, monkeypatch):
    bare = replace(find_genre(name), recipe=None)
    monkeypatch.setattr("cspuz.setter.orders.genre_under", lambda *_: bare)
    puzzle = cspuz.generate(name, "5x4", seed=0).puzzle
    assert (cspuz.check(puzzle).verdict, puzzle.board.size) == ("unique", (4, 5))


@pytest.mark.parametrize(
    ("name", "symmetry"),
    [
        *[("akari", symmetry) for symmetry in IMAGES],
        ("sudoku", "quarter"),
        ("nurikabe", "mirror"),
        ("masyu", "diagonal"),
        ("lits", "half"),
        ("shimaguni", "mirror"),
    ],
)
def test_symmetric_clues(name, symmetry):
    result = cspuz.generate(name, "6x6", seed=2, symmetry=symmetry)

    def turned(position):
        if isinstance(position[0], int):
            return IMAGES[symmetry](*position, 5)
        return tuple(sorted(map(turned, position)))

    puzzle = result.puzzle
    for layer, clues in puzzle.clues.items():
        taken = set(clues)
        if layer != "wall" and puzzle["wall"]:
            taken = {
                cell for room in puzzle.board.rooms(puzzle["wall"]) if taken & set(room) for cell in room
            }
        assert set(map(turned, taken)) == taken
    assert cspuz.check(result.url).verdict == "unique"


def test_symmetric_is_a_half_turn():
    one, other = (
        cspuz.generate("akari", "5x4", seed=1, **how) for how in ({"symmetric": True}, {"symmetry": "half"})
    )
    assert (one.url, one.symmetric) == (other.url, True)


@pytest.mark.parametrize(
    ("name", "difficulty"), [("slitherlink", "easy"), ("slitherlink", "medium"), ("nurikabe", "easy")]
)
def test_the_difficulty_is_the_one_that_rate_gives(name, difficulty):
    result = cspuz.generate(name, "6x6", seed=1, difficulty=difficulty)
    assert result.to_json()["difficulty"] == cspuz.rate(result.url).difficulty == difficulty


def test_any_puzzle_tells_its_difficulty():
    result = cspuz.generate("masyu", "5x5", seed=1)
    assert result.to_json()["score"] == cspuz.rate(result.url).score


@pytest.mark.parametrize("name", ["slitherlink", "akari", "kurodoko"])
def test_clues_stand_just_where_the_layout_has_them(name):
    rows = ["#.#.#", ".#..#", "#..#.", "..#.#"]
    result = cspuz.generate(name, "5x4", seed=0, layout=rows)
    assert set(result.puzzle["number"]) == {(y, x) for y in range(4) for x in range(5) if rows[y][x] == "#"}
    assert name == "akari" or "?" not in result.puzzle["number"].values()
    assert cspuz.check(result.url).verdict == "unique"


def test_a_series_is_distinct_under_turns_and_flips():
    def pictures(puzzle):
        rows = [[str(puzzle["number"].get((y, x))) for x in range(3)] for y in range(3)]
        for _ in range(4):
            rows = list(zip(*rows[::-1]))
            yield from (rows, rows[::-1])

    series = cspuz.generate("shikaku", "3x3", seed=0, count=5, jobs=1)
    assert len({tuple(min(pictures(result.puzzle))) for result in series}) == 5


def test_processes_do_not_change_a_series(monkeypatch):
    several = [result.url for result in cspuz.generate("akari", "4x4", seed=5, count=3, jobs=2)]
    monkeypatch.setattr("subprocess.Popen", None)
    monkeypatch.setattr("threading.Thread.start", None)
    assert [result.url for result in cspuz.generate("akari", "4x4", seed=5, count=3, jobs=1)] == several
    assert [result.url for result in cspuz.generate("akari", "4x4", seed=5, count=1)] == several[:1]


def test_a_series_that_runs_dry_hands_over_what_it_has():
    made = []
    with pytest.raises(cspuz.InputError, match=r"the count 50 was not met: only \d+ distinct"):
        cspuz.generate("shikaku", "2x1", seed=0, count=50, jobs=1, on_puzzle=made.append)
    assert 0 < len(made) < 50


def test_a_seed_gives_the_same_puzzle_in_another_process():
    names = ["masyu", "nurikabe", "yajilin", "heyawake"]
    script = f"import cspuz; print(*[cspuz.generate(name, '5x5', seed=3).url for name in {names}])"
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    printed = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, check=True)
    assert printed.stdout.decode().split() == [cspuz.generate(name, "5x5", seed=3).url for name in names]


def test_the_backend_does_not_change_the_puzzle():
    assert len({cspuz.generate("akari", "4x4", seed=1, backend=name).url for name in ("pysat", "cpsat")}) == 1


def test_seeds_differ_and_a_chosen_one_is_reported():
    assert len({cspuz.generate("akari", "6x6", seed=seed).url for seed in (-1, 0, 1)}) == 3
    result = cspuz.generate("akari", "5x5")
    assert cspuz.generate("akari", "5x5", seed=result.seed).url == result.url


@pytest.mark.parametrize(
    ("name", "size", "options", "message"),
    [
        ("akari", "five", {}, "a size is"),
        ("akari", "0x5", {}, "a size is"),
        ("akari", "9999x9999", {}, "at most"),
        ("masyu", "1x3", {}, "try another size"),
        ("akary", "5x5", {}, "did you mean akari"),
        ("akari", "5x5", {"count": 0}, "count is a whole number"),
        ("akari", "5x5", {"difficulty": "tough"}, "a difficulty is one of"),
        ("shikaku", "2x2", {"difficulty": "expert"}, "the difficulty expert was not met: .* was easy"),
        ("akari", "5x4", {"symmetry": "quarter"}, "it is not square"),
        ("lits", "7x7", {"symmetry": "half"}, "even width"),
        ("lits", "2x2", {"layout": "#.\n.."}, "no clues on cells"),
        ("akari", "2x2", {"layout": "#.\n..", "symmetry": "half"}, "the layout lacks the symmetry half"),
        ("masyu", "2x2", {"layout": "#.\n.."}, "with the layout was found"),
    ],
)
def test_what_cannot_be_generated(name, size, options, message):
    with pytest.raises(cspuz.InputError, match=message):
        cspuz.generate(name, size, seed=0, **options)


def test_out_of_time():
    with pytest.raises(cspuz.OutOfTime):
        cspuz.generate("masyu", "8x8", timeout=0)


def test_one_number_is_no_size():
    with pytest.raises(cspuz.InputError, match="such as 10x10"):
        cspuz.generate("akari", 5)
