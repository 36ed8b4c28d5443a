"""A faulty plug-in is named when it is asked for, and harms nothing else."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

PLUG_INS = {
    "absent": ("import no_such_library", "No module named 'no_such_library'"),
    "garbled": ("def (", "SyntaxError"),
    "quitter": ("raise SystemExit('two\\nlines')", "SystemExit: two lines"),
    "impostor": ("GENRE = 3", "not a Genre"),
}


@pytest.fixture(scope="module")
def cspuz(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    for name, (source, _) in PLUG_INS.items():
        (site / f"plug_{name}.py").write_text(source)
    info = site / "faulty_pack-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: faulty-pack\nVersion: 1\n")
    entries = "".join(f"{name} = plug_{name}:GENRE\n" for name in PLUG_INS)
    (info / "entry_points.txt").write_text(f"[cspuz.genres]\n{entries}")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(site), str(Path(__file__).parents[2])])}

    def run(*arguments, stdin=""):
        command = [sys.executable, "-m", "cspuz", *arguments]
        return subprocess.run(command, env=environment, input=stdin, capture_output=True, text=True)

    return run


@pytest.mark.parametrize("arguments", [("check", "absent/2/2/j"), ("genres", "absent")])
def test_asking_for_it_gives_one_line(cspuz, arguments):
    run = cspuz(*arguments)
    (line,) = run.stderr.splitlines()
    assert run.returncode == 2
    assert all(part in line for part in ("plug-in absent", "no_such_library", "faulty-pack"))


def test_the_other_genres_are_still_listed(cspuz):
    run = cspuz("genres")
    assert run.returncode == 0
    assert "masyu" in run.stdout
    for line, (name, (_, cause)) in zip(run.stderr.splitlines(), sorted(PLUG_INS.items()), strict=True):
        assert f"plug-in {name}" in line and cause in line


def test_a_list_goes_on(cspuz):
    listed = "garbled/2/2/j\nakary/1/1/g\nakari/1/1/g\n"
    run = cspuz("check", "-", "--format", "json", "--jobs", "1", stdin=listed)
    faulty, typo, sound = map(json.loads, run.stdout.splitlines())
    assert "plug-in garbled" in faulty["error"]
    assert "did you mean akari" in typo["error"]
    assert sound["verdict"] == "unique"


OWN_BINAIRO = """
from dataclasses import replace
from solvers.objects.binairo import GENRE as OURS
GENRE = replace(OURS.without("lines-differ"), name="Own Binairo")
"""


@pytest.mark.parametrize(
    ("entry", "source", "said"),
    [
        ("binairo", OWN_BINAIRO, "multiple"),
        ("my-binairo", OWN_BINAIRO, "multiple"),
        ("binairo", "def (", "plug-in binairo"),
        ("binairo-plus", "def (", "unique"),
    ],
)
def test_a_plug_in_takes_the_place_of_the_built_in_genre_with_its_id(entry, source, said, tmp_path):
    (tmp_path / "own.py").write_text(source)
    (info := tmp_path / "own-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: own\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[cspuz.genres]\n{entry} = own:GENRE\n")
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join([str(tmp_path), str(Path(__file__).parents[2])])
    }
    command = [sys.executable, "-m", "cspuz", "check", "https://puzz.link/p?binairo/4/4/1011f0"]
    run = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert said in run.stdout + run.stderr
