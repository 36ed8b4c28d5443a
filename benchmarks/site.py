"""Drive a site that `cspuz site` wrote, in Chromium: its size, the first verdict, Stop, and no network."""

from __future__ import annotations

import argparse
import gzip
import json
import shutil
import sys
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.parse import urlencode

from playwright.sync_api import Page, expect, sync_playwright

MOST_BYTES = 15_000_000
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
_PUZZLE = "mashu/6/6/03002c90913i"
_ENDLESS = {"board": "14x15", "pieces": "pentominoes*", "count": True}
_ASK = """([command, fields]) => import("./static/transport.js").then(({ask}) => ask(command, fields))"""
_GIVE_UP = """async (fields) => {
    const {ask} = await import("./static/transport.js");
    return ask("tile", fields, {signal: AbortSignal.timeout(500)}).catch((error) => error.name);
}"""


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def _ask(page: Page, command: str, **fields: object) -> Any:
    return page.evaluate(_ASK, [command, fields | {"view": True}])


def _seconds_to_verdict(page: Page, address: str) -> float:
    page.goto("about:blank")
    started = time.monotonic()
    page.goto(f"{address}#{urlencode({'p': _PUZZLE})}")
    expect(page.get_by_role("main").get_by_role("status")).to_contain_text("Unique answer")
    return time.monotonic() - started


def _try_the_commands(page: Page, genres: list[str]) -> None:
    for genre in genres:
        example = _ask(page, "genres", name=genre)[0]["example"]
        assert _ask(page, "check", input=example)["verdict"] == "unique", genre
    assert _ask(page, "hint", input=_PUZZLE)["steps"]
    assert _ask(page, "rate", input=_PUZZLE)["difficulty"]
    assert _ask(page, "diagnose", input="slither/2/2/")["fixes"]
    assert _ask(page, "complete", input="nurikabe/3/1/.h")["completed"]
    assert _ask(page, "generate", genre="shikaku", size="4x4", seed=1)["url"]
    assert _ask(page, "check", input=_ask(page, "penpa", input=_PUZZLE)["url"])["verdict"] == "unique"
    assert _ask(page, "divide", board="4x4", parts=4, count=True)["total"] == 15
    assert _ask(page, "tile", board="5x3", pieces="U*2,X", count=True)["total"] == 1


def _try_stopping(page: Page) -> None:
    (worker,) = page.workers
    with worker.expect_event("close"):
        assert page.evaluate(_GIVE_UP, _ENDLESS) == "TimeoutError"
    assert _ask(page, "check", input=_PUZZLE)["verdict"] == "unique"


def _drive(page: Page, server: ThreadingHTTPServer, folder: Path, genres: list[str]) -> None:
    """From a sub-folder, as on GitHub Pages. After the first verdict the server is gone."""
    address, faults = f"http://127.0.0.1:{server.server_port}/{folder.name}/", list[object]()
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda each: None if each.url.startswith((address, "data:")) else faults.append(each))
    print(f"first verdict, cold: {_seconds_to_verdict(page, address):.1f} s")
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    server.shutdown()
    server.server_close()
    print(f"first verdict, warm and with no network: {_seconds_to_verdict(page, address):.1f} s")
    _try_the_commands(page, genres)
    _try_stopping(page)
    page.goto(f"{address}#view=gallery")
    expect(page.get_by_role("article").first.locator("svg, img").first).to_be_visible()
    assert faults == []


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.site", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--plug-in", action="append", default=[], help="a genre to try as well")
    parser.add_argument("--all-genres", action="store_true", help="check every genre's example")
    arguments = parser.parse_args()
    folder = arguments.folder.resolve()
    size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in folder.rglob("*") if path.is_file())
    print(f"the site is {size / 1e6:.1f} MB compressed")
    listed = [info["genre"] for info in json.loads((folder / "replies/genres.json").read_bytes())]
    genres = [*listed[:: 1 if arguments.all_genres else 40], *arguments.plug_in]
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=str(folder.parent)))
    Thread(target=server.serve_forever, daemon=True).start()
    expect.set_options(timeout=300_000)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_QUIET).new_page()
        page.set_default_timeout(300_000)
        _drive(page, server, folder, genres)
    return 0 if size < MOST_BYTES else 1


if __name__ == "__main__":
    sys.exit(main())
