"""Two costly models: Nurikabe as semiexp's cspuz states it, and a blank 30x30 Hidato.

python -m benchmarks.costly_models
"""

from __future__ import annotations

import argparse
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import cspuz
from benchmarks.cases import DEFAULT_SHARED, genre_cases
from benchmarks.processes import cpu_timed, in_fresh_process, peak_megabytes
from benchmarks.speed.survey import SPARSE_NURIKABE
from benchmarks.speed.targets import CUTOFF_SECONDS, Target, duration
from cspuz import count_true, graph
from urlcodecs import Grid, Puzzle, decode

HIDATO_SIDE = 30
HIDATO_MEGABYTES = 200
NURIKABE_SECONDS = 2


def solve_by_labels(puzzle: Puzzle) -> bool:
    """Each cell has the label of its island, and 0 in the sea."""
    solver, clues = cspuz.Solver(), puzzle["number"]
    size = puzzle.grid.height, puzzle.grid.width
    label = solver.int_array(size, 0, len(clues))
    white = solver.bool_array(size)
    solver.add_answer_key(white)
    graph.division_connected(solver, label, len(clues) + 1, roots=[None, *clues])
    solver.ensure(white == (label != 0))
    solver.ensure((white[:-1, :] & white[1:, :]).then(label[:-1, :] == label[1:, :]))
    solver.ensure((white[:, :-1] & white[:, 1:]).then(label[:, :-1] == label[:, 1:]))
    solver.ensure(white[:-1, :-1] | white[:-1, 1:] | white[1:, :-1] | white[1:, 1:])
    for island, size in enumerate(clues.values(), 1):
        if isinstance(size, int):
            solver.ensure(count_true(label == island) == size)
    return bool(solver.solve())


def seconds_by_labels(puzzle: Puzzle) -> float:
    solved, seconds = cpu_timed(partial(solve_by_labels, puzzle), CUTOFF_SECONDS)
    if solved is False:
        sys.exit(f"no answer found: {cspuz.to_url(puzzle)}")
    return seconds


def nurikabe_by_labels(shared: Path) -> Iterator[Target]:
    urls = [case["url"] for case in genre_cases(shared, "nurikabe") if case["verdict"] == "unique"]
    puzzles = [decode(url).puzzle for url in urls]
    for name, some in (
        ("A 10x10 Nurikabe", [puzzle for puzzle in puzzles if puzzle.board.size == (10, 10)]),
        ("The sparse 10x10 Nurikabe", [decode(SPARSE_NURIKABE).puzzle]),
    ):
        worst = max(map(seconds_by_labels, some))
        goal, measured = f"at most {NURIKABE_SECONDS} s", f"{duration(worst)}, the worst of {len(some)}"
        yield Target(f"{name} in the style of semiexp's cspuz", goal, measured, worst <= NURIKABE_SECONDS)


def blank_hidato() -> Target:
    start = time.process_time()
    verdict = cspuz.check(Puzzle("hidato", Grid.of(HIDATO_SIDE, HIDATO_SIDE))).verdict
    measured = f"{peak_megabytes():.0f} MB, {verdict} after {duration(time.process_time() - start)}"
    name = f"Peak memory on a blank {HIDATO_SIDE}x{HIDATO_SIDE} Hidato"
    return Target(name, f"at most {HIDATO_MEGABYTES} MB", measured, peak_megabytes() <= HIDATO_MEGABYTES)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--shared", type=Path, default=DEFAULT_SHARED, help="the folder that holds corpus/")
    shared = parser.parse_args().shared
    # By its module's name, which a fresh process can import, as it cannot `__main__`.
    from benchmarks import costly_models

    targets = [in_fresh_process(costly_models.blank_hidato), *nurikabe_by_labels(shared)]
    print(*targets, sep="\n")
    return 0 if all(target.met for target in targets) else 1


if __name__ == "__main__":
    sys.exit(main())
