"""Asking pzprjs, through the script `tools/pzpr-oracle.js` of the shared folder."""

from __future__ import annotations

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

_SECONDS_A_TEXT = 0.1


class Reply(NamedTuple):
    """What pzprjs makes of a URL or a file."""

    url: str = ""
    file: str = ""
    complete: bool = False
    faults: Sequence[str] = ()
    error: str | None = None


class Oracle(NamedTuple):
    script: Path
    pzprjs: Path

    def open(self, texts: Sequence[str]) -> list[Reply]:
        done = subprocess.run(
            ["node", self.script, self.pzprjs],
            input="".join(json.dumps({"open": text}) + "\n" for text in texts),
            capture_output=True,
            encoding="utf-8",
            timeout=60 + _SECONDS_A_TEXT * len(texts),
        )
        lines = done.stdout.splitlines()
        if done.returncode or len(lines) != len(texts):
            raise SystemExit(f"{self.script} failed; is a built pzprjs in {self.pzprjs}?\n{done.stderr}")
        return [Reply(**json.loads(line)) for line in lines]

    def has(self, name: str) -> bool:
        return self.open([f"https://puzz.link/p?{name}/4/4"])[0].error != "Invalid Puzzle Variety Selected"
