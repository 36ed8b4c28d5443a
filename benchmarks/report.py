"""Write a saved run of `benchmarks.suite` into the speed page, between its markers, and draw its plot."""

from __future__ import annotations

import argparse
import json
import re
from pathlib import Path

from benchmarks.processes import ROOT
from benchmarks.speed.tables import BLOCKS, PLOT, Results
from benchmarks.suite import RESULTS


def filled(page: str, results: Results) -> str:
    for name, (part, paragraphs) in BLOCKS.items():
        block = re.search(f"<!-- {name} -->\n(.*?)<!-- /{name} -->", page, re.DOTALL)
        is_measured = results.get(part, {}).get("records")
        if block:
            text = "\n\n".join(paragraphs(results)) if is_measured else "Not measured."
            page = f"{page[: block.start(1)]}\n{text}\n\n{page[block.end(1) :]}"
        elif is_measured:
            raise SystemExit(f"the page has no markers for {name!r}")
    return page


def main() -> None:
    from benchmarks.speed.plot import draw

    parser = argparse.ArgumentParser(prog="python -m benchmarks.report", description=__doc__)
    parser.add_argument("--json", type=Path, default=RESULTS, help="what the suite saved")
    parser.add_argument("--page", type=Path, default=ROOT / "docs" / "speed.md")
    arguments = parser.parse_args()
    results = json.loads(arguments.json.read_text(encoding="utf-8")) if arguments.json.exists() else {}
    if "ratios" not in results:
        raise SystemExit(f"{arguments.json} holds no ratios: run python -m benchmarks.suite first")
    page, plot = filled(arguments.page.read_text(encoding="utf-8"), results), arguments.page.parent / PLOT
    plot.parent.mkdir(exist_ok=True)
    draw(results.get("everyday", results["ratios"])["records"], plot)
    arguments.page.write_text(page, encoding="utf-8")
    print(f"wrote {arguments.page} and {plot}")


if __name__ == "__main__":
    main()
