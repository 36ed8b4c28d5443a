"""How fast hints come, and how much each step cites, on published 10x10 puzzles.

python -m benchmarks.hints PUZZLES.jsonl [--sample N]

Each line has `genre` and `url`. The sample is seeded, and takes each genre as often as the file does.
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median, quantiles

import cspuz
from cspuz.workbench.entries import as_marks
from urlcodecs import Document


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--sample", type=int, default=60)
    parser.add_argument("--timeout", type=float, default=15)
    arguments = parser.parse_args()
    urls = [json.loads(line)["url"] for line in arguments.puzzles.read_text(encoding="utf-8").splitlines()]
    nexts, paths, cited, kinds, unfinished = [], [], [], Counter[str](), 0
    for url in Random(0).sample([url for url in urls if "/10/10/" in url], arguments.sample):
        cspuz.check(url, timeout=0)  # Loads the genre.
        started = time.process_time()
        path = cspuz.hint(url, all=True, timeout=arguments.timeout)
        paths.append(time.process_time() - started)
        unfinished += not path.complete
        cited += [len(step.clues) + len(step.using) for step in path.steps]
        kinds.update(path.techniques)
        half = as_marks(mark for step in path.steps[: len(path.steps) // 2] for mark in step.marks)
        started = time.process_time()
        cspuz.hint(Document(path.puzzle, half), timeout=arguments.timeout)
        nexts.append(time.process_time() - started)
    for name, seconds in (("next hint, half way", nexts), ("whole path", paths)):
        print(f"{name}: median {median(seconds):.2f} s, 9 in 10 within {quantiles(seconds, n=10)[-1]:.2f} s")
    few = sum(count <= 12 for count in cited) / len(cited)
    print(f"{len(cited)} steps cite {median(cited):g} in the median, and at most 12 in {few:.1%}")
    print(f"{kinds['search'] / len(cited):.1%} are searches; {unfinished} paths ran out of time")


if __name__ == "__main__":
    main()
