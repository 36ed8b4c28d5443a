"""Run by puzzlekit's own Python: reads [type, grid] pairs as JSON, and writes its times and answers."""

import json
import sys
import time
from contextlib import redirect_stdout
from importlib import import_module
from typing import Any

puzzlekit = import_module("puzzlekit")


def solve(kind: str, grid: list[list[str]], cutoff: float) -> dict[str, Any]:
    data = {"num_rows": len(grid), "num_cols": len(grid[0]), "grid": grid}
    start = time.perf_counter()
    try:
        result = puzzlekit.solve(data, kind, {"time_limit_sec": cutoff, "num_search_workers": 1})
    except ValueError:
        return {"refused": True}
    seconds = time.perf_counter() - start
    return {"seconds": seconds, "answer": result.sol_grid.matrix if result.is_solved else None}


if __name__ == "__main__":
    job = json.load(sys.stdin)
    with redirect_stdout(sys.stderr):
        results = [solve(kind, grid, job["cutoff"]) for kind, grid in job["puzzles"]]
    json.dump({"version": puzzlekit.__version__, "results": results}, sys.stdout)
