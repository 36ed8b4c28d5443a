"""The parts of the site that are built for the browser: Pyodide, PySAT and NumPy."""

from __future__ import annotations

import shutil
import subprocess
import sys
import tarfile
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from cspuz.errors import InputError

_PYODIDE = "314.0.8"
_PLATFORM = "pyemscripten_2026_0_wasm32"
_WHEELS = {"python_sat": "1.9.dev27", "numpy": "2.6.0rc1"}
_DIGESTS = {
    "pyodide": "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    "python_sat": "839eb452b1793d37fa70292297cfec7b8783d04e1bc5ccf06428e4a83b98a0cb",
    "numpy": "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
}
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")


def download(scratch: Path) -> dict[str, Path]:
    """Each part's archive, by its name. npm and pip fetch them, so the user's registries and caches apply."""
    npm = shutil.which("npm")
    if npm is None:
        raise InputError("building the site needs npm, to fetch Pyodide: install Node.js")
    _run("Pyodide", [npm, "pack", "--prefer-offline", "--loglevel=error", f"pyodide@{_PYODIDE}"], scratch)
    pip = [*_pip(), "download", "--quiet", "--no-deps", "--only-binary=:all:"]
    wanted = [f"{name}=={version}" for name, version in _WHEELS.items()]
    _run("PySAT and NumPy", [*pip, f"--platform={_PLATFORM}", "--python-version=3.14", *wanted], scratch)
    archives = {name: next(scratch.glob(f"{name}-*")) for name in _DIGESTS}
    for name, archive in archives.items():
        if sha256(archive.read_bytes()).hexdigest() != _DIGESTS[name]:
            raise InputError(f"{archive.name} is not the file that was tested: check your registry and cache")
    return archives


def _pip() -> list[str]:
    """Environments that uv makes have none of their own, and any pip can download."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if other := shutil.which("pip3") or shutil.which("pip"):
        return [other]
    raise InputError("building the site needs pip, to fetch PySAT and NumPy: run `python -m ensurepip`")


def _run(what: str, command: list[str], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        cause = " ".join(done.stderr.split())[:300]
        raise InputError(f"cannot fetch {what} for the site: {cause}")


def runtime_files(pyodide: Path) -> dict[str, bytes]:
    """What a browser needs of Pyodide's package."""
    with tarfile.open(pyodide) as archive:
        files = {name: archive.extractfile(f"package/{name}") for name in _RUNTIME}
        return {name: file.read() for name, file in files.items() if file}
