"""Where OR-Tools has no wheel, cspuz installs and works without it."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
PROGRAM = """
import sys
sys.modules["ortools"] = None
import cspuz, cspuz.export, cspuz.testing
from cspuz.cli import main
from cspuz.genre.registry import find_genre
URL = "akari/1/1/g"
assert main(["check", URL]) == 0
assert main(["check", URL, "--backend", "cpsat"]) == 2
assert main(["check", URL, URL, "--backend", "cpsat"]) == 2
assert main(["tile", "2x1", "--pieces", "domino", "--backend", "cpsat"]) == 2
assert cspuz.testing.soak(find_genre("akari"), 2).counts["on CP-SAT"] == 0
try:
    cspuz.export.to_cp_sat(cspuz.Solver())
except cspuz.InputError as error:
    print(error, file=sys.stderr)
"""


def test_asking_for_cp_sat_is_answered_in_one_line():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, encoding="utf-8", check=True)
    assert ["needs the package ortools" in line for line in done.stderr.splitlines()] == [True] * 4


@pytest.mark.parametrize(
    ("python", "system", "machine", "has_wheel"),
    [
        ("3.11", "linux", "x86_64", True),
        ("3.14", "linux", "aarch64", True),
        ("3.14", "darwin", "arm64", True),
        ("3.13", "win32", "AMD64", True),
        ("3.15", "linux", "x86_64", False),
        ("3.13", "win32", "ARM64", False),
        ("3.13", "linux", "ppc64le", False),
        ("3.14", "emscripten", "wasm32", False),
    ],
)
def test_ortools_is_required_only_where_it_has_a_wheel(python, system, machine, has_wheel):
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    (ortools,) = [each for each in map(Requirement, needed) if each.name == "ortools"]
    environment = {"python_version": python, "sys_platform": system, "platform_machine": machine}
    assert ortools.marker.evaluate(environment | {"platform_python_implementation": "CPython"}) == has_wheel
