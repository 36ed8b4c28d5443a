import os
import subprocess
import sys

import pytest

import cspuz
from cspuz.genre.registry import find_genre, genre_ids
from tests.sampling import sample
from tests.setter.drafts import assert_survives

WITH_RECIPE = [name for name in genre_ids() if find_genre(name).recipe]
CLASSICS = ["shikaku", "slitherlink", "masyu", "akari", "sudoku", "nurikabe", "tapa", "lits"]


@pytest.mark.parametrize("name", sorted({*sample(WITH_RECIPE, "generate"), *CLASSICS}))
def test_a_puzzle_has_one_answer_and_no_needless_clue(name):
    result = cspuz.generate(name, "6x6", seed=1)
    diagnosis = cspuz.diagnose(result.url)
    assert (diagnosis.verdict, diagnosis.answers, diagnosis.redundant) == ("unique", (result.answer,), ())
    assert diagnosis.puzzle.board.size[:2] == (6, 6)
    assert_survives(result.url)


@pytest.mark.parametrize("name", CLASSICS)
def test_symmetric_clues(name):
    width, height = (6, 6) if name == "sudoku" else (7, 6)
    result = cspuz.generate(name, (height, width), seed=2, symmetric=True)

    def turned(position):
        if isinstance(position[0], int):
            return height - 1 - position[0], width - 1 - position[1]
        return tuple(sorted(map(turned, position)))

    (clues,) = result.puzzle.clues.values()
    assert set(map(turned, clues)) == set(clues)
    assert cspuz.check(result.url).verdict == "unique"


def test_a_seed_gives_the_same_puzzle_in_another_process():
    script = f"import cspuz; print(*[cspuz.generate(name, '6x6', seed=3).url for name in {CLASSICS}])"
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    printed = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, check=True)
    assert printed.stdout.decode().split() == [cspuz.generate(name, "6x6", seed=3).url for name in CLASSICS]


def test_the_backend_does_not_change_the_puzzle():
    assert len({cspuz.generate("akari", "4x4", seed=1, backend=name).url for name in ("pysat", "cpsat")}) == 1


def test_seeds_differ_and_a_chosen_one_is_reported():
    assert len({cspuz.generate("akari", "6x6", seed=seed).url for seed in (-1, 0, 1)}) == 3
    result = cspuz.generate("akari", "5x5")
    assert cspuz.generate("akari", "5x5", seed=result.seed).url == result.url


@pytest.mark.parametrize(
    ("name", "size", "message"),
    [
        ("letter-weights", "5x5", "has no generator"),
        ("akari", "five", "a size is"),
        ("akari", "0x5", "a size is"),
        ("akari", "9999x9999", "at most"),
        ("masyu", "1x3", "try another size"),
        ("akary", "5x5", "did you mean akari"),
    ],
)
def test_what_cannot_be_generated(name, size, message):
    with pytest.raises(cspuz.InputError, match=message):
        cspuz.generate(name, size, seed=0)


def test_symmetric_rooms_have_no_middle_cell():
    with pytest.raises(cspuz.InputError, match="even width"):
        cspuz.generate("lits", "7x7", symmetric=True)


def test_out_of_time():
    with pytest.raises(cspuz.OutOfTime):
        cspuz.generate("masyu", "8x8", timeout=0)
