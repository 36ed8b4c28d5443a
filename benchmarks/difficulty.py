"""Fit the difficulty to authors' grades, and test it on other puzzles than those it was fitted on.

python -m benchmarks.difficulty GRADED.jsonl CACHE.jsonl [--sample N]

Each line of GRADED has `genre`, `url` and `grade`. With --sample, the paths of the first N puzzles of each
genre, in a seeded order, are added to CACHE. Every third of them is fitted on.
"""

import argparse
import json
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import correlation, mean
from typing import Any, NamedTuple

import numpy as np

from cspuz.errors import Error
from cspuz.genre.registry import find_genre
from cspuz.hints import scoring
from cspuz.hints.deducing import Deducer
from cspuz.hints.forcing import first_answers, forced_marks
from cspuz.workbench.bench import open_workbench

Row = dict[str, Any]
FEWEST = 8
"""The puzzles that a genre needs for a correlation."""
_PRIOR = 2
"""A genre's scale is drawn towards 1 as if by so many puzzles that need none."""


class Cached(NamedTuple):
    technique: str
    effort: float
    choices: int


def read_lines(path: Path) -> list[Row]:
    return (
        [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()] if path.exists() else []
    )


def by_genre(rows: list[Row]) -> dict[str, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row["genre"]].append(row)
    return groups


def walked(url: str, timeout: float) -> Row:
    """`path` is None unless the puzzle is unique and its path ends in time."""
    started, path = time.process_time(), None
    size: tuple[int, ...] = ()
    verdict: str
    try:
        bench, loaded = open_workbench(url, "auto", timeout, False, None)
        size = loaded.puzzle.board.size
        verdict, answers = first_answers(bench, loaded.puzzle)
        if verdict == "unique":
            deducer = Deducer(bench, loaded.puzzle, (), forced_marks(bench, loaded.puzzle, answers))
            path = [(move.technique, round(move.effort, 2), move.choices) for move in deducer.moves()]
    except Error as error:
        verdict = type(error).__name__
    return {"size": size, "verdict": verdict, "path": path, "seconds": time.process_time() - started}


def extend(cache: Path, graded: list[Row], sample: int, timeout: float) -> None:
    done = {row["url"] for row in read_lines(cache)}
    genres = [Random(name).sample(rows, len(rows)) for name, rows in by_genre(graded).items()]
    for turn in range(sample):
        for row in [rows[turn] for rows in genres if turn < len(rows) and rows[turn]["url"] not in done]:
            line = json.dumps(row | walked(row["url"], timeout))
            with cache.open("a", encoding="utf-8") as file:
                print(line, file=file)


def spearman(first: list[float], second: list[float]) -> float:
    """0 if either does not vary."""
    ranks = [[sum((x < value) + (x == value) / 2 for x in xs) for value in xs] for xs in (first, second)]
    return float(correlation(*ranks)) if all(len(set(own)) > 1 for own in ranks) else 0.0


def path_of(row: Row) -> list[Cached]:
    return [Cached(*step) for step in row["path"]]


def fit(rows: list[Row]) -> None:
    """The weights come from differences within genres, so that none is learnt from a genre's habits."""
    table = np.array([[*scoring.features(path_of(row)), row["grade"]] for row in rows])
    names, centred = np.array([row["genre"] for row in rows]), table.copy()
    for name in set(names):
        centred[names == name] -= table[names == name].mean(axis=0)
    weights = np.linalg.lstsq(centred[:, :-1], centred[:, -1], rcond=None)[0]
    base = (table[:, -1] - table[:, :-1] @ weights).mean()
    scores, grades, scales = base + table[:, :-1] @ weights, table[:, -1], {}
    for name in sorted(set(names)):
        own, prior = names == name, _PRIOR * grades.mean()
        scales[str(name)] = round(float((grades[own].sum() + prior) / (scores[own].sum() + prior)), 1)
        scores[own] *= scales[name]
    limits = np.quantile(scores, [(grades <= grade).mean() for grade in (1, 2, 3)])
    print(f"fitted on {len(rows)}: BASE {base:.2f}, WEIGHTS {weights.round(2)}, LIMITS {limits.round(2)}")
    print("difficulty_scale:", scales)


def report(rows: list[Row]) -> None:
    def score(row: Row) -> float:
        return scoring.score_of(path_of(row), find_genre(row["genre"]))

    def against_grades(own: list[Row], measure: Any) -> float:
        return spearman(list(map(measure, own)), [row["grade"] for row in own])

    print("genre          puzzles  score   area  one size  score - grade")
    lines = []
    for name, own in by_genre(rows).items():
        sizes = [row["size"] for row in own]
        alike = [row for row in own if row["size"] == max(sizes, key=sizes.count)]
        if len(own) >= FEWEST:
            within = against_grades(alike, score) if len(alike) >= FEWEST else np.nan
            bias = mean(score(row) - row["grade"] for row in own)
            lines.append(
                (against_grades(own, score), against_grades(own, lambda r: np.prod(r["size"])), within, bias)
            )
            print(f"{name:14} {len(own):7}", *[f"{value:6.2f}" for value in lines[-1]])
    print(f"{'mean':14} {len(rows):7}", *[f"{value:6.2f}" for value in np.nanmean(lines, axis=0)])
    for label in scoring.DIFFICULTIES:
        grades = [row["grade"] for row in rows if scoring.difficulty_of(score(row)) == label]
        print(f"{label}: {len(grades)} puzzles, mean grade {mean(grades or [0]):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("graded", type=Path)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--sample", type=int, default=0)
    parser.add_argument("--timeout", type=float, default=20)
    arguments = parser.parse_args()
    extend(arguments.cache, read_lines(arguments.graded), arguments.sample, arguments.timeout)
    genres = by_genre(read_lines(arguments.cache)).values()
    rows = [row | {"fit": index % 3 == 0} for own in genres for index, row in enumerate(own)]
    rated = [row for row in rows if row["path"]]
    print(f"{len(rows) - len(rated)} of {len(rows)} have no path; {sum(r['seconds'] for r in rows):.0f} s")
    fit([row for row in rated if row["fit"]])
    print("with the numbers in cspuz.hints.scoring, on the others:")
    report([row for row in rated if not row["fit"]])


if __name__ == "__main__":
    main()
