"""Times a warm `cspuz serve` from an edit to the undecided cells: `python -m benchmarks.web [URL...]`.

Without URLs it generates 10x10 puzzles. Each is sent once, so no reply gains from an earlier one.
"""

from __future__ import annotations

import json
import re
import statistics
import subprocess
import sys
import time
from http.client import HTTPConnection
from typing import Any

import cspuz

TARGET_MS = 300
GENRES = ("slitherlink", "masyu", "shikaku", "akari")
SEEDS = range(3)


def ask(connection: HTTPConnection, command: str, **fields: object) -> Any:
    connection.request("POST", f"/api/{command}", json.dumps(fields | {"view": True}))
    return json.load(connection.getresponse())


def timed_edit(connection: HTTPConnection, url: str) -> tuple[float, str]:
    """Milliseconds and verdict, for the requests that the page makes when the first clue is erased."""
    layer, clues = next(iter(cspuz.load(url).puzzle.clues.items()))
    started = time.perf_counter()
    edited = ask(connection, "board", input=url, edits=[{"clue": layer, "at": [min(clues)], "value": None}])
    verdict = ask(connection, "check", input=edited["url"])["verdict"]
    if verdict == "multiple":
        ask(connection, "solve", input=edited["url"], forced=True)
    return 1000 * (time.perf_counter() - started), verdict


def main() -> int:
    urls = sys.argv[1:] or [cspuz.generate(name, "10x10", seed=seed).url for name in GENRES for seed in SEEDS]
    command = [sys.executable, "-m", "cspuz", "serve", "--port", "0"]
    times = []
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            (port,) = re.findall(r":(\d+)/", server.stdout.readline())
            connection = HTTPConnection("127.0.0.1", int(port))
            ask(connection, "check", input="slitherlink/1/1/")
            # That request also started a spare worker, which competes for a core until it is warm.
            time.sleep(2)
            for url in urls:
                milliseconds, verdict = timed_edit(connection, url)
                times.append(milliseconds)
                print(f"{milliseconds:7.1f} ms  {verdict}  {url[:70]}")
        finally:
            server.terminate()
    print(f"median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms, target {TARGET_MS} ms")
    return int(max(times) > TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
