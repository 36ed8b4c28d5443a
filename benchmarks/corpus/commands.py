"""The corpus's whole commands, each run as a user runs it, in a scratch folder that holds its files."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import cspuz
from benchmarks.cases import Case


def command_faults(case: Case, backend: str, timeout: float) -> Iterator[str]:
    """`check` must give the expected verdict or `error` for each result, and `tile` the expected total."""
    command = [sys.executable, "-m", "cspuz", *case["args"], "--format", "json", "--backend", backend]
    # The command must be the code under test, whatever else is installed.
    paths = [str(Path(cspuz.__file__).parents[1]), *filter(None, [os.environ.get("PYTHONPATH")])]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
    with TemporaryDirectory() as folder:
        for name, text in case.get("files", {}).items():
            Path(folder, name).write_bytes(text.encode())
        try:
            run = subprocess.run(command, cwd=folder, env=environment, capture_output=True, timeout=timeout)
        except subprocess.TimeoutExpired:
            yield "out of time"
            return
    records = [json.loads(line) for line in run.stdout.splitlines()]
    field = "total" if case["args"][0] == "tile" else "verdict"
    found = ["error" if "error" in record else record[field] for record in records]
    expected = case["expect"] if isinstance(case["expect"], list) else [case["expect"]]
    if found != expected or run.returncode not in ((2,) if "error" in expected else (0, 1)):
        said = " ".join(run.stderr.decode(errors="replace").split())
        yield f"{found} with exit code {run.returncode}, not {expected}: {said[-200:]}"
