"""Writes a site into a folder without harm to anything else there."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from cspuz.errors import InputError

_RECORD = "cspuz-site.json"


class SiteFolder:
    """It keeps a list of the files that it wrote, and touches no others."""

    def __init__(self, path: Path) -> None:
        self._path = path
        if path.exists() and not path.is_dir():
            raise InputError(f"{path} is a file: name a folder for the site")
        self._own = self._recorded()

    def _recorded(self) -> set[str]:
        record = self._path / _RECORD
        try:
            names = json.loads(record.read_bytes())["files"] if record.exists() else []
            return {
                name for name in names if (self._path / name).resolve().is_relative_to(self._path.resolve())
            }
        except (OSError, ValueError, LookupError, TypeError):
            raise InputError(f"{record} is not a list that cspuz wrote: name another folder") from None

    def require_room(self, files: Mapping[str, bytes]) -> None:
        for name, content in files.items():
            path = self._path / name
            if (
                name not in self._own
                and path.exists()
                and not (path.is_file() and path.read_bytes() == content)
            ):
                raise InputError(f"the site would overwrite {path}: move it, or name another folder")

    def write(self, files: Mapping[str, bytes]) -> None:
        self.require_room(files)
        try:
            # First, so that a run that is cut short leaves files that the next may replace.
            self._record({*self._own, *files})
            for name, content in files.items():
                self._put(name, content)
            for name in self._own.difference(files):
                (self._path / name).unlink(missing_ok=True)
            self._record(files)
        except OSError as error:
            raise InputError(f"cannot write {error.filename or self._path}: {error.strerror}") from None

    def _record(self, names: Iterable[str]) -> None:
        self._put(_RECORD, json.dumps({"files": sorted(names)}, indent=0).encode())

    def _put(self, name: str, content: bytes) -> None:
        path = self._path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
