"""The archives of Python code that the browser unpacks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from importlib.metadata import entry_points
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from cspuz.genre.registry import ENTRY_POINT_GROUP

_PACKAGES = ("cspuz", "solvers", "urlcodecs", "defusedxml")
_UNUSED_IN_WHEELS = re.compile(r"/(tests|examples|scripts|include|f2py)/|\.(pyi|a)$")


def own_code() -> bytes:
    """cspuz, the parser that webpbn files need, and the Python files of its plug-ins."""
    plug_ins = entry_points(group=ENTRY_POINT_GROUP)
    packages = {*_PACKAGES, *(entry.module.partition(".")[0] for entry in plug_ins)}
    files = dict(file for package in packages for file in _sources(package))
    declared = "".join(sorted(f"{entry.name} = {entry.value}\n" for entry in plug_ins))
    files["plug_ins-0.dist-info/METADATA"] = b"Name: plug-ins\nVersion: 0\n"
    files["plug_ins-0.dist-info/entry_points.txt"] = f"[{ENTRY_POINT_GROUP}]\n{declared}".encode()
    return _zipped(files)


def _sources(package: str) -> Iterator[tuple[str, bytes]]:
    spec = find_spec(package)
    if spec and spec.submodule_search_locations:
        for root in map(Path, spec.submodule_search_locations):
            for path in root.rglob("*.py"):
                yield f"{package}/{path.relative_to(root).as_posix()}", path.read_bytes()
    elif spec and spec.origin:
        yield f"{package}.py", Path(spec.origin).read_bytes()


def trimmed(wheel: Path) -> bytes:
    """The wheel's files, less its tests and headers."""
    with ZipFile(wheel) as archive:
        names = [
            name for name in archive.namelist() if "licenses" in name or not _UNUSED_IN_WHEELS.search(name)
        ]
        return _zipped({name: archive.read(name) for name in names})


def _zipped(files: dict[str, bytes]) -> bytes:
    """Without dates, so that the same code gives the same site and visitors keep what they have."""
    output = BytesIO()
    with ZipFile(output, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return output.getvalue()
