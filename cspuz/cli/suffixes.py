"""The format that a file's name promises, so that no file holds anything else."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence

from cspuz.errors import InputError

BINARY = ("png", "xlsx")
_FORMATS = {
    **{name: name for name in ("json", "csv", "xlsx", "svg", "png", "pzprv3", "url", "penpa", "grid")},
    **{"jsonl": "json", "ndjson": "json", "pzpr": "pzprv3"},
}
_ANY_TEXT = ("txt", "text", "log")
# These promise nothing, like the end of `run.2026-01-31` or `tilings.6x10`.
_ANYTHING = re.compile(r"|out|dat|tmp|bak|old|new|\d[\dx_t-]*")
# Documents, pictures and archives that `mimetypes` lacks in some version of Python.
_FOREIGN = re.compile(
    r"(doc|xls|ppt)[xmb]|od[stpg]|numbers|pages|rtf|epub|md|ya?ml|webp|parquet|gz|bz2|xz|7z"
)


def format_for(path: str, asked: str | None, formats: Sequence[str]) -> str:
    """The one of a command's `formats` to write to `path`, given `--format`."""
    suffix = os.path.splitext(path)[1][1:].lower()
    named = _FORMATS.get(suffix)
    if _ANYTHING.fullmatch(suffix) or (suffix in _ANY_TEXT and asked not in BINARY):
        return asked or "text"
    if named and named in formats and asked in (None, named):
        return named
    if asked is None:
        suffixes = ", ".join(".txt" if name == "text" else f".{name}" for name in formats)
        raise InputError(f"this command cannot write a .{suffix} file: end {path} in one of {suffixes}")
    if named or suffix in _ANY_TEXT or _is_foreign(suffix):
        fitting = "txt" if asked == "text" else asked
        raise InputError(f"--format {asked} does not make a .{suffix} file: end {path} in .{fitting}")
    return asked


def _is_foreign(suffix: str) -> bool:
    from mimetypes import MimeTypes

    # A new instance has Python's own table, whatever the system adds.
    return bool(_FOREIGN.fullmatch(suffix) or MimeTypes().guess_type(f"a.{suffix}", strict=False)[0])
